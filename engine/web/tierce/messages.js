// Plain messages on the page. Their text may be a stranger's, so it never becomes HTML.

import { canvas, element } from "./elements.js";

/** More than this many at once would hide the game. */
const MOST_NOTICES = 3;

const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);
const downloadCrash = element("download-crash", HTMLButtonElement);
const notices = element("notices", HTMLElement);

/**
 * The name of the replay that the game is opening or showing.
 * @type {string | undefined}
 */
let suspect;

reload.addEventListener("click", () => location.reload());

/** Whether a message has taken the game's place. */
export function hasGameEnded() {
  return !message.hidden;
}

/** @param {string | undefined} replayName */
export function blameCrashesOn(replayName) {
  suspect = replayName;
}

/**
 * Covers the game, which has ended. The first message stays, since later ones follow from it.
 * @param {string} heading
 * @param {string} text
 */
export function showMessage(heading, text) {
  if (!message.hidden) {
    return;
  }
  element("message-heading", HTMLElement).textContent = heading;
  element("message-text", HTMLElement).textContent = text;
  element("loading", HTMLElement).hidden = true;
  message.hidden = false;
}

/** @param {string} cause */
export function showError(cause) {
  showMessage("The game cannot run", cause);
}

/**
 * @param {string} details
 * @param {string} [replayPath] The file in which the program has saved the run that crashed.
 */
export function showCrash(details, replayPath) {
  if (replayPath !== undefined) {
    const saved = "The run is saved with the tick that crashed, so its replay shows the game's maker what happened.";
    showMessage("The game has crashed", `${saved}\n\n${details}`);
    downloadCrash.value = replayPath;
    downloadCrash.hidden = false;
    return;
  }
  if (suspect === undefined) {
    showMessage("The game has crashed", `What it had saved is kept.\n\n${details}`);
    return;
  }
  showMessage("A replay has crashed the game", `It was ${suspect}. What the game had saved is kept.\n\n${details}`);
  // Otherwise starting again would open the same replay.
  const address = new URL(location.href);
  address.searchParams.delete("replay");
  history.replaceState(null, "", address);
}

/**
 * Shows a line above the game, which goes on, until the player closes it.
 * @param {string} text
 */
export function showNotice(text) {
  for (const shown of notices.querySelectorAll("span")) {
    if (shown.textContent === text) {
      return;
    }
  }
  const line = document.createElement("span");
  line.textContent = text;
  const close = document.createElement("button");
  close.textContent = "Close";
  const notice = document.createElement("div");
  notice.className = "notice";
  notice.append(line, close);
  close.addEventListener("click", () => {
    notice.remove();
    canvas.focus();
  });

  notices.append(notice);
  if (notices.childElementCount > MOST_NOTICES) {
    notices.firstElementChild?.remove();
  }
}

/**
 * @param {unknown} error Whatever was thrown.
 * @returns {string}
 */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
