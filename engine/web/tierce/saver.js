// Keeps the database up with the files in memory, and catches up after it has failed.
//
// Each file has a transaction of its own, so that a replay that does not fit costs no score.

import { isMidCall } from "./frames.js";
import { causeOf, showNotice } from "./messages.js";

/** @import { Database } from "./database.js" */

/**
 * Changes that are stored all or not at all.
 * @typedef {object} Batch
 * @property {Map<string, number>} offsets For each path, where its first change is.
 * @property {"waiting" | "writing" | "failed"} state
 */

const FULL =
  "The browser's storage is full, so new settings, scores and replays may last only until this page " +
  "closes. What was saved earlier is kept.";

export class Saver {
  #database;
  #readFile;
  /**
   * What is not known to be stored. No path is in two of them.
   * @type {Set<Batch>}
   */
  #unsaved = new Set();
  /** A recording fails twice a second, and the player is told once. */
  #hasWarned = false;

  /**
   * @param {Database} database
   * @param {(path: string) => Uint8Array | undefined} readFile
   */
  constructor(database, readFile) {
    this.#database = database;
    this.#readFile = readFile;
    // Being hidden is the last that a page is sure to hear of.
    document.addEventListener("visibilitychange", () => this.#retry());
  }

  /**
   * Stores these changes together, as soon as the program has returned or has crashed.
   * @param {{path: string, offset: number}[]} edits
   */
  save(edits) {
    /** @type {Batch} */
    const batch = { offsets: new Map(), state: "waiting" };
    for (const { path, offset } of edits) {
      include(batch, path, offset);
    }
    // An earlier batch may yet fail, so this one takes over its work.
    for (const earlier of this.#unsaved) {
      if (edits.some(({ path }) => earlier.offsets.has(path))) {
        earlier.offsets.forEach((offset, path) => include(batch, path, offset));
        this.#unsaved.delete(earlier);
      }
    }
    this.#unsaved.add(batch);
    queueMicrotask(() => this.#write(batch));
  }

  unsavedPaths() {
    return [...this.#unsaved].flatMap((batch) => [...batch.offsets.keys()]);
  }

  /** @param {Batch} batch */
  async #write(batch) {
    // A program that was stopped may have emptied a file, and not yet filled it.
    if (!this.#unsaved.has(batch) || isMidCall()) {
      return;
    }
    batch.state = "writing";
    const files = [...batch.offsets].map(([path, offset]) => ({ path, offset, bytes: this.#readFile(path) }));
    try {
      await this.#database.write(files);
    } catch (error) {
      batch.state = "failed";
      this.#warn(error);
      return;
    }
    this.#unsaved.delete(batch);
    if (this.#unsaved.size === 0) {
      this.#hasWarned = false;
    }
    this.#retry();
  }

  #retry() {
    for (const batch of this.#unsaved) {
      if (batch.state === "failed") {
        this.#write(batch);
      }
    }
  }

  /** @param {unknown} error */
  #warn(error) {
    if (this.#hasWarned) {
      return;
    }
    this.#hasWarned = true;
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      showNotice(FULL);
    } else {
      showNotice(`The browser did not store what the game saved. What was saved earlier is kept. (${causeOf(error)})`);
    }
  }
}

/**
 * @param {Batch} batch
 * @param {string} path
 * @param {number} offset
 */
function include(batch, path, offset) {
  batch.offsets.set(path, Math.min(offset, batch.offsets.get(path) ?? offset));
}
