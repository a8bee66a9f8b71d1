// Downloads the program and its assets, and shows how far that is.

import { element } from "./elements.js";
import { causeOf } from "./messages.js";

/**
 * One file in game.json, which `cargo tierce` writes.
 * @typedef {object} ListedFile
 * @property {string} path
 * @property {number} bytes
 */

/**
 * @typedef {object} Downloads
 * @property {WebAssembly.Module} program
 * @property {Map<string, Uint8Array>} assets By path.
 */

/** Browsers fail requests when thousands wait at once, and servers gain little from more than this. */
const DOWNLOADS_AT_ONCE = 8;

const progress = element("progress", HTMLProgressElement);

/** @returns {Promise<Downloads>} */
export async function downloadGame() {
  /** @type {{program: ListedFile, assets: ListedFile[]}} */
  const list = await download("game.json", (response) => response.json());

  // A server that compresses says only how much it sends, so the sizes come from the list.
  let total = list.program.bytes;
  for (const asset of list.assets) {
    total += asset.bytes;
  }
  progress.max = total;
  progress.value = 0;

  const [program, assets] = await Promise.all([downloadProgram(list.program), downloadAssets(list.assets)]);
  return { program, assets };
}

/** @param {ListedFile} file */
function downloadProgram(file) {
  // The type is set here, since the browser insists on it and not every server knows it.
  const headers = { "Content-Type": "application/wasm" };
  return download(file.path, (response) => WebAssembly.compileStreaming(new Response(counted(response), { headers })));
}

/** @param {ListedFile[]} files */
async function downloadAssets(files) {
  /** @type {Map<string, Uint8Array>} */
  const assets = new Map();
  const waiting = files.values();

  async function downloadInTurn() {
    for (const file of waiting) {
      const bytes = await download(file.path, (response) => new Response(counted(response)).arrayBuffer());
      assets.set(file.path, new Uint8Array(bytes));
    }
  }

  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
  return assets;
}

/**
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function download(path, read) {
  const address = path.split("/").map(encodeURIComponent).join("/");
  try {
    // The browser asks whether its copy is current, so that no old file meets a new one.
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    return await read(response);
  } catch (error) {
    throw new Error(`${path} did not load: ${causeOf(error)}`, { cause: error });
  }
}

/**
 * The response's bytes, which move the progress bar as they are read.
 * @param {Response} response
 */
function counted(response) {
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(piece, output) {
      progress.value += piece.length;
      output.enqueue(piece);
    },
  });
  return response.body?.pipeThrough(counter);
}
