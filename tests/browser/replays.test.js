// The page's list and viewer, with the probe's game `counter`, whose author wrote nothing for replays.

import assert from "node:assert/strict";
import { mkdir, truncate } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { Game } from "./support/game.js";
import { forge, forgeText, inputsOf } from "./support/replay-file.js";
import { Replays } from "./support/replays.js";
import { serve } from "./support/server.js";

const BLACK = [0, 0, 0];
const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const TOO_MANY_BYTES = 256 * 2 ** 20 + 1;

/** `files` can be changed until a later load. */
async function openCounter(t, files = {}) {
  files["assets/game.txt"] ??= "counter 2";
  const game = await Game.open(t, "probe", { files });
  return { game, replays: await Replays.of(t, game) };
}

/** Scores so much, and ends the run. */
async function playRun(game, score) {
  for (let point = 0; point < score; point += 1) {
    await game.press("KeyZ", 2);
  }
  await game.press("KeyX", 2);
}

/** Plays a run that scores 2, and returns its replay. */
async function recordRun(game, replays) {
  await playRun(game, 2);
  await replays.list();
  const { bytes } = await replays.download();
  await game.page.click("#close-replays");
  await game.frames(1);
  return bytes;
}

/** The length of the counter's bar, in a row that no banner or panel covers. */
async function shownTicks(game) {
  const picture = await game.picture();
  return picture.count((...color) => Math.min(...color) > 250, { top: 330, bottom: 331 });
}

test("a game with only the plain screen lists its latest twenty runs, newest first, after a reload", async (t) => {
  const { game, replays } = await openCounter(t);
  for (const score of [3, ...Array(18).fill(0), 1, 2]) {
    await playRun(game, score);
    await game.press("KeyR");
  }
  await game.load();

  const scores = (await replays.list()).map((row) => row.split("\n")[1]);
  // The reload ended one run, and began another.
  assert.deepEqual(scores, ["Unfinished", "Score 0", "Score 2", "Score 1", ...Array(16).fill("Score 0")]);
  await game.picture("replay-list");

  await game.page.click("#replay-list li:nth-child(3) button::-p-text(Watch)");
  assert.match(await replays.answer("counter-"), /^ok: finished, score 2 /);
  assert.deepEqual(game.complaints(), []);
});

test("the list and the viewer pause a run, which then goes on as it was", async (t) => {
  const { game, replays } = await openCounter(t);
  const bytes = await recordRun(game, replays);
  await game.press("KeyR");
  await game.frames(20);

  await replays.list();
  await game.frames(3);
  await game.press("Escape");
  const ticks = await shownTicks(game);
  assert.equal(await game.text("#replays"), "");
  await game.frames(3);
  assert.equal(await shownTicks(game), ticks, "the run is not paused after the list");

  await game.press("Escape");
  await replays.drop(await replays.write("first.replay", bytes));
  await replays.choose(await replays.write("second.replay", bytes));
  // In the run this would score.
  await game.press("KeyZ");
  await game.press("Escape");
  assert.equal(await game.text("#viewer"), "", "one Escape does not leave the viewer");
  const ticksAfterViewer = await shownTicks(game);
  await game.frames(3);
  assert.equal(await shownTicks(game), ticksAfterViewer, "the run is not paused after the viewer");

  await game.press("Escape");
  await playRun(game, 1);
  await replays.list();
  const resumed = await replays.download();
  const inputs = inputsOf(resumed.bytes);
  assert.deepEqual(inputs.slice(ticksAfterViewer), ["", "", "A", "A", "", "B"]);
  assert.deepEqual(new Set(inputs.slice(0, ticksAfterViewer)), new Set([""]));
  assert.match(await replays.drop(resumed.file), /^ok: finished, score 1 /);
});

test("a replay of older rules has their layout and tick rate, until its button leaves it", async (t) => {
  const files = { "assets/game.txt": "counter 1" };
  const { game, replays } = await openCounter(t, files);
  await game.frames(12, 10);
  const old = await replays.write("old.replay", await recordRun(game, replays));
  files["assets/game.txt"] = "counter 2";
  await game.load();

  assert.match(await replays.drop(old), /^ok: finished, score 2 /);
  const picture = await game.picture();
  picture.assertColor(320, 100, BLACK);
  picture.assertColor(320, 200, RED);
  const ticks = await shownTicks(game);
  await game.frames(20);
  assert.equal(await shownTicks(game), ticks + 10);

  await game.page.click("#leave-viewer");
  await game.frames(1);
  (await game.picture()).assertColor(320, 100, BLUE);
});

