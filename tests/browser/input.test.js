import assert from "node:assert/strict";
import { test } from "node:test";
import { installMockPads, watchDevices } from "./support/devices.js";
import { Game } from "./support/game.js";

/** Half the probe's logical size. */
const SMALL = { width: 320, height: 240 };

async function openProbe(t, options = {}) {
  const game = await Game.open(t, "probe", { viewport: SMALL, ...options });
  const report = await watchDevices(game);
  return { game, report, page: game.page, keyboard: game.page.keyboard, mouse: game.page.mouse };
}

function focused(page) {
  return page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
}

/** Whether the browser may act on a key. It is not a real one, so nothing is reloaded. */
function isLeftToBrowser(page, key) {
  return page.$eval(
    "#screen",
    (canvas, key) => {
      const isLeft = canvas.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key }));
      canvas.dispatchEvent(new KeyboardEvent("keyup", { bubbles: true, ...key }));
      return isLeft;
    },
    key,
  );
}

test("the keyboard", async (t) => {
  const { game, page, report, keyboard } = await openProbe(t);

  await t.test("keys go by position, whatever they type", async () => {
    // The first and the last of each run of scancodes.
    const names = {
      ...{ KeyA: "A", KeyM: "M", KeyN: "N", KeyZ: "Z", Digit1: "Digit1", Digit0: "Digit0", Enter: "Enter" },
      ...{ Backslash: "Backslash", Semicolon: "Semicolon", CapsLock: "CapsLock", F1: "F1", F10: "F10" },
      ...{ PrintScreen: "PrintScreen", PageDown: "PageDown", ArrowRight: "Right", ArrowUp: "Up", NumLock: "NumLock" },
      ...{ NumpadEnter: "KeypadEnter", Numpad1: "Keypad1", NumpadDecimal: "KeypadPeriod" },
      ...{ IntlBackslash: "IsoBackslash", ContextMenu: "Menu", ControlLeft: "LeftCtrl", MetaRight: "RightMeta" },
    };
    for (const code of [...Object.keys(names), "AudioVolumeUp"]) {
      await isLeftToBrowser(page, { code, key: "w" });
    }
    assert.deepEqual((await report()).pressed, Object.values(names));
    await report();
  });

  await t.test("a tap between two frames counts once, and a held key does not repeat", async () => {
    await keyboard.press("KeyX");
    assert.deepEqual((await report()).actions, ["0 B 1.0"]);
    assert.deepEqual((await report()).actions, []);

    await keyboard.down("KeyX");
    await report();
    await keyboard.down("KeyX");
    const { pressed, held } = await report();
    assert.deepEqual({ pressed, held }, { pressed: [], held: ["X"] });
    await keyboard.up("KeyX");
  });

  await t.test("the browser keeps its shortcuts, and no other key", async () => {
    const shortcuts = [{ code: "F5" }, { code: "F11" }, { code: "F12" }, { code: "KeyR", metaKey: true }];
    for (const key of shortcuts) {
      assert.ok(await isLeftToBrowser(page, key), key.code);
    }
    assert.deepEqual((await report()).pressed, []);
    assert.ok(await isLeftToBrowser(page, { code: "KeyR", ctrlKey: true }));

    for (const code of ["ArrowDown", "Space", "Tab", "Backspace", "F3", "Slash", "End"]) {
      assert.ok(!(await isLeftToBrowser(page, { code, repeat: true })), code);
    }
    assert.ok(!(await isLeftToBrowser(page, { code: "ArrowLeft", altKey: true })));
  });

  await t.test("a key whose release Cmd has hidden is let go with Cmd", async () => {
    await keyboard.down("ShiftLeft");
    await keyboard.down("KeyZ");
    await keyboard.press("MetaLeft");
    assert.deepEqual((await report()).held, ["LeftShift"]);
    await keyboard.up("KeyZ");
    await keyboard.up("ShiftLeft");
  });

  await t.test("Shift+Tab leads to the page's buttons, and Escape back", async () => {
    await keyboard.down("ShiftLeft");
    await keyboard.press("Tab");
    assert.ok(await page.evaluate(() => document.activeElement instanceof HTMLButtonElement));
    const { held, lostFocus } = await report();
    assert.deepEqual({ held, lostFocus }, { held: [], lostFocus: true });
    await keyboard.up("ShiftLeft");

    await page.evaluate(() => {
      const button = document.body.appendChild(document.createElement("button"));
      button.addEventListener("click", () => (window.wasClicked = true));
      button.focus({ preventScroll: true });
    });
    await keyboard.press("Space");
    assert.ok(await page.evaluate(() => window.wasClicked));
    await keyboard.press("Escape");
    assert.equal(await focused(page), "screen");
    assert.deepEqual((await report()).pressed, []);
  });

  await t.test("text arrives only while it is wanted, and from an input method once it is complete", async () => {
    await keyboard.type("no");
    assert.equal((await report()).text, "");
    await keyboard.press("F7");
    await report();
    await report();

    await page.mouse.click(20, 200);
    await keyboard.type("Zé <b>");
    await keyboard.press("Backspace");
    const typed = await report();
    assert.equal(typed.text, "Zé <b>");
    assert.ok(typed.pressed.includes("Z") && typed.pressed.includes("Backspace"));

    const session = await page.createCDPSession();
    await session.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
    await keyboard.press("Enter");
    const composing = await report();
    assert.deepEqual([composing.text, composing.pressed], ["", []]);
    await session.send("Input.insertText", { text: "日本" });
    assert.equal((await report()).text, "日本");

    await keyboard.press("F7");
    await report();
    assert.equal((await report()).lostFocus, false);
    assert.equal(await focused(page), "screen");
  });

  await t.test("Alt+Enter switches fullscreen, and is no Enter", async () => {
    await keyboard.down("AltLeft");
    await keyboard.press("Enter");
    await keyboard.up("AltLeft");
    const { pressed, fullscreen } = await report();
    assert.deepEqual({ pressed, fullscreen }, { pressed: ["LeftAlt"], fullscreen: true });
    await game.until(() => document.fullscreenElement !== null);
  });

  assert.deepEqual(game.complaints(), []);
});

