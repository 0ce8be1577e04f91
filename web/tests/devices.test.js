import assert from "node:assert/strict";
import { COMPUTER, siteTest } from "./rig.js";

siteTest("a gamepad that is plugged in later plays from the menu", COMPUTER, async (site) => {
  await site.open("", "Menu");
  await site.page.evaluate(() => {
    const pad = { mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
    // The page reads the pad on this event too, so no press can fall between two of its polls.
    const report = () => dispatchEvent(new Event("gamepadconnected"));
    window.push = (index) => [true, false].forEach((pressed) => report((pad.buttons[index] = { pressed })));
    window.flick = () => [1, 0].forEach((x) => report((pad.axes = [x, 0])));
  });
  await site.page.evaluate("push(15), push(0)");
  await site.expect("Stage 1/");
  await site.page.evaluate("flick(), flick()");
  await site.expect("Steps 2");
  await site.page.evaluate("push(1), push(9)");
  await site.expect("paused | Stage 1/60 | Steps 1");
});

siteTest("a gamepad without the standard layout steers by its hat or its last two axes", COMPUTER, async (site) => {
  await site.open("?game=bamboo", "Steps 0");
  const report = (axes, button) =>
    site.page.evaluate(([axes, button]) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      const rest = { mapping: "", axes: axes.map(() => 0), buttons: [] };
      for (const pad of [{ mapping: "", axes, buttons }, rest]) {
        navigator.getGamepads = () => [pad];
        dispatchEvent(new Event("gamepadconnected"));
      }
    }, [axes, button]);
  await report([0, 0, -1, 0, 0, -1, 1, 0]);
  await site.expect("Steps 1");
  await report([0, 0, 0, 0, 0, 0, 0, 0, 0, 5 / 7]);
  await site.expect("Steps 2");
  // Neither a hat at rest, nor the button that is Right in the standard layout, is a move.
  await report([0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], 15);
  // Nor are the triggers Select and Start.
  await report([0, 0], 6);
  await report([0, 0], 7);
  await report([0, 0], 9);
  await site.expect("paused | Stage 1/60 | Steps 2");
});

siteTest("keys work after the release of Cmd and Shift has gone missing", COMPUTER, async (site) => {
  await site.open("?game=bamboo", "Steps 0");
  const hold = (key, modifiers) => site.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: `${key}Left`, modifiers });
  await hold("Meta", 4);
  await hold("Shift", 12);
  await site.play("r");
  await site.expect("Steps 1");
});

siteTest("a browser with no full screen is not offered it", COMPUTER, async (site) => {
  const labels = async () => {
    await site.open("?game=bamboo", "playing");
    await site.press("F1");
    return site.expect("Theme", "#screen");
  };
  assert.match(await labels(), /Full screen/);
  await site.page.addInitScript("Object.defineProperty(document, 'fullscreenEnabled', { value: false })");
  assert.doesNotMatch(await labels(), /Full screen/);
});

siteTest("a monkey breaks nothing in the page", { ...COMPUTER, hasTouch: true }, async (site) => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const keys = "ArrowUp ArrowDown ArrowLeft ArrowRight w a s d Enter Enter Enter Escape z r u y h l t m v x Home F1".split(" ");
  // The game's seeds come from here.
  await site.page.addInitScript(() => {
    let byte = 1;
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = byte = (byte * 75) % 257)), bytes);
  });
  await site.open("", "Menu");
  for (let action = 0; action < 400; action++) {
    const [kind, x, y] = [below(40), 1 + below(800), 1 + below(500)];
    if (kind === 0) await site.page.setViewportSize({ width: x, height: y });
    else if (kind === 1) await site.page.$eval("canvas", (canvas) => canvas.blur());
    else if (kind < 6) await site.page.touchscreen.tap(x, y);
    else await site.press(keys[below(keys.length)]);
  }
  await site.page.evaluate("document.fullscreenElement && document.exitFullscreen()");
  await site.page.setViewportSize(COMPUTER.viewport);
  assert(await site.page.locator("#cover").isHidden());
  // This is the same page going to another address, not a new one.
  await site.page.evaluate(() => {
    history.pushState(null, "", "?game=snake&seed=7");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await site.expect("Snake | ready");
  await site.press("ArrowUp");
  await site.expect("Snake | lost");
});
