// A simulated Web Audio device, which runs by the simulated clock and keeps all that it is given.

import assert from "node:assert/strict";

export const SAMPLE_RATE = 48_000;

/** Runs in the page before its own scripts. The context that the page makes is `simulatedSpeaker`. */
export function installSimulatedSpeaker() {
  /** A real device's clock moves by one of its buffers at a time. */
  const CLOCK_STEP = 0.01;

  window.AudioContext = class {
    state = "suspended";
    played = [];
    #millisecondsBefore = 0;
    #changedAt = 0;

    constructor({ sampleRate }) {
      this.sampleRate = sampleRate;
      window.simulatedSpeaker = this;
    }

    get #milliseconds() {
      return this.#millisecondsBefore + (this.state === "running" ? performance.now() - this.#changedAt : 0);
    }

    get currentTime() {
      return Math.floor(this.#milliseconds / 1000 / CLOCK_STEP) * CLOCK_STEP;
    }

    async changeTo(state) {
      this.#millisecondsBefore = this.#milliseconds;
      this.#changedAt = performance.now();
      this.state = state;
    }

    resume = () => this.changeTo("running");
    suspend = () => this.changeTo("suspended");
    close = () => this.changeTo("closed");
    createBuffer = (numberOfChannels, length, sampleRate) => new AudioBuffer({ numberOfChannels, length, sampleRate });

    createBufferSource() {
      const source = {
        connect() {},
        start: (start) => this.played.push({ start, givenAt: this.currentTime, buffer: source.buffer }),
      };
      return source;
    }
  };
}

/** `undefined` if the page has made no context. */
export function speakerState(game) {
  return game.page.evaluate(() => window.simulatedSpeaker?.state);
}

/** Drops what has been given so far, such as the gap that a first slow frame leaves. */
export function forgetSound(game) {
  return game.page.evaluate(() => {
    window.simulatedSpeaker.played = [];
  });
}

/** The samples given since the last call. They must have come in time, with no gap and no overlap. */
export async function takeSound(game) {
  const buffers = await game.page.evaluate(() =>
    window.simulatedSpeaker.played.splice(0).map(({ start, givenAt, buffer }) => ({
      start,
      givenAt,
      left: Array.from(buffer.getChannelData(0)),
      right: Array.from(buffer.getChannelData(1)),
    })),
  );
  let end = buffers[0]?.start;
  for (const { start, givenAt, left } of buffers) {
    assert.equal(start, end, "a buffer starts where the last one ended");
    assert.ok(start >= givenAt, "a buffer is given before its time");
    end = start + left.length / SAMPLE_RATE;
  }
  return { left: buffers.flatMap(({ left }) => left), right: buffers.flatMap(({ right }) => right) };
}
