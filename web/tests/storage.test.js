import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

import { COMPUTER, siteTest } from "./rig.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`../../tests/formats/${name}/backup.json`, import.meta.url))).backup;
const OLD_SAVES = Object.fromEntries(Object.entries(sample("1")).map(([key, value]) => [key, JSON.stringify(value)]));

const journal = (site) => site.page.evaluate(() => Object.keys(localStorage).filter((name) => name.endsWith(".json")));

/** A page of the site without the game. */
async function openBare(site) {
  await site.page.route("**/bare", (it) => it.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await site.page.goto(`${site.url}bare`);
}

async function open(site, name, text) {
  const chooser = site.page.waitForEvent("filechooser");
  await site.press("o");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

siteTest("saves in localStorage move to the database whole, wherever that is cut off", COMPUTER, async (site) => {
  await openBare(site);
  await site.page.evaluate((saves) => Object.entries(saves).forEach(([key, text]) => localStorage.setItem(`glyph-arcade/${key}.json`, text)), OLD_SAVES);
  const count = Object.keys(OLD_SAVES).length;

  // First in the middle of the transaction, and then in the middle of clearing up after it.
  for (const [cut, left, moved] of [["put", count, 0], ["removeItem", count - 3, count]]) {
    await site.page.reload();
    const read = await site.page.evaluate(async ([cut, keys]) => {
      const owner = cut === "put" ? IDBObjectStore.prototype : Storage.prototype;
      const real = owner[cut];
      let calls = 0;
      owner[cut] = function (...all) {
        if (++calls <= 3) return real.apply(this, all);
        if (calls === 4) this.transaction?.abort();
      };
      const { openStorage, storage } = await import("./storage.js");
      await openStorage();
      return Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    }, [cut, Object.keys(OLD_SAVES)]);
    assert.deepEqual(read, OLD_SAVES);
    assert.deepEqual([(await journal(site)).length, Object.keys(await site.saves()).length], [left, moved]);
  }

  await site.open("", "Menu");
  assert.deepEqual([await journal(site), await site.saves()], [[], OLD_SAVES]);
  await site.open("?continue", "playing | Stage 2/");
});

siteTest("a tab that has not heard of another's change loses neither", COMPUTER, async (site) => {
  await site.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const tabs = [site.page];
  await site.open("?game=bamboo&level=3", "playing");
  tabs.push(await site.newTab());
  await site.open("?game=bamboo&level=3", "playing");
  const positions = async () => Object.entries(await site.saves()).filter(([key]) => /^(positions|displaced)/.test(key)).join();
  for (const move of ["l", "d"]) {
    site.page = tabs.shift();
    await site.page.bringToFront();
    await site.play(move);
    await site.until("the move", positions, (text) => text.includes(`"actions":"${move}"`));
    await site.until("an empty journal", () => journal(site), (names) => names.length === 0);
  }
  await site.until("both", positions, (text) => ["l", "d"].every((it) => text.includes(`"actions":"${it}"`)) && !text.includes("displaced"));
});

siteTest("5,000 solved levels and 20 MB of collections are there after a reload", COMPUTER, async (site) => {
  const [solved] = Object.entries(sample("1-solutions")).filter(([key]) => key.startsWith("solved/")).map((it) => JSON.stringify(it[1]));
  await site.open("", "Menu");
  await site.page.evaluate(async ([solved, packed]) => {
    const { storage } = await import("./storage.js");
    for (let number = 0; number < 5000; number++) storage.write(`solved/${number}`, solved);
    for (const name of ["a", "b"]) storage.write(`collections/${name}`, JSON.stringify({ format: 1, name, levels: 1, saved: 0, packed }));
  }, [solved, randomBytes(7_600_000).toString("base64url")]);
  await site.expectNotice("Safari does after seven days");
  await open(site, "mine.sok", "#@  $.#");
  await site.expect("Stage 1/1");
  await site.play("r");
  await site.expect("Steps 1 |");
  const sizes = () => site.page.evaluate(async () => {
    const all = await new (await import("./database.js")).Database().readAll();
    return [[...all.keys()].filter((key) => key.startsWith("solved/")).length, all.get("collections/a")?.length + all.get("collections/b")?.length, [...all.keys()].join().includes("positions/")];
  });
  await site.until("it all", sizes, ([count, bytes, hasPosition]) => count === 5000 && bytes > 20e6 && hasPosition);
  await site.page.reload();
  await site.expect("Stage 1/1 | Steps 1 |");
});

siteTest("a document that fits nowhere holds up no other, and a tab without the database deletes nothing", COMPUTER, async (site) => {
  await openBare(site);
  await site.page.evaluate(async () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
      return text.length > 1e6 ? this.transaction.abort() : put.call(this, text, key);
    };
    const { openStorage, storage } = await import("./storage.js");
    await openStorage();
    storage.write("collections/large", "x".repeat(6e6));
    storage.write("drafts/1", "old");
    storage.write("drafts/2", "new");
    storage.remove("drafts/1");
  });
  await site.until("the newer draft alone", () => site.saves(), (saves) => JSON.stringify(saves) === '{"drafts/2":"new"}');

  for (const opens of [false, true]) {
    await site.page.reload();
    await site.page.evaluate(async (opens) => {
      const { openStorage, storage } = await import("./storage.js");
      await (opens ? openStorage() : [storage.write("drafts/2", "other"), storage.remove("drafts/2")]);
    }, opens);
  }
  assert.deepEqual(await site.saves(), { "drafts/2": "new" });
});

