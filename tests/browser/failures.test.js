import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, SITES } from "./support/game.js";

test("the progress bar shows how much has arrived", async (t) => {
  const program = await readFile(path.join(SITES, "probe/game_bg.wasm"));
  const half = program.length >> 1;
  let sendRest;
  function sendHalf(response) {
    response.write(program.subarray(0, half));
    sendRest = () => response.end(program.subarray(half));
  }
  const game = await Game.prepare(t, "probe", { files: { "game_bg.wasm": sendHalf } });
  await game.page.goto(game.url);

  await game.until(() => Math.abs(document.getElementById("progress").position - 0.5) < 0.01);
  assert.notEqual(await game.text("#loading"), "");
  await game.picture("loading");
  sendRest();
  await game.until(() => document.getElementById("loading").hidden);
  assert.equal(await game.text("#message"), "");
});

test("a file that is missing or damaged is named", async (t) => {
  const missing = await Game.open(t, "probe", { files: { "assets/swap.glsl": null } });
  assert.match(await missing.text("#message"), /assets\/swap\.glsl did not load: the server answered 404/);

  const damaged = await Game.open(t, "probe", { files: { "game_bg.wasm": "<html>" } });
  assert.match(await damaged.text("#message"), /game_bg\.wasm did not load/);
});

test("a page that is opened from a folder says that it needs a server", async (t) => {
  const game = await Game.prepare(t, "probe");
  await game.page.goto(pathToFileURL(path.join(SITES, "probe/index.html")).href);
  assert.match(await game.text("#loading"), /must come from a web server/);
});

test("a browser with no WebGL2 is told so", async (t) => {
  function withoutWebgl() {
    HTMLCanvasElement.prototype.getContext = () => null;
  }
  const game = await Game.open(t, "probe", { prepare: withoutWebgl });
  assert.match(await game.text("#message"), /no WebGL2/);
  await game.picture("no-webgl2");
});

test("a lost context ends the game with a message, whose button starts it again", async (t) => {
  const game = await Game.open(t, "probe");
  await game.page.$eval("#screen", (canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await game.frames(1);
  assert.match(await game.text("#message"), /The picture was lost/);

  await Promise.all([game.page.waitForNavigation(), game.page.click("#reload")]);
  await game.until(() => window.simulatedClock.wantsFrame());
  assert.equal(await game.text("#message"), "");
});

test("a panic is shown as text with its place, and the program is not called again", async (t) => {
  const game = await Game.open(t, "probe");
  await game.press("KeyP");
  assert.match(await game.text("#message"), /crashed[^]*reporter\.rs:\d+[^]*asked to <b>panic<\/b>/);
  assert.equal(await game.page.evaluate(() => window.simulatedClock.wantsFrame()), false);
  await game.picture("panic");
});

test("a game that quits says so", async (t) => {
  const game = await Game.open(t, "probe");
  await game.press("KeyQ");
  assert.match(await game.text("#message"), /The game has ended/);
  assert.deepEqual(game.complaints(), []);
});
