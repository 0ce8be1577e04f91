import assert from "node:assert/strict";
import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { COMPUTER, siteTest } from "./rig.js";

const KOREAN = { ...COMPUTER, locale: "ko-KR" };

/** The fonts and languages that the page asks for from now on. It asks for English after the first frame. */
function watchDownloads(site) {
  const paths = new Set();
  site.page.on("request", (it) => /fonts\/|(?<!\/en)\.ftl/.test(it.url()) && paths.add(it.url().slice(site.url.length)));
  return paths;
}

const languageOf = (site) => site.page.evaluate("[document.documentElement.lang, document.title].join()");

const dropLevel = (site, title) =>
  site.page.evaluate((title) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`#@ $.#\nTitle: ${title}`], "mine.sok"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, title);

siteTest("English fetches no font until a title needs one, which then works offline", COMPUTER, async (site) => {
  const downloads = watchDownloads(site);
  await site.open("?game=bamboo", "playing");
  await site.play("r");
  await site.expect("Steps 1");
  assert.deepEqual([...downloads], []);

  await site.page.waitForFunction("navigator.serviceWorker.controller");
  await dropLevel(site, "가 倉 そ");
  await site.expect("가 倉 そ", "#screen");
  const fonts = ["fonts/block-30.otf", "fonts/block-50.otf", "fonts/block-ac.otf", "fonts/list.txt"];
  const kept = () => site.page.evaluate((all) => Promise.all(all.map(async (it) => Boolean(await caches.match(it)))), fonts);
  await site.until("the kept fonts", kept, (all) => all.every(Boolean));
  assert.deepEqual([...downloads].sort(), fonts);

  site.unplug();
  await site.open("?continue", "Stage 1/1");
  await site.play("r");
  await site.expect("Steps 1");
  assert.doesNotMatch(await site.page.evaluate("noticesShown"), /boxes/);
  // This letter's font was never fetched.
  await dropLevel(site, "힣");
  await site.expectNotice("Some letters show as boxes");
  site.faults.length = 0;
});

siteTest("a Korean browser gets Korean from the loading screen on, for 150 KB at most", KOREAN, async (site) => {
  const downloads = watchDownloads(site);
  const { promise: hasLooked, resolve } = promiseWithResolver();
  await site.page.route("**/game_bg.wasm", (route) => hasLooked.then(() => route.continue()));
  await site.page.goto(`${site.url}?game=bamboo`);
  await site.expect("불러오는 중", "#message");
  assert.equal(await languageOf(site), "ko,글리프 아케이드");
  resolve();

  await site.expect("아침 청소", "#screen");
  await site.play("r");
  await site.expect("Bamboo Poop | playing | Stage 1/60 | Steps 1");
  assert.deepEqual([...downloads].sort(), ["assets/languages/ko.ftl", "fonts/ko.otf", "fonts/list.txt"]);
  assert([...downloads].reduce((sum, path) => sum + statSync(join(site.folder, path)).size, 0) <= 150_000);

  await site.page.waitForFunction("navigator.serviceWorker.controller");
  site.unplug();
  await site.page.reload();
  await site.expect("아침 청소", "#screen");
  assert.equal((await site.page.evaluate("noticesShown")).trim(), "");
  site.faults.length = 0;
});

function promiseWithResolver() {
  let resolve;
  return { promise: new Promise((it) => (resolve = it)), resolve };
}

async function changeLanguage(site) {
  await site.press("ArrowLeft", "Enter", ...Array(7).fill("ArrowDown"), "Enter");
}

siteTest("a link sets the language, and a choice in Settings outlasts it and a reload", COMPUTER, async (site) => {
  await site.open("?language=KO", "Menu");
  await site.expect("글리프 아케이드", "#screen");
  await changeLanguage(site);
  await site.expect("Language, English", "#screen");
  assert.equal(await languageOf(site), "en,Glyph Arcade");
  assert.doesNotMatch(site.page.url(), /language/);
  await site.press("Enter");
  await site.expect("한국어", "#screen");
  await site.page.reload();
  await site.expect("글리프 아케이드", "#screen");
  assert.equal(await languageOf(site), "ko,글리프 아케이드");

  await site.open("?language=klingon", "Menu");
  await site.expectNotice("there is no language `klingon`");
  assert.equal(await languageOf(site), "en,Glyph Arcade");
});

siteTest("a language that fails to arrive gets a notice, and is fetched again", COMPUTER, async (site) => {
  const [file, aside] = ["assets/languages/ko.ftl", "aside"].map((it) => join(site.folder, it));
  renameSync(file, aside);
  await site.open("", "Menu");
  await changeLanguage(site);
  await site.expectNotice("ko.ftl is left out: its download failed");
  renameSync(aside, file);
  await site.press("Enter");
  await site.until("English", () => site.saves(), (saves) => saves.settings?.includes('"en"'));
  await site.press("Enter");
  await site.expect("한국어", "#screen");
  assert.equal((await site.page.evaluate("noticesShown")).match(/download failed/g).length, 1);
  site.faults.length = 0;
});
