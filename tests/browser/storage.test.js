import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Game } from "./support/game.js";
import { Replays } from "./support/replays.js";
import { DATA, limitStorage, refuseFiles, storedFiles, writeFile } from "./support/storage.js";

/** Nothing here looks at the picture, and a small one is drawn sooner. */
const TINY = { viewport: { width: 64, height: 48 } };

/** The probe's keys. */
const COUNT = "Insert";
const REMOVE_OLD = "Delete";
const REPORT = "Home";

async function reported(game, subject) {
  await game.press(REPORT);
  const line = game.console.findLast(({ text }) => text.startsWith(`${subject}: `));
  return JSON.parse(line.text.slice(subject.length + 2));
}

async function storedCount(game) {
  const { "tally.toml": tally } = await storedFiles(game, "probe");
  return Number(/count = (\d+)/.exec(tally)[1]);
}

async function untilNotice(game, expected) {
  await game.until(() => document.querySelector(".notice") !== null);
  assert.match(await game.text("#notices"), expected);
}

async function pressAll(game, ...keys) {
  for (const key of keys) {
    await game.press(key);
  }
}

/** From the first row of Refrain's title, and back to it. */
async function lowerMusic(game) {
  // Options is the title's last row.
  await pressAll(game, "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "Escape", "ArrowDown");
}

/** From the first row of Refrain's title, plays Arcade for long enough to score. */
async function startScoring(game) {
  await pressAll(game, "ArrowDown", "Enter", "Enter");
  await game.page.keyboard.down("KeyZ");
  await game.frames(100, 15);
  await game.page.keyboard.up("KeyZ");
}

/** Refrain's stored scores, as their points and their replays. */
async function storedScores(game) {
  const files = await storedFiles(game, "refrain");
  const scores = String(files["scores.toml"]).matchAll(/points = (\d+)[^]*?replay = "(.*)"/g);
  return [...scores].map(([, points, name]) => ({ points: Number(points), replay: files[`replays/${name}`] }));
}

async function verifyOnDesktop(t, replay) {
  const replays = await Replays.of(t);
  const file = await replays.write("run.replay", replay);
  const { stdout } = spawnSync(process.env.TIERCE_DESKTOP_REFRAIN, ["verify", "--json", file]);
  return JSON.parse(stdout);
}

/** Waits until a tab's own copy of a file matches a regular expression. */
function untilHeard(game, name, pattern) {
  async function holds(path, pattern) {
    const { readFile } = await import("./tierce/files.js");
    return new TextDecoder().decode(readFile(path)).match(pattern) !== null;
  }
  return game.until(holds, DATA + name, pattern);
}

/** Runs a frame, and stops its script where it calls this function. No `catch` or `finally` runs. */
async function stopFrameAt(game, name) {
  const session = await game.page.createCDPSession();
  await session.send("Debugger.enable");
  session.once("Debugger.paused", () => session.send("Debugger.resume", { terminateOnResume: true }));
  // Firefox goes on with the other microtasks after a stop, and Chromium does not.
  await game.page.evaluate(() => (window.queueMicrotask = (job) => setTimeout(job)));
  await game.page.evaluate(`${name} = () => { window.wasStopped = true; debugger; while (true); }`);
  await game.page.evaluate(() => setTimeout(() => window.simulatedClock.frame(20)));
  await game.until(() => window.wasStopped);
}

test("Refrain's options, scores and replays survive a reload in mid-run, beside a second tab's", async (t) => {
  const first = await Game.open(t, "refrain", TINY);
  const second = await first.openAnotherTab();
  await first.page.bringToFront();
  await lowerMusic(first);
  await startScoring(first);
  await first.load();
  // After a first run, the title opens on its second row.
  await first.press("ArrowUp");
  await lowerMusic(first);
  assert.match(String((await storedFiles(first, "refrain"))["options.toml"]), /music = 5/);

  await second.page.bringToFront();
  await untilHeard(second, "scores.toml", "points");
  await startScoring(second);
  assert.deepEqual(second.complaints(), []);
  await second.page.close({ runBeforeUnload: true });
  await untilHeard(first, "scores.toml", "points[^]*points");

  const scores = await storedScores(first);
  assert.equal(scores.length, 2);
  for (const { points, replay } of scores) {
    const report = await verifyOnDesktop(t, replay);
    assert.equal(report.verdict, "ok");
    assert.equal(report.result.score, points);
    assert.ok(replay.includes("wasm32 browser"));
  }
  assert.deepEqual(first.complaints(), []);
});

test("a run that the page never ends still plays, and a lost context ends one properly", async (t) => {
  const game = await Game.open(t, "refrain", TINY);
  await startScoring(game);
  const files = await storedFiles(game, "refrain");
  const soFar = files[Object.keys(files).find((name) => name.endsWith(".replay"))];
  const cutShort = await verifyOnDesktop(t, soFar);
  assert.equal(cutShort.verdict, "truncated");

  await game.page.$eval("#screen", (canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await game.frames(1);
  const [score] = await storedScores(game);
  const whole = await verifyOnDesktop(t, score.replay);
  assert.equal(whole.verdict, "ok");
  assert.ok(whole.ticks - cutShort.ticks <= 60, `${cutShort.ticks} of ${whole.ticks} ticks were stored`);
});

test("Firefox's game is saved before the tab begins to close, and others play on if the page stays", async (t) => {
  const game = await Game.open(t, "refrain", TINY);
  const nearlyLeave = () => game.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await nearlyLeave();
  assert.equal(await game.text("#message"), "");

  await game.page.evaluateOnNewDocument(() => {
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 Gecko/20100101 Firefox/140.0" });
  });
  await game.load();
  await startScoring(game);
  await nearlyLeave();
  assert.match(await game.text("#message"), /about to leave/);
  const scores = await storedScores(game);
  assert.equal(scores.length, 1);
  assert.equal((await verifyOnDesktop(t, scores[0].replay)).verdict, "ok");
  assert.deepEqual(game.complaints(), []);
});

test("a program that the browser stopped in mid-frame is not called again, and that frame saves nothing", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await game.press(COUNT);
  assert.equal(await storedCount(game), 1);
  await game.page.evaluate(
    () => (BroadcastChannel.prototype.postMessage = () => console.error("other tabs were told")),
  );
  await game.page.keyboard.down(COUNT);
  await stopFrameAt(game, "WebGL2RenderingContext.prototype.clear");
  assert.equal(await storedCount(game), 1);

  await game.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.equal(await game.text("#message"), "");
  assert.deepEqual(game.complaints(), []);
});

test("a save that the browser stopped halfway leaves the stored file as it was", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await game.press(COUNT);
  assert.equal(await storedCount(game), 1);
  await game.page.keyboard.down(COUNT);
  await stopFrameAt(game, "IDBObjectStore.prototype.put");
  assert.match(String((await storedFiles(game, "probe"))["tally.toml"]), /count = 1/);
});

test("a save in the very frame of a panic is kept", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await game.page.keyboard.down(COUNT);
  await game.press("KeyP");
  assert.match(await game.text("#message"), /crashed/);
  await game.load();
  assert.equal(await reported(game, "count"), 1);
});

