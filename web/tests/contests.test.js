import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { COMPUTER, PHONE, desktopText, siteTest } from "./rig.js";

const sample = (name) => readFileSync(new URL(`../../tests/formats/1-contests/${name}`, import.meta.url), "utf8").trim();

siteTest("two people's keys in one frame both count, and a reload keeps the company", COMPUTER, async (site) => {
  await site.open("?game=snake&mode=battle&players=2&seed=7", "ready | Round 1 | Wins 0-0 |");
  // Both turn to their near walls. One key alone would give the round to the other snake.
  await site.page.$eval("canvas", (canvas) => {
    for (const [code, key] of [["KeyA", "a"], ["ArrowRight", "ArrowRight"]]) {
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
    }
  });
  await site.expect("Round 1 | Wins 0-0 | Length 0-0");
  await site.page.reload();
  await site.expect("ready | Round 1 | Wins 0-0 |");
  await site.press("ArrowRight");
  await site.expect("Wins 1-0");
});

siteTest("a match from the desktop replays to the same result", COMPUTER, async (site) => {
  const code = sample("battle.txt");
  await site.page.goto(`${site.url}#${code}`);
  await site.expect("Watch", "#screen");
  await site.press("Enter", "ArrowUp", "ArrowUp", "ArrowUp");
  assert.equal(await site.expect("Replay ended"), `${desktopText("replay", code)} | Replay ended`);
});

siteTest("a finger on each half plays a duel, and too many snakes are refused", PHONE, async (site) => {
  await site.open("?game=snake&mode=battle&players=3&rivals=2", "Menu");
  await site.expectNotice("2 to 4 players and rivals in all, not 5");
  await site.open("?game=dodge&mode=duel&seed=7", "Dodge | ready");
  // Only the upper player turns, into the first gap.
  const touch = (type, ...touchPoints) => site.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all([1, 2].flatMap(() => [touch("touchStart", { x: 300, y: 300 }), touch("touchEnd")]));
  await site.expect("Alive 1 | Winner 2");
});

siteTest("each gamepad joins for itself, and one that is unplugged pauses", COMPUTER, async (site) => {
  await site.open("", "Menu");
  await site.page.evaluate(() => {
    window.pads = [0, 1].map(() => ({ mapping: "standard", buttons: [], axes: [0, 0] }));
    navigator.getGamepads = () => window.pads;
    window.report = () => dispatchEvent(new Event("gamepadconnected"));
    window.push = (pad, ...buttons) => {
      for (const index of buttons) [true, false].forEach((pressed) => window.report((window.pads[pad].buttons[index] = { pressed })));
    };
  });
  await site.page.evaluate("push(0, 15, 15, 0)");
  await site.expect("Arcade", "#screen");
  await site.page.evaluate("push(0, 14, 14, 14, 0), push(1, 0), push(0, 0, 0)");
  await site.expect("ready | Round 1 | Wins 0-0 |");
  await site.page.evaluate("push(1, 14)");
  await site.expect("Wins 0-1");
  await site.page.evaluate("pads[1] = null, report()");
  await site.expect("paused");
});

siteTest("a link is raced as a ghost, after a reload too", COMPUTER, async (site) => {
  await site.page.goto(`${site.url}#${sample("run.txt")}`);
  await site.expect("Watch", "#screen");
  await site.press("ArrowDown", "Enter");
  await site.expect("ready");
  await site.page.reload();
  await site.expect("ready");
  await site.press("ArrowUp");
  await site.expect("The ghost wins", "#screen");
});
