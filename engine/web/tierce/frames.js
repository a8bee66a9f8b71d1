// Calls the game for each of the browser's animation frames, until something ends it.

import { causeOf, showCrash, showMessage } from "./messages.js";
import { fitCanvas, isContextLost } from "./screen.js";
import { closeSpeaker } from "./speaker.js";

/** @import { Program } from "./program.js" */

const LOST_CONTEXT = "The browser has taken its graphics away from the game. What the game had saved is kept.";

let timestamp = 0;
let wasHidden = false;

document.addEventListener("visibilitychange", () => {
  wasHidden ||= document.hidden;
});

/** The present frame's time, in milliseconds. */
export function frameTimestamp() {
  return timestamp;
}

/** Whether the page has been hidden since the last call. */
export function takeWasHidden() {
  const answer = wasHidden;
  wasHidden = false;
  return answer;
}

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
      closeSpeaker();
      showCrash(causeOf(error));
      console.error(error);
    }
  }

  function close() {
    closeSpeaker();
    program.closeGame();
    isRunning = false;
  }

  function requestFrame() {
    requestAnimationFrame((time) => {
      timestamp = time;
      whileRunning(frame);
    });
  }

  function frame() {
    // Most browsers give a hidden page no frames, but some give it a few.
    if (document.hidden) {
      requestFrame();
      return;
    }
    if (isContextLost()) {
      showMessage("The picture was lost", LOST_CONTEXT);
      close();
      return;
    }
    fitCanvas();
    if (program.runFrame()) {
      requestFrame();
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

  requestFrame();
}
