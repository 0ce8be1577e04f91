import assert from "node:assert/strict";
import { COMPUTER, PHONE, desktop, find, floorOf, showsBoard, siteTest } from "./rig.js";

const MAP = desktop("generate", "--seed", "7");
const FIRST_STAGE = "rRR";

siteTest("every game is played to its end by keyboard", COMPUTER, async (site) => {
  await site.open("?game=bombs&seed=7", "Bombs | playing");
  await site.see("the board", showsBoard);
  await site.play(MAP.solution);
  await site.expect(`Bombs | won | Bombs 8/8 | Steps ${MAP.moves} | Score`);

  await site.open("?game=bamboo&theme=glyph", "Bamboo Poop | playing | Stage 1/");
  await site.see("the board", showsBoard);
  await site.play(FIRST_STAGE);
  await site.expect("Bamboo Poop | won");

  for (const [game, key] of [["snake", "w"], ["dodge", "d"]]) {
    await site.open(`?game=${game}&seed=7`, "| ready |");
    await site.see("the board", showsBoard);
    await site.press(key);
    await site.expect("| lost |");
  }
});

siteTest("the puzzles are played by touch", PHONE, async (site) => {
  await site.open("?theme=glyph", "Menu");
  await site.page.touchscreen.tap(195, 360);
  await site.expect("Bamboo Poop | playing");
  await site.see("the board", showsBoard);
  await site.swipe("r");
  await site.expect("Steps 1");
  await site.tapButton(0);
  await site.expect("Steps 0");
  await site.swipe(FIRST_STAGE);
  await site.expect("Bamboo Poop | won");

  await site.open("?game=bombs&seed=7", "Bombs | playing");
  await site.see("the board", showsBoard);
  await site.swipe(MAP.solution);
  await site.expect(`Bombs | won | Bombs 8/8 | Steps ${MAP.moves} | Score`);
});

siteTest("wide boards turn on an upright phone, and are played by touch", PHONE, async (site) => {
  await site.open("?game=snake&seed=7", "Snake | ready");
  const floor = find(await site.see("the board", showsBoard), floorOf("snake"));
  assert(floor.bottom - floor.top > 600);
  // The board's top edge is on the right, four cells from the snake. Its right edge is 87 away.
  await site.swipe("r");
  await site.expect("Snake | lost");
  await site.see("no food yet", (frame) => find(frame, [0xff, 0xe1, 0x4d]).count === 0);

  await site.open("?game=dodge&seed=7", "Dodge | ready");
  await site.see("the board", showsBoard);
  await site.tapButton(-1);
  await site.expect("Dodge | paused");
  await site.tapButton(0);
  await site.expect("Dodge | ready");
  await site.page.touchscreen.tap(300, 300);
  await site.expect("Dodge | lost");
});

siteTest("the further modes are played by touch", PHONE, async (site) => {
  // Wrap has no border to die on.
  for (const [mode, ending] of [["arcade", "lost"], ["wrap", "playing"], ["maze", "lost"], ["portal", "lost"]]) {
    await site.open(`?game=snake&mode=${mode}&speed=fast&seed=7`, "Snake | ready");
    await site.see("the board", showsBoard);
    await site.swipe("u");
    await site.expect(`Snake | ${ending}`);
  }
  await site.open("?game=dodge&mode=rush&seed=7", "Dodge | ready");
  await site.page.touchscreen.tap(300, 300);
  await site.expect("Dodge | lost");
  await site.press("r");
  await site.expect("Dodge | playing");
});
