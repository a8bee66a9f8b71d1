// The keyboard. The browser keeps its own shortcuts.

import { focusGame, focusPage, isCovered, isGames, textField, whenFocusIsLost } from "./focus.js";
import { HeldButtons } from "./input.js";
import { learnLabel, nameOf } from "./layout.js";
import { SCANCODES, scancodesOf } from "./scancodes.js";
import { setTouch } from "./touch-mode.js";

/** Reload, fullscreen and the developer's tools. */
const BROWSERS_KEYS = ["F5", "F11", "F12"];
/** A game may fire with Ctrl or Alt, so with those these keys are still no shortcut. */
const PLAYING_KEYS = /^(Arrow|Space|Control|Shift|Alt)/;
/** The `key` of what types: one character, or an accent that waits for its letter. */
const TYPED = /^(.|Dead)$/u;
const SHIFTS = scancodesOf("ShiftLeft", "ShiftRight");
const MODIFIERS = [...SHIFTS, ...scancodesOf("ControlLeft", "ControlRight", "AltLeft", "AltRight")];
/** The `keyCode` of a key that an input method has taken. Safari gives no other sign for the last one. */
const TAKEN_BY_INPUT_METHOD = 229;

const keys = new HeldButtons("key");
/** @type {Map<string, number>} What each position was last pressed as. The layout may change before its release. */
const pressedAs = new Map();
let wasAltEnterPressed = false;

/** Whether Alt+Enter was pressed since the last call. */
export function takeAltEnter() {
  const result = wasAltEnterPressed;
  wasAltEnterPressed = false;
  return result;
}

/**
 * Whether the browser should act on a key that the game gets too.
 * @param {KeyboardEvent} event
 */
function keepsItsEffect(event) {
  const isTyping = document.activeElement === textField && TYPED.test(event.key);
  const isShortcut = (event.ctrlKey || event.altKey) && !PLAYING_KEYS.test(nameOf(event));
  return isTyping || isShortcut;
}

/** @param {KeyboardEvent} event */
function onGamesKey(event) {
  const name = nameOf(event);
  const scancode = SCANCODES.get(name);
  const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
  const isUnderCommand = event.metaKey && event.key !== "Meta";
  if (scancode === undefined || isComposing || isUnderCommand || BROWSERS_KEYS.includes(name)) {
    return;
  }
  // A phone's keyboard types only into the field.
  if (event.target !== textField) {
    setTouch(false);
  }
  // In play, Shift may be held as one of the game's keys.
  if (name === "Tab" && event.shiftKey && !document.body.classList.contains("playing")) {
    if (focusPage()) {
      event.preventDefault();
    }
    return;
  }
  if (name === "Enter" && event.altKey) {
    event.preventDefault();
    wasAltEnterPressed ||= !event.repeat;
    return;
  }
  if (!keepsItsEffect(event)) {
    event.preventDefault();
  }
  if (event.code === "") {
    // A phone's keyboard may be gone before it reports the release.
    keys.tap(scancode);
  } else if (!event.repeat) {
    learnLabel(event);
    pressedAs.set(event.code, scancode);
    keys.set(scancode, true);
  }
}

window.addEventListener("keydown", (event) => {
  if (isGames(event.target)) {
    onGamesKey(event);
  } else if (nameOf(event) === "Escape" && !isCovered()) {
    focusGame();
  }
});

window.addEventListener("keyup", (event) => {
  const scancode = pressedAs.get(event.code);
  if (scancode !== undefined) {
    keys.set(scancode, false);
  }
  // macOS reports no release while Cmd is down, other than a modifier's.
  if (event.key === "Meta") {
    keys.releaseAll(MODIFIERS);
  }
  // Of two Shifts that are down together, Windows reports only the later release.
  if (event.key === "Shift" && !event.shiftKey) {
    for (const shift of SHIFTS) {
      keys.set(shift, false);
    }
  }
  // Letting go of Alt would move the keyboard to the browser's menu.
  if (event.key === "Alt" && isGames(event.target)) {
    event.preventDefault();
  }
});

whenFocusIsLost(() => keys.releaseAll());
