// Looks into a game's storage, and makes it misbehave.

export const DATA = "browser storage/";

/** What is in the browser's storage, as a `Buffer` for each path within the data folder. */
export async function storedFiles(game, id) {
  // The browser runs this read after every write that has begun.
  async function read(id) {
    const { Database } = await import("./tierce/database.js");
    const files = await new Database(`tierce/${id}`).readAll();
    return [...files].map(([path, bytes]) => [path, [...bytes]]);
  }
  const files = {};
  for (const [path, bytes] of await game.page.evaluate(read, id)) {
    files[path.replace(DATA, "")] = Buffer.from(bytes);
  }
  return files;
}

/** Writes a file as the program would. A number stands for so many random bytes. */
export function writeFile(game, name, contents, offset = 0) {
  async function write(path, contents, offset) {
    const { replaceFrom } = await import("./tierce/files.js");
    const bytes =
      typeof contents === "number"
        ? Uint8Array.from({ length: contents }, () => Math.random() * 256)
        : new TextEncoder().encode(contents);
    replaceFrom(path, offset, bytes);
  }
  return game.page.evaluate(write, DATA + name, contents, offset);
}

/** Gives the site so many bytes of storage. The browser aborts a transaction that would need more. */
export async function limitStorage(game, quotaSize) {
  const session = await game.page.createCDPSession();
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(game.url).origin, quotaSize });
}

/** Until it is told otherwise, storing a file whose path matches throws as if storage were full. */
export function refuseFiles(game, pattern) {
  function refuse(pattern) {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (block, key) {
      if (pattern !== null && new RegExp(pattern).test(key[0])) {
        throw new DOMException("no room", "QuotaExceededError");
      }
      return window.realPut.call(this, block, key);
    };
  }
  return game.page.evaluate(refuse, pattern);
}
