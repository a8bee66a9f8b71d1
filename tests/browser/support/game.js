// A shipped game in a tab of its own, with empty storage and a simulated clock.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { after } from "node:test";
import { launchChromium } from "./chromium.js";
import { installSimulatedClock } from "./clock.js";
import { Picture } from "./picture.js";
import { serve } from "./server.js";

/** No wait is longer than this, which is ample on the slowest machine. */
const PATIENCE = 120_000;
/** Puppeteer would otherwise look once an animation frame, and those do not come by themselves. */
const POLLING = 50;

export const SITES = process.env.TIERCE_SITES;

let launching;
after(async () => (await launching)?.close());

export class Game {
  /** What the page has written to the console, as `{ type, text }`. */
  console = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => this.console.push({ type: message.type(), text: message.text() }));
    page.on("pageerror", (error) => this.console.push({ type: "uncaught", text: error.message }));
  }

  /**
   * Readies a tab for the site of this name, which closes with the test. `files` changes the site,
   * as in `serve`. `prepare` runs in the page before its own scripts.
   */
  static async prepare(test, name, { files, prepare, viewport = { width: 640, height: 480 } } = {}) {
    launching ??= launchChromium();
    const profile = await (await launching).createBrowserContext();
    const server = await serve(path.resolve(SITES, name), files);
    test.after(async () => {
      await profile.close();
      server.close();
    });

    const page = await profile.newPage();
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(installSimulatedClock);
    if (prepare !== undefined) {
      await page.evaluateOnNewDocument(prepare);
    }
    return new Game(page, server.url);
  }

  /** As `prepare`, and loads the game. `query` is added to its address. */
  static async open(test, name, options = {}) {
    const game = await Game.prepare(test, name, options);
    await game.load(options.query);
    return game;
  }

  /** Loads the game in one more tab, which shares this one's storage. `prepare` is as above. */
  async openAnotherTab(prepare = "") {
    const page = await this.page.browserContext().newPage();
    await page.setViewport(this.page.viewport());
    await page.evaluateOnNewDocument(installSimulatedClock);
    await page.evaluateOnNewDocument(prepare);
    const game = new Game(page, this.url);
    await game.load();
    return game;
  }

  /** Loads or reloads the page, until the game has drawn a frame or has failed. */
  async load(query = "") {
    const lastDate = await this.page.evaluate(() => Date.now());
    await this.page.evaluateOnNewDocument((date) => window.simulatedClock.startAfter(date), lastDate);
    await this.page.goto(this.url + query);
    await this.until(() => window.simulatedClock.wantsFrame() || !document.getElementById("message").hidden);
    await this.frames(1);
  }

  /** Waits until a function that runs in the page returns true. */
  until(condition, ...values) {
    return this.page.waitForFunction(condition, { polling: POLLING }, ...values);
  }

  frames(count, hz = 60) {
    function runFrames(count, hz) {
      for (let frame = 0; frame < count; frame += 1) {
        window.simulatedClock.frame(1000 / hz);
      }
    }
    return this.page.evaluate(runFrames, count, hz);
  }

  /** Holds a key, named as by `KeyboardEvent.code`, for some frames, and runs one more. */
  async press(key, frames = 1) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
    await this.frames(1);
  }

  /** What the tab shows. With a name, it is also saved for people to look at. */
  async picture(name) {
    const png = await this.page.screenshot();
    if (name !== undefined) {
      const folder = path.join(SITES, "screenshots");
      await mkdir(folder, { recursive: true });
      await writeFile(path.join(folder, `${name}.png`), png);
    }
    return new Picture(png);
  }

  /** The visible text of an element, such as `#message` or `#notices`. */
  text(selector) {
    return this.page.$eval(selector, (element) => (element.checkVisibility() ? element.innerText : ""));
  }

  /** The engine's warnings, and any error in the page's scripts or in their use of WebGL. */
  complaints() {
    const complaints = this.console.filter(({ type }) => ["warn", "error", "uncaught"].includes(type));
    // Chromium remarks on the speed of its own screenshots.
    return complaints.map(({ text }) => text).filter((text) => !text.includes("GPU stall"));
  }
}
