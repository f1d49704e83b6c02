// What keeps tabs apart. One at a time has the store, and one at a time has any game or study.
// The browser frees all that a tab holds when that is closed, however it ends.

const STORE = "parlour store";
/** The name of a claim goes on with its tab and its file. */
const CLAIM = "parlour claim ";
const OWN = `${CLAIM}${Math.random()} `;
const ASKING_MS = 100;

export const canLock = "locks" in navigator;

const channel = new BroadcastChannel(STORE);
/** @type {(() => void) | undefined} */
let release;
/** The files that other tabs had when this turn began. They can't take more during it. */
let taken = new Set();
/** This tab's, each with what frees it. @type {Map<string, Promise<() => void>>} */
const claims = new Map();

/** @type {(name: string) => Promise<() => void>} */
const hold = (name) =>
  new Promise((granted) => {
    navigator.locks.request(name, () => new Promise((free) => granted(() => free(null))));
  });

/** A tab keeps the store until another asks for it, since opening it takes time. */
export async function holdStore() {
  const ask = () => channel.postMessage("wanted");
  const asking = setInterval(ask, ASKING_MS);
  ask();
  release = await hold(STORE);
  clearInterval(asking);
}

export function releaseStore() {
  release?.();
  release = undefined;
}

/** @param {() => void} giveWay */
export function onStoreWanted(giveWay) {
  channel.onmessage = () => release && giveWay();
}

export async function lookAtClaims() {
  const { held = [], pending = [] } = await navigator.locks.query();
  const names = [...held, ...pending].map((it) => it.name ?? "");
  const others = names.filter((name) => name.startsWith(CLAIM) && !name.startsWith(OWN));
  taken = new Set(others.map((name) => name.slice(name.indexOf(" ", CLAIM.length) + 1)));
}

/** Says whether the file was free. @param {string} file */
export function claimFile(file) {
  if (taken.has(file) || claims.has(file)) return false;
  claims.set(file, canLock ? hold(OWN + file) : Promise.resolve(() => {}));
  return true;
}

/** @param {string} file */
export function releaseFile(file) {
  claims.get(file)?.then((free) => free());
  claims.delete(file);
}
