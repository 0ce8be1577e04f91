// These tests know the page only by its accessibility tree, as a screen reader does.

import assert from "node:assert/strict";
import { COMPUTER, PHONE, siteTest } from "./rig.js";

/** Waits until the tree holds words that match `pattern`. The status line does not count. */
async function hear(site, pattern) {
  const listen = async () => (await site.page.locator("body").ariaSnapshot()).replace(/^- status.*$/m, "");
  return pattern.exec(await site.until(pattern, listen, (words) => pattern.test(words)));
}

/** Turns "Row 1: wall times 2, Panda. Row 2: …" into the thing on each "row,column". */
function boardOf(reading) {
  const things = new Map();
  for (const [, row, list] of reading.matchAll(/Row (\d+): (.*?)\./g)) {
    const runs = list.split(", ").map((run) => run.split(" times "));
    runs.flatMap(([thing, count = 1]) => Array(Number(count)).fill(thing)).forEach((thing, x) => things.set(`${row},${x + 1}`, thing));
  }
  return things;
}

/** The shortest way for a board with one poop, as the words that each step should be answered with. */
function solve(things) {
  const [panda, poop, bin] = ["Panda", "Poop", "Bin"].map((name) => [...things].find(([, it]) => it === name)[0]);
  const ways = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
  const next = (cell, way) => cell.split(",").map((it, axis) => Number(it) + ways[way][axis]).join();
  const found = new Map([[`${panda} ${poop}`, []]]);
  for (const [position, steps] of found) {
    const [you, it] = position.split(" ");
    if (it === bin) return steps;
    for (const way of Object.keys(ways)) {
      const [ahead, isPush] = [next(you, way), next(you, way) === it];
      const moved = isPush ? next(it, way) : ahead;
      const after = `${ahead} ${isPush ? moved : it}`;
      const answer = `${isPush ? "Poop pushed" : "Went"} ${way}, to row ${moved.replace(",", ", column ")}`;
      if (things.get(moved) !== "wall" && !found.has(after)) found.set(after, [...steps, { way, answer }]);
    }
  }
  assert.fail("the board as it was read has no solution");
}

async function playBlind(site, press) {
  await site.page.goto(site.url);
  await hear(site, /Bombs.*1 of \d+/);
  await press("Right");
  await hear(site, /Bamboo Poop.*2 of \d+/);
  for (const stage of [1, 2]) {
    await press("Confirm");
    await hear(site, new RegExp(`stage ${stage} of 60`));
    await press("Read the board");
    const [reading] = await hear(site, new RegExp(`Panda: row.* Stage ${stage}.*`));
    for (const { way, answer } of solve(boardOf(reading))) {
      await press(way[0].toUpperCase() + way.slice(1));
      await hear(site, new RegExp(answer));
    }
    await hear(site, /Solved! 3 stars.* Next stage/);
  }
}

siteTest("keys and the accessible text lead from the menu to a solved stage 2", COMPUTER, (site) =>
  playBlind(site, (name) => site.press({ Confirm: "Enter", "Read the board": "b" }[name] ?? `Arrow${name}`)),
);

siteTest("so do the buttons that a screen reader finds on a touch screen", PHONE, (site) =>
  playBlind(site, (name) => site.page.getByRole("button", { name, exact: true }).dispatchEvent("click")),
);
