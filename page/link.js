// The socket to the server, which is opened again whenever it is lost. This module runs ahead of the
// others, so that the first frame is on its way while they load.

/** How often the server is asked for a sign of life, and how long it has to give one. */
const PULSE_MS = 4000;
/** The same, while a clock runs. */
const TIMED_PULSE_MS = 1500;
const RETRY_MS = 1000;
const LOST = "The page has lost touch with the server, and keeps trying. Your games are saved.";

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} show
 * @property {(trouble: string, isFinal: boolean) => void} fail
 * @property {() => boolean} isTimed
 */

/** @type {PromiseWithResolvers<Listener>} */
const { promise: listener, resolve } = Promise.withResolvers();
export const listen = resolve;
/** @type {Listener["fail"]} */
const fail = (trouble, isFinal) => listener.then((it) => it.fail(trouble, isFinal));
/** @type {WebSocket | null} */
let socket = null;
/** @type {Frame | null} */
let latest = null;
let sent = 0;
let isAnswered = true;
let retry = 0;
let beating = 0;

/** The key leaves the address, so that a bookmark or a shared screen doesn't show it. */
function key() {
  const given = new URLSearchParams(location.search).get("key");
  try {
    if (given) localStorage.setItem("key", given);
    if (given) history.replaceState(history.state, "", location.pathname);
    return localStorage.getItem("key") ?? "";
  } catch {
    return given ?? "";
  }
}

export const isGuest = location.pathname.startsWith("/join/");

/** The name by which a guest's seat knows this browser again. */
let browser = crypto.getRandomValues(new Uint32Array(4)).join("-");
try {
  browser = localStorage.getItem("browser") ?? browser;
  if (isGuest) localStorage.setItem("browser", browser);
} catch {
  // Then the name lasts as long as the page.
}

/** The browser that the command opens has no key, but a ticket that is good for it once. */
async function enter() {
  const ticket = new URLSearchParams(location.search).get("ticket");
  if (!ticket) return connect();
  const query = new URLSearchParams({ ticket, key: key() });
  const response = await fetch(`/key?${query}`, { cache: "no-store" }).catch(() => {});
  if (!response) return fail("The server can't be reached. Reload to try again.", true);
  const text = await response.text();
  history.replaceState(null, "", response.ok ? `?key=${text}` : location.pathname);
  if (response.ok) connect();
  else fail(text, true);
}

export function connect() {
  hangUp();
  const query = new URLSearchParams(
    isGuest ? { browser } : { key: key(), tab: history.state?.tab ?? "" },
  );
  const address = `${location.host}/socket${location.pathname}?${query}`;
  socket = new WebSocket(`ws://${address}`);
  socket.onmessage = ({ data }) => {
    isAnswered = true;
    if (data) hear(JSON.parse(data));
  };
  socket.onclose = () => (latest ? lose() : askWhy(`http://${address}`));
}

/** @param {Frame | {farewell: string}} message */
function hear(message) {
  if ("farewell" in message) {
    hangUp();
    fail(message.farewell, true);
  } else {
    latest = message;
    listener.then((it) => it.show(message));
  }
}

function hangUp() {
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  [socket, latest, sent, isAnswered] = [null, null, 0, true];
}

function lose() {
  hangUp();
  fail(LOST, false);
  retry = window.setTimeout(connect, RETRY_MS);
}

/** A socket that is refused isn't told why, but a plain request is. @param {string} address */
async function askWhy(address) {
  hangUp();
  const response = await fetch(address, { signal: AbortSignal.timeout(PULSE_MS) }).catch(() => {});
  if (socket) return;
  if (response?.status === 403 || response?.status === 503) fail(await response.text(), true);
  else lose();
}

async function beat() {
  const { isTimed } = await listener;
  pulse();
  clearTimeout(beating);
  beating = window.setTimeout(beat, latest && isTimed() ? TIMED_PULSE_MS : PULSE_MS);
}

function pulse() {
  if (document.hidden || !socket) return;
  if (!isAnswered) return lose();
  isAnswered = false;
  if (latest) socket.send("");
}

/** Whether the frame that is shown takes account of all that was sent. */
export const isSettled = () => latest?.tab.heard === sent;

/** Nothing is kept to be sent later, when it might mean something else. @param {Input | Blob} input */
export function send(input) {
  if (!latest) return;
  sent += 1;
  document.getElementById("page")?.setAttribute("aria-busy", "true");
  socket?.send(input instanceof Blob ? input : JSON.stringify(input));
}

/** @param {Action} action */
export const act = (action) => send({ act: [latest?.visit ?? 0, action] });

beat();
enter();
// A phone that has slept may hold a socket that is long dead.
document.addEventListener("visibilitychange", () => {
  isAnswered = true;
  beat();
});
addEventListener("pagehide", hangUp);
addEventListener("pageshow", (event) => event.persisted && connect());
// Another tab has been given the key of a new server.
addEventListener("storage", (event) => event.key === "key" && !socket && connect());
