// The game's compiled program, and what it lets the page call.

/**
 * The functions of `engine/src/page/exports.rs`.
 * @typedef {object} Program
 * @property {() => string | undefined} gameId
 * @property {() => boolean} startGame
 * @property {() => boolean} runFrame
 * @property {() => void} closeGame
 */

/**
 * Runs the game's `main`, which leaves the game ready to start.
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<Program>}
 */
export async function runMain(compiled) {
  // wasm-bindgen writes this module for each game.
  const bindings = await import(new URL("../game.js", import.meta.url).href);
  await bindings.default({ module_or_path: compiled });
  return bindings;
}
