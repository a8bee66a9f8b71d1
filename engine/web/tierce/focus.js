// Who has the keyboard: the game, the page's own buttons and dialogs, or something outside the page.

import { canvas, element } from "./elements.js";

/** It has the keyboard in the canvas's place while the game wants text. */
export const textField = element("typing", HTMLInputElement);

/** @type {(() => void)[]} */
const lossListeners = [];
let wasLost = false;

/** Whether a message or a dialog lies over the game. */
export function isCovered() {
  return document.querySelector(".cover:not([hidden]), dialog[open]") !== null;
}

/**
 * Whether a key that is sent to this element is meant for the game.
 * @param {EventTarget | null} target
 */
export function isGames(target) {
  return !isCovered() && (target === canvas || target === textField || target === document.body);
}

/** In a frame, this also takes the keyboard from the page around it. */
export function focusGame() {
  canvas.focus({ preventScroll: true });
}

/** Hands the keyboard to the page's last button, from which Shift+Tab reaches the others. False if it has none. */
export function focusPage() {
  const buttons = [...document.querySelectorAll("button")];
  const shown = buttons.filter((button) => button.offsetParent !== null);
  shown.at(-1)?.focus();
  return shown.length > 0;
}

/**
 * The game is told of no release while it lacks the keyboard, so each device lets go at that moment.
 * @param {() => void} listener
 */
export function whenFocusIsLost(listener) {
  lossListeners.push(listener);
}

/** Whether the game has lost the keyboard since the last call. */
export function takeLostFocus() {
  const result = wasLost;
  wasLost = false;
  return result;
}

function lose() {
  wasLost = true;
  for (const listener of lossListeners) {
    listener();
  }
}

window.addEventListener("blur", lose);

// A phone sends no `blur` when another app comes to the front.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    lose();
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target !== canvas && target !== textField) {
    lose();
  }
});
