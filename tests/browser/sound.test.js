import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./support/game.js";
import { SAMPLE_RATE, forgetSound, installSimulatedSpeaker, speakerState, takeSound } from "./support/speaker.js";
import { setHidden } from "./support/visibility.js";

const viewport = { width: 64, height: 48 };

function open(t, name, prepare = installSimulatedSpeaker) {
  return Game.open(t, name, { viewport, prepare });
}

function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The peak of each fortieth of a second, so that even a short silence is a whole one. */
function peaks(samples) {
  const length = SAMPLE_RATE / 40;
  const found = [];
  for (let start = 0; start + length <= samples.length; start += length) {
    found.push(peak(samples.slice(start, start + length)));
  }
  return found;
}

function pitch(samples) {
  const rises = [];
  for (let index = 1; index < samples.length; index += 1) {
    if (samples[index - 1] < 0 && samples[index] >= 0) {
      rises.push(index);
    }
  }
  return ((rises.length - 1) * SAMPLE_RATE) / (rises.at(-1) - rises[0]);
}

test("Refrain is silent until the first key, and then its music is whole and unclipped", async (t) => {
  const game = await open(t, "refrain");
  await game.frames(3);
  assert.equal(await speakerState(game), undefined);

  // The music fades in meanwhile.
  await game.page.keyboard.press("KeyB");
  await game.frames(10, 15);
  await forgetSound(game);

  await game.frames(15, 30);
  const { left, right } = await takeSound(game);
  assert.ok(Math.abs(left.length / SAMPLE_RATE - 0.5) < 0.05, `${left.length} frames in half a second`);
  for (const level of [...peaks(left), ...peaks(right)]) {
    assert.ok(level > 0.002 && level < 0.9, `a peak of ${level}`);
  }
  assert.notDeepEqual(left, right);
  assert.deepEqual(game.complaints(), []);
});

test("a tone has its pitch, its level and its side at any frame rate", async (t) => {
  const game = await open(t, "probe");
  await game.page.keyboard.press("KeyN");
  for (const hz of [144, 60, 30]) {
    await game.frames(hz / 6, hz);
  }
  const { left, right } = await takeSound(game);
  assert.ok(Math.abs(pitch(left) - 1000) < 1, `a pitch of ${pitch(left)}`);
  // It has the power of both sides.
  for (const level of peaks(left)) {
    assert.ok(Math.abs(level - 0.25 * Math.SQRT2) < 0.01, `a peak of ${level}`);
  }
  assert.equal(peak(right), 0);
});

test("an Ogg file plays on past all that was decoded at first", async (t) => {
  const game = await open(t, "probe");
  await game.page.keyboard.press("KeyB");
  await game.frames(3, 10);
  await forgetSound(game);

  await game.page.keyboard.press("KeyM");
  await game.frames(15, 10);
  const levels = peaks((await takeSound(game)).left);
  assert.ok(levels.length > 55);
  assert.ok(Math.min(...levels) > 0.3, `a peak of ${Math.min(...levels)}`);
});

test("a click starts the sound, a hidden tab is silent, and a touch ends an interruption", async (t) => {
  const game = await open(t, "probe");
  await game.page.mouse.click(5, 40);
  assert.equal(await speakerState(game), "running");

  await setHidden(game, true);
  assert.equal(await speakerState(game), "suspended");
  await setHidden(game, false);
  assert.equal(await speakerState(game), "running");

  await game.page.evaluate(() => window.simulatedSpeaker.changeTo("interrupted"));
  await game.frames(2);
  assert.deepEqual((await takeSound(game)).left, []);
  await game.page.touchscreen.tap(5, 40);
  assert.equal(await speakerState(game), "running");
});

for (const [ending, key] of Object.entries({ quits: "KeyQ", panics: "KeyP" })) {
  test(`the sound ends for good when the game ${ending}`, async (t) => {
    const game = await open(t, "probe");
    await game.press("KeyN");
    await game.press(key);
    await game.page.keyboard.press("KeyN");
    assert.equal(await speakerState(game), "closed");
  });
}

test("with no Web Audio the game goes on, after one warning", async (t) => {
  const game = await open(t, "probe", () => delete window.AudioContext);
  await game.press("KeyN");
  await game.press("KeyN");
  const warnings = game.complaints().filter((text) => text.includes("there is no sound"));
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /AudioContext/);
  assert.equal(await game.text("#message"), "");
});