test("a page that comes back by the Back button runs again", async (t) => {
  const game = await Game.open(t, "probe", { ...TINY, files: { "other.html": "<p>Elsewhere" } });
  await game.press(COUNT);
  await game.page.goto(`${game.url}other.html`);
  await game.page.evaluate(() => history.back());
  await game.until(() => performance.getEntriesByType("navigation")[0].type === "reload");
  await game.until(() => window.simulatedClock.wantsFrame());
  assert.equal(await reported(game, "count"), 1);
});

test("assets and saved files are listed, and a removed file stays away", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await writeFile(game, "old/long", 40_000);
  await game.press(COUNT);
  assert.deepEqual(await reported(game, "saved"), [`/${DATA}tally.toml`]);
  assert.ok((await reported(game, "assets")).includes("swap.glsl"));

  await game.press(REMOVE_OLD);
  assert.deepEqual(Object.keys(await storedFiles(game, "probe")), ["tally.toml"]);
  assert.deepEqual(await storedFiles(game, "another-game"), {});
});

test("a file that grows or is cut is stored right, and only its end is written again", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await writeFile(game, "long", "a".repeat(100_000));
  await storedFiles(game, "probe");
  await game.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.bytesPut = 0;
    IDBObjectStore.prototype.put = function (block, key) {
      window.bytesPut += block.length;
      return put.call(this, block, key);
    };
  });
  await writeFile(game, "long", "b", 100_000);
  assert.ok((await game.page.evaluate(() => window.bytesPut)) <= 16_384);
  assert.equal(String((await storedFiles(game, "probe")).long), `${"a".repeat(100_000)}b`);

  for (const length of [32_769, 32_768, 5, 0]) {
    await writeFile(game, "long", "", length);
    assert.deepEqual((await storedFiles(game, "probe")).long, Buffer.alloc(length, "a"));
  }
});

