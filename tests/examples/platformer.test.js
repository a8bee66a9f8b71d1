// Plays the example `platformer`, as shipped for the web. scripts/platformer-web runs this.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Game, SITES } from "../browser/support/game.js";
import { inputsOf } from "../browser/support/replay-file.js";
import { storedFiles } from "../browser/support/storage.js";

const ID = "tierce-tiled-platformer";
const WINNING_RUN = new URL("../../engine/examples/replays/platformer.replay", import.meta.url);
const CHECKPOINT = "checkpoints/slot-1.replay";
const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Down: "ArrowDown", A: "KeyZ" };
const SKY = [0x8f, 0xc3, 0xf0];

/** Runs a frame for each of these ticks, with the keys of its actions held. */
async function play(game, ticks) {
  const held = new Set();
  for (const actions of ticks) {
    for (const [action, key] of Object.entries(KEYS)) {
      const isWanted = actions.split("+").includes(action);
      if (isWanted && !held.has(key)) {
        held.add(key);
        await game.page.keyboard.down(key);
      } else if (!isWanted && held.delete(key)) {
        await game.page.keyboard.up(key);
      }
    }
    await game.frames(1);
  }
  for (const key of held) {
    await game.page.keyboard.up(key);
  }
}

/** Picks the first row of the title. The run's first tick is in the next frame. */
async function pickFirstRow(game) {
  await game.frames(5);
  await game.page.keyboard.down("Enter");
  await game.frames(3);
  await game.page.keyboard.up("Enter");
}

async function verifyOnDesktop(replay) {
  const file = path.join(SITES, "from-browser.replay");
  await writeFile(file, replay);
  const { stdout } = await promisify(execFile)(process.env.TIERCE_DESKTOP_PLATFORMER, ["verify", "--json", file]);
  return JSON.parse(stdout);
}

test("it is won by keys, over a reload from its checkpoint, and the run verifies on the desktop", async (t) => {
  const ticks = inputsOf(await readFile(WINNING_RUN));
  const game = await Game.open(t, "platformer", { viewport: { width: 640, height: 360 } });
  await game.frames(2);
  await game.picture("platformer-title");
  await pickFirstRow(game);
  await play(game, ticks.slice(0, -30));
  (await game.picture("platformer-playing")).assertColor(320, 4, SKY, "the sky");
  const checkpoint = await verifyOnDesktop((await storedFiles(game, ID))[CHECKPOINT]);

  await game.load();
  await pickFirstRow(game);
  await play(game, ticks.slice(checkpoint.ticks));
  await game.frames(60);
  await game.picture("platformer-won");

  const files = await storedFiles(game, ID);
  const lastRun = Object.keys(files).findLast((name) => name.startsWith("recent-runs/"));
  const report = await verifyOnDesktop(files[lastRun]);
  assert.equal(report.result.ending, "won");
  assert.equal(report.ticks, ticks.length);
  assert.match(files["record.toml"].toString(), new RegExp(`best_score = ${report.result.score}\\b`));
  assert.equal(files[CHECKPOINT], undefined);
  assert.deepEqual(game.complaints(), []);
});
