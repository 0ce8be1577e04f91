import assert from "node:assert/strict";


import { COMPUTER, PHONE, desktop, siteTest } from "./rig.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

siteTest("by touch, a level is drawn, tried and shared, and somebody else solves it", { ...PHONE, ...CLIPBOARD }, async (site) => {
  const tap = (x, y) => site.page.touchscreen.tap(x, y);
  // A tap that follows closely on another is meant for what was there before, and is dropped.
  const tapOnceAtRest = async (x, y) => {
    await site.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
    await tap(x, y);
  };
  // The new room of 9×8 cells fills the width, between the heading and the tools.
  const cell = (x, y) => tap(195 + (x - 4) * 42, 405 + (y - 3.5) * 42);
  const tool = (number) => tap(6 + (number - 0.5) * 54, 762);
  await site.open("?edit", "Editor | incomplete");
  for (const [number, x] of [[5, 1], [3, 3], [4, 6]]) {
    await tool(number);
    await cell(x, 3);
  }
  await site.expect("Editor | solvable | Par 3");
  await site.page.reload();
  await site.expect("Editor | solvable | Par 3");

  await tap(280, 815);
  await site.expect("playing | Stage 1/1");
  await site.swipe("rR");
  await site.expect("Pushes 1");
  await site.tapButton(3);
  await site.expect("Editor | solvable");

  const choose = (row) => tapOnceAtRest(280, 221 + 48 * row);
  await tapOnceAtRest(350, 815);
  await site.expect("Fill this room", "#screen");
  await choose(2);
  await site.page.locator("#typed").fill("<i>창고</i>");
  await site.page.locator("#typing button").first().tap();
  await site.expect("<i>창", "#screen");
  await choose(4);
  await site.expectNotice("Copied");
  const link = await site.page.evaluate("navigator.clipboard.readText()");
  assert.equal(desktop("replay", link).outcome, "unfinished");

  site.context = await site.browser.newContext(PHONE);
  await site.newTab();
  await site.page.goto(link);
  await site.expect("<i>창고</i>", "#screen");
  assert.equal(await site.page.locator("i").count(), 0);
  await site.tapButton(0);
  await site.expect("playing | Stage 1/1");
  await site.swipe("rRRR");
  await site.expect("| won |");
});

siteTest("a worker fills the room, and the levels are downloaded as a file", COMPUTER, async (site) => {
  await site.open("?edit", "Editor | incomplete");
  await site.press("Escape", "Enter");
  await site.expect("Editor | solvable");
  const download = site.page.waitForEvent("download");
  await site.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter");
  assert.match((await download).suggestedFilename(), /\.sok$/);
  assert.equal(desktop("solve", await (await download).path()).status, "solved");
});
