// Where the page begins: it loads the game, and starts it.

import { canvas, element } from "./elements.js";
import { runFrames } from "./frames.js";
import { downloadGame } from "./loading.js";
import { causeOf, showError } from "./messages.js";
import { runMain } from "./program.js";

async function start() {
  const downloads = await downloadGame();
  const program = await runMain(downloads.program);
  if (program.gameId() === undefined) {
    throw new Error("Its main function ended without calling App::run.");
  }
  if (!program.startGame()) {
    return;
  }
  element("loading", HTMLElement).hidden = true;
  canvas.focus({ preventScroll: true });
  runFrames(program);
}

start().catch((error) => {
  showError(causeOf(error));
  console.error(error);
});
