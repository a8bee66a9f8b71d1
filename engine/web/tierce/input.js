// What the player's devices have done since the last frame. The game takes it from here, in order.

/**
 * One step of a control. `code` is its number in the engine, or a touch button's place in the engine's list.
 * `level` is from 0, at rest, to 1, and for a stick's axis from -1. `slot` is which pad.
 * A label's `level` is its character, or 0, and the wheel's is its notches up.
 * @typedef {{kind: "key" | "label" | "mouse" | "touchButton", code: number, level: number}
 *   | {kind: "wheel", level: number}
 *   | {kind: "padButton" | "padAxis", code: number, level: number, slot: number}
 *   | {kind: "padUnplugged", slot: number}
 *   | {kind: "pointer" | "touchStick", x: number, y: number}} Change
 */

/** @type {Change[]} */
const changes = [];

/** @param {Change} change */
export function report(change) {
  changes.push(change);
}

/** @returns {Change | undefined} */
export function nextChange() {
  return changes.shift();
}

/** The buttons of one device that are down, so that none is pressed twice and all can be let go. */
export class HeldButtons {
  /** @type {Set<number>} */
  #codes = new Set();
  #kind;

  /** @param {"key" | "mouse" | "touchButton"} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /**
   * @param {number} code
   * @param {boolean} isDown
   */
  set(code, isDown) {
    if (isDown === this.#codes.has(code)) {
      return;
    }
    if (isDown) {
      this.#codes.add(code);
    } else {
      this.#codes.delete(code);
    }
    report({ kind: this.#kind, code, level: Number(isDown) });
  }

  /** @param {number} code */
  tap(code) {
    this.set(code, true);
    this.set(code, false);
  }

  /** @param {number[]} [kept] Buttons that stay as they are. */
  releaseAll(kept = []) {
    for (const code of this.#codes) {
      if (!kept.includes(code)) {
        this.set(code, false);
      }
    }
  }
}
