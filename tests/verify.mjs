// Usage: node verify.mjs MODULE.wasm REPLAY...
// Prints what `refrain verify` prints for each file. It first checks the pinned run of bodies.
import { readFileSync } from "node:fs";

const [modulePath, ...replays] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(readFileSync(modulePath));
const verifier = instance.exports;

// Resizes the module's buffer and returns a view of it. The view is made anew each time, since
// growing the module's memory spoils the older ones.
function buffer(length) {
  const start = verifier.buffer(length);
  return new Uint8Array(verifier.memory.buffer, start, length);
}

if (!verifier.movement_is_as_pinned()) {
  throw new Error("The run in tests/src/movement.rs does not give its pinned hash.");
}

for (const replay of replays) {
  const bytes = readFileSync(replay);
  buffer(bytes.length).set(bytes);
  const reportLength = verifier.verify();
  const report = new TextDecoder().decode(buffer(reportLength));
  console.log(`${replay}: ${report}`);
}