test("a bad file is named with its fault, and the game goes on", async (t) => {
  const { game, replays } = await openCounter(t);
  const bytes = await recordRun(game, replays);
  await game.press("KeyR");

  const flipped = Buffer.from(bytes);
  flipped[30] ^= 1;
  const cases = [
    ["empty.replay", "", /it is empty/],
    ["letter.txt", "Dear player,", /damaged: it is not a Tierce replay/],
    ["flipped.replay", flipped, /damaged: .*checksum/],
    ["newer.replay", forgeText(bytes, '"rules":2', '"rules":3'), /unsupported: it needs version 3/],
  ];
  for (const [name, contents, fault] of cases) {
    assert.match(await replays.drop(await replays.write(name, contents)), fault);
  }
  const folder = path.join(replays.folder, "my replays");
  await mkdir(folder);
  assert.match(await replays.drop(folder), /it is a folder/);
  const huge = await replays.write("huge.replay", bytes);
  await truncate(huge, TOO_MANY_BYTES);
  assert.match(await replays.drop(huge), /larger than a replay can be/);

  assert.equal(await game.text("#viewer"), "");
  await playRun(game, 3);
  assert.match((await replays.list())[0], /Score 3/);

  const cut = forge(bytes, (chunks) => chunks.pop());
  assert.match(await replays.drop(await replays.write("cut.replay", cut)), /^truncated: /);
});

test("an address names only a replay on the game's own site", async (t) => {
  let visits = 0;
  function answerAnyone(response) {
    visits += 1;
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("anything");
  }
  const otherSite = await serve("", { "a.replay": answerAnyone });
  t.after(() => otherSite.close());
  const elsewhere = `${otherSite.url}a.replay`;

  const { game, replays } = await openCounter(t, {
    "moved.replay": (response) => response.writeHead(302, { Location: elsewhere }).end(),
    "huge.replay": (response) => response.writeHead(200, { "Content-Length": TOO_MANY_BYTES }).write("x".repeat(2000)),
  });
  const cases = [
    [elsewhere, /only a replay on the game's own site/],
    [elsewhere.replace("http:", ""), /only a replay on the game's own site/],
    ["data:,anything", /only a replay on the game's own site/],
    ["moved.replay", /redirected to another site/],
    ["missing.replay", /the server answered 404/],
    ["huge.replay", /larger than a replay can be/],
  ];
  for (const [link, fault] of cases) {
    await game.load(`?replay=${encodeURIComponent(link)}`);
    assert.match(await replays.answer(link), fault);
    assert.equal(await game.text("#message"), "");
  }
  assert.equal(visits, 0);
});

test("a run that panics is saved with its fatal tick, and its viewer stops on the tick before", async (t) => {
  const { game, replays } = await openCounter(t);
  await game.frames(20);
  await game.press("ArrowUp");
  assert.match(await game.text("#message"), /The run is saved[^]*counter\.rs:\d+[^]*it cannot go up/);
  await game.picture("saved-crash");
  const { bytes } = await replays.download(game.page, "#download-crash");
  const fatalTick = Number(/"tick":(\d+),"fault":{"kind":"panic"/.exec(bytes.toString("latin1"))[1]);

  await game.load();
  assert.match((await replays.list()).at(-1), /Crashed/);
  await game.page.click("#replay-list li:last-child button::-p-text(Watch)");
  assert.match(await replays.answer("counter-"), new RegExp(`^fault at tick ${fatalTick} of ${fatalTick} `));
  await game.frames(40);
  assert.equal(await game.text("#message"), "");
  const picture = await game.picture("stopped-before-crash");
  const isRed = (red, green) => red > 200 && green < 130;
  assert.ok(picture.count(isRed, { top: 60, bottom: 120 }) > 0, "the fault is named");
});

test("a replay that makes the game panic is blamed, and saved runs can still be downloaded", async (t) => {
  const files = {};
  const { game, replays } = await openCounter(t, files);
  const bytes = await recordRun(game, replays);

  const cannotTick = await replays.write("tick.replay", forgeText(bytes, /"seed":\d+/, '"seed":2'));
  assert.match(await replays.drop(cannotTick), /A replay has crashed the game[^]*it cannot tick/);
  await game.picture("replay-crash");
  await replays.list();
  assert.deepEqual((await replays.download()).bytes, bytes);

  files["start.replay"] = forgeText(bytes, /"seed":\d+/, '"seed":1');
  await game.load("?replay=start.replay");
  assert.match(await replays.answer("start.replay"), /A replay has crashed the game[^]*it cannot start/);
  await Promise.all([game.page.waitForNavigation(), game.page.click("#reload")]);
  assert.equal(game.page.url(), game.url);
  await game.until(() => window.simulatedClock.wantsFrame());
  assert.match((await replays.list()).at(-1), /Score 2/);
});

test("a game in another site's frame lets a run be downloaded after its context is lost", async (t) => {
  const game = await Game.prepare(t, "probe", { files: { "assets/game.txt": "counter 2" } });
  const replays = await Replays.of(t, game);
  const sandbox = "allow-scripts allow-same-origin allow-downloads";
  const host = await serve("", {
    "index.html": `<iframe sandbox="${sandbox}" src="${game.url}" width=500 height=400>`,
  });
  t.after(() => host.close());
  await game.page.goto(host.url);

  const frame = await game.page.waitForFrame(game.url);
  await frame.waitForFunction(() => window.simulatedClock.wantsFrame(), { polling: 50 });
  await frame.evaluate(() => {
    window.simulatedClock.frame(20);
    window.simulatedClock.frame(20);
    document.getElementById("screen").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    window.simulatedClock.frame(20);
  });
  assert.match((await replays.list(frame))[0], /Score 0/);
  assert.ok(inputsOf((await replays.download(frame)).bytes).length > 0);
});
