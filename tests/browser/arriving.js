// How the site arrives: on a first visit, offline, in a new version, and by a shared link.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FILES, VERSION } from "./built.js";
import { Person, PHONE } from "./person.js";
import { Site } from "./site.js";
import { browser, startForTwo, visit } from "./visit.js";

/** @param {Iterable<string>} names */
const gzipped = (names) =>
  [...names].reduce((sum, name) => sum + gzipSync(FILES.get(name) ?? "").length, 0);

/** @param {Person} me */
const isKept = (me) => me.page.waitForFunction(() => navigator.serviceWorker.controller);

/** @param {Person} me */
const running = (me) => me.page.locator("script").first().getAttribute("src");

test("the menu comes first, and whoever goes on sees the rest arrive", async (context) => {
  assert(gzipped(FILES.keys()) <= 5.5e6);
  const site = await new Site().start();
  context.after(() => site.close());
  let release = () => {};
  site.delay = new Promise((done) => (release = () => done(null)));
  const me = await Person.at(browser, site.address, PHONE);
  await me.inspect("site-first-menu");
  assert(gzipped(site.sent) <= 300e3);
  await me.control("Play Reversi").tap();
  await me.page
    .locator("[role=progressbar]:is([aria-valuenow^='4'], [aria-valuenow='50'])")
    .waitFor();
  release();
  await me.type("f5");
  await me.control(/^2\./).waitFor();

  const tools = await me.page.context().newCDPSession(me.page);
  await isKept(me);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );
  await me.close();
});

visit("after one visit it plays and reviews offline", "/", async (me, site) => {
  await isKept(me);
  await site.kill();
  await me.press("Play Reversi");
  await me.type("f5");
  await me.control(/^2\./).waitFor();
  await me.open(site.address);
  await me.press(/^Go on with your game/, "Resign", "Resign", "Review");
  await me.sees("What decided the game");
});

visit("a new version comes whole, and waits for every game", "/play/reversi", async (me, site) => {
  assert(site instanceof Site);
  /** The state that the newest version has come to. */
  const check = () =>
    me.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((done) => (worker.onstatechange = done));
      return worker?.state;
    });
  await me.type("f5");
  await isKept(me);
  site.publish("v-000000000a");
  site.files.set("v-000000000a/rest.js", "// half of it");
  assert.equal(await check(), "redundant");
  site.publish("v-000000000b");
  assert.equal(await check(), "installed");

  const second = await me.inNewTab(site.address);
  await second.settle();
  await me.page.bringToFront();
  await me.page.reload();
  await me.touch(me.cell(/a legal move/).first());
  for (const tab of [me, second]) assert.equal(await running(tab), `${VERSION}/link.js`);
  await second.page.close();
  await me.control("Back").tap();
  await me.page.locator("script[src^='v-000000000b']").first().waitFor({ state: "attached" });
  await site.kill();
  await me.press(/^Go on with your game/);
  await me.control(/^4\./).waitFor();
});

visit("a game, a position and a puzzle are shared as links", "/new/reversi", async (me, site) => {
  await me.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await me.sees(/copied\./i);
    return me.page.evaluate(() => navigator.clipboard.readText());
  };
  await startForTwo(me, "f5d6c3");
  await me.press("More", /^Share or export/);
  await me.inspect("site-share");
  const links = [];
  for (const name of ["A link to this game", "A link to this position"]) {
    await me.touch(me.page.getByRole("region", { name }).getByRole("button", { name: "Copy" }));
    links.push(await copied());
  }
  await me.open(site.at("/puzzle/connect4"));
  await me.press("Share this puzzle");
  const [game = "", position = "", puzzle = ""] = [...links, await copied()];

  const friend = await Person.at(browser, game, PHONE);
  await friend.cell(/^c3, Black, the last move/).waitFor();
  await friend.page.goto(position);
  await friend.control("3. c3").waitFor({ state: "detached" });
  await friend.cell(/^c3, Black/).waitFor();
  await friend.page.goBack();
  await friend.control("3. c3").waitFor();
  await friend.page.goto(`${puzzle}.`);
  await friend.sees(`Puzzle ${me.path.split("/").at(-1)}`);
  await friend.page.goto(game.slice(0, -5));
  await friend.sees("This link was cut short or changed");
  await friend.open(`${site.address}#<img/src=x>`);
  await friend.sees(/There is no page at .*img\/src=x/);
  await friend.close();
});

visit("the vector path searches as the portable one and the program do", "/", async (me, site) => {
  const game =
    "f5f6c4e3f2c3c2c6d3b4b5d2c5c1b3a5a4a3e1b6c7c8f7e6a6a7d6f3f4g4g5e7e8g3e2f1b1d1g1h6d7g6";
  for (const [length, depth] of /** @type {const} */ ([
    [12, 10],
    [26, 10],
    [42, 18],
  ])) {
    const [position, file] = [game.slice(0, 2 * length), join(site.home, "position")];
    writeFileSync(file, position);
    const native = site.run("bench", "search", file, "--threads=1", "--hash=8", `--depth=${depth}`);
    const [vector, portable] = await me.page.evaluate(
      async ({ folder, position, depth }) => {
        /** @type {typeof import("../../site/app.js")} */
        const app = await import(new URL(`${folder}/app.js`, location.href).href);
        const bytes = await (await fetch(`${folder}/app.wasm`)).arrayBuffer();
        await app.default({ module_or_path: await WebAssembly.compile(bytes) });
        const sets = /** @type {const} */ (["simd128", "portable"]);
        return sets.map((it) => JSON.parse(new app.Bench(it, 8).search(position, depth)));
      },
      { folder: VERSION, position, depth },
    );
    assert.deepEqual(vector, portable);
    assert(native.includes(`: ${vector.nodes.toLocaleString("en")} nodes`), native);
  }
});

visit(
  "a long search holds nothing up, and stops when it is told to",
  "/new/reversi",
  async (me) => {
    await startForTwo(me, "f5f6c4e3f2c3c2c6d3b4b5d2c5c1b3a5a4a3e1b6c7c8f7e6");
    await me.press("More", /^Review/, "More");
    await me.control(/^Deeper/).tap();
    await me.control(/^7\. c2/).tap();
    await me.sees("Move 7 of 24");
    await me.control("Stop").tap();
    await me.sees("The review was stopped");
  },
);
