// Calls the game for each of the browser's animation frames, until something ends it.

import { causeOf, showCrash, showMessage } from "./messages.js";
import { fitCanvas, isContextLost } from "./screen.js";

/** @import { Program } from "./program.js" */

const LOST_CONTEXT = "The browser has taken its graphics away from the game. What the game had saved is kept.";

/** @param {Program} program */
export function runFrames(program) {
  let isRunning = true;

  /**
   * After a panic the program's memory may be in any state, so it is never called again.
   * @param {() => void} call
   */
  function whileRunning(call) {
    if (!isRunning) {
      return;
    }
    try {
      call();
    } catch (error) {
      isRunning = false;
      showCrash(causeOf(error));
      console.error(error);
    }
  }

  function close() {
    program.closeGame();
    isRunning = false;
  }

  function frame() {
    if (isContextLost()) {
      showMessage("The picture was lost", LOST_CONTEXT);
      close();
      return;
    }
    fitCanvas();
    if (program.runFrame()) {
      requestAnimationFrame(() => whileRunning(frame));
    } else {
      close();
      showMessage("The game has ended", "");
    }
  }

  // A page that the browser keeps for its Back button may be dropped without another word, so the
  // game ends then too, and starts afresh if the page returns.
  addEventListener("pagehide", () => whileRunning(close));
  addEventListener("pageshow", (event) => {
    if (event.persisted) {
      location.reload();
    }
  });

  requestAnimationFrame(() => whileRunning(frame));
}
