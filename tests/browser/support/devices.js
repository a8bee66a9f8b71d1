// The probe's report on its devices, and the devices that puppeteer lacks: fingers and pads.

/** Opens the probe's screen that reports. Returns a function that runs a frame, and gives its report. */
export async function watchDevices(game, frame = game.page) {
  await frame.evaluate(() => {
    const warn = console.warn;
    console.warn = (text) => {
      const report = /devices (\{.*\})/.exec(text);
      if (report === null) {
        warn(text);
      } else {
        window.lastReport = JSON.parse(report[1]);
      }
    };
  });
  function nextReport() {
    return frame.evaluate(() => {
      window.simulatedClock.frame(1000 / 60);
      return window.lastReport;
    });
  }
  await game.page.keyboard.press("F9");
  await nextReport();
  await nextReport();
  return nextReport;
}

/** Any number of fingers, each known by a number. A place is `{ x, y }` in CSS pixels. */
export class Fingers {
  #places = new Map();

  static async on(page) {
    const fingers = new Fingers();
    fingers.session = await page.createCDPSession();
    return fingers;
  }

  /** Puts a finger down, or moves it. */
  put(id, place) {
    const type = this.#places.has(id) ? "touchMove" : "touchStart";
    this.#places.set(id, { id, ...place });
    return this.#send(type, [...this.#places.values()]);
  }

  lift(id) {
    const lifted = this.#places.get(id);
    this.#places.delete(id);
    return this.#send("touchEnd", [lifted]);
  }

  async tap(place) {
    await this.put(9, place);
    await this.lift(9);
  }

  /** The system takes every finger away, as for a gesture of its own. */
  cancel() {
    this.#places.clear();
    return this.#send("touchCancel", []);
  }

  #send(type, touchPoints) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** Runs in the page. Afterwards the pads are those of `window.pads`, which `plugIn` adds to. */
export function installMockPads() {
  window.pads = [];
  navigator.getGamepads = () => Array.from(window.pads, (pad) => pad ?? null);
  window.plugIn = (index, mapping = "standard") => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pads[index] = { index, id: "Mock", connected: true, mapping, buttons, axes: [0, 0, 0, 0] };
  };
  window.pushButton = (index, button, value = 1) => {
    window.pads[index].buttons[button] = { pressed: value > 0, value };
  };
}

/** A phone of this size. Its pixels are as few as its CSS pixels, unless more are asked for. */
export function phone(width, height, deviceScaleFactor = 1) {
  return { width, height, deviceScaleFactor, isMobile: true, hasTouch: true };
}

/** The labels of the touch pad's buttons. */
export function touchLabels(page) {
  return page.$$eval(".touch-button", (buttons) => buttons.map((button) => button.textContent));
}

/** The middle of an element, or of the touch pad's button with this label. */
export function middleOf(page, name) {
  return page.evaluate((name) => {
    const buttons = [...document.querySelectorAll(".touch-button")];
    const found = buttons.find((button) => button.textContent === name) ?? document.querySelector(name);
    const box = found.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }, name);
}

/** Plays a game through its touch pad. Each step runs the frames that it needs. */
export class Thumbs {
  static async on(game) {
    return Object.assign(new Thumbs(), { game, fingers: await Fingers.on(game.page) });
  }

  async tapAt(place) {
    await this.fingers.tap(place);
    await this.game.frames(2);
  }

  async tap(...labels) {
    for (const label of labels) {
      await this.tapAt(await middleOf(this.game.page, label));
    }
  }

  /** Taps one of the stick's arrows. `x` and `y` are each -1, 0 or 1. */
  async step(x, y, times = 1) {
    const base = await (await this.game.page.$("#touch-base")).boundingBox();
    const place = { x: base.x + base.width * (0.5 + 0.42 * x), y: base.y + base.height * (0.5 + 0.42 * y) };
    for (let step = 0; step < times; step += 1) {
      await this.tapAt(place);
    }
  }
}
