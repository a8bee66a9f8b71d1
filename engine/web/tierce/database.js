// Files in IndexedDB.
//
// A file is stored as numbered blocks, so that adding to a long replay rewrites only its end. Every
// block but a file's last is full, and an empty file has one empty block.

/** A usual replay grows by this much in about half a minute. Stored files depend on it, so it never changes. */
const BLOCK_BYTES = 16 << 10;

/** Its keys are `[path, block number]`. */
const STORE = "blocks";

/** Some browsers never answer a request to open. The others do within a second. */
const SECONDS_TO_OPEN = 10;
/** Ample for a slow phone to read hundreds of long replays. */
const SECONDS_TO_READ = 60;

/**
 * A file to store.
 * @typedef {object} ChangedFile
 * @property {string} path
 * @property {Uint8Array | undefined} bytes All of it, or nothing if it has been removed.
 * @property {number} offset What comes before this is stored already.
 */

export class Database {
  #name;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connecting;
  /**
   * The paths that this connection has stored. Any other file is written whole, since the player may
   * have cleared the storage.
   * @type {Set<string>}
   */
  #stored = new Set();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<Map<string, Uint8Array>>} By path. */
  async readAll() {
    return within(SECONDS_TO_READ, readFiles(await this.#connect()));
  }

  /**
   * Stores all of the files or none. That has begun when this returns, unless the connection was lost.
   * @param {ChangedFile[]} files
   */
  async write(files) {
    const transaction = this.#beginWriting() ?? (await this.#connect()).transaction(STORE, "readwrite");
    const toWrite = files.map((file) => (this.#stored.has(file.path) ? file : { ...file, offset: 0 }));
    await writeFiles(transaction, toWrite);
    for (const file of files) {
      this.#stored.add(file.path);
    }
  }

  /** Gives nothing if the connection has closed, which Safari does to a tab in the background. */
  #beginWriting() {
    try {
      return this.#connection?.transaction(STORE, "readwrite");
    } catch {
      return undefined;
    }
  }

  /** Writes that wait share one attempt, which keeps them in order. */
  #connect() {
    this.#connecting ??= this.#open().finally(() => (this.#connecting = undefined));
    return this.#connecting;
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const connection = await within(SECONDS_TO_OPEN, resultOf(request));
    // Whoever deletes the database waits until every tab has let go of it.
    connection.onversionchange = () => connection.close();
    this.#connection = connection;
    this.#stored.clear();
    return connection;
  }
}

/**
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
function within(seconds, answer) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("it does not answer")), seconds * 1000);
    answer.then(resolve, reject);
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBDatabase} connection */
async function readFiles(connection) {
  const store = connection.transaction(STORE).objectStore(STORE);
  const [keys, blocks] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);

  /** @type {Map<string, Uint8Array[]>} */
  const blocksByPath = new Map();
  // They come in the order of their keys.
  for (const [index, key] of keys.entries()) {
    const [path] = /** @type {[string, number]} */ (key);
    const ofFile = blocksByPath.get(path) ?? [];
    ofFile.push(blocks[index]);
    blocksByPath.set(path, ofFile);
  }

  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const [path, ofFile] of blocksByPath) {
    files.set(path, joined(ofFile));
  }
  return files;
}

/** @param {Uint8Array[]} blocks */
function joined(blocks) {
  const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + block.length, 0));
  let offset = 0;
  for (const block of blocks) {
    bytes.set(block, offset);
    offset += block.length;
  }
  return bytes;
}

/**
 * @param {IDBTransaction} transaction
 * @param {ChangedFile[]} files
 * @returns {Promise<void>}
 */
function writeFiles(transaction, files) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up"));
    try {
      const store = transaction.objectStore(STORE);
      // A browser that stops this script halfway would commit that half. It answers this request first.
      const unfinished = store.getKey(0);
      unfinished.onsuccess = () => transaction.abort();
      for (const file of files) {
        writeBlocks(store, file);
      }
      unfinished.onsuccess = null;
      // Otherwise the browser would come back to the page before committing, and the page may be closing.
      transaction.commit();
    } catch (error) {
      reject(error);
      // The blocks that were to be replaced are deleted already.
      transaction.abort();
    }
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {ChangedFile} file
 */
function writeBlocks(store, { path, bytes, offset }) {
  const first = Math.floor(offset / BLOCK_BYTES);
  store.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
  if (bytes === undefined) {
    return;
  }
  const count = Math.max(1, Math.ceil(bytes.length / BLOCK_BYTES));
  for (let block = first; block < count; block += 1) {
    store.put(bytes.slice(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES), [path, block]);
  }
}