test("the keyboard's layout", async (t) => {
  const { page, report } = await openProbe(t);

  await t.test("a key that types nothing is where the layout puts it", async () => {
    await isLeftToBrowser(page, { code: "CapsLock", key: "Escape" });
    await isLeftToBrowser(page, { code: "Escape", key: "CapsLock" });
    await isLeftToBrowser(page, { code: "CapsLock", key: "Control" });
    await isLeftToBrowser(page, { code: "Numpad8", key: "ArrowUp" });
    const { pressed, held } = await report();
    assert.deepEqual({ pressed, held }, { pressed: ["Escape", "CapsLock", "LeftCtrl", "Keypad8"], held: [] });
  });

  await t.test("names and shortcuts follow what keys are seen to type", async () => {
    await isLeftToBrowser(page, { code: "KeyZ", key: "w" });
    await isLeftToBrowser(page, { code: "KeyQ", key: "a" });
    const french = await report();
    assert.deepEqual([french.pressed, french.nameOfZ, french.pressedQ], [["Z", "Q"], "W", false]);
    await isLeftToBrowser(page, { code: "KeyA", key: "q" });
    assert.ok((await report()).pressedQ);

    await isLeftToBrowser(page, { code: "KeyQ", key: "й" });
    await isLeftToBrowser(page, { code: "KeyZ", key: "я" });
    const russian = await report();
    assert.deepEqual([russian.nameOfZ, russian.pressedQ], ["Я", true]);
  });
});

test("the tab has the game's icon, and a screen changes the cursor for as long as it asks", async (t) => {
  const { page, report, keyboard } = await openProbe(t);
  assert.match(await page.$eval("#icon", (link) => link.href), /^data:image\/png/);

  async function cursor() {
    await report();
    return page.$eval("#screen", (canvas) => canvas.style.cursor);
  }
  await keyboard.down("F4");
  assert.equal(await cursor(), "none");
  await keyboard.up("F4");
  assert.equal(await cursor(), "default");
  await keyboard.down("F6");
  assert.match(await cursor(), /^url\("data:image\/png.*"\) 0 1, default$/);
});

