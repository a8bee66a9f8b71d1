// The game's files, all in memory, since the program cannot wait for one.
//
// A path has `/` between its parts and none at its start, and there are no folders. What the program
// writes goes on to the browser's storage, and to the game's other tabs. `engine/core/src/host/page.rs`
// is the program's side.

import { Database } from "./database.js";
import { isMidCall } from "./frames.js";
import { causeOf, showNotice } from "./messages.js";
import { Saver } from "./saver.js";

/**
 * A change to a file.
 * @typedef {object} Edit
 * @property {string} path
 * @property {number} offset What comes before this stays as it is.
 * @property {Uint8Array | null} bytes What takes the place of the rest. Null removes the file.
 */

/** The folder of the game's `Store`. */
export const DATA_FOLDER = "browser storage";

/** What a tab that has just opened says to the others. */
const GREETING = "hello";

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Set<string>} */
const readOnly = new Set();

/**
 * There is neither if the saved files could not be read. What the game then writes began as its
 * defaults, and must not take their place.
 * @type {{saver: Saver, otherTabs: BroadcastChannel} | undefined}
 */
let storage;

/**
 * The edits that the other tabs have not been told of.
 * @type {Edit[]}
 */
let untold = [];

/**
 * Reads what the game has saved. If that fails the player is told, and files last until the page closes.
 * @param {string} gameId
 */
export async function loadSavedFiles(gameId) {
  // Sites such as itch.io give many games one origin, and so one storage.
  const name = `tierce/${gameId}`;
  /** @type {BroadcastChannel | undefined} */
  let otherTabs;
  try {
    /** @type {MessageEvent[]} */
    const heardWhileLoading = [];
    otherTabs = new BroadcastChannel(name);
    otherTabs.onmessage = (message) => heardWhileLoading.push(message);

    const database = new Database(name);
    for (const [path, bytes] of await database.readAll()) {
      if (!readOnly.has(path)) {
        apply({ path, offset: 0, bytes });
      }
    }
    storage = { saver: new Saver(database, readFile), otherTabs };
    heardWhileLoading.forEach(hear);
    otherTabs.onmessage = hear;
    otherTabs.postMessage(GREETING);
  } catch (error) {
    otherTabs?.close();
    showNotice(
      "The browser does not let the game use its storage, so settings, scores and replays last only " +
        `until this page closes. Anything saved earlier is left as it is. (${causeOf(error)})`,
    );
  }
}

/**
 * Adds a file that the program can open and cannot change, such as an asset or a dropped replay. It is
 * not stored, and other tabs do not see it.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function addReadOnlyFile(path, bytes) {
  readOnly.add(path);
  files.set(path, bytes);
}

/** The path of every file, in any order. */
export function listFiles() {
  return [...files.keys()];
}

/**
 * A file's bytes. They are not a copy, so leave them as they are.
 * @param {string} path
 */
export function readFile(path) {
  return files.get(path);
}

/** @param {string} path */
export function fileLength(path) {
  return files.get(path)?.length;
}

/** @param {string} path */
export function isReadOnly(path) {
  return readOnly.has(path);
}

/**
 * @param {string} path
 * @param {number} offset
 * @param {Uint8Array} buffer
 * @returns {number} How many bytes were read.
 */
export function readInto(path, offset, buffer) {
  const bytes = files.get(path)?.subarray(offset, offset + buffer.length) ?? [];
  buffer.set(bytes);
  return bytes.length;
}

/**
 * Cuts a file at `offset`, and adds the bytes there. With an offset of zero the file may be new.
 * @param {string} path
 * @param {number} offset
 * @param {Uint8Array} bytes
 */
export function replaceFrom(path, offset, bytes) {
  // The bytes are a view of the program's memory, all of which a message would carry.
  change([{ path, offset, bytes: bytes.slice() }]);
}

/** @param {string} path */
export function removeFile(path) {
  if (readOnly.delete(path)) {
    files.delete(path);
  } else {
    change([removal(path)]);
  }
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  change([removal(from), wholeFile(to, from)]);
}

/** @type {(path: string) => Edit} */
const removal = (path) => ({ path, offset: 0, bytes: null });

/** @type {(path: string, source?: string) => Edit} */
const wholeFile = (path, source = path) => ({ path, offset: 0, bytes: files.get(source)?.slice() ?? null });

/**
 * Makes edits that are stored either all or not at all.
 * @param {Edit[]} edits
 */
function change(edits) {
  edits.forEach(apply);
  storage?.saver.save(edits);
  // A frame's edits go in one message, so that no tab sees a file between being emptied and filled.
  if (untold.length === 0) {
    queueMicrotask(tellOtherTabs);
  }
  untold.push(...edits);
}

function tellOtherTabs() {
  send(untold);
  untold = [];
}

/**
 * The files of a program that was stopped may be half written, so they go no further.
 * @param {Edit[]} edits
 */
function send(edits) {
  if (!isMidCall()) {
    storage?.otherTabs.postMessage(edits);
  }
}

/** @param {MessageEvent<Edit[] | "hello">} message */
function hear(message) {
  if (message.data === GREETING) {
    // The new tab has read the storage, and lacks only what has not got there.
    send(storage?.saver.unsavedPaths().map((path) => wholeFile(path)) ?? []);
  } else {
    message.data.filter((edit) => !readOnly.has(edit.path)).forEach(apply);
  }
}

/** @param {Edit} edit */
function apply({ path, offset, bytes }) {
  const old = files.get(path);
  if (bytes === null) {
    files.delete(path);
  } else if (offset === 0) {
    files.set(path, bytes);
  } else if (old !== undefined && offset <= old.length) {
    const edited = new Uint8Array(offset + bytes.length);
    edited.set(old.subarray(0, offset));
    edited.set(bytes, offset);
    files.set(path, edited);
  }
}
