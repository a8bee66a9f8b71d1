// The keyboard's layout: where it puts the keys that type nothing, and what the others type.

import { report } from "./input.js";
import { SCANCODES } from "./scancodes.js";

/** @type {Map<string, string>} What keys are known to type, by their positions. */
const labels = new Map();

/**
 * The name of the key that the game gets: what the layout makes of it if it types nothing, else its position.
 * A phone's keyboard has no positions, but names its Enter and its Backspace.
 * @param {KeyboardEvent} event
 */
export function nameOf({ code, key, shiftKey }) {
  // Num Lock changes what the keypad means, and Linux takes Alt under Shift for Meta.
  if (code.startsWith("Numpad") || (code.startsWith("Alt") && key === "Meta" && shiftKey)) {
    return code;
  }
  const side = code.endsWith("Right") ? "Right" : "Left";
  return [key, key + side].find((name) => SCANCODES.has(name)) ?? code;
}

/** @type {(label: string, position: string) => void} */
function setLabel(label, position) {
  labels.set(position, label);
  report({ kind: "label", code: SCANCODES.get(position) ?? 0, level: label.codePointAt(0) ?? 0 });
}

/** Only Chromium tells the whole layout, and not in a frame. */
function askForLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(setLabel),
    () => {},
  );
}

/** @param {KeyboardEvent} event */
export function learnLabel(event) {
  const label = event.key.toLowerCase();
  const isShiftedSign = event.shiftKey && label === event.key;
  const isModified = isShiftedSign || event.ctrlKey || event.altKey || event.getModifierState("AltGraph");
  if (label.length !== 1 || isModified || event.code.startsWith("Numpad")) {
    return;
  }
  const old = labels.get(event.code);
  if (old && old !== label) {
    // The layout has changed.
    labels.forEach((_, position) => setLabel("", position));
  }
  setLabel(label, event.code);
}

askForLayout();
window.addEventListener("focus", askForLayout);
