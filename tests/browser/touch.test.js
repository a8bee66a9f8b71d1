import assert from "node:assert/strict";
import { test } from "node:test";
import { Fingers, Thumbs, installMockPads, middleOf, phone, touchLabels, watchDevices } from "./support/devices.js";
import { Game } from "./support/game.js";

const MENU = ["OK", "Back", "Focus"];
const PLAY = ["Fire", "Refrain", "Focus", "Pause"];

function moved({ x, y }, right, down) {
  return { x: x + right, y: y + down };
}

function isPadShown(page) {
  return page.$eval("#touch-base", (base) => base.checkVisibility());
}

test("the touch pad", async (t) => {
  const game = await Game.open(t, "probe", { viewport: phone(320, 568), prepare: installMockPads });
  const { page } = game;
  const fingers = await Fingers.on(page);
  assert.ok(await isPadShown(page), "a phone has it from the start");
  const report = await watchDevices(game);
  const held = async () => (await report()).held;

  await t.test("a key puts it away, and a finger brings it back", async () => {
    assert.ok(!(await isPadShown(page)));
    await fingers.tap({ x: 100, y: 300 });
    assert.ok((await report()).isTouch);
    assert.ok(await isPadShown(page));
  });

  await t.test("the first finger on the picture is the pointer and the left button", async () => {
    const middle = await middleOf(page, "#screen");
    await fingers.put(0, middle);
    await fingers.put(1, moved(middle, -100, 0));
    await fingers.put(0, moved(middle, 40, -60));
    await fingers.lift(1);
    const { pointer, held: down } = await report();
    assert.deepEqual({ pointer, down }, { pointer: [400, 120], down: ["Mouse Left"] });
    await fingers.lift(0);
    assert.deepEqual(await held(), []);
  });

  await t.test("one thumb steers while the other holds a button and slides onto another", async () => {
    const landing = moved(await middleOf(page, "#touch-base"), 10, 10);
    await fingers.put(0, landing);
    await fingers.put(1, await middleOf(page, "OK"));
    assert.deepEqual(await held(), ["Pad A"]);

    await fingers.put(0, moved(landing, -60, -60));
    await fingers.put(1, await middleOf(page, "Back"));
    assert.deepEqual(await held(), ["Pad A", "Pad B", "Pad LeftStickLeft", "Pad LeftStickUp"]);

    // It turns back long before the thumb is where it landed.
    await fingers.put(0, moved(landing, -10, -42));
    await fingers.put(1, await middleOf(page, "OK"));
    assert.deepEqual(await held(), ["Pad A", "Pad LeftStickRight"]);
  });

  await t.test("fingers that the system takes away hold nothing", async () => {
    await fingers.cancel();
    assert.deepEqual(await held(), []);
  });

  await t.test("two fingers that spread do not zoom the page", async () => {
    await fingers.put(0, { x: 150, y: 200 });
    await fingers.put(1, { x: 170, y: 200 });
    for (const spread of [30, 60, 90]) {
      await fingers.put(0, { x: 150 - spread, y: 200 });
      await fingers.put(1, { x: 170 + spread, y: 200 });
    }
    await fingers.lift(0);
    await fingers.lift(1);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  });

  await t.test("a real pad puts it away once it is used, and not by its stick's noise", async () => {
    await fingers.put(0, await middleOf(page, "OK"));
    await page.evaluate(() => {
      window.plugIn(0);
      window.pads[0].axes[0] = 0.1;
    });
    assert.deepEqual(await held(), ["Pad A"]);
    await page.evaluate(() => window.pushButton(0, 3));
    assert.deepEqual(await held(), ["Pad Y"]);
    assert.ok(!(await isPadShown(page)));
    await fingers.lift(0);
  });

  await t.test("a phone's keyboard types into a field that waits to be tapped", async () => {
    await page.keyboard.press("F7");
    await fingers.tap({ x: 100, y: 300 });
    await report();
    await report();
    assert.equal(await page.evaluate(() => document.activeElement.id), "screen");

    await fingers.tap(await middleOf(page, "#typing"));
    await game.until(() => document.activeElement.id === "typing");
    await page.keyboard.sendCharacter("é");
    // Android names the key, and gives no position.
    await fingers.session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Backspace" });
    await fingers.session.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Backspace" });
    const { text, pressed, isTouch } = await report();
    assert.deepEqual({ text, pressed, isTouch }, { text: "é", pressed: ["Backspace"], isTouch: true });
  });

  assert.deepEqual(game.complaints(), []);
});

