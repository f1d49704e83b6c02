// The workers that search, as the app's worker sees them. Each is started when it is first needed.

import { script } from "./scripts.js";
import { newSignal, raise } from "./signal.js";

/** @type {WebAssembly.Module} */
let program;
/** @type {(error: unknown) => void} */
let fail;
/** @type {(ticket: number, answer: string, isLast: boolean) => void} */
let hear;
/** By their lanes. @type {Map<string, Worker>} */
const workers = new Map();
/** By the tickets of the searches that are under way. @type {Map<number, string>} */
const signals = new Map();

/** @type {(...parts: [typeof program, typeof fail, typeof hear]) => void} */
export function prepareThinkers(...parts) {
  [program, fail, hear] = parts;
}

/** @param {string} lane */
function workerFor(lane) {
  const known = workers.get(lane);
  if (known) return known;
  const worker = new Worker(script("./thinker.js"), { type: "module" });
  worker.onmessage = (/** @type {MessageEvent<Parameters<typeof hear>>} */ { data }) =>
    hear(...data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  worker.postMessage(program);
  workers.set(lane, worker);
  return worker;
}

/** @type {(lane: string, ticket: number, search: string) => void} */
export function startSearch(lane, ticket, search) {
  const signal = newSignal();
  signals.set(ticket, signal);
  workerFor(lane).postMessage({ ticket, search, signal });
  // A hint or a review often follows, and then needn't wait for its worker to start.
  workerFor("coach");
}

/** The app does this to every search in the end. @param {number} ticket */
export function stopSearch(ticket) {
  raise(signals.get(ticket) ?? "");
  signals.delete(ticket);
}

/** A worker's memory never shrinks, so only its end gives that back. */
export function endThinkers() {
  for (const worker of workers.values()) worker.terminate();
  workers.clear();
}
