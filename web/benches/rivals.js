// Counts the ticks that the page drops while three hard rivals think, at the fastest speed.
// Run it with `web/test --small web/benches/rivals.js`.

import { COMPUTER, siteTest } from "../tests/rig.js";

const SECONDS = 60;
/** A frame makes up this much play at most, and drops the rest. */
const MOST_CATCH_UP_MS = 250;
const TICK_MS = 90;

siteTest("three hard rivals", COMPUTER, async (site) => {
  await site.open("?game=snake&mode=battle&players=0&rivals=3&skill=hard&speed=fast&seed=7", "ready");
  await site.press("Enter");
  await site.expect("playing");
  const frames = await site.page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, SECONDS * 1000);
  const lastLong = frames.findLastIndex((ms) => ms > MOST_CATCH_UP_MS);
  const steadyFrom = frames.slice(0, lastLong + 1).reduce((sum, ms) => sum + ms, 0);
  frames.sort((one, other) => one - other);
  const dropped = frames.reduce((sum, ms) => sum + Math.ceil(Math.max(0, ms - MOST_CATCH_UP_MS) / TICK_MS), 0);
  const at = (share) => frames[Math.floor((frames.length - 1) * share)].toFixed(0);
  console.log(`${frames.length} frames: median ${at(0.5)} ms, longest ${at(1)} ms`);
  console.log(`Ticks dropped: ${dropped}, and none after ${steadyFrom.toFixed(0)} ms`);
  console.log(await site.expect("playing"));
});
