// Turns a file's bytes into text, for `engine/src/text.rs`.

/**
 * @param {string} encoding
 * @param {Uint8Array} bytes
 * @returns {string | undefined} Nothing if they are not valid in that encoding.
 */
export function textOfFile(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
