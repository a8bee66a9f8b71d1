// Plays the game that `cargo tierce new` makes, as shipped for the web. scripts/newcomer runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../browser/support/game.js";

const PLAYER = [0x5f, 0xe0, 0xa0];
const STAR_CENTER = [0xff, 0xf3, 0xb8];

test("the new game shows its picture, and plays by keys", async (context) => {
  const game = await Game.open(context, "unpacked");
  await game.frames(5);
  assert.equal(await game.page.title(), "Star Hop");
  const start = await game.picture("web-start");
  start.assertColor(320, 240, PLAYER, "the player");
  start.assertColor(440, 240, STAR_CENTER, "the star");

  // Left is away from the star, so no spark comes to end the game.
  await game.press("ArrowLeft", 120);
  const moved = await game.picture("web-moved");
  moved.assertColor(10, 240, PLAYER, "the player");
  assert.deepEqual(game.complaints(), []);
});
