// Times hints in a worker against `solve` on the desktop. Run it with `benches/browser-solver`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { COMPUTER, siteTest } from "../tests/rig.js";

/** Only levels that the desktop solves this quickly count, so that a hint's time is never up. */
const MOST_SECONDS = 1;

function run(command, ...options) {
  const { stdout } = spawnSync(process.env.GLYPH_ARCADE, [command, process.argv[2], ...options, "--json"], { maxBuffer: 1 << 28 });
  return stdout.toString().trim().split("\n").map((line) => JSON.parse(line));
}

function question(rows) {
  const cells = (marks) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [[x, y]] : [])));
  const size = [Math.max(...rows.map((row) => row.length)), rows.length];
  return { size, walls: cells("#"), goals: cells(".*+"), boxes: cells("$*"), player: cells("@+")[0], moves: "" };
}

siteTest("the solver in a worker", COMPUTER, async (site) => {
  const levels = run("levels");
  const solved = run("solve", "--jobs", "1", "--time-limit", `${MOST_SECONDS}`).filter((it) => it.solution && it.seconds < MOST_SECONDS);
  await site.page.goto(site.url);
  await site.page.evaluate(async () => {
    window.solver = await WebAssembly.compile(await (await fetch("solver_bg.wasm")).arrayBuffer());
  });
  let [desktop, browser, worst] = [0, 0, 0];
  for (const { level, solution, seconds } of solved) {
    const task = JSON.stringify({ Hint: question(levels[level - 1].rows) });
    // As in the game, each task has a new worker, whose start is part of the time.
    const [reply, ms] = await site.page.evaluate(async (task) => {
      const [began, worker] = [performance.now(), new Worker("task-worker.js", { type: "module" })];
      worker.postMessage({ module: window.solver, script: "./solver.js", task });
      const news = await new Promise((resolve) => (worker.onmessage = ({ data }) => data.progress === undefined && resolve(data)));
      worker.terminate();
      return [news.reply, performance.now() - began];
    }, task);
    assert.equal(JSON.parse(reply).Hint.Solution?.moves, solution, `level ${level}`);
    [desktop, browser] = [desktop + seconds, browser + ms / 1000];
    if (seconds > 0.2) worst = Math.max(worst, ms / 1000 / seconds);
  }
  console.log(`${solved.length} levels, each with the same solution: ${desktop.toFixed(1)} s on the desktop, ${browser.toFixed(1)} s in the browser`);
  console.log(`${(browser / desktop).toFixed(2)}× in all, and ${worst.toFixed(2)}× at worst among those over 0.2 s`);
});
