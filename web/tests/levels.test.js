import assert from "node:assert/strict";
import { COMPUTER, PHONE, find, siteTest } from "./rig.js";

const TWO_LEVELS = "<b>첫 번째</b>\r\n7#|#@-$-.#|7#\r\n\r\n#####\r\n#.$@#\r\n#####";
const HINT_YELLOW = [255, 224, 77];

siteTest("levels come by dialog, drop and paste, and go out by copy", { ...COMPUTER, permissions: ["clipboard-read", "clipboard-write"] }, async (site) => {
  const chooser = site.page.waitForEvent("filechooser");
  await site.open("", "Menu");
  await site.press("o");
  await (await chooser).setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(TWO_LEVELS) });
  await site.expect("Stage 1/2");
  await site.press("l", "2", "Enter");
  await site.expect("playing | Stage 2/2");

  const drop = (text) =>
    site.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "notes.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  await drop("milk, eggs");
  await site.expectNotice("notes.txt: it holds no Sokoban level");
  await drop("#@ $.#\n\n#@$.#\n\n#@$.#");
  await site.expect("Stage 1/3");

  await site.press("d", "c");
  await site.expectNotice("Copied");
  assert.equal(await site.page.evaluate("navigator.clipboard.readText()"), "# @$.#\n");
  await site.press("Control+v");
  await site.expect("Stage 1/1 | Steps 0");

  assert.doesNotMatch(await site.page.evaluate("noticesShown"), /file dialog/);
  await site.page.evaluate(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("It is too long after a key.", "NotAllowedError");
    };
  });
  await site.press("o");
  await site.expectNotice("did not open its file dialog");
});

siteTest("a hint comes from a worker, and taps walk and push", PHONE, async (site) => {
  await site.open("?game=bamboo", "Stage 1/");
  // A stage has a solution of its own, which would spare the solver.
  await site.paste(" #######\n##     ##\n# @ $ . #\n##     ##\n #######");
  await site.expect("Stage 1/1 | Steps 0 | Pushes 0 | Par 2");
  await Promise.all([site.page.waitForEvent("worker"), site.tapButton(2)]);
  await site.expect("Hints 1");
  const mark = find(await site.see("the hint", (frame) => find(frame, HINT_YELLOW).count > 200), HINT_YELLOW);
  // The mark frames the box. The goal is two cells to its right.
  const tile = mark.bottom - mark.top - 2;
  const tap = (cells) => site.page.touchscreen.tap(mark.left + tile * (cells + 0.5), mark.top + tile / 2);
  await tap(-1);
  await site.expect("Steps 1");
  await tap(0);
  await tap(2);
  await site.expect("| won | Stage 1/");
});

siteTest("a worker shortens a solution that is watched", COMPUTER, async (site) => {
  await site.open("?game=bamboo", "playing");
  await site.play("rlrRR");
  await site.expect("| won | Stage 1/60 | Steps 5");
  await site.press("v");
  await site.expect("Replay");
  await site.press("y");
  await site.expectNotice("Steps: 3 (was 5). Pushes: 2 (was 2). No solution has fewer steps.");
  await site.expect("| won | Stage 1/60 | Steps 3");
});

siteTest("files in UTF-16, or in the encoding that they declare, keep their titles", COMPUTER, async (site) => {
  const slc = (title) => `<?xml version="1.0" encoding="EUC-KR"?><SokobanLevels><LevelCollection><Level Id="${title}"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>`;
  const files = [
    ["old.slc", Buffer.from(slc("\xc7\xd1\xb1\xdb"), "latin1"), "한글"],
    ["wide.txt", Buffer.from("\ufeffCafé\r\n#@ $.#", "utf16le"), "Café"],
  ];
  await site.open("", "Menu");
  for (const [name, buffer, title] of files) {
    const [chooser] = await Promise.all([site.page.waitForEvent("filechooser"), site.press("o")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
    await site.expect(title, "#screen");
  }
});
