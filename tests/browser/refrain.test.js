import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Game } from "./support/game.js";
import { forge, forgeText, inputsOf } from "./support/replay-file.js";
import { Replays } from "./support/replays.js";

/** Where the ship starts in the picture, and how far it flies in a tick. */
const START = { x: 320, y: 420 };
const SPEED = 3.4;
/** The ships of a duet start this far to each side of that. */
const DUET_OFFSET = 50;

/** The right end of the viewer's last line. */
const VERDICT_AREA = { left: 500, top: 462 };

const isWhite = (red, green, blue) => Math.min(red, green, blue) > 240;
const isShipColored = (red, green, blue) => green > 120 && blue > 120 && red < green - 30;
const isShotColored = (red, green, blue) => green > 90 && green > red + 40 && blue < green + 30;
const isEchoColored = (red, green, blue) => green > 150 && green > red + 50 && green > blue + 20;
const isPartnerColored = (red, green, blue) => blue > 150 && red > green + 10 && blue > red;
const isGreen = (red, green, blue) => green > red + 50 && green > blue + 20;
const isRed = (red, green) => red > green + 60;

/** Runs the desktop's Refrain, and returns what it printed. It fails unless the status is 0. */
async function desktop(...args) {
  const { stdout } = await promisify(execFile)(process.env.TIERCE_DESKTOP_REFRAIN, args, { timeout: 120_000 });
  return stdout;
}

async function verifyOnDesktop(file) {
  return JSON.parse(await desktop("verify", "--json", file));
}

/** Only a ship has a white dot with an outline of its colour around it. */
function showsShipAt(picture, x, y, isItsColor = isShipColored) {
  const around = { left: x - 12, right: x + 12, top: y - 14, bottom: y + 11 };
  return isWhite(...picture.at(x, y)) && picture.count(isItsColor, around) > 20;
}

async function pressEach(game, ...keys) {
  for (const key of keys) {
    await game.press(key);
  }
}

test("a run played by keys is there after a reload, and its download verifies on the desktop", async (t) => {
  const game = await Game.open(t, "refrain");
  const replays = await Replays.of(t, game);
  // Arcade, and Start.
  await pressEach(game, "ArrowDown", "Enter", "Enter");
  assert.ok(showsShipAt(await game.picture(), START.x, START.y));

  await game.press("ArrowLeft", 10);
  await game.press("ArrowUp", 5);
  const x = START.x - 10 * SPEED;
  const y = START.y - 5 * SPEED;
  const moved = await game.picture();
  assert.ok(showsShipAt(moved, x, y));
  assert.ok(!showsShipAt(moved, START.x, START.y));

  await game.press("KeyZ", 8);
  const ahead = { left: x - 30, right: x + 30, top: y - 110, bottom: y - 32 };
  const firing = await game.picture("refrain-firing");
  assert.equal(moved.count(isShotColored, ahead), 0);
  assert.ok(firing.count(isShotColored, ahead) > 50, "there are no shots ahead of the ship");

  await game.press("Escape");
  assert.ok(!showsShipAt(await game.picture("refrain-paused"), x, y), "the pause does not dim the field");
  // These would move the ship if it were not paused. They lead to Leave instead.
  await pressEach(game, "ArrowDown", "ArrowDown", "ArrowDown", "Enter");

  await game.load();
  // The game's own list gives it a verdict too.
  await pressEach(game, ...Array(5).fill("ArrowDown"), "Enter");
  await game.frames(1);
  const firstVerdict = { left: 425, right: 460, top: 90, bottom: 108 };
  assert.ok((await game.picture("refrain-replays")).count(isGreen, firstVerdict) > 5, "its verdict is not ok");

  const rows = await replays.list();
  const { file, bytes } = await replays.download();
  const report = await verifyOnDesktop(file);
  assert.equal(report.verdict, "ok");
  assert.equal(report.recording.platform, "wasm32 browser");
  assert.equal(rows.length, 1);
  assert.match(rows[0], new RegExp(`Score ${report.result.score}$`));
  const expected = [...Array(10).fill("Left"), "", ...Array(5).fill("Up"), "", ...Array(8).fill("Fire"), ""];
  const inputs = inputsOf(bytes);
  assert.deepEqual(inputs.slice(inputs.indexOf("Left")), expected);
  assert.deepEqual(game.complaints(), []);
});