/** Every part of the pad is inside the safe area, large enough for a thumb, and clear of the picture. */
async function assertPadFits(page, safe) {
  const picture = await (await page.$("#screen")).boundingBox();
  for (const part of await page.$$(".touch-button, #touch-base")) {
    const { x, y, width, height } = await part.boundingBox();
    const what = `${await part.evaluate((part) => part.textContent || part.id)} in ${JSON.stringify(safe)}`;
    assert.ok(x >= safe.left && x + width <= safe.right && y + height <= safe.bottom, `${what} is cut off`);
    assert.ok(Math.min(width, height) >= 36, `${what} is too small`);
    const isBeside = x + width <= picture.x || x >= picture.x + picture.width;
    assert.ok(isBeside || y >= picture.y + picture.height, `${what} hides the picture`);
  }
}

test("Refrain by touch alone", async (t) => {
  const game = await Game.open(t, "refrain", { viewport: phone(320, 568) });
  const { page } = game;
  const thumbs = await Thumbs.on(game);
  const assertButtons = async (labels) => assert.deepEqual(await touchLabels(page), labels);

  await t.test("the title ends with Options, where the buttons can change places", async () => {
    await assertButtons(MENU);
    await thumbs.step(0, -1);
    await thumbs.tap("OK");
    await thumbs.step(0, 1);
    await thumbs.tap("OK");
    await thumbs.step(0, 1, 5);
    await thumbs.tap("OK");
    await assertButtons(["Fire", "Refrain", "Focus", "Cancel"]);
    await thumbs.tap("Refrain", "OK");
    await assertButtons(["Refrain", "Fire", "Focus", "Cancel"]);
    await thumbs.tap("Refrain", "Back");
    // With no rows for rotation and pacing, this is the options' last, which leaves them.
    await thumbs.step(0, 1, 6);
    await thumbs.tap("OK");
  });

  await t.test("practice starts, with its aids", async () => {
    await thumbs.step(0, -1, 4);
    await thumbs.tap("OK", "OK");
    await assertButtons([...PLAY, "Rewind", "Retry", "Slow"]);
  });

  await t.test("the pad fits phones either way up, clear of their notches", async () => {
    const phones = [
      [844, 390, { left: 47, right: 47, bottom: 21 }],
      [390, 844, { left: 0, right: 0, bottom: 34 }],
      [568, 320, { left: 0, right: 0, bottom: 0 }],
      [320, 568, { left: 0, right: 0, bottom: 0 }],
    ];
    for (const [width, height, insets] of phones) {
      await page.setViewport(phone(width, height));
      await thumbs.fingers.session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await assertPadFits(page, { left: insets.left, right: width - insets.right, bottom: height - insets.bottom });
    }
  });

  await t.test("the field fills an upright phone, and two thumbs fly along it with the laser", async () => {
    const stick = await middleOf(page, "#touch-base");
    await thumbs.fingers.put(0, stick);
    await thumbs.fingers.put(0, moved(stick, 40, 0));
    await thumbs.fingers.put(1, await middleOf(page, "Fire"));
    await thumbs.fingers.put(1, await middleOf(page, "Focus"));
    await game.frames(10, 15);
    const picture = await game.picture("touch-laser");
    await thumbs.fingers.cancel();

    // About forty ticks of focused flight are 60 units, and a unit is 0.81 pixels.
    const isBright = (red, green, blue) => Math.min(green, blue) > 180;
    const beam = picture.count(isBright, { left: 196, right: 220, top: 200, bottom: 300 });
    assert.ok(beam >= 100, `the laser has ${beam} pixels`);
  });

  await t.test("it pauses, and the run's replay can be watched and taken over", async () => {
    await thumbs.tap("Pause");
    await assertButtons([...MENU, "Go on"]);
    await thumbs.step(0, -1);
    await thumbs.tap("OK");
    await thumbs.step(0, 1);
    await thumbs.tap("OK", "OK");
    await assertButtons(["Pause", "Back", "Panel", "Take over"]);
    await thumbs.tap("Take over", "Go on");
    assert.ok((await touchLabels(page)).includes("Fire"));
  });

  assert.deepEqual(game.complaints(), []);
});

test("a game with only the engine's plain screen is played again by touch", async (t) => {
  const files = { "assets/game.txt": "counter 2" };
  const game = await Game.open(t, "probe", { viewport: phone(320, 568), files });
  const thumbs = await Thumbs.on(game);
  await game.frames(2);
  await thumbs.tap("B");
  await game.frames(2);
  assert.ok((await touchLabels(game.page)).includes("Play again"), "the game is not over");

  await thumbs.tap("Play again");
  await game.frames(2);
  const labels = await touchLabels(game.page);
  assert.ok(labels.includes("Pause") && !labels.includes("Play again"), `it is not being played: ${labels}`);
});
