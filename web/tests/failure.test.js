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
    await site.expectNotice(cause);
    assert.equal(await site.page.locator("img").count(), 0);
  }
});

siteTest("the solver loads apart from the game, and is fetched again if that fails", COMPUTER, async (site) => {
  renameSync(join(site.folder, "solver_bg.wasm"), join(site.folder, "aside"));
  await site.open("?game=bamboo", "playing");
  await site.paste("#@ $ .#");
  await site.expect("Stage 1/1");
  await site.press("h");
  await site.expectNotice("The solver could not be loaded");
  await site.play("rRR");
  await site.expect("| won |");
  await site.open("?game=bombs", "Menu");
  await site.expectNotice("No map could be made");
  renameSync(join(site.folder, "aside"), join(site.folder, "solver_bg.wasm"));
  await site.page.evaluate(() => {
    history.pushState(null, "", "?game=bombs");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await site.expect("Bombs | playing");
  site.faults.length = 0;
});

siteTest("a task that breaks down in its worker gets a reply, and a long one reports its progress", COMPUTER, async (site) => {
  await site.open("", "Menu");
  const newsOf = (task) =>
    site.page.evaluate(async (task) => {
      const [workers, heard] = [new (await import("./tasks.js")).Workers(), []];
      await new Promise((resolve) => workers.start(1, JSON.stringify(task), (news) => heard.push(news) && news.progress === undefined && resolve()));
      return heard;
    }, task);
  // The player of this question is off its board, which makes the solver panic.
  const nonsense = { size: [2, 2], walls: [[9, 9]], goals: [], boxes: [], player: [9, 9], moves: "" };
  assert.deepEqual(await newsOf({ Hint: nonsense }), ["failed"]);

  // Thirty boxes in an open room are far too many to find a par for in time.
  const row = (marks) => `#  ${marks.repeat(10)} #`;
  const crowded = ["#".repeat(25), `#@${" ".repeat(22)}#`, ...["$ ", " $", "$ ", "  ", "  ", ". ", " .", ". ", "  "].map(row), "#".repeat(25)];
  const news = await newsOf({ FindPar: crowded });
  assert.match(news.pop().reply, /"Par"/);
  assert(news.length > 0 && news.every(({ progress }, index) => progress > (news[index - 1]?.progress ?? 0)));
});

siteTest("a failed download, a lost context and no WebGL2 are each explained", COMPUTER, async (site) => {
  for (const [file, cause] of [["game.js", "could not be loaded"], ["files.txt", "The download of files.txt failed"], ["game_bg.wasm", "game_bg.wasm failed"]]) {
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