siteTest("a full database is told of, and what fits in the journal is still kept", COMPUTER, async (site) => {
  await site.context.addInitScript(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = function () {
      if (!this.transaction.isCut) this.transaction.abort();
      this.transaction.isCut = true;
    };
  });
  await site.open("?game=bamboo", "playing");
  await site.play("r");
  await site.expect("Steps 1 |");
  await site.page.reload();
  await site.expect("Steps 1 |");
  await open(site, "large.sok", `#@ $.#\n\n${randomBytes(6_000_000).toString("base64").replace(/[+/]/g, " ")}`);
  await site.expectNotice("The game cannot save");
});

siteTest("a page that is left lets go of the database, and on a return finishes only the writes that are still wanted", COMPUTER, async (site) => {
  await site.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await openBare(site);
  const left = site.page;
  await left.evaluate(async () => {
    const { openStorage, reportOnStorage, storage } = await import("./storage.js");
    await openStorage();
    window.news = [];
    reportOnStorage((it) => window.news.push(it));
    const get = IDBObjectStore.prototype.get;
    await new Promise((resolve) => {
      // The first transaction never ends by itself, as in a frozen page.
      IDBObjectStore.prototype.get = function (key) {
        IDBObjectStore.prototype.get = get;
        const spin = () => (this.get(key).onsuccess = spin);
        resolve(spin());
        return this.get(key);
      };
      storage.write("settings", "older");
      storage.write("positions/small", "noted");
      storage.write("positions/large", "x".repeat(6e6));
    });
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  });
  await site.newTab();
  await openBare(site);
  assert.deepEqual(Object.keys(await site.saves()), []);
  await site.page.evaluate(async () => {
    const { openStorage, storage } = await import("./storage.js");
    await openStorage();
    storage.write("settings", "newer");
  });
  await site.until("the next page's write", () => site.saves(), (saves) => saves.settings === "newer");

  await left.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  const saves = await site.until("the large one", () => site.saves(), (it) => "positions/large" in it);
  assert.deepEqual([saves.settings, saves["positions/small"]], ["newer", "noted"]);
  assert.equal(await left.evaluate(async () => (await import("./storage.js")).storage.read("settings")), "newer");
  assert(!(await left.evaluate("news")).includes("failed"));
});

siteTest("the game starts while another page locks the database, keeps its moves, and leaves the settings alone", COMPUTER, async (site) => {
  await openBare(site);
  const locker = site.page;
  await locker.evaluate(async () => {
    const { openStorage, storage } = await import("./storage.js");
    storage.write("settings", '{"format":1,"themes":{"bamboo":"contrast"}}');
    await openStorage();
    const request = indexedDB.open("glyph-arcade");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const table = request.result.transaction("saves", "readwrite").objectStore("saves");
    const spin = () => window.isDone || (table.get("settings").onsuccess = spin);
    spin();
  });
  await site.newTab();
  await site.open("?game=bamboo", "playing");
  await site.expectNotice("saves shut for now");
  await site.press("m");
  await site.play("r");
  await site.expect("Steps 1 |");
  await locker.evaluate("isDone = true");
  await site.page.reload();
  await site.expect("Steps 1 |");
  assert.match((await site.saves()).settings, /contrast/);
});
