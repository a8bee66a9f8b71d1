// Real pads. A browser sends no events for their buttons, so they are read once a frame.

import { isCovered } from "./focus.js";
import { report } from "./input.js";
import { isTouch, setTouch } from "./touch-mode.js";

const MOST_PADS = 4;
/** The engine's numbers for the standard mapping's buttons. Its triggers are axes to the engine. */
const BUTTONS = [0, 1, 2, 3, 9, 10, undefined, undefined, 4, 6, 7, 8, 11, 12, 13, 14, 5];
/** Where the standard mapping has its triggers among the buttons. */
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;
/** A control that is further than this from rest has been moved by a hand. */
const IN_USE = 0.5;

/** Pads count as at rest while the game is in the background, or behind a dialog. */
let areHeard = false;

/** A pad that is plugged in, with what was last reported of it. */
class Pad {
  /** @type {Record<"padButton" | "padAxis", number[]>} By the engine's numbers. */
  #levels = { padButton: [], padAxis: [] };
  #slot;

  /**
   * @param {Gamepad} gamepad
   * @param {number} slot
   */
  constructor(gamepad, slot) {
    this.index = gamepad.index;
    this.id = gamepad.id;
    this.#slot = slot;
  }

  /** @param {Gamepad} gamepad */
  is(gamepad) {
    return gamepad.index === this.index && gamepad.id === this.id;
  }

  /**
   * With no standard mapping, the buttons are taken in the same order, and the first two axes as the
   * left stick. The other axes are left out, since a trigger among them rests at one end.
   * @param {Gamepad} gamepad
   */
  read({ buttons, axes, mapping }) {
    for (const [index, code] of BUTTONS.entries()) {
      if (code !== undefined) {
        this.#set("padButton", code, Number(buttons[index]?.pressed ?? false));
      }
    }
    const rightStick = mapping === "standard" ? [axes[2], axes[3]] : [0, 0];
    const triggers = [buttons[LEFT_TRIGGER]?.value, buttons[RIGHT_TRIGGER]?.value];
    for (const [code, level] of [axes[0], axes[1], ...rightStick, ...triggers].entries()) {
      this.#set("padAxis", code, level ?? 0);
    }
  }

  /**
   * @param {"padButton" | "padAxis"} kind
   * @param {number} code
   * @param {number} measured
   */
  #set(kind, code, measured) {
    const old = this.#levels[kind][code] ?? 0;
    const isInUse = Math.abs(measured) > IN_USE;
    // A resting stick's noise must not disturb the touch pad, which is the first pad too.
    const isIgnored = !areHeard || (isTouch() && !isInUse);
    const level = isIgnored ? 0 : measured;
    if (level === old) {
      return;
    }
    if (!isIgnored && isInUse && Math.abs(old) <= IN_USE) {
      setTouch(false);
    }
    this.#levels[kind][code] = level;
    report({ kind, code, level, slot: this.#slot });
  }
}

/**
 * A pad keeps its slot until it is unplugged, so that no player's pad changes hands.
 * @type {(Pad | undefined)[]}
 */
const slots = Array.from({ length: MOST_PADS });

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().flatMap((gamepad) => (gamepad?.connected ? [gamepad] : []));
  } catch {
    // The function is missing from an insecure page in some browsers, and a frame may be denied its use.
    return [];
  }
}

/** Reports what the pads have done since the last call, and returns how many there are. */
export function readPads() {
  const gamepads = connectedGamepads();
  areHeard = gamepads.length > 0 && document.hasFocus() && !isCovered();
  for (const [slot, pad] of slots.entries()) {
    if (pad !== undefined && !gamepads.some((gamepad) => pad.is(gamepad))) {
      slots[slot] = undefined;
      report({ kind: "padUnplugged", slot });
    }
  }
  for (const gamepad of gamepads) {
    const free = slots.indexOf(undefined);
    if (free >= 0 && !slots.some((pad) => pad?.is(gamepad))) {
      slots[free] = new Pad(gamepad, free);
    }
    slots.find((pad) => pad?.is(gamepad))?.read(gamepad);
  }
  return slots.filter((pad) => pad !== undefined).length;
}
