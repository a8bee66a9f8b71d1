// The touch pad: a stick, and the buttons that the engine lists for the screen that is up.
//
// A finger holds the button that it lands on until it lifts, and also the one that it slides onto.
// So one thumb can keep firing while it presses another button.

import { element } from "./elements.js";
import { focusGame, whenFocusIsLost } from "./focus.js";
import { HeldButtons } from "./input.js";
import { whenTouchChanges } from "./touch-mode.js";
import { releaseStick } from "./touch-stick.js";

/** A finger that misses every button by more CSS pixels than this presses none. */
const REACH = 24;

const pad = element("touch-pad", HTMLElement);
const thumbZone = element("touch-buttons", HTMLElement);
const cluster = element("touch-cluster", HTMLElement);
const strip = element("touch-strip", HTMLElement);

const held = new HeldButtons("touchButton");
/** @type {HTMLElement[]} In the order in which the engine has listed them. */
let buttons = [];
/** @type {Map<number, {first?: HTMLElement, under?: HTMLElement}>} By `pointerId`. */
const fingers = new Map();

/**
 * Removes every button. The engine does so only while none is held.
 * @param {boolean} isPlaying Whether a run is being played, and no menu is up.
 */
export function clearButtons(isPlaying) {
  document.body.classList.toggle("playing", isPlaying);
  cluster.replaceChildren();
  strip.replaceChildren();
  buttons = [];
  fingers.clear();
}

/**
 * @param {string} label
 * @param {"thumb" | "idle" | "strip"} place
 */
export function addButton(label, place) {
  const button = document.createElement("div");
  button.className = `touch-button ${place}`;
  button.textContent = label;
  buttons.push(button);
  (place === "strip" ? strip : cluster).append(button);
  const columns = Math.max(2, Math.ceil(Math.sqrt(cluster.childElementCount)));
  cluster.style.setProperty("--columns", String(columns));
}

/**
 * The nearest button of a zone, if one is within reach.
 * @param {HTMLElement} zone
 * @param {PointerEvent} event
 */
function buttonAt(zone, { clientX, clientY }) {
  let nearest;
  let least = REACH;
  for (const button of buttons.filter((button) => zone.contains(button))) {
    const box = button.getBoundingClientRect();
    const across = Math.max(box.left - clientX, 0, clientX - box.right);
    const down = Math.max(box.top - clientY, 0, clientY - box.bottom);
    const distance = Math.hypot(across, down);
    if (distance < least) {
      nearest = button;
      least = distance;
    }
  }
  return nearest;
}

function pressWhatFingersHold() {
  const pressed = [...fingers.values()].flatMap(({ first, under }) => [first, under]);
  for (const [index, button] of buttons.entries()) {
    held.set(index, pressed.includes(button));
    button.classList.toggle("held", pressed.includes(button));
  }
}

for (const zone of [thumbZone, strip]) {
  zone.addEventListener("pointerdown", (event) => {
    zone.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { first: buttonAt(zone, event) });
    pressWhatFingersHold();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    zone.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      pressWhatFingersHold();
    });
  }
}

// Nothing in the strip is pressed by sliding, so that no slip pauses or ends a run.
thumbZone.addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (finger !== undefined) {
    finger.under = buttonAt(thumbZone, event);
    pressWhatFingersHold();
  }
});

pad.addEventListener("pointerdown", focusGame);

// Safari zooms and selects in spite of the styles that forbid it.
for (const type of ["touchstart", "mousedown", "contextmenu"]) {
  pad.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

function releaseAll() {
  fingers.clear();
  pressWhatFingersHold();
  releaseStick();
}

whenFocusIsLost(releaseAll);
whenTouchChanges(releaseAll);
