// The host of `games web`: a socket to its server, which is opened again whenever it is lost. The
// site has a module of its own in this one's place.

/** How often the server is asked for a sign of life, and how long it has to give one. */
const PULSE_MS = 4000;
/** The same, while a clock runs. */
const TIMED_PULSE_MS = 1500;
const RETRY_MS = 1000;
const LOST = "The page has lost touch with the server, and keeps trying. Your games are saved.";

/** What the page may offer here. A link to this computer would be no use to anyone else. */
export const abilities = { friends: true, links: false, uploadMb: 8 };

/** @type {import("./link.js").Page} */
let page;
/** @type {WebSocket | null} */
let socket = null;
let isAnswered = true;
let retry = 0;
let beating = 0;

/** The app's address that the browser shows. */
export const address = () => location.pathname;

/** What the browser is to show for one. @param {string} address */
export const urlOf = (address) => (isGuest ? location.pathname : address) + location.search;

/** @param {string | Blob} message */
export const post = (message) => socket?.send(message);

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
  if (!response) return page.fail("The server can't be reached. Reload to try again.", true);
  const text = await response.text();
  history.replaceState(null, "", response.ok ? `?key=${text}` : location.pathname);
  if (response.ok) connect();
  else page.fail(text, true);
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
    if (data instanceof Blob) page.receive(data);
    else if (data) hear(JSON.parse(data));
  };
  socket.onclose = () => (page.latest() ? lose() : askWhy(`http://${address}`));
}

/** @param {Frame | {farewell: string}} message */
function hear(message) {
  if ("farewell" in message) {
    hangUp();
    page.fail(message.farewell, true);
  } else {
    page.show(message);
  }
}

export function hangUp() {
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  [socket, isAnswered] = [null, true];
  page.forget();
}

function lose() {
  hangUp();
  page.fail(LOST, false);
  retry = window.setTimeout(connect, RETRY_MS);
}

/** A socket that is refused isn't told why, but a plain request is. @param {string} address */
async function askWhy(address) {
  hangUp();
  const response = await fetch(address, { signal: AbortSignal.timeout(PULSE_MS) }).catch(() => {});
  if (socket) return;
  if (response?.status === 403 || response?.status === 503) page.fail(await response.text(), true);
  else lose();
}

async function beat() {
  const isTimed = await page.isTimed();
  pulse();
  clearTimeout(beating);
  beating = window.setTimeout(beat, page.latest() && isTimed ? TIMED_PULSE_MS : PULSE_MS);
}

function pulse() {
  if (document.hidden || !socket) return;
  if (!isAnswered) return lose();
  isAnswered = false;
  if (page.latest()) socket.send("");
}

/** @param {import("./link.js").Page} its */
export function start(its) {
  page = its;
  beat();
  enter();
  // A phone that has slept may hold a socket that is long dead.
  document.addEventListener("visibilitychange", () => {
    isAnswered = true;
    beat();
  });
  // Another tab has been given the key of a new server.
  addEventListener("storage", (event) => event.key === "key" && !socket && connect());
}
