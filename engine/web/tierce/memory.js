// Reads and writes the program's memory by address.
//
// A view is made for each use, since growing the memory empties those made before. An address arrives
// as a signed number, which `>>> 0` makes unsigned.

/** @type {WebAssembly.Memory} */
let memory;

/** @param {WebAssembly.Memory} programMemory */
export function useMemory(programMemory) {
  memory = programMemory;
}

/** @type {(address: number, count: number) => Uint8Array} */
export const bytesAt = (address, count) => new Uint8Array(memory.buffer, address >>> 0, count);

/** @type {(address: number, count: number) => Uint32Array} */
export const wordsAt = (address, count) => new Uint32Array(memory.buffer, address >>> 0, count);

/** @type {(address: number, count: number) => Float32Array} */
export const floatsAt = (address, count) => new Float32Array(memory.buffer, address >>> 0, count);

/** @type {(address: number) => number} */
export const readWord = (address) => new DataView(memory.buffer).getUint32(address >>> 0, true);

/** @type {(address: number, value: number) => void} */
export const writeWord = (address, value) => new DataView(memory.buffer).setUint32(address >>> 0, value, true);

/** @type {(address: number, length: number) => string} */
export const readText = (address, length) => new TextDecoder().decode(bytesAt(address, length));

/**
 * Reads text that ends with a zero byte.
 * @param {number} address
 */
export function readTerminatedText(address) {
  const rest = new Uint8Array(memory.buffer, address >>> 0);
  return readText(address, rest.indexOf(0));
}

/**
 * Writes as much of the text as fits, and its length in bytes.
 * @param {string} text
 * @param {number} capacity
 * @param {number} lengthAddress
 * @param {number} address
 */
export function writeText(text, capacity, lengthAddress, address) {
  const { written } = new TextEncoder().encodeInto(text, bytesAt(address, capacity));
  writeWord(lengthAddress, written);
}
