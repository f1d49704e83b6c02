// The app's worker. Whatever comes waits for a turn with the store, and is stored before the page
// hears of it.

import init, { App, SIZE } from "./app.js";
import { onStoreWanted } from "./locks.js";
import { beginTurn, endTurn, isKept, keep, openStore } from "./store.js";
import { prepareThinkers } from "./thinkers.js";

/** A longer wait for another tab is worth a word. */
const PATIENCE_MS = 3000;

/** @type {App} */
let app;
let isSeen = true;
let waking = 0;
/** What is to be done in the next turn. @type {(() => unknown)[]} */
const jobs = [];
let queue = Promise.resolve();

/** @param {FromApp} message */
const tell = (message) => postMessage(message);

/** After a failure nothing more is done. @param {() => unknown} step */
function enqueue(step) {
  queue = queue.then(step).then(() => {}, fail);
}

/** @param {unknown} error */
function fail(error) {
  tell({ failure: "" });
  console.error(error);
  return new Promise(() => {});
}

async function download() {
  const response = await fetch(new URL("app.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let [size, told] = [0, 0];
  const counter = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      out.enqueue(chunk);
      if (size - told < SIZE / 100) return;
      told = size;
      tell({ progress: size / SIZE });
    },
  });
  // Not every server knows this type.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

/** @param {{id: string, address: string}} tab */
async function start({ id, address }) {
  const program = await download().catch((error) => {
    const isTooOld = error instanceof WebAssembly.CompileError;
    const cause = isTooOld ? "this browser can't run it" : "the connection failed";
    tell({
      failure: `Parlour couldn't be loaded, because ${cause}.`,
    });
    return new Promise(() => {});
  });
  await init({ module_or_path: program });
  prepareThinkers(program, fail, (...answer) => inTurn(() => app.hear(...answer)));
  app = new App(await patiently(openStore()), id, address);
}

/** @type {<T>(wait: Promise<T>) => Promise<T>} */
async function patiently(wait) {
  let hasTold = false;
  const telling = setTimeout(() => {
    hasTold = true;
    tell({ isWaiting: true });
  }, PATIENCE_MS);
  const result = await wait;
  clearTimeout(telling);
  if (hasTold) tell({ isWaiting: false });
  return result;
}

async function turn() {
  await patiently(beginTurn());
  for (const job of jobs.splice(0)) await job();
  app.advance(isSeen);
  await keep();
  if (!isKept()) app.warn();
  let output = app.output();
  for (; output instanceof Uint8Array; output = app.output()) tell({ file: new Blob([output]) });
  if (output) tell({ frame: output });
  clearTimeout(waking);
  const pause = app.pause();
  if (pause !== undefined) waking = self.setTimeout(inTurn, pause);
  // A tab that is out of sight may be frozen at any moment, and must then hold nothing.
  if (!isSeen) endTurn();
}

/** @param {() => unknown} job */
function inTurn(job = () => {}) {
  if (jobs.push(job) === 1) enqueue(turn);
}

/** @param {string | Blob} input */
async function obey(input) {
  if (typeof input === "string") app.obey(input);
  else app.open(new Uint8Array(await input.arrayBuffer()));
}

onStoreWanted(() => enqueue(endTurn));
/** @param {MessageEvent<ToApp>} event */
self.onmessage = ({ data }) => {
  if ("start" in data) return enqueue(() => start(data.start));
  if ("input" in data) return inTurn(() => obey(data.input));
  isSeen = data.isSeen;
  inTurn();
};
