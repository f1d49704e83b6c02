// Prints the figures of the browser in docs/development/benchmarks.md. It reads /proc, so it needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Person } from "./person.js";
import { launch, Server } from "./support.js";

const [browser, server] = [await launch(), await new Server().start()];
const read = (/** @type {string} */ file) =>
  readFileSync(`/proc/${server.process?.pid}/${file}`, "utf8");

/** @type {(what: string, times: number[]) => void} */
function report(what, times) {
  const at = (/** @type {number} */ part) =>
    times.toSorted((a, b) => a - b)[Math.floor(part * (times.length - 1))]?.toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, worst ${at(1)} ms, of ${times.length}`);
}

/** The processor time that the server has taken, in milliseconds. */
const used = () =>
  read("stat")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + 10 * Number(ticks), 0);

/** The processor time that the server takes in five seconds. @param {string} when */
async function reportRest(when) {
  const before = used();
  await sleep(5000);
  console.log(`processor ${when}: ${used() - before} ms in 5 s`);
}

/** In the page: the time at which an element has been drawn. @param {string} selector */
async function drawn(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now();
}

/** In the page: plays a whole game over a socket of its own, and gives the time of each reply.
 * When the person has to pass, the computer moves again, and that is a reply of its own.
 * @param {string} game */
async function playOut(game) {
  const key = localStorage.getItem("key");
  const socket = new WebSocket(`ws://${location.host}/socket/new/${game}?key=${key}`);
  /** @type {Frame[]} */
  const inbox = [];
  let wake = () => {};
  socket.onmessage = ({ data }) => {
    inbox.push(JSON.parse(data));
    wake();
  };
  /** @type {(isWanted: (frame: Frame) => unknown) => Promise<Frame>} */
  const next = async (isWanted) => {
    for (;;) {
      const frame = inbox.shift();
      if (!frame) await new Promise((done) => (wake = () => done(null)));
      else if (isWanted(frame)) return frame;
    }
  };
  let frame = await next(Boolean);
  const act = async (/** @type {Action} */ action) => {
    socket.send(JSON.stringify({ act: [frame.visit, action] }));
    frame = await next((it) => it.tab.heard > frame.tab.heard);
  };
  await act({ set: [1, "level 5"] });
  await act({ do: ["start", ""] });
  const times = [];
  while (frame.board?.takesMove) {
    const { moves } = frame.board;
    const [row = 0, column = 0] =
      moves[Math.floor(Math.random() * moves.length)]?.at.split(",").map(Number) ?? [];
    let start = performance.now();
    await act({ cell: [row, column] });
    while (frame.busy) {
      frame = await next((it) => `${it.board?.rows}` !== `${frame.board?.rows}`);
      times.push(performance.now() - start);
      start = performance.now();
    }
  }
  socket.close();
  return times;
}

const loads = [];
let bytes = 0;
for (let round = 0; round < 5; round++) {
  const page = await browser.newPage();
  await page.addInitScript(`window.usable = (${drawn})(".game")`);
  await page.goto(server.address);
  loads.push(Number(await page.evaluate("usable")));
  bytes = await page.evaluate(
    "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)",
  );
  await page.close();
}
report("first load, until the menu is drawn", loads);
console.log(`weight: ${Math.round(bytes / 1000)} KB`);

const me = await Person.at(browser, server.address, { ...DESKTOP, reducedMotion: "no-preference" });
await me.settle();
await reportRest("with a page open");
for (const game of ["reversi", "connect4"]) {
  const before = used();
  const times = await me.page.evaluate(`Promise.all(Array(30).fill("${game}").map(${playOut}))`);
  report(`replies in 30 games of ${game} at once`, /** @type {number[][]} */ (times).flat());
  console.log(`  the server's processor time for them: ${used() - before} ms`);
}
console.log(
  `most memory: ${Math.round(Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1]) / 1024)} MB`,
);

// With values on, a search runs all the time.
await me.press(
  /change the terms of Reversi/,
  "A person on this device",
  "Start the game",
  "More",
  /^Values/,
);
const moves = [];
for (let made = 1; made <= 20; made++) {
  await sleep(300);
  const click = `document.querySelector(".cell[data-move]").click()`;
  const time = `(${drawn})(".moves .move:nth-child(${made + 1})")`;
  moves.push(
    Number(
      await me.page.evaluate(
        `(async (start) => { ${click}; return await ${time} - start })(performance.now())`,
      ),
    ),
  );
}
report("from a click to its move being drawn, during a search", moves);
await me.close();
await sleep(1500);
await reportRest("after that tab is closed");
await Promise.all([browser.close(), server.close()]);
