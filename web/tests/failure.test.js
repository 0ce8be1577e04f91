import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { COMPUTER, siteTest } from "./rig.js";

async function expectFailure(site, cause) {
  await site.expect(cause, "#message");
  assert(await site.page.isVisible("#reload"));
  site.faults.length = 0;
}

siteTest("a faulty link shows a plain notice and the menu", COMPUTER, async (site) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const [query, cause] of [
    ["?game=tetris", "no game `tetris`"],
    ["?game=bombs&seed=abc", "the seed `abc` is not a whole number"],
    [`?game=snake&mode=${encodeURIComponent(markup)}`, markup],
  ]) {
    await site.open(query, "Menu");
    await site.expect(cause, "#notice");
    assert.equal(await site.page.locator("img").count(), 0);
  }
});

siteTest("the solver loads apart from the game, and is fetched again if that fails", COMPUTER, async (site) => {
  renameSync(join(site.folder, "solver_bg.wasm"), join(site.folder, "aside"));
  await site.open("?game=bamboo", "playing");
  await site.play("rRR");
  await site.expect("| won |");
  await site.open("?game=bombs", "Menu");
  await site.expect("No map could be made", "#notice");
  renameSync(join(site.folder, "aside"), join(site.folder, "solver_bg.wasm"));
  await site.page.evaluate(() => {
    history.pushState(null, "", "?game=bombs");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await site.expect("Bombs | playing");
  site.faults.length = 0;
});

siteTest("a failed download, a lost context and no WebGL2 are each explained", COMPUTER, async (site) => {
  for (const [file, cause] of [["game.js", "could not be loaded"], ["game_bg.wasm", "game_bg.wasm failed"]]) {
    renameSync(join(site.folder, file), join(site.folder, "aside"));
    await site.page.goto(site.url);
    await expectFailure(site, cause);
    renameSync(join(site.folder, "aside"), join(site.folder, file));
  }
  await site.page.click("#reload");
  await site.expect("Menu");

  await site.page.$eval("canvas", (it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expectFailure(site, "graphics");

  await site.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await site.page.reload();
  await expectFailure(site, "need WebGL2");
});
