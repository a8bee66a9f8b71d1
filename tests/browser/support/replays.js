// What a player does with replays in a page: lists, downloads, drops and chooses them.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/** A file needs a moment to be read, and then some frames to be verified. */
const MOST_FRAMES = 200;
const DOWNLOAD_MILLISECONDS = 120_000;

export class Replays {
  /** For a `Game`, with a folder on the disk that goes with the test. */
  static async of(test, game) {
    const replays = new Replays();
    replays.game = game;
    replays.folder = await mkdtemp(path.join(tmpdir(), "tierce-"));
    test.after(() => rm(replays.folder, { recursive: true }));
    return replays;
  }

  /** Puts a file in the folder, and returns its path. */
  async write(name, contents) {
    const file = path.join(this.folder, name);
    await writeFile(file, contents);
    return file;
  }

  /** Opens the list, and returns the text of its rows. `frame` is where the game is, if not at the top. */
  async list(frame = this.game.page) {
    await frame.click("#show-replays");
    return frame.$$eval("#replay-list p", (rows) => rows.map((row) => row.innerText));
  }

  /** Downloads by a button, or the first replay of the open list, and returns its `file` and its `bytes`. */
  async download(frame = this.game.page, button = "#replay-list button::-p-text(Download)") {
    const { page } = this.game;
    const browser = await page.browser().target().createCDPSession();
    await browser.send("Browser.setDownloadBehavior", {
      behavior: "allow",
      browserContextId: page.browserContext().id,
      downloadPath: this.folder,
      eventsEnabled: true,
    });
    const downloading = new Promise((resolve, reject) => {
      let name;
      browser.on("Browser.downloadWillBegin", (event) => (name = event.suggestedFilename));
      browser.on("Browser.downloadProgress", ({ state }) => state === "completed" && resolve(name));
      setTimeout(() => reject(new Error("Nothing was downloaded")), DOWNLOAD_MILLISECONDS).unref();
    });
    await frame.click(button);
    const file = path.join(this.folder, await downloading);
    await browser.detach();
    return { file, bytes: await readFile(file) };
  }

  /** Drags a file from the desktop onto the page, and returns the page's `answer`. */
  async drop(file) {
    const session = await this.game.page.createCDPSession();
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
    await session.detach();
    return this.answer(path.basename(file));
  }

  /** As `drop`, through the list's button. */
  async choose(file) {
    const { page } = this.game;
    await this.list();
    const [chooser] = await Promise.all([page.waitForFileChooser(), page.click("#choose-replay")]);
    await chooser.accept([file]);
    return this.answer(path.basename(file));
  }

  /** Runs frames until the page says something final of the replay of this name, and returns that. */
  async answer(name) {
    function saidOf(name) {
      const places = document.querySelectorAll("#message, .notice span, #viewer p");
      const texts = [...places].filter((place) => place.checkVisibility()).map((place) => place.innerText);
      return texts.find((text) => text.includes(name) && !text.includes("verifying…"));
    }
    for (let frame = 0; frame < MOST_FRAMES; frame += 1) {
      const said = await this.game.page.evaluate(saidOf, name);
      if (said !== undefined) {
        return said;
      }
      await this.game.frames(1);
      await new Promise((resolve) => setTimeout(resolve, frame * 2));
    }
    throw new Error(`The page has said nothing of ${name}`);
  }
}
