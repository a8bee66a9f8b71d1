// Typed text. It comes through a real text field, which input methods and phones' keyboards need.
//
// With keys, the field is unseen and has the keyboard while the game wants text. By touch it is shown
// and waits to be tapped, since a phone raises its keyboard only for a tap.

import { canvas } from "./elements.js";
import { focusGame, textField } from "./focus.js";
import { isTouch, whenTouchChanges } from "./touch-mode.js";

let typed = "";

/** @param {boolean} on */
export function wantText(on) {
  if (on === !textField.hidden) {
    return;
  }
  const hadKeyboard = document.activeElement === textField;
  textField.hidden = !on;
  textField.value = "";
  if (hadKeyboard) {
    focusGame();
  }
  typed = "";
  takeKeyboardFromCanvas();
}

/** @returns {string | undefined} What was typed since the last call, if anything. */
export function takeText() {
  const text = typed;
  typed = "";
  return text === "" ? undefined : text;
}

function takeKeyboardFromCanvas() {
  if (!textField.hidden && !isTouch() && document.activeElement === canvas && document.hasFocus()) {
    textField.focus({ preventScroll: true });
  }
}

/** So the field holds only what an input method is still composing. */
function emptyField() {
  typed += textField.value;
  textField.value = "";
}

textField.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) {
    emptyField();
  }
});
textField.addEventListener("compositionend", emptyField);
canvas.addEventListener("focus", takeKeyboardFromCanvas);
whenTouchChanges(takeKeyboardFromCanvas);
