// The built site, under a sub-path of a server that sends files and no headers but their types.

import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { FILES, VERSION } from "./built.js";
import { Server } from "./support.js";

const PREFIX = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** It stands in for `games web`. Commands run over a copy of what the browser has stored. */
export class Site extends Server {
  files = new Map(FILES);
  /** The files that were sent. @type {string[]} */
  sent = [];
  /** The app's program isn't sent whole before this. @type {Promise<unknown>} */
  delay = Promise.resolve();
  http = createServer(async ({ url = "" }, response) => {
    const name = (url.startsWith(PREFIX) ? url.slice(PREFIX.length) : "?") || "index.html";
    const file = this.files.get(name);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    const bytes = Buffer.from(file ?? "");
    response.write(bytes.subarray(0, bytes.length >> 1));
    if (name.endsWith(".wasm")) await this.delay;
    response.end(bytes.subarray(bytes.length >> 1));
    this.sent.push(name);
  });

  /** @override */
  async start() {
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.http.address());
    this.address = `http://127.0.0.1:${port}${PREFIX}`;
    return this;
  }

  /** Serves the same program under the name of another version. @param {string} version */
  publish(version) {
    const renamed = (/** @type {string} */ text) => text.replaceAll(VERSION, version);
    const points = (/** @type {string} */ name) => ["sw.js", "index.html"].includes(name);
    this.files = new Map(
      [...FILES].map(([name, it]) => [renamed(name), points(name) ? renamed(`${it}`) : it]),
    );
  }

  /** @override @type {Server["stored"]} */
  async stored(person, ...words) {
    const other = await person.inNewTab(this.at("/backup"));
    const file = await other.download(other.control("Save a backup"));
    await other.page.close();
    rmSync(this.home, { recursive: true });
    this.run("restore", file);
    return super.stored(person, ...words);
  }

  /** @override */
  async kill() {
    this.http.close().closeAllConnections();
  }

  /** @override @param {string} path */
  at(path) {
    return path === "/" ? this.address : `${this.address}#${path}`;
  }
}