test("the title starts the lesson, where a key calls an echo, and a duet, where each ship has its keys", async (t) => {
  const game = await Game.open(t, "refrain");
  const replays = await Replays.of(t, game);
  await game.press("Enter");
  await game.press("ArrowRight", 20);
  // An echo begins where the ship was three seconds ago, and its rim is wider than the mark there.
  const rim = { left: START.x - 30, right: START.x - 20, top: START.y - 15, bottom: START.y + 15 };
  assert.equal((await game.picture("refrain-lesson")).count(isEchoColored, rim), 0);
  await game.press("KeyX");
  await game.frames(10, 15);
  const called = await game.picture("refrain-echo");
  assert.ok(called.count(isEchoColored, rim) > 20, "there is no echo");

  // Leave, Duet, and Start.
  await pressEach(game, "Escape", "ArrowUp", "Enter", "ArrowDown", "Enter", "Enter");
  await game.press("KeyD", 10);
  const duet = await game.picture("refrain-duet");
  assert.ok(showsShipAt(duet, START.x - DUET_OFFSET, START.y), "the first ship has moved");
  const x = START.x + DUET_OFFSET + 10 * SPEED;
  assert.ok(showsShipAt(duet, x, START.y, isPartnerColored), "the second ship has not moved");

  await replays.list();
  const { file } = await replays.download(game.page, "#replay-list li:last-child button::-p-text(Download)");
  assert.match(await desktop("info", file), /mode = Lesson/);
  assert.deepEqual(game.complaints(), []);
});

test("a run recorded on the desktop verifies when dropped, its names stay text, and tampering shows", async (t) => {
  const game = await Game.open(t, "refrain");
  const replays = await Replays.of(t, game);
  const name = "<img src=file>.replay";
  const player = "<img src=player>&amp;";
  const file = path.join(replays.folder, name);
  const shortRun = ["--headless", "--autopilot", "--seed", "1", "--ticks", "400"];
  await desktop("play", ...shortRun, "--player", player, "--record", file);
  const { score } = (await verifyOnDesktop(file)).result;
  assert.ok(score > 0);

  assert.equal(await replays.drop(file), `ok: unfinished, score ${score} “${name}”, played by “${player}”`);
  assert.ok((await game.picture("refrain-ok")).count(isGreen, VERDICT_AREA) > 5, "the viewer does not say ok");

  const bytes = await readFile(file);
  // The first byte of the check of tick 31, with which the second chunk of ticks begins.
  const otherState = forge(bytes, (chunks) => (chunks[3].payload[1] ^= 1));
  assert.match(await replays.drop(await replays.write("state.replay", otherState)), /^desync at tick 31 of 400 /);

  const betterScore = forgeText(bytes, '"score":', '"score":9');
  assert.match(await replays.drop(await replays.write("score.replay", betterScore)), /^desync at tick 400 of 400 /);
  assert.ok((await game.picture("refrain-desync")).count(isRed, VERDICT_AREA) > 20, "the viewer shows no desync");

  const otherGame = forgeText(bytes, '"game":"refrain"', '"game":"<img src=game>"');
  const refusal = await replays.drop(await replays.write("<img src=other>", otherGame));
  assert.match(refusal, /^“<img src=other>” cannot be opened: unsupported: it is a replay of "<img src=game>"/);
  assert.equal(await game.page.$("img"), null);
  assert.deepEqual(game.complaints(), []);
});

test("a stored replay that the address names opens with the result that it has on the desktop", async (t) => {
  const file = path.join(import.meta.dirname, "../replays/practice-easy.replay");
  const files = { "best/run.replay": await readFile(file) };
  const game = await Game.open(t, "refrain", { files, query: "?replay=best/run.replay" });
  const replays = await Replays.of(t, game);

  const { score } = (await verifyOnDesktop(file)).result;
  assert.match(await replays.answer("best/run.replay"), new RegExp(`^ok: \\w+, score ${score} `));
});

test("every stored replay verifies in the shipped build", async (t) => {
  const folder = path.join(import.meta.dirname, "../replays");
  const names = (await readdir(folder)).filter((name) => name.endsWith(".replay"));
  assert.ok(names.length > 0);
  const game = await Game.open(t, "refrain", { viewport: { width: 320, height: 240 } });
  const replays = await Replays.of(t, game);
  for (const name of names) {
    assert.match(await replays.drop(path.join(folder, name)), /^ok: /, name);
  }
});
