// The page's line to the app, wherever its host runs that. This module runs ahead of the others, so
// that the first frame is on its way while they load.

import * as host from "./host.js";

/** A pause in typing after which the text is saved. */
const PAUSE_MS = 400;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} show
 * @property {(file: Blob) => void} receive A line with its name, and then its bytes.
 * @property {(trouble: string, isFinal: boolean) => void} fail
 * @property {() => boolean} isTimed
 */

/** @type {(listener: Listener) => void} */
export let listen = () => {};
/** @type {Promise<Listener>} */
const listener = new Promise((resolve) => {
  listen = resolve;
});
/** @type {Frame | null} */
let latest = null;
let sent = 0;
/** What is being typed, until it is sent. @type {Input | null} */
let typing = null;
let pausing = 0;

/** Whether the frame that is shown takes account of all that was sent. */
export const isSettled = () => latest?.tab.heard === sent;

/** Nothing is kept to be sent later, when it might mean something else. @param {Input | Blob} input */
export function send(input) {
  flush();
  if (!latest) return;
  sent += 1;
  document.getElementById("page")?.setAttribute("aria-busy", "true");
  host.post(input instanceof Blob ? input : JSON.stringify(input));
}

/** @param {Action} action */
export const act = (action) => send({ act: [latest?.visit ?? 0, action] });

/** Sends an action at the next pause, or before any other. Another of its kind takes its place.
 * @param {Action} action */
export function actSoon(action) {
  typing = { act: [latest?.visit ?? 0, action] };
  clearTimeout(pausing);
  pausing = window.setTimeout(flush, PAUSE_MS);
}

export function flush() {
  const input = typing;
  typing = null;
  if (input) send(input);
}

/** @typedef {typeof page} Page What a host is given of the page. */
const page = {
  /** @param {Frame} frame */
  show(frame) {
    latest = frame;
    listener.then((it) => it.show(frame));
  },
  receive: (/** @type {Blob} */ file) => listener.then((it) => it.receive(file)),
  /** @type {Listener["fail"]} */
  fail: (trouble, isFinal) => listener.then((it) => it.fail(trouble, isFinal)),
  /** The line has ended, and the next begins afresh. */
  forget() {
    [latest, sent] = [null, 0];
  },
  latest: () => latest,
  isTimed: async () => (await listener).isTimed(),
};

host.start(page);
document.addEventListener("visibilitychange", flush);
addEventListener("pagehide", () => {
  flush();
  host.hangUp();
});
addEventListener("pageshow", (event) => event.persisted && host.connect());
