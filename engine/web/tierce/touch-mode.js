// Whether the player is playing by touch, and not with keys or a real pad. The last one used decides.

/** @type {(() => void)[]} */
const listeners = [];

export function isTouch() {
  return document.body.classList.contains("touch");
}

/** @param {boolean} on */
export function setTouch(on) {
  if (on === isTouch()) {
    return;
  }
  document.body.classList.toggle("touch", on);
  for (const listener of listeners) {
    listener();
  }
}

/** @param {() => void} listener */
export function whenTouchChanges(listener) {
  listeners.push(listener);
}

setTouch(matchMedia("(pointer: coarse)").matches);

window.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "touch" && event.target instanceof HTMLCanvasElement) {
    setTouch(true);
  }
});