test("the pointer is true after the page has changed size", async (t) => {
  const { game, page, report, mouse } = await openProbe(t);
  await mouse.move(100, 50);
  assert.deepEqual((await report()).pointer, [200, 100]);
  await page.setViewport({ width: 640, height: 480 });
  await game.until(() => document.getElementById("screen").clientWidth === 640);
  assert.deepEqual((await report()).pointer, [100, 50]);
});

test("the mouse", async (t) => {
  // The picture is 320 wide, between bars of 40.
  const { page, report, mouse, keyboard } = await openProbe(t, {
    viewport: { width: 400, height: 240, deviceScaleFactor: 1.5 },
  });

  await t.test("it is in logical coordinates on a HiDPI display, also outside during a drag", async () => {
    await mouse.move(90, 200);
    assert.deepEqual((await report()).pointer, [100, 400]);
    await mouse.down();
    await mouse.move(500, 300);
    const { pointer, held } = await report();
    assert.deepEqual({ pointer, held }, { pointer: [920, 600], held: ["Mouse Left"] });
    await mouse.up();
    assert.deepEqual((await report()).held, []);
  });

  await t.test("each button counts while another is down, and none opens a menu", async () => {
    await page.evaluate(() => addEventListener("contextmenu", (event) => (window.noMenu = event.defaultPrevented)));
    await mouse.move(200, 120);
    const buttons = ["right", "left", "middle", "back", "forward"];
    for (const button of buttons) {
      await mouse.down({ button });
    }
    const names = ["Mouse Right", "Mouse Left", "Mouse Middle", "Mouse Back", "Mouse Forward"];
    assert.deepEqual((await report()).pressed, names);
    for (const button of buttons) {
      await mouse.up({ button });
    }
    assert.deepEqual((await report()).held, []);
    assert.ok(await page.evaluate(() => window.noMenu));
  });

  await t.test("a wheel's notch is one tap, and a trackpad's small steps add up", async () => {
    function turn(steps) {
      // Events that are made together have all but the same time.
      const events = steps.map((step) => new WheelEvent("wheel", { cancelable: true, ...step }));
      for (const event of events) {
        Object.defineProperty(event, "timeStamp", { value: 0 });
        document.getElementById("screen").dispatchEvent(event);
      }
    }
    await page.evaluate(turn, [{ deltaY: -120 }, { deltaY: -53 }, { deltaY: -3, deltaMode: 1 }, { deltaX: 99 }]);
    assert.deepEqual((await report()).pressed, Array(3).fill("Mouse WheelUp"));
    await page.evaluate(turn, Array(30).fill({ deltaY: 4 }));
    assert.deepEqual((await report()).pressed, Array(3).fill("Mouse WheelDown"));
  });

  await t.test("notches that the browser has joined into one event each count", async () => {
    await page.$eval("#screen", (canvas) => canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -1200 })));
    assert.equal((await report()).wheel, 10);
  });

  await t.test("a click keeps its position when the mouse moves on", async () => {
    await mouse.click(90, 200);
    await mouse.move(200, 120);
    const { click, pointer } = await report();
    assert.deepEqual({ click, pointer }, { click: [[100, 400]], pointer: [320, 240] });
  });

  await t.test("it turns with the picture", async () => {
    await keyboard.press("F8");
    await report();
    // The picture is now 180 wide, and its top is at the right.
    await mouse.move(260, 210);
    assert.deepEqual((await report()).pointer, [560, 80]);
  });
});

