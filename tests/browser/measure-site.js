// Prints the figures of the site in docs/development/benchmarks.md. It reads /proc, so it needs Linux.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { FILES, VERSION } from "./built.js";
import { Person, PHONE } from "./person.js";
import { Site } from "./site.js";
import { launch } from "./support.js";

const SLOWDOWN = 4;
const REVIEWS = 5;
const SLICE_MS = 4;

const [browser, site] = [await launch(), await new Site().start()];
const tools = await browser.newBrowserCDPSession();

/** @param {Iterable<string>} names */
const weight = (names) =>
  `${Math.round([...names].reduce((sum, it) => sum + gzipSync(FILES.get(it) ?? "").length, 0) / 1000)} KB`;

/** @param {number[]} times */
function spread(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${times.length}`;
}

/** The tab's process, which has its workers too. It is the renderer that has worked most. */
async function tabProcess() {
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter((it) => it.type === "renderer");
  return renderers.sort((a, b) => b.cpuTime - a.cpuTime)[0]?.id ?? Number.NaN;
}

/** The browser's own throttle spares workers, so this stops the whole tab for most of the time.
 * @type {<T>(work: () => Promise<T>) => Promise<T>} */
async function slowed(work) {
  const id = await tabProcess();
  let isOn = true;
  const brake = async () => {
    while (isOn) {
      const start = performance.now();
      await sleep(SLICE_MS);
      process.kill(id, "SIGSTOP");
      await sleep((SLOWDOWN - 1) * (performance.now() - start));
      process.kill(id, "SIGCONT");
    }
  };
  const done = work().finally(() => {
    isOn = false;
  });
  return (await Promise.all([done, brake()]))[0];
}

/** In the page: clicks, and gives the time until each selector is drawn. @param {string[]} selectors */
async function timed([target = "", ...selectors]) {
  const [start, times] = [performance.now(), /** @type {number[]} */ ([])];
  /** @type {HTMLElement} */ (document.querySelector(target)).click();
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    times.push(performance.now() - start);
  }
  return times;
}

/** In the page: the time that the engine takes.
 * @param {{folder: string, positions: string[], depth: number}} task */
async function searchAll({ folder, positions, depth }) {
  /** @type {typeof import("../../site/app.js")} */
  const app = await import(new URL(`${folder}/app.js`, location.href).href);
  const bytes = await (await fetch(`${folder}/app.wasm`)).arrayBuffer();
  await app.default({ module_or_path: await WebAssembly.compile(bytes) });
  const [start, engine] = [performance.now(), new app.Bench("simd128", 8)];
  for (const position of positions) engine.search(position, depth);
  engine.free();
  return performance.now() - start;
}

let release = () => {};
site.delay = new Promise((done) => (release = () => done(null)));
const me = await Person.at(browser, site.address, PHONE);
await me.settle();
console.log(`gzipped: ${weight(FILES.keys())} in all, and ${weight(site.sent)} for the menu`);
release();

const [firsts, wholes] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
const file = `${site.home}/games.txt`;
site.run("match", "reversi", "5", "5", "--games=30", "--seed=1", `--save=${file}`);
const games = site.run("convert", file, "--to=transcript").trim().split("\n");
for (const moves of games.slice(0, REVIEWS)) {
  await me.open(site.address);
  await me.drop({ "game.txt": moves });
  await me.press("Go to the end of this line");
  const steps = ["[aria-keyshortcuts=w]", ".graph", ".accuracy"];
  const [first = 0, whole = 0] = await slowed(() => me.page.evaluate(timed, steps));
  firsts.push(first);
  wholes.push(whole);
}
console.log(`slowed ${SLOWDOWN} times, a review's first results: ${spread(firsts)}`);
console.log(`  and all of it: ${spread(wholes)}`);

// With values on, a search runs all the time.
await me.press("Menu", "Home", /change the terms of Reversi/, "A person on this device");
await me.press("Start the game", "More", /^Values/);
const moves = [];
for (let made = 1; made <= 20; made++) {
  await sleep(300);
  const steps = [".cell[data-move]", `.moves .move:nth-child(${made + 1})`];
  moves.push(...(await me.page.evaluate(timed, steps)));
}
console.log(`from a tap to its move being stored and drawn, during a search: ${spread(moves)}`);

const status = `/proc/${await tabProcess()}/status`;
let most = 0;
const weighing = setInterval(() => {
  const own = readFileSync(status, "utf8").matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g);
  most = Math.max(
    most,
    [...own].reduce((sum, it) => sum + Number(it[1]), 0),
  );
}, 50);
// All three workers are put to use, with each game's tables.
for (const game of ["Reversi", "Connect Four"]) {
  await me.press(
    "Menu",
    "Home",
    new RegExp(`change the terms of ${game}`),
    "Level 10",
    "Start the game",
  );
  await me.press("More", /^Values/, "Values");
  for (let made = 0; made < 8; made++) {
    await me.press("Hint");
    await me.touch(me.page.locator(".board[data-turn] .cell[data-move]").last());
    if (await me.page.locator(".result").count()) break;
  }
}
clearInterval(weighing);
console.log(`the tab's most memory: ${most >> 10} MB, beside the browser's own code`);

await me.open(`${site.address}manifest.json`);
for (const [task, made, depth] of /** @type {const} */ ([
  ["searching", 25, 16],
  ["solving", 40, 20],
])) {
  const positions = games.map((it) => it.slice(0, 2 * made));
  writeFileSync(file, positions.join("\n"));
  const ratios = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    site.run(
      "bench",
      "search",
      file,
      `--depth=${depth}`,
      "--threads=1",
      "--hash=8",
      "--instructions=avx2",
    );
    const native = performance.now() - start;
    ratios.push(
      (await me.page.evaluate(searchAll, { folder: VERSION, positions, depth })) / native,
    );
  }
  console.log(`${task}, over the time of AVX2: ${ratios.map((it) => it.toFixed(2)).join(", ")}`);
}
await me.close();
await Promise.all([browser.close(), site.close()]);
