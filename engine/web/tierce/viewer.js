// Hands replays to the game's viewer, and shows their verdicts as text.
//
// `engine/src/page/replays.rs` is the program's side. It asks at the start of each frame what the player wants.

import { element } from "./elements.js";
import { addReadOnlyFile, removeFile } from "./files.js";
import { focusGame } from "./focus.js";
import { blameCrashesOn, hasGameEnded, showNotice } from "./messages.js";

/**
 * @typedef {object} Replay
 * @property {string} name What the player knows it as.
 * @property {string} path Where the program finds it.
 */

/** Enough to tell two names apart, and too little to cover the game. */
const LONGEST_NAME = 80;

const bar = element("viewer", HTMLElement);
const verdictLine = element("verdict", HTMLElement);

let replayCount = 0;
/**
 * The replay that the program has yet to accept or refuse.
 * @type {Replay | undefined}
 */
let offered;
/** @type {Replay | undefined} */
let shown;
let isLeaving = false;

element("leave-viewer", HTMLButtonElement).addEventListener("click", () => {
  isLeaving = true;
  focusGame();
});

/**
 * Opens a replay in the next frame, in place of any that is open.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function watch(name, bytes) {
  if (hasGameEnded()) {
    showRefusal(name, "the game is not running; start it again first");
    return;
  }
  dropOffer();
  replayCount += 1;
  // The name is a stranger's, so it is no part of the path.
  offered = { name, path: `opened replays/${replayCount}` };
  addReadOnlyFile(offered.path, bytes);
  focusGame();
}

/**
 * @param {string} name
 * @param {string} cause
 */
export function showRefusal(name, cause) {
  showNotice(`${quoted(name)} cannot be opened: ${cause}.`);
}

/**
 * A stranger's name, which is kept short and cannot break the line or reverse the text after it.
 * @param {string} name
 */
function quoted(name) {
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\uFFFD");
  const ending = plain.length > LONGEST_NAME ? "…" : "";
  return `“${plain.slice(0, LONGEST_NAME)}${ending}”`;
}

function dropOffer() {
  if (offered !== undefined) {
    removeFile(offered.path);
    offered = undefined;
  }
}

/** @param {Replay | undefined} replay */
function suspect(replay) {
  blameCrashesOn(replay === undefined ? undefined : quoted(replay.name));
}

/** @returns {string | undefined} */
export function takeReplay() {
  if (offered !== undefined) {
    suspect(offered);
  }
  return offered?.path;
}

/** @param {string} player */
export function acceptReplay(player) {
  shown = offered;
  offered = undefined;
  suspect(shown);

  const by = player === "" ? "" : `, played by ${quoted(player)}`;
  element("viewer-replay", HTMLElement).textContent = quoted(shown?.name ?? "") + by;
  showVerdict("", "verifying…");
  bar.hidden = false;
}

/** @param {string} cause */
export function refuseReplay(cause) {
  showRefusal(offered?.name ?? "", cause);
  dropOffer();
  suspect(shown);
}

/**
 * @param {string} verdict One word, such as `ok`, or none while there is no verdict.
 * @param {string} text
 */
export function showVerdict(verdict, text) {
  verdictLine.dataset.verdict = verdict;
  verdictLine.textContent = text;
}

/** @param {string} cause */
export function showPlaybackError(cause) {
  showNotice(`${quoted(shown?.name ?? "")} cannot be played on: ${cause}.`);
}

export function wantsToLeave() {
  return isLeaving;
}

export function endViewing() {
  if (shown !== undefined) {
    removeFile(shown.path);
  }
  shown = undefined;
  isLeaving = false;
  suspect(offered);
  bar.hidden = true;
}
