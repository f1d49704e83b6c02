// What the site stores: across a kill, between tabs, from an earlier release, and when it can't.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { VERSION } from "./built.js";
import { Person, PHONE } from "./person.js";
import { Site } from "./site.js";
import { launchOptions } from "./support.js";
import { browser, startForTwo, visit } from "./visit.js";

test("a killed browser has lost no move, and gives back little time", async (context) => {
  const [site, profile] = [await new Site().start(), mkdtempSync(join(tmpdir(), "parlour-"))];
  const launch = async (/** @type {string} */ path) => {
    const session = await chromium.launchPersistentContext(profile, {
      ...launchOptions(),
      ...PHONE,
    });
    context.after(() => session.close());
    const person = new Person(await session.newPage(), PHONE);
    await person.page.goto(site.at(path));
    return person;
  };
  const me = await launch("/new/reversi");
  await me.press("5 min");
  await startForTwo(me);
  await me.type("f5", "d6");
  await me.sees("4:54");
  const session = me.page.context();
  const tools = await session.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await tools?.send("SystemInfo.getProcessInfo")) ?? {};
  const closed = once(/** @type {never} */ (session), "close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;

  const again = await launch("/");
  context.after(() => site.close().then(() => rmSync(profile, { recursive: true, maxRetries: 9 })));
  await again.press(/^Go on with your game/);
  await again.cell(/^d6, White, the last move/).waitFor();
  assert.match(await again.page.locator(".clock[data-ends]").innerText(), /^4:(5[0-6]|[34]\d)$/);
});

visit(
  "a full storage is told of, and catches up once it has room",
  "/new/reversi",
  async (me, site) => {
    const tools = await me.page.context().newCDPSession(me.page);
    const { origin } = new URL(site.address);
    await me.settle();
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await me.page.reload();
    await startForTwo(me);
    await me.type("f5");
    await me.sees(/can't be saved, but play goes on: this browser's storage/);
    await me.type("d6");
    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await me.type("c3");
    assert.deepEqual((await site.history(me))[0]?.moves, ["f5", "d6", "c3"]);
  },
);

/** A site whose worker runs this first. @type {(context: import("node:test").TestContext, code: string) => Promise<Site>} */
async function hampered(context, code) {
  const site = await new Site().start();
  context.after(() => site.close());
  site.files.set(`${VERSION}/worker.js`, `${code};${site.files.get(`${VERSION}/worker.js`)}`);
  return site;
}

test("two tabs that play at once keep both games, with or without files", async (context) => {
  for (const code of ["", "delete FileSystemFileHandle.prototype.createSyncAccessHandle"]) {
    const site = await hampered(context, code);
    const me = await Person.at(browser, site.at("/new/tictactoe"), PHONE);
    const other = await me.inNewTab(site.at("/new/connect4"));
    await Promise.all([startForTwo(me), startForTwo(other)]);
    await Promise.all([me.type(..."15928"), other.type(..."443355")]);
    // A browser that gains a file system keeps the store that it has.
    site.publish(VERSION);
    const games = (await site.history(me)).map((it) => it.moves.join(""));
    assert.deepEqual(games.sort(), ["15928", "443355"]);
    await me.close();
  }
});

test("with no storage it says so, plays on and saves a backup", async (context) => {
  const site = await hampered(context, "indexedDB.open = null");
  const me = await Person.at(browser, site.address, PHONE);
  await me.sees("storage is turned off or full");
  await me.inspect("site-no-storage");
  await me.press("Play Tic-tac-toe");
  await me.type("5");
  await me.sees("Nothing is being saved.");
  await me.inspect("site-no-storage-game");
  await me.press("Menu", /^Backup/);
  assert.equal(
    site.run("restore", await me.download(me.control("Save a backup"))),
    "Restored 1 game.\n",
  );
  await me.close();
});

test("the store of version 1 opens whole", async (context) => {
  const site = await new Site().start();
  context.after(() => site.close());
  const me = await Person.at(browser, `${site.address}manifest.json`, PHONE);
  const sample = JSON.parse(`${gunzipSync(readFileSync("tests/browser/store-v1.json.gz"))}`);
  await me.page.evaluate(async (/** @type {Record<string, number[]>} */ files) => {
    for (const [path, bytes] of Object.entries(files)) {
      const [names, options] = [path.split("/"), { create: true }];
      let folder = await navigator.storage.getDirectory();
      for (const name of names.slice(0, -1))
        folder = await folder.getDirectoryHandle(name, options);
      const file = await (await folder.getFileHandle(names.at(-1) ?? "", options)).createWritable();
      await file.write(new Uint8Array(bytes));
      await file.close();
    }
  }, sample);
  assert.equal((await site.history(me)).length, 2);
  assert.equal(
    site.run("restore", "tests/games/data/backup-v1.backup"),
    "The backup had nothing new to add.\n",
  );
  await me.close();
});
