// The pointer, its buttons and its wheel. One finger on the picture is the pointer and the left button.

import { canvas } from "./elements.js";
import { focusGame, whenFocusIsLost } from "./focus.js";
import { HeldButtons, report } from "./input.js";

const LEFT = 1;
/** The engine's numbers for the bits of `MouseEvent.buttons`: left, right, middle, back and forward. */
const BUTTONS = [LEFT, 3, 2, 4, 5];
/** A wheel's notch is at least this many pixels, except a slow one on macOS. A trackpad sends smaller steps. */
const NOTCH_PIXELS = 50;
/** A browser joins the notches of one frame into one event, with about this much for each. */
const NOTCH_DELTA = 120;
/** After this many milliseconds of rest, the smallest movement of the wheel is a notch. */
const WHEEL_REST = 200;

const buttons = new HeldButtons("mouse");
/** In the viewport, so that it stays true when the canvas changes size. */
const position = { x: 0, y: 0 };
/** @type {number | undefined} The `pointerId` of the finger that is the pointer. */
let finger;
const wheel = { direction: 0, pixels: 0, time: -Infinity };

/** Tells where the pointer is, as shares of the canvas's width and height. */
export function reportPointer() {
  const box = canvas.getBoundingClientRect();
  const x = (position.x - box.left) / Math.max(1, box.width);
  const y = (position.y - box.top) / Math.max(1, box.height);
  report({ kind: "pointer", x, y });
}

/** @param {PointerEvent} event */
function moveTo(event) {
  position.x = event.clientX;
  position.y = event.clientY;
}

/**
 * A button that is pressed or let go while another is down comes as a `pointermove`.
 * @param {PointerEvent} event
 */
function onMouse(event) {
  moveTo(event);
  // A drag that began on something else holds none of the game's buttons.
  if (event.type === "pointermove" && !canvas.hasPointerCapture(event.pointerId)) {
    return;
  }
  reportPointer();
  for (const [bit, button] of BUTTONS.entries()) {
    buttons.set(button, (event.buttons & (1 << bit)) !== 0);
  }
}

function release() {
  finger = undefined;
  reportPointer();
  buttons.releaseAll();
}

canvas.addEventListener("pointerdown", (event) => {
  const hadFocus = document.hasFocus();
  focusGame();
  if (event.pointerType !== "touch") {
    // As on the desktop, the click that brings the player back presses nothing, such as a pause menu's row.
    if (!hadFocus) {
      return;
    }
    canvas.setPointerCapture(event.pointerId);
    onMouse(event);
  } else if (finger === undefined) {
    finger = event.pointerId;
    moveTo(event);
    reportPointer();
    buttons.set(LEFT, true);
  }
});

canvas.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "touch") {
    onMouse(event);
  } else if (event.pointerId === finger) {
    moveTo(event);
  }
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  canvas.addEventListener(type, (event) => {
    if (event.pointerType !== "touch" || event.pointerId === finger) {
      release();
    }
  });
}

/** @param {WheelEvent & {wheelDeltaY?: number}} event */
function onWheel(event) {
  // That zooms the page, and is also how a pinch on a trackpad comes.
  if (event.ctrlKey) {
    return;
  }
  event.preventDefault();
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  const direction = Math.sign(event.deltaY);
  if (direction === 0) {
    return;
  }
  const isFirstStep = direction !== wheel.direction || event.timeStamp - wheel.time > WHEEL_REST;
  wheel.direction = direction;
  wheel.time = event.timeStamp;
  wheel.pixels += Math.abs(event.deltaY);
  if (isFirstStep || !isInPixels || wheel.pixels >= NOTCH_PIXELS) {
    wheel.pixels = 0;
    const delta = Math.max(Math.abs(event.wheelDeltaY ?? 0), Math.abs(event.deltaY));
    const notches = Math.max(1, Math.floor(delta / NOTCH_DELTA));
    reportPointer();
    report({ kind: "wheel", level: -direction * notches });
  }
}

canvas.addEventListener("wheel", onWheel, { passive: false });

// These would open a menu, scroll by the middle button, leave the page by the back button, or zoom.
for (const type of ["contextmenu", "mousedown", "mouseup", "touchstart"]) {
  canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

whenFocusIsLost(release);
