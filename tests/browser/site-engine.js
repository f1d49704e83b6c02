// The site's Reversi engine as a command, for `games bench --peer` and `games match`.
//
//   node site-engine.js solve           each position on standard input
//   node site-engine.js search DEPTH    the same, to a depth
//   node site-engine.js gtp MS          plays, with so long for each move

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { FILES, FOLDER, VERSION } from "./built.js";

const TO_THE_END = 60;
/** As the site has. */
const TABLE_MB = 8;
const [mode, amount] = [process.argv[2], Number(process.argv[3] ?? TO_THE_END)];

Reflect.set(globalThis, "navigator", {});
/** @type {typeof import("../../site/app.js")} */
const app = await import(pathToFileURL(resolve(FOLDER, VERSION, "app.js")).href);
const program = new Uint8Array(Buffer.from(FILES.get(`${VERSION}/app.wasm`) ?? ""));
await app.default({ module_or_path: await WebAssembly.compile(program) });
const engine = new app.Bench("simd128", TABLE_MB);

let moves = "";

/** GTP leaves passes out. */
function choose() {
  const best = (/** @type {string} */ line) =>
    JSON.parse(engine.search(line, TO_THE_END, amount)).move;
  const move = best(moves);
  return move === "pass" ? best(`${moves} pass`) : move;
}

/** @param {string} line */
function obey(line) {
  const [command, , square = ""] = line.toLowerCase().split(" ");
  const played = command === "genmove" ? choose() : square;
  if (command === "clear_board") moves = "";
  else if (/^[a-h][1-8]$/.test(played)) moves += played;
  return `= ${command === "genmove" ? played : ""}\n`;
}

for await (const line of createInterface(process.stdin)) {
  if (line === "quit") break;
  console.log(mode === "gtp" ? obey(line) : engine.search(line, amount));
}
process.exit();
