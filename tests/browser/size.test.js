import assert from "node:assert/strict";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { SITES } from "./support/game.js";

const MOST_BYTES = 2_000_000;

const zip = path.join(SITES, "refrain/refrain-web.zip");
const skip = !existsSync(zip) && "a debug build has no zip";

test("Refrain's web build is at most 2 MB, compressed", { skip }, (t) => {
  const { size } = statSync(zip);
  t.diagnostic(`it has ${size} bytes`);
  assert.ok(size <= MOST_BYTES, `it has ${size} bytes`);
});
