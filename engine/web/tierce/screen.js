// The canvas: its WebGL2 context, its size in real pixels, fullscreen, the cursor and the tab's icon.

import { canvas, element } from "./elements.js";
import { useContext } from "./gl.js";
import { useMemory } from "./memory.js";
import { showNotice } from "./messages.js";

/** @type {WebGL2RenderingContext} */
let context;
/** The canvas's size on the display, in real pixels. Not every browser tells it. */
let exactSize = { width: 0, height: 0 };
let isChangingFullscreen = false;

/**
 * @param {WebAssembly.Memory} memory
 * @returns {boolean} Whether there is WebGL2.
 */
export function openScreen(memory) {
  // The engine smooths edges itself, and draws back to front.
  const created = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (created === null) {
    return false;
  }
  context = created;
  useContext(context);
  useMemory(memory);
  fitCanvas();
  return true;
}

/** Whether the browser has taken the context away, with every texture in it. */
export function isContextLost() {
  return context.isContextLost();
}

/** @returns {string} */
export function rendererName() {
  // Chromium and Safari give the real name only through this extension, and Firefox warns of its use.
  const name = context.getParameter(context.RENDERER);
  const details = name === "WebKit WebGL" ? context.getExtension("WEBGL_debug_renderer_info") : null;
  return String(details === null ? name : context.getParameter(details.UNMASKED_RENDERER_WEBGL));
}

/** Gives the canvas one pixel for each of the display's. That clears it, so call it just before drawing. */
export function fitCanvas() {
  const width = pixelsFor(canvas.clientWidth, exactSize.width);
  const height = pixelsFor(canvas.clientHeight, exactSize.height);
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/**
 * A length in CSS pixels is rounded, so the exact one is better, unless it is out of date.
 * @param {number} cssPixels
 * @param {number} exact
 */
function pixelsFor(cssPixels, exact) {
  const estimate = cssPixels * devicePixelRatio;
  const isCurrent = Math.abs(exact - estimate) <= devicePixelRatio;
  return Math.max(1, isCurrent ? exact : Math.round(estimate));
}

new ResizeObserver(([entry]) => {
  const size = entry?.devicePixelContentBoxSize?.[0];
  if (size !== undefined) {
    exactSize = { width: size.inlineSize, height: size.blockSize };
  }
}).observe(canvas);

/** It is less than the canvas's own if the GPU has no room for that. */
export function pixelWidth() {
  return context.drawingBufferWidth;
}

export function pixelHeight() {
  return context.drawingBufferHeight;
}

/** @returns {boolean | undefined} Nothing while the browser has not answered a request. */
export function isFullscreen() {
  return isChangingFullscreen ? undefined : Boolean(document.fullscreenElement);
}

/**
 * A browser grants it only within a few seconds of a key or a click.
 * @param {boolean} on
 */
export async function askForFullscreen(on) {
  if (on === Boolean(document.fullscreenElement)) {
    return;
  }
  isChangingFullscreen = true;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    const isAllowed = document.fullscreenEnabled;
    showNotice(
      isAllowed
        ? "Fullscreen must be asked for by a key, a click or a touch."
        : "The browser does not allow fullscreen here.",
    );
  }
  isChangingFullscreen = false;
}

/** @type {(pixels: Uint8Array, width: number) => string} */
function pictureUrl(pixels, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const picture = Object.assign(document.createElement("canvas"), { width, height: image.height });
  picture.getContext("2d")?.putImageData(image, 0, 0);
  return picture.toDataURL();
}

/** @type {(pixels: Uint8Array, width: number) => void} */
export function setIcon(pixels, width) {
  element("icon", HTMLLinkElement).href = pictureUrl(pixels, width);
}

/** @param {string} name */
export function setCursor(name) {
  canvas.style.cursor = name;
}

/** @type {(pixels: Uint8Array, width: number, x: number, y: number) => void} */
export function setCursorPicture(pixels, width, x, y) {
  setCursor(`url(${pictureUrl(pixels, width)}) ${x} ${y}, default`);
}

const fullscreenButton = element("fullscreen", HTMLButtonElement);
fullscreenButton.hidden = !document.fullscreenEnabled;
fullscreenButton.addEventListener("click", () => {
  askForFullscreen(!document.fullscreenElement);
  canvas.focus();
});
