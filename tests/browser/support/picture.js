// A screenshot whose pixels can be checked.

import assert from "node:assert/strict";
import { PNG } from "pngjs";

/** Blending and filtering may round a channel by this much. */
const TOLERANCE = 3;

export class Picture {
  constructor(png) {
    const { width, height, data } = PNG.sync.read(Buffer.from(png));
    this.width = width;
    this.height = height;
    this.data = data;
  }

  /** The red, green and blue of a pixel. */
  at(x, y) {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.data.subarray(start, start + 3)];
  }

  assertColor(x, y, expected, what = "the pixel") {
    const found = this.at(x, y);
    const isNear = found.every((channel, index) => Math.abs(channel - expected[index]) <= TOLERANCE);
    assert.ok(isNear, `${what} at ${x}, ${y} is ${found}, and should be ${expected}`);
  }

  /** How many pixels of an area pass a test of their red, green and blue. */
  count(passes, { left = 0, top = 0, right = this.width, bottom = this.height } = {}) {
    let count = 0;
    for (let y = top; y < bottom; y += 1) {
      for (let x = left; x < right; x += 1) {
        if (passes(...this.at(x, y))) {
          count += 1;
        }
      }
    }
    return count;
  }
}
