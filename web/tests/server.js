// Serves a copy of the built site from a sub-path.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a hang reaches this. It is no test of speed. */
export const PATIENCE = 90_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class ServedSite {
  folder = mkdtempSync(join(tmpdir(), "glyph-arcade-"));
  faults = [];
  /** While it is set, it answers every request in place of the files. */
  outage;
  server = createServer((request, response) => this.answer(request, response));

  async serve() {
    cpSync(process.env.GLYPH_ARCADE_SITE, this.folder, { recursive: true });
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${this.server.address().port}/some/where/`;
  }

  answer(request, response) {
    if (this.outage) return this.outage(response);
    const path = decodeURIComponent(new URL(request.url, this.url).pathname);
    const file = path.replace(/^\/some\/where\//, "") || "index.html";
    try {
      assert(!file.startsWith("/"));
      this.send(response, file, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    } catch {
      response.writeHead(404).end();
    }
  }

  send(response, file, headers) {
    const bytes = readFileSync(join(this.folder, file));
    response.writeHead(200, headers).end(bytes);
  }

  unplug() {
    this.server.close();
    this.server.closeAllConnections();
  }

  stop() {
    this.unplug();
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }

  async until(what, look, isRight) {
    let seen;
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(30)) {
      if (isRight((seen = await look()))) return seen;
    }
    assert.fail(`never saw ${what}, but ${seen} ${this.faults}`);
  }
}
