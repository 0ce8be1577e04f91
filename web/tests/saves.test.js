import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { COMPUTER, PHONE, desktop, desktopText, showsBoard, siteTest } from "./rig.js";

const SAMPLES = fileURLToPath(new URL("../../tests/formats/1/", import.meta.url));
const CLIPBOARD = { ...COMPUTER, permissions: ["clipboard-read", "clipboard-write"] };

async function choose(site, key, path) {
  const chooser = site.page.waitForEvent("filechooser");
  await site.press(key);
  await (await chooser).setFiles(path);
}

siteTest("a reload finds the same position, with its undo history", COMPUTER, async (site) => {
  const map = desktop("generate", "--mode", "hard", "--seed", "18446744073709551615");
  await site.open("?game=bombs&mode=hard&seed=18446744073709551615", `Par ${map.pushes} |`);
  await site.play(map.solution.slice(0, 9));
  const position = await site.expect("Steps 9 |");
  await site.page.reload();
  await site.expect(position);
  await site.open("?game=bombs", position);
  await site.press("u");
  await site.expect("Steps 8 |");
  await site.play(map.solution.slice(8));
  await site.expect("Stars 3");

  await choose(site, "o", { name: "mine.sok", mimeType: "text/plain", buffer: Buffer.from("#@  $.#") });
  await site.expect("Stage 1/1");
  await site.play("r");
  await site.expect("Steps 1 |");
  await site.page.reload();
  await site.expect("Stage 1/1 | Steps 1 |");
});

siteTest("for each game, the desktop's replay gives the same result here", COMPUTER, async (site) => {
  const data = ["--data-dir", join(site.folder, "data")];
  desktopText("import-data", join(SAMPLES, "backup.json"), ...data);
  await site.open("", "Menu");
  for (const line of desktopText("scores", "--json", ...data).split("\n")) {
    const { replay } = JSON.parse(line);
    await choose(site, "o", replay);
    await site.until("the preview", () => site.page.url(), (url) => url.includes("?menu#ga1."));
    await site.press("Enter", "ArrowUp", "ArrowUp", "ArrowUp");
    await site.expect(`${desktopText("replay", replay)} | Replay ended`);
    await site.press("Escape", "Escape");
    await site.until("the menu", () => site.page.url(), (url) => url === site.url);
  }
  await site.open(`#${readFileSync(join(SAMPLES, "link.txt"))}`, "Menu");
  await site.until("the preview", () => site.page.url(), (url) => url.includes("?menu#ga1."));
  await site.page.reload();
  await site.expect("Menu");
  await site.press("ArrowDown", "Enter");
  await site.expect("Dodge | ready | Time 0 | Best 0.00 | Rank Dot | Beat 1.53 | Seed 7");
  assert(!site.page.url().includes("#"));
  await site.page.reload();
  await site.expect("Beat 1.53");
  await site.page.goBack();
  await site.expect("Menu");
  await site.page.goForward();
  await site.expect("Beat 1.53");
});

siteTest("for each game, a link made here gives the same result on the desktop", CLIPBOARD, async (site) => {
  const easy = desktop("generate", "--mode", "easy", "--seed", "7").solution;
  const rounds = [["bombs&mode=easy", easy], ["bamboo", "rRR"], ["snake&mode=portal", "dru"], ["dodge&mode=rush", "lr"]];
  for (const [game, moves] of rounds) {
    await site.open(`?game=${game}&seed=7`, game.startsWith("b") ? "playing" : "ready");
    await site.play(moves);
    const result = await site.expect(game.startsWith("b") ? "| won |" : "| lost |");
    await site.press("x");
    await site.expectNotice("Copied");
    const link = await site.page.evaluate("navigator.clipboard.readText()");
    assert(link.startsWith(`${site.url}#ga1.`));
    assert.equal(desktopText("replay", link), result.replace("1/60", "1/1"));
  }
  await site.page.goto(`${site.url}#ga1.300.eJx1`);
  await site.expectNotice("The link: it is cut short");
});

siteTest("two tabs lose neither's records, and an export opens on the desktop", COMPUTER, async (site) => {
  const tabs = [site.page];
  await site.open("?game=snake&seed=1", "ready");
  tabs.push(await site.newTab());
  await site.open("?game=snake&seed=2", "ready");
  for (site.page of tabs) {
    await site.page.bringToFront();
    await site.press("w");
    await site.expect("| lost |");
  }
  await choose(site, "o", join(SAMPLES, "backup.json"));
  await site.expectNotice("Imported");
  const download = site.page.waitForEvent("download");
  await site.press("r", "Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter");
  const data = ["--data-dir", join(site.folder, "data")];
  desktopText("import-data", await (await download).path(), ...data);
  assert.equal(desktopText("scores", "--json", ...data).split("\n").length, 8 + 2);
});

siteTest("a damaged save is set aside, and blocked storage does not stop play", PHONE, async (site) => {
  await site.open("", "Menu");
  await site.page.evaluate(() => localStorage.setItem("glyph-arcade/settings.json", "{oops"));
  await site.open("?game=bamboo", "playing");
  await site.expectNotice("The save of the settings cannot be used, and is set aside");
  await site.until("the damaged save", () => site.saves(), (saves) => saves["damaged/settings-1"] === "{oops");

  await site.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await site.open("?game=bamboo", "playing");
  await site.expectNotice("The game cannot save");
  await site.swipe("rRR");
  await site.expect("| won |");
});

siteTest("a reload keeps a run, the next stage, a chosen theme and the link last opened", COMPUTER, async (site) => {
  await site.open("?game=snake&mode=wrap&seed=7&theme=contrast", "ready");
  await site.press("d", "t");
  await site.expectNotice("Theme: glyph");
  await site.see("the board", showsBoard);
  await site.page.reload();
  await site.expect("ready");
  assert(!site.page.url().includes("theme"));
  await site.until("the run", () => site.saves(), (saves) => Object.keys(saves).join().includes("records/snake-wrap"));

  await site.open("?game=bamboo", "Stage 1/");
  await site.play("rRR");
  await site.expect("| won |");
  await site.page.reload();
  await site.expect("playing | Stage 2/");

  await site.open(`#${readFileSync(join(SAMPLES, "link.txt"))}`, "Menu");
  const first = await site.until("the preview", () => site.page.url(), (url) => url.includes("?menu#ga1."));
  await choose(site, "o", join(SAMPLES, "data/records/snake-maze-normal/0ca070b026591e02.json"));
  await site.until("the second preview", () => site.page.url(), (url) => url !== first);
  await site.page.reload();
  await site.expect("Menu");
  await site.press("ArrowDown", "Enter");
  await site.expect("Snake | ready | Score 4 | Beat 4");
});

siteTest("Share uses the share sheet, and shows the link if there is none and the clipboard refuses", COMPUTER, async (site) => {
  await site.open("?game=bamboo", "Stage 1/");
  await site.play("rRR");
  await site.expect("| won |");
  await site.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await site.press("x");
  const link = await site.page.locator("dialog[open] textarea").inputValue();
  assert.equal(desktop("replay", link).outcome, "won");
  await site.page.click("dialog[open] button");

  await site.page.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await site.press("x");
  await site.until("the shared link", () => site.page.evaluate("window.shared"), (url) => url === link);
  assert.equal(await site.page.locator("dialog[open]").count(), 0);
});
