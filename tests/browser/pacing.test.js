import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./support/game.js";
import { setHidden } from "./support/visibility.js";

const viewport = { width: 64, height: 48 };

/** Runs one more frame, and returns what the probe has counted since the last call. */
async function takeCounts(game, hz = 60) {
  await game.page.keyboard.press("KeyT");
  await game.frames(1, hz);
  const report = game.console.findLast(({ text }) => text.includes("counts:")).text;
  const [frames, ticks, mostTicks, pauses] = report.match(/\d+/g).slice(-4).map(Number);
  return { frames, ticks, mostTicks, pauses };
}

test("a second has sixty ticks at 60, 30, 120 and 144 Hz", async (t) => {
  const game = await Game.open(t, "probe", { viewport });
  for (const hz of [60, 30, 120, 144]) {
    await game.frames(12, hz);
    await takeCounts(game, hz);
    await game.frames(hz - 1, hz);
    const { ticks, ...others } = await takeCounts(game, hz);
    assert.deepEqual(others, { frames: hz, mostTicks: Math.ceil(60 / hz), pauses: 0 });
    // At 144 Hz a tick may fall on either side of the second's end.
    assert.ok(Math.abs(ticks - 60) <= (hz === 144 ? 1 : 0), `${ticks} ticks at ${hz} Hz`);
  }
});

test("a hidden tab runs nothing, and on its return pauses and does not race", async (t) => {
  const game = await Game.open(t, "probe", { viewport });
  await game.frames(5);
  await takeCounts(game);

  await setHidden(game, true);
  await game.frames(3);
  await setHidden(game, false);
  await game.frames(5);
  assert.deepEqual(await takeCounts(game), { frames: 6, ticks: 5, mostTicks: 1, pauses: 1 });
});

test("so does a page whose frames just stop", async (t) => {
  const game = await Game.open(t, "probe", { viewport });
  await game.frames(5);
  await takeCounts(game);

  await game.page.evaluate(() => window.simulatedClock.skip(30_000));
  await game.frames(5);
  assert.deepEqual(await takeCounts(game), { frames: 6, ticks: 5, mostTicks: 1, pauses: 1 });
});
