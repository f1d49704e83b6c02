// The host of the site: the app runs in a worker. It takes the place of page/host.js.

import { endWait, noteProgress, showWait } from "./loading.js";
import { script } from "./scripts.js";
import { keepOffline } from "./updates.js";

const FAILED =
  "Parlour has stopped, because of a fault or for want of memory. What you saw is saved.";
const TOO_OLD = "This browser can't run parlour. It needs one from 2023 or later.";

export const abilities = { friends: false, links: true, uploadMb: 64 };
export const isGuest = false;

/** @type {import("./link.js").Page} */
let page;
/** @type {Worker | null} */
let worker = null;
let hasStarted = false;

/** It is after the `#`, so that any server will do, and none hears what a link holds. */
export const address = () => location.hash.slice(1) || "/";

/** @param {string} address */
export const urlOf = (address) => location.pathname + (address === "/" ? "" : `#${address}`);

/** @param {ToApp} message */
const tell = (message) => worker?.postMessage(message);

/** @param {string | Blob} input */
export function post(input) {
  if (!hasStarted) showWait();
  if (!hasBeenUsed()) navigator.storage?.persist?.().catch(() => {});
  remember();
  tell({ input });
}

function hasBeenUsed() {
  try {
    return localStorage.getItem("used") !== null;
  } catch {
    return false;
  }
}

function remember() {
  try {
    localStorage.setItem("used", "yes");
  } catch {
    // Then the next visit begins as a first one does.
  }
}

export async function connect() {
  hangUp();
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const first = address() === "/" && !hasBeenUsed() && (await firstMenu());
  if (first) page.show({ ...first, tab: { ...first.tab, id } });
  else showWait();
  worker = new Worker(script("./worker.js"), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => stop(hasStarted ? FAILED : TOO_OLD);
  tell({ start: { id, address: address() } });
  tell({ isSeen: !document.hidden });
}

/** A newcomer's menu, which can be read while the app is on its way.
 * @returns {Promise<Frame | undefined>} */
const firstMenu = () =>
  fetch(new URL("menu.json", import.meta.url))
    .then((it) => it.json())
    .catch(() => {});

/** @param {FromApp} message */
function hear(message) {
  if ("progress" in message) return noteProgress(message.progress);
  if ("failure" in message) return stop(message.failure || FAILED);
  if ("file" in message) return page.receive(message.file);
  if (!hasStarted) keepOffline(isIdle);
  hasStarted = true;
  endWait();
  if ("frame" in message) {
    page.show(JSON.parse(message.frame));
  } else if (message.isWaiting) {
    page.fail(
      "Parlour is waiting for its storage. If it is open in another tab, close that.",
      false,
    );
  } else {
    const frame = page.latest();
    if (frame) page.show({ ...frame, notices: [] });
  }
}

/** Whether a reload would interrupt nothing, and lose nothing. */
function isIdle() {
  const [frame, isBusy] = [page.latest(), document.querySelector("dialog[open], [aria-busy=true]")];
  return frame?.depth === 1 && !frame.tab.warning && !frame.tab.hasUnsaved && !isBusy;
}

/** @param {string} why */
function stop(why) {
  hangUp();
  page.fail(why, true);
}

export function hangUp() {
  worker?.terminate();
  [worker, hasStarted] = [null, false];
  endWait();
  page.forget();
}

/** @param {import("./link.js").Page} its */
export function start(its) {
  page = its;
  connect();
  document.addEventListener("visibilitychange", () => tell({ isSeen: !document.hidden }));
  addEventListener(
    "beforeunload",
    (event) => page.latest()?.tab.hasUnsaved && event.preventDefault(),
  );
}
