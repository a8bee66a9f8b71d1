// The list behind the button "Replays". Only watching needs the program, so the rest works after a crash.

import { element } from "./elements.js";
import { DATA_FOLDER, listFiles, readFile } from "./files.js";
import { focusGame } from "./focus.js";
import { hasGameEnded } from "./messages.js";
import { readReplayInfo } from "./replay-info.js";
import { acceptDrops, openFile, openLinkedReplay, openReplay } from "./replay-sources.js";

/** @import { ReplayInfo } from "./replay-info.js" */
/** @typedef {ReplayInfo & {name: string, bytes: Uint8Array}} SavedReplay */

/** A browser may read a download's bytes only after the player has said where they go. */
const DOWNLOAD_MILLISECONDS = 10 * 60_000;

const dialog = element("replays", HTMLDialogElement);
const chooser = element("replay-chooser", HTMLInputElement);
const chooseButton = element("choose-replay", HTMLButtonElement);
const downloadCrash = element("download-crash", HTMLButtonElement);

/** Lets the player open replays in each of the ways that there are. */
export function offerReplays() {
  element("show-replays", HTMLButtonElement).addEventListener("click", openList);
  element("close-replays", HTMLButtonElement).addEventListener("click", closeList);
  // Escape closes it too.
  dialog.addEventListener("close", focusGame);

  downloadCrash.addEventListener("click", () => {
    // A message's button holds the program's path, which may have a root.
    const replay = readReplay(downloadCrash.value.replace(/^\//, ""));
    if (replay !== undefined) {
      download(replay);
    }
  });

  chooseButton.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file !== undefined) {
      closeList();
      openFile(file);
    }
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  });
  acceptDrops(closeList);
  openLinkedReplay();
}

/** The game stands still meanwhile. */
export function isListOpen() {
  return dialog.open;
}

function openList() {
  const replays = savedReplays();
  element("replay-list", HTMLOListElement).replaceChildren(...replays.map(rowFor));
  element("no-replays", HTMLElement).hidden = replays.length > 0;
  chooseButton.disabled = hasGameEnded();
  dialog.showModal();
}

function closeList() {
  dialog.close();
  focusGame();
}

/** The newest first. */
function savedReplays() {
  /** @type {SavedReplay[]} */
  const replays = [];
  for (const path of listFiles()) {
    const isSaved = path.startsWith(`${DATA_FOLDER}/`) && path.endsWith(".replay");
    const replay = isSaved ? readReplay(path) : undefined;
    if (replay !== undefined) {
      replays.push(replay);
    }
  }
  return replays.sort(newerFirst);
}

/**
 * @param {string} path
 * @returns {SavedReplay | undefined}
 */
function readReplay(path) {
  const bytes = readFile(path);
  if (bytes === undefined) {
    return undefined;
  }
  const name = path.slice(path.lastIndexOf("/") + 1);
  return { name, bytes, ...readReplayInfo(bytes) };
}

/**
 * A date has whole seconds, so names decide between runs that began within one.
 * @param {SavedReplay} first
 * @param {SavedReplay} second
 */
function newerFirst(first, second) {
  const difference = Number(second.date ?? 0) - Number(first.date ?? 0);
  return difference !== 0 ? difference : second.name.localeCompare(first.name);
}

/** @param {SavedReplay} replay */
function rowFor(replay) {
  const date = document.createElement("span");
  date.textContent = replay.date?.toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) ?? replay.name;
  const score = document.createElement("span");
  score.textContent = resultOf(replay);
  const description = document.createElement("p");
  description.append(date, score);

  const watchButton = button("Watch", () => {
    closeList();
    openReplay(replay.name, () => Promise.resolve(replay.bytes));
  });
  watchButton.disabled = hasGameEnded();
  const downloadButton = button("Download", () => download(replay));

  const row = document.createElement("li");
  row.append(description, watchButton, downloadButton);
  return row;
}

/** @param {ReplayInfo} replay */
function resultOf({ score, endsInFault }) {
  if (endsInFault) {
    return "Crashed";
  }
  return score === undefined ? "Unfinished" : `Score ${score.toLocaleString()}`;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
function button(label, onClick) {
  const made = document.createElement("button");
  made.textContent = label;
  made.addEventListener("click", onClick);
  return made;
}

/** @param {SavedReplay} replay */
function download({ name, bytes }) {
  const address = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  const link = document.createElement("a");
  link.href = address;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}