test("a broken file is set aside in one step, and stays if that fails", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await writeFile(game, "tally.toml", "count = = 7");
  await storedFiles(game, "probe");
  await refuseFiles(game, "broken");
  await game.press(COUNT);
  await game.press(COUNT);
  assert.match(game.complaints()[0], /^\/browser storage\/tally\.toml:1:9: .*kept as .*tally\.broken\.toml$/);
  assert.deepEqual(await storedFiles(game, "probe"), { "tally.toml": Buffer.from("count = = 7") });

  await refuseFiles(game, null);
  await game.press(COUNT);
  assert.equal(String((await storedFiles(game, "probe"))["tally.broken.toml"]), "count = = 7");
  assert.equal(await storedCount(game), 3);
});

test("a file that does not fit is a notice, keeps its old contents, and is stored once there is room", async (t) => {
  const game = await Game.prepare(t, "probe");
  await limitStorage(game, 200_000);
  await game.load();
  await writeFile(game, "large", "it fitted once");
  await writeFile(game, "large", 300_000);
  await untilNotice(game, /storage is full/);
  await game.picture("storage-full");
  assert.equal(String((await storedFiles(game, "probe")).large), "it fitted once");

  await limitStorage(game, 100_000_000);
  await game.press(COUNT);
  assert.equal(await storedCount(game), 1);
  assert.equal((await storedFiles(game, "probe")).large.length, 300_000);
});

test("a save that is refused costs no other file, and lives on in the game and in a new tab", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await game.press(COUNT);
  await refuseFiles(game, "tally");
  await game.press(COUNT);
  await writeFile(game, "other", "fits");
  await untilNotice(game, /storage is full/);
  assert.equal(await reported(game, "count"), 2);
  assert.equal(await storedCount(game), 1);
  assert.equal(String((await storedFiles(game, "probe")).other), "fits");

  const another = await game.openAnotherTab();
  await untilHeard(another, "tally.toml", "count = 2");
});

test("saving goes on after the player has cleared the site's storage", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await writeFile(game, "long", "a".repeat(40_000));
  await game.page.evaluate(async () => {
    await new Promise((resolve) => (indexedDB.deleteDatabase("tierce/probe").onsuccess = resolve));
  });
  await game.press(COUNT);
  await storedFiles(game, "probe");
  await writeFile(game, "long", "b", 40_000);
  assert.equal(String((await storedFiles(game, "probe")).long), `${"a".repeat(40_000)}b`);
});

/** Ways in which storage is blocked. Each runs in the page. */
const BLOCKS = {
  "is missing": () => {
    delete window.indexedDB;
  },
  "is forbidden": () => {
    indexedDB.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  },
  "fails to open": () => {
    indexedDB.open = () => {
      const request = { error: new DOMException("the disk is broken", "UnknownError") };
      queueMicrotask(() => request.onerror());
      return request;
    };
  },
  "never answers": () => {
    const { setTimeout } = window;
    window.setTimeout = (callback) => setTimeout(callback);
    indexedDB.open = () => ({});
  },
};

test("blocked storage is a notice, the game plays on, and what was saved is left alone", async (t) => {
  const game = await Game.open(t, "probe", TINY);
  await pressAll(game, COUNT, COUNT);
  for (const [how, block] of Object.entries(BLOCKS)) {
    const blocked = await game.openAnotherTab(block);
    assert.match(await blocked.text("#notices"), /does not let the game use its storage/, how);
    await blocked.press(COUNT);
    assert.equal(await reported(blocked, "count"), 1, how);
    await blocked.page.close();
  }
  await game.page.bringToFront();
  assert.equal(await reported(game, "count"), 2);
  assert.equal(await storedCount(game), 2);
});
