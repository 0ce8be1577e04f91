import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { COMPUTER, find, showsBoard, siteTest } from "./rig.js";

async function visitOnce(site) {
  await site.open("", "Menu");
  await site.page.waitForFunction("navigator.serviceWorker.controller");
}

/** Loads the page, and returns how many copies are kept once it has heard whether there is a newer one. */
async function copiesAfterUpdate(site) {
  await site.page.addInitScript("navigator.serviceWorker.addEventListener('message', () => (window.hasHeard = true))");
  await site.open("", "Menu");
  await site.page.waitForFunction("window.hasHeard");
  return (await site.page.evaluate("caches.keys()")).length;
}

siteTest("a second visit waits for no server, and a failing one spoils nothing", COMPUTER, async (site) => {
  await visitOnce(site);
  assert.equal(await copiesAfterUpdate(site), 1);
  const logIn = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>Log in");
  for (site.outage of [(response) => response.writeHead(503).end(), logIn]) assert.equal(await copiesAfterUpdate(site), 1);
  site.outage = () => {};
  await site.open("?game=snake", "Snake | ready");
  site.unplug();
  await site.open("?game=bombs&seed=7", "Bombs | playing");
  await site.see("the board", showsBoard);
});

siteTest("a changed asset is taken up when it arrives, and so is its return", COMPUTER, async (site) => {
  await visitOnce(site);
  const [wall, magenta] = [join(site.folder, "assets/themes/glyph/bombs/wall.png"), [255, 0, 255]];
  const original = readFileSync(wall);
  writeFileSync(wall, PNG.sync.write({ width: 1, height: 1, data: Buffer.from([...magenta, 255]) }));
  await site.open("?game=bombs&seed=7", "Bombs | playing");
  await site.see("magenta walls", (frame) => find(frame, magenta).count > 20_000);
  writeFileSync(wall, original);
  await site.open("?game=bombs&seed=7", "Bombs | playing");
  await site.see("the old walls", (frame) => showsBoard(frame) && find(frame, magenta).count === 0);
  assert.doesNotMatch(await site.page.evaluate("noticesShown"), /new version/);
});

siteTest("a new build is announced, and played whole from the next load on", COMPUTER, async (site) => {
  await visitOnce(site);
  for (const file of ["main.js", "solver.js"]) appendFileSync(join(site.folder, file), "globalThis.isNewBuild = true;");
  await site.open("", "Menu");
  await site.expectNotice("A new version has arrived");
  assert.equal(await site.page.evaluate("import('./solver.js').then(() => window.isNewBuild)"), undefined);
  site.unplug();
  assert.equal(await copiesAfterUpdate(site), 1);
  assert(await site.page.evaluate("isNewBuild"));
});

siteTest("a hard reload takes up a new build, whose solver an older tab never gets", COMPUTER, async (site) => {
  await visitOnce(site);
  const older = site.page;
  await site.newTab();
  await copiesAfterUpdate(site);
  appendFileSync(join(site.folder, "solver.js"), "throw new Error('of another build');");
  await Promise.all([site.page.waitForEvent("load"), site.devtools.send("Page.reload", { ignoreCache: true })]);
  await site.page.waitForFunction("window.hasHeard");
  assert.match(await site.page.evaluate("fetch('solver.js').then((it) => it.text())"), /of another build/);
  await site.page.close();
  site.page = older;
  await site.page.evaluate(() => {
    history.pushState(null, "", "?game=bombs");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await site.expect("Bombs | playing");
});

siteTest("a site that has been taken down gives up its address", COMPUTER, async (site) => {
  await visitOnce(site);
  site.outage = (response) => response.writeHead(404, { "content-type": "text/html" }).end("Somebody else's page");
  assert.equal(await copiesAfterUpdate(site), 0);
  await site.page.reload();
  await site.expect("Somebody else's page", "body");
  site.faults.length = 0;
});

siteTest("a kept build that cannot start is replaced", COMPUTER, async (site) => {
  await visitOnce(site);
  const main = join(site.folder, "main.js");
  const sound = readFileSync(main);
  appendFileSync(main, "throw new Error('broken');");
  assert.equal(await copiesAfterUpdate(site), 2);
  writeFileSync(main, sound);
  await site.page.reload();
  await site.expect("broken", "#message");
  const countWhole = "caches.keys().then((all) => Promise.all(all.map(async (cacheName) => !!(await caches.match('?whole', { cacheName })))))";
  await site.until("a mended copy", () => site.page.evaluate(countWhole), (all) => all.filter(Boolean).length === 2);
  await site.page.click("#reload");
  await site.expect("Menu");
});