test("pads", async (t) => {
  const { game, page, report } = await openProbe(t, { prepare: installMockPads });

  await t.test("the standard mapping's buttons, sticks and triggers have the desktop's names", async () => {
    await page.evaluate(() => {
      window.plugIn(2);
      for (let button = 0; button < 17; button += 1) {
        window.pushButton(2, button);
      }
      window.pads[2].axes = [-1, 0, 0, 1];
    });
    const buttons = "A B X Y LeftShoulder RightShoulder Back Start LeftStick RightStick";
    const rest = "DpadUp DpadDown DpadLeft DpadRight Guide LeftStickLeft RightStickDown LeftTrigger RightTrigger";
    const names = `${buttons} ${rest}`.split(" ").map((name) => `Pad ${name}`);
    assert.deepEqual((await report()).pressed, names);
  });

  await t.test("each keeps its player, and lets go when it is unplugged", async () => {
    await page.evaluate(() => {
      window.plugIn(0);
      window.pads[0].axes[0] = -0.61;
    });
    await report();
    await page.evaluate(() => (window.pads[2] = undefined));
    const { actions, pads: count } = await report();
    assert.deepEqual({ actions, count }, { actions: ["1 Left 0.5"], count: 1 });

    await page.evaluate(() => [1, 2, 3, 4].forEach((index) => window.plugIn(index)));
    assert.equal((await report()).pads, 4);
  });

  await t.test("one with no standard mapping has a stick and buttons, and no axis that is always held", async () => {
    await page.evaluate(() => (window.pads = []));
    await report();
    await page.evaluate(() => {
      window.plugIn(0, "");
      window.pads[0].axes = [1, 0, -1, 0, 0, -1];
      window.pads[0].buttons.length = 4;
      window.pushButton(0, 0);
    });
    assert.deepEqual((await report()).held, ["Pad A", "Pad LeftStickRight"]);
  });

  await t.test("they do not play behind a dialog", async () => {
    await page.evaluate(() => (window.dialog = document.body.appendChild(document.createElement("dialog"))).show());
    assert.deepEqual((await report()).held, []);
    await page.evaluate(() => window.dialog.close());
    assert.deepEqual((await report()).held, ["Pad A", "Pad LeftStickRight"]);
  });

  await t.test("a browser that refuses them, or has none, is no error", async () => {
    await page.evaluate(() => {
      navigator.getGamepads = () => {
        throw new DOMException("not in this frame", "SecurityError");
      };
    });
    assert.deepEqual((await report()).held, []);
    await page.evaluate(() => (navigator.getGamepads = undefined));
    assert.equal((await report()).pads, 0);
    assert.deepEqual(game.complaints(), []);
  });
});

const MOST_CLICKS = 100;

test("in another site's frame a click takes the keyboard, no key scrolls, and leaving lets go", async (t) => {
  const files = {};
  const game = await Game.prepare(t, "probe", { files, viewport: { width: 400, height: 300 } });
  const { page } = game;
  files["host.html"] = `<body style="margin: 0; height: 3000px">
    <iframe src="${game.url}" width="320" height="240" style="border: 0" sandbox="allow-scripts allow-same-origin">
    </iframe>`;
  await page.goto(`${game.url.replace("127.0.0.1", "localhost")}host.html`);
  const frame = await page.waitForFrame((frame) => frame.url() === game.url);
  await frame.waitForFunction(() => document.getElementById("loading").hidden, { polling: 50 });

  // Chromium sends a click to the wrong frame until it has drawn both, so it is repeated.
  async function clickUntil(x, y, hasFocus) {
    for (let clicks = 0; clicks < MOST_CLICKS; clicks += 1) {
      await page.screenshot();
      await page.mouse.click(x, y);
      if ((await frame.evaluate(() => document.hasFocus())) === hasFocus) {
        return;
      }
    }
    assert.fail(`no click at ${x}, ${y} moves the focus`);
  }

  await clickUntil(380, 280, false);
  await clickUntil(100, 200, true);
  const report = await watchDevices(game, frame);

  await frame.evaluate(() => {
    window.unprevented = [];
    for (const type of ["keydown", "wheel"]) {
      addEventListener(type, (event) => event.defaultPrevented || window.unprevented.push(type));
    }
  });
  for (const key of ["ArrowDown", "Space", "PageDown", "End", "Tab"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.down("KeyZ");
  assert.deepEqual((await report()).pressed, ["Down", "Space", "PageDown", "End", "Tab", "Z"]);
  assert.deepEqual(await frame.evaluate(() => window.unprevented), []);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await clickUntil(380, 280, false);
  const { held, lostFocus } = await report();
  assert.deepEqual({ held, lostFocus }, { held: [], lostFocus: true });

  await clickUntil(100, 200, true);
  assert.deepEqual((await report()).pressed, [], "the click that takes the keyboard also pressed a button");
});
