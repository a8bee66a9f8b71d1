// Reads a replay's date and score, as `docs/replay-format.md` describes them.
//
// The program could, but the list of replays must still work after it has crashed. Nothing is checked
// here: the viewer gives the verdict.

/** The signature and the version. */
const PREAMBLE_BYTES = 10;
/** A chunk's kind and length come before its payload, and its checksum after. */
const HEAD_BYTES = 5;
const CHECKSUM_BYTES = 4;

/**
 * @typedef {object} ReplayInfo
 * @property {Date} [date] A damaged file may have none.
 * @property {number} [score] A run that is cut short, or still being played, has none.
 * @property {boolean} [endsInFault]
 */

/**
 * @param {Uint8Array} replay
 * @returns {ReplayInfo}
 */
export function readReplayInfo(replay) {
  /** @type {ReplayInfo} */
  const info = {};
  for (const { kind, payload } of chunksOf(replay)) {
    if (kind === "H") {
      const date = new Date(parseJson(payload)?.date * 1000);
      if (!Number.isNaN(date.getTime())) {
        info.date = date;
      }
    } else if (kind === "E") {
      const score = parseJson(payload)?.result?.score;
      if (typeof score === "number") {
        info.score = score;
      }
    } else if (kind === "F") {
      info.endsInFault = true;
    }
  }
  return info;
}

/** @param {Uint8Array} replay */
function* chunksOf(replay) {
  const view = new DataView(replay.buffer, replay.byteOffset, replay.length);
  let offset = PREAMBLE_BYTES;
  while (offset + HEAD_BYTES <= replay.length) {
    const kind = String.fromCharCode(view.getUint8(offset));
    const start = offset + HEAD_BYTES;
    const end = start + view.getUint32(offset + 1, true);
    yield { kind, payload: replay.subarray(start, end) };
    offset = end + CHECKSUM_BYTES;
  }
}

/** @param {Uint8Array} payload */
function parseJson(payload) {
  try {
    return JSON.parse(new TextDecoder().decode(payload));
  } catch {
    return undefined;
  }
}
