import assert from "node:assert/strict";
import { COMPUTER, PHONE, siteTest } from "./rig.js";

const soundtracks = (site) =>
  site.page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => /music\/tour\/(.*)/.exec(name)?.[1] ?? []));

siteTest("a stage's music is fetched only once that stage is chosen, and then plays", COMPUTER, async (site) => {
  await site.page.addInitScript(() => {
    performance.setResourceTimingBufferSize(5000);
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.loop) window.loopSeconds = this.buffer.duration;
      start.apply(this, times);
    };
  });
  await site.open("", "Menu");
  await site.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  assert.deepEqual(await soundtracks(site), []);
  await site.open("?game=dodge&mode=tour&level=2", "Dodge | ready | Stage 2/6");
  assert.deepEqual(await site.until("its music", () => soundtracks(site), (all) => all.length > 0), ["carousel.ogg"]);
  // On a busy machine a whole round may pass before the music is ready.
  const playAndListen = async () => {
    if (/ready|lost/.test(await site.page.textContent("#status"))) await site.press("Enter");
    return site.page.evaluate("window.loopSeconds");
  };
  await site.until("a loop of 32 beats", playAndListen, (seconds) => seconds === 16.384);
});

siteTest("a lost stage of the Quest is still the place after a reload, and a swipe starts it", PHONE, async (site) => {
  await site.open("?game=snake&mode=quest&level=4", "Snake | ready | Stage 4/30");
  await site.swipe("u");
  await site.expect("Snake | lost | Stage 4/30");
  await site.page.reload();
  await site.expect("Snake | ready | Stage 4/30");
});
