import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { desktop, find, showsBoard } from "../rig.js";
import { BROWSERS, Visit } from "./rig.js";

const HINT_YELLOW = [255, 224, 77];
/** It leaves for the game in the middle of a transaction, which never ends by itself. */
const LEAVING_PAGE = `<script type="module">
  import { openStorage, storage } from "./storage.js";
  await openStorage();
  const get = IDBObjectStore.prototype.get;
  IDBObjectStore.prototype.get = function (key) {
    const spin = () => (get.call(this, key).onsuccess = spin);
    spin();
    location.assign("./?continue");
    return get.call(this, key);
  };
  storage.remove("positions/none");
</script>`;

for (const [name, command] of Object.entries(BROWSERS)) {
  describe(name, () => {
    const visit = new Visit();
    before(() => visit.start(command));
    after(() => visit.stop());

    test("a puzzle is dealt as on the desktop, hinted, kept across a reload and won", async () => {
      const map = desktop("generate", "--mode", "easy", "--seed", "7");
      await visit.open("?game=bombs&mode=easy&seed=7", `Par ${map.pushes} |`);
      const plain = find(await visit.see("the board", showsBoard), HINT_YELLOW).count;
      visit.press("h");
      await visit.expect("Hints 1");
      await visit.see("the hint", (frame) => find(frame, HINT_YELLOW).count > plain + 100);
      visit.play(map.solution.slice(0, 2));
      await visit.expect("Steps 2");
      await visit.open("?continue", "Steps 2");
      await visit.see("the board", showsBoard);
      visit.play(map.solution.slice(2));
      await visit.expect("Bombs | won");
    });

    test("a page that is left in the middle of a write does not lock the next one out", async () => {
      await visit.open("?game=bamboo&theme=glyph&level=3", "Stage 3/");
      await visit.see("the board", showsBoard);
      visit.play("l");
      await visit.expect("Steps 1 |");
      writeFileSync(join(visit.folder, "leaving.html"), LEAVING_PAGE);
      assert.match(await visit.open("leaving.html", "Stage 3/"), /Steps 1 /);
    });

    test("an action game is played, and its link goes by the clipboard to its replay", async () => {
      await visit.open("?game=snake&mode=classic&seed=7", "Snake | ready");
      await visit.see("the board", showsBoard);
      visit.press("w");
      await visit.expect("Snake | lost");
      await visit.expect("Share", "screen");
      visit.press("x");
      const link = await visit.until("the link", () => visit.copied(), (text) => text.includes("#ga1."));
      await visit.open(link, "Watch", "screen");
      visit.press("Return");
      await visit.expect("Snake | lost");
    });

    test("levels come by paste and by the file dialog", async () => {
      await visit.open("?game=bamboo&theme=glyph", "playing");
      await visit.see("the board", showsBoard);
      visit.copy("#######\n#@ $ .#\n#######");
      visit.press("ctrl+v");
      await visit.expect("Stage 1/1 ");
      writeFileSync(join(visit.home, "two.sok"), "#@$.#\n\n#.$@#");
      // The key is up again before the game's next frame, when WebKit has stopped counting it as a gesture.
      visit.run("xdotool", ["key", "--delay", "0", "o"]);
      await visit.chooseFile(join(visit.home, "two.sok"));
      await visit.expect("Stage 1/2 ");
    });

    test("a click is enough to copy, to paste, to download and to open the file dialog", async () => {
      await visit.open("?game=bamboo&theme=glyph&level=1", "Steps 0");
      await visit.see("the board", showsBoard);
      visit.press("Right", "Escape");
      await visit.expect("Paused", "screen");
      await visit.click("Toolbox");
      await visit.click("Copy the moves");
      await visit.until("the moves", () => visit.copied(), (text) => /^r$/i.test(text));
      await visit.click("Export with solutions");
      await visit.until("the levels", () => visit.downloaded(/(?<!two)\.sok$/), (text) => text.includes("Mind the Corners"));
      await visit.click("Paste moves");
      await visit.expect("Steps 2");

      await visit.open("?game=bamboo&theme=glyph&level=2", "Stage 2/");
      await visit.see("the board", showsBoard);
      visit.press("Escape");
      await visit.click("Settings");
      await visit.click("Export everything");
      const backup = await visit.until("the backup", () => visit.downloaded(/glyph-arcade[^/]*json$/), (text) => text.includes("records/bombs-easy"));
      writeFileSync(join(visit.home, "backup.json"), backup);
      await visit.click("Import");
      await visit.chooseFile(join(visit.home, "backup.json"));
      await visit.expect("Imported", "notice");
    });

    test("nothing was logged as an error", () => assert.deepEqual(visit.faults, []));
  });
}
