// Times a first and a second visit up to the first move, behind a line of 10 Mbit/s.
// Run it with `web/test --small web/benches/first-move.js`.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { COMPUTER, siteTest } from "../tests/rig.js";

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PACKET_BYTES = 16_384;

/** Has the site gzip its files, and send them all down one line. Returns a count of the bytes sent. */
function throttle(site) {
  const files = readdirSync(site.folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  const packed = new Map(files.map((path) => [path, gzipSync(readFileSync(join(site.folder, path)))]));
  const line = { sent: 0, freeAt: 0 };
  const trickle = async (response, bytes) => {
    await sleep(ROUND_TRIP_MS);
    for (let at = 0; at < bytes.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = bytes.subarray(at, at + PACKET_BYTES);
      // A timer that is a little late costs the line nothing.
      line.freeAt = Math.max(line.freeAt, performance.now() - 10) + packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, line.freeAt - performance.now()));
      line.sent += packet.length;
      response.write(packet);
    }
    response.end();
  };
  site.send = (response, file, headers) => {
    const bytes = packed.get(file) ?? gzipSync(readFileSync(join(site.folder, file)));
    trickle(response.writeHead(200, { ...headers, "content-encoding": "gzip" }), bytes);
  };
  return line;
}

for (const query of ["?game=bamboo", "?game=bombs&seed=7"]) {
  siteTest(query, COMPUTER, async (site) => {
    const line = throttle(site);
    for (const [visit, key, steps] of [["first", "ArrowDown", 1], ["second", "ArrowUp", 2]]) {
      const [began, before] = [performance.now(), line.sent];
      await site.open(query, "playing");
      await site.page.waitForSelector("#cover", { state: "hidden" });
      const megabytes = (line.sent - before) / 1e6;
      await site.press(key);
      await site.expect(`Steps ${steps}`);
      console.log(`${query}, ${visit} visit: ${((performance.now() - began) / 1000).toFixed(1)} s, after ${megabytes.toFixed(2)} MB`);
      await site.page.waitForFunction("navigator.serviceWorker.controller");
    }
  });
}
