// The touch pad's stick. It rests wherever the thumb lands, and a tap on one of its arrows is a step.

import { element } from "./elements.js";
import { report } from "./input.js";

/** How far a thumb moves for a full tilt, in CSS pixels. It is short, so that a dodge is quick. */
const TRAVEL = 26;
/** The arrows lie between these shares of the drawn stick's radius. */
const ARROWS_FROM = 0.55;
const ARROWS_TO = 1.15;

const zone = element("touch-stick", HTMLElement);
const base = element("touch-base", HTMLElement);

/** @type {number | undefined} The `pointerId` of the finger that holds it. */
let finger;
/** Where that finger would leave it at rest. */
let rest = { x: 0, y: 0 };

/**
 * @param {number} x From -1 to 1.
 * @param {number} y
 */
function tilt(x, y) {
  base.style.setProperty("--x", String(x));
  base.style.setProperty("--y", String(y));
  report({ kind: "touchStick", x, y });
}

/** @param {PointerEvent} event */
function follow({ clientX, clientY }) {
  const reach = Math.max(TRAVEL, Math.hypot(clientX - rest.x, clientY - rest.y));
  const x = (clientX - rest.x) / reach;
  const y = (clientY - rest.y) / reach;
  // The resting place trails a thumb that goes further, so that the way back is always short.
  rest = { x: clientX - x * TRAVEL, y: clientY - y * TRAVEL };
  tilt(x, y);
}

export function releaseStick() {
  if (finger !== undefined) {
    finger = undefined;
    base.classList.remove("held");
    tilt(0, 0);
  }
}

zone.addEventListener("pointerdown", (event) => {
  if (finger !== undefined) {
    return;
  }
  finger = event.pointerId;
  zone.setPointerCapture(finger);
  base.classList.add("held");

  const box = base.getBoundingClientRect();
  const radius = box.width / 2;
  const center = { x: box.left + radius, y: box.top + radius };
  const share = Math.hypot(event.clientX - center.x, event.clientY - center.y) / radius;
  const isOnArrow = share >= ARROWS_FROM && share <= ARROWS_TO;
  rest = isOnArrow ? center : { x: event.clientX, y: event.clientY };
  follow(event);
});

zone.addEventListener("pointermove", (event) => {
  if (event.pointerId === finger) {
    follow(event);
  }
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  zone.addEventListener(type, (event) => {
    if (event.pointerId === finger) {
      releaseStick();
    }
  });
}
