// Where the page begins: it loads the game, and starts it.

import { canvas, element } from "./elements.js";
import { addReadOnlyFile, loadSavedFiles } from "./files.js";
import { runFrames } from "./frames.js";
import { downloadGame } from "./loading.js";
import { causeOf, showError } from "./messages.js";
import { runMain } from "./program.js";
import { offerReplays } from "./replay-list.js";

async function start() {
  const downloads = await downloadGame();
  for (const [path, bytes] of downloads.assets) {
    addReadOnlyFile(path, bytes);
  }
  const program = await runMain(downloads.program);
  const gameId = program.gameId();
  if (gameId === undefined) {
    throw new Error("Its main function ended without calling App::run.");
  }
  await loadSavedFiles(gameId);
  if (!program.startGame()) {
    return;
  }
  element("loading", HTMLElement).hidden = true;
  canvas.focus({ preventScroll: true });
  runFrames(program);
}

offerReplays();
start().catch((error) => {
  showError(causeOf(error));
  console.error(error);
});
