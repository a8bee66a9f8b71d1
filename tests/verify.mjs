// Usage: node verify.mjs MODULE.wasm REPLAY...
// Prints what `refrain verify` prints for each file.
import { readFileSync } from "node:fs";

const [module, ...replays] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(module))).instance;
const buffer = (length) => {
  const start = exports.buffer(length);
  return new Uint8Array(exports.memory.buffer, start, length);
};
for (const replay of replays) {
  const bytes = readFileSync(replay);
  buffer(bytes.length).set(bytes);
  console.log(`${replay}: ${new TextDecoder().decode(buffer(exports.verify()))}`);
}
