// Calls the game for each of the browser's animation frames, until something ends it.

import { causeOf, showCrash, showMessage } from "./messages.js";
import { fitCanvas, isContextLost } from "./screen.js";
import { closeSpeaker } from "./speaker.js";

/** @import { Program } from "./program.js" */

const LOST_CONTEXT = "The browser has taken its graphics away from the game. What the game had saved is kept.";
const NEARLY_LEFT = "The browser was about to leave this page, so the game saved what it had.";

let timestamp = 0;
let wasHidden = false;
let isInCall = false;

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

/**
 * Whether the program is partway through a call. It stays so if the browser has stopped its script,
 * since no `catch` or `finally` runs then.
 */
export function isMidCall() {
  return isInCall;
}

/** @param {Program} program */
export function runFrames(program) {
  let isRunning = true;

  /**
   * After a panic or a stopped script the program's memory may be in any state, so it is never called again.
   * @param {() => void} call
   */
  function whileRunning(call) {
    if (!isRunning || isInCall) {
      return;
    }
    isInCall = true;
    try {
      call();
    } catch (error) {
      isRunning = false;
      closeSpeaker();
      showCrash(causeOf(error));
      console.error(error);
    }
    isInCall = false;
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

  function closeBeforeLeaving() {
    close();
    showMessage("The game has ended", NEARLY_LEFT);
  }

  // As Firefox closes a tab it stops whichever script is running, even that of `pagehide`, but it
  // waits for `beforeunload`. The page may yet stay, as when a link proves to be a download, so
  // other browsers are spared this.
  if (navigator.userAgent.includes("Firefox/")) {
    addEventListener("beforeunload", () => whileRunning(closeBeforeLeaving));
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
