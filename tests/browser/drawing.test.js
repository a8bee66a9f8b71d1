import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./support/game.js";

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const BLACK = [0, 0, 0];
const BACKGROUND = [32, 32, 32];

/** The probe's test card, in a picture that is `scale` times its size and has a bar at the left. */
function assertCard(picture, { scale = 1, left = 0 } = {}) {
  function assertSquare(column, what, upper, lower) {
    const x = left + (column * 80 + 30) * scale;
    picture.assertColor(x, 220 * scale, upper, `the top of ${what}`);
    picture.assertColor(x, 260 * scale, lower, `the bottom of ${what}`);
  }
  assertSquare(0, "a sprite", RED, BLUE);
  assertSquare(1, "a custom shader", [0, 128, 0], [0, 0, 128]);
  assertSquare(2, "a target", RED, BLUE);
  assertSquare(3, "a layer", RED, BLUE);
  assertSquare(4, "a crowd", RED, BLUE);
  assertSquare(5, "a shape", [255, 255, 0], [255, 255, 0]);
  assertSquare(6, "text", [255, 255, 255], [255, 255, 255]);
  assertSquare(7, "the empty square", BACKGROUND, BACKGROUND);
}

test("sprites, a custom shader, a target, a layer, a crowd, a shape and text are drawn", async (t) => {
  const game = await Game.open(t, "probe");
  assertCard(await game.picture("card"));
  assert.deepEqual(game.complaints(), []);
});

test("the picture follows the window's size, with bars", async (t) => {
  const game = await Game.open(t, "probe");
  await game.page.setViewport({ width: 520, height: 240 });
  await game.frames(1);

  const picture = await game.picture();
  assertCard(picture, { scale: 0.5, left: 100 });
  picture.assertColor(98, 120, BLACK, "the bar");
});

test("on a HiDPI display an edge is one real pixel sharp", async (t) => {
  const game = await Game.open(t, "probe", { viewport: { width: 320, height: 240, deviceScaleFactor: 2 } });
  const picture = await game.picture();
  assertCard(picture);
  picture.assertColor(30, 199, BACKGROUND);
  picture.assertColor(30, 200, RED);
});

test("a shader that does not compile is reported with its file and its line", async (t) => {
  const files = { "assets/swap.glsl": "uniform float brightness;\n\nvec4 effect(vec4 c, vec2 uv) { return nope; }" };
  const game = await Game.open(t, "probe", { files });
  assert.match(await game.text("#message"), /swap\.glsl:3:.*nope/);
});
