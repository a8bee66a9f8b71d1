// Takes replays apart and puts them together, as anyone could from `docs/replay-format.md`.

import { crc32 } from "node:zlib";

/** The signature and the version. */
const PREAMBLE_BYTES = 10;

function chunksOf(replay) {
  const chunks = [];
  let offset = PREAMBLE_BYTES;
  while (offset < replay.length) {
    const end = offset + 5 + replay.readUInt32LE(offset + 1);
    chunks.push({ kind: String.fromCharCode(replay[offset]), payload: Buffer.from(replay.subarray(offset + 5, end)) });
    offset = end + 4;
  }
  return chunks;
}

/** A copy with right checksums, whose list of `{ kind, payload }` has been through `change`. */
export function forge(replay, change) {
  const chunks = chunksOf(replay);
  change(chunks);

  const pieces = [replay.subarray(0, PREAMBLE_BYTES)];
  let checksum = crc32(pieces[0]);
  for (const { kind, payload } of chunks) {
    const chunk = Buffer.concat([Buffer.from(kind), word(payload.length), payload]);
    checksum = crc32(chunk, checksum);
    pieces.push(chunk, word(checksum));
  }
  return Buffer.concat(pieces);
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

/** A copy with text replaced in its header or its ending. */
export function forgeText(replay, pattern, replacement) {
  return forge(replay, (chunks) => {
    for (const chunk of chunks.filter(({ kind }) => "HE".includes(kind))) {
      chunk.payload = Buffer.from(chunk.payload.toString().replace(pattern, replacement));
    }
  });
}

/** For each tick, the names of the actions that are held, joined by `+`. It knows only of keys. */
export function inputsOf(replay) {
  const chunks = chunksOf(replay);
  const { actions, parts } = JSON.parse(chunks[0].payload);
  const ticks = [];
  for (const { payload } of chunks.filter(({ kind }) => kind === "T")) {
    const isHeld = [];
    const operations = payload.subarray(1 + payload[0] * 6 + parts.length * 2);
    for (const operation of operations) {
      if (operation < 0x80) {
        isHeld[operation] = !isHeld[operation];
      } else if (operation < 0xc0) {
        const held = actions.filter((_, channel) => isHeld[channel]).join("+");
        ticks.push(...Array(operation - 0x80 + 1).fill(held));
      } else {
        throw new Error("The replay has a stick or a pointer in it");
      }
    }
  }
  return ticks;
}
