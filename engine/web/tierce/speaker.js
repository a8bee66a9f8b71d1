// Plays the buffers that the engine mixes, through Web Audio.

import { causeOf } from "./messages.js";

/** A browser lets sound start only in these. On iOS that also holds after a call or an alarm. */
const GESTURES = ["keydown", "pointerup", "touchend"];
const CHANNELS = 2;

/** @type {AudioContext | undefined} */
let context;
/** @type {string | undefined} */
let failure;
const listening = new AbortController();

/**
 * Starts the sound at the player's first key, click or touch.
 * @param {number} sampleRate
 */
export function openSpeaker(sampleRate) {
  function wake() {
    try {
      context ??= new AudioContext({ sampleRate });
      followVisibility();
    } catch (error) {
      fail(error);
    }
  }

  const { signal } = listening;
  for (const gesture of GESTURES) {
    window.addEventListener(gesture, wake, { capture: true, signal });
  }
  document.addEventListener("visibilitychange", followVisibility, { signal });
}

function followVisibility() {
  const change = document.hidden ? context?.suspend() : context?.resume();
  // A browser that refuses now is asked again at the next gesture.
  change?.catch(() => {});
}

/** Ends the sound for good. */
export function closeSpeaker() {
  listening.abort();
  // It refuses only if it is closed already.
  context?.close().catch(() => {});
  context = undefined;
}

/** @param {unknown} error */
function fail(error) {
  failure = causeOf(error);
  closeSpeaker();
}

/** Why the sound has ended for good, once. */
export function takeSpeakerFailure() {
  const cause = failure;
  failure = undefined;
  return cause;
}

/** @returns {number | undefined} Seconds, or nothing while nothing can be heard. */
export function speakerClock() {
  return context?.state === "running" ? context.currentTime : undefined;
}

/**
 * @param {Float32Array} samples Left and right in turn.
 * @param {number} startSeconds
 */
export function playSamples(samples, startSeconds) {
  if (context === undefined) {
    return;
  }
  try {
    const source = context.createBufferSource();
    source.buffer = bufferOf(samples, context);
    source.connect(context.destination);
    // A late buffer would be played whole, and so over the start of the next.
    const lateness = Math.max(0, context.currentTime - startSeconds);
    source.start(startSeconds + lateness, lateness);
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {Float32Array} samples
 * @param {AudioContext} owner
 */
function bufferOf(samples, owner) {
  const buffer = owner.createBuffer(CHANNELS, samples.length / CHANNELS, owner.sampleRate);
  for (let channel = 0; channel < CHANNELS; channel += 1) {
    const channelSamples = buffer.getChannelData(channel);
    for (let frame = 0; frame < buffer.length; frame += 1) {
      channelSamples[frame] = samples[frame * CHANNELS + channel] ?? 0;
    }
  }
  return buffer;
}
