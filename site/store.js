// Where the app's database is kept, and this tab's turns with it.
//
// It is best kept in the private file system, where a change writes only its own pages. Some
// browsers have none, such as in a private window. There it is held in memory, and its whole image
// goes to IndexedDB after each change.

import { Storage } from "./app.js";
import { canLock, holdStore, lookAtClaims, releaseStore } from "./locks.js";

/** A tab that has just been closed may keep the store's files for a moment longer than its lock. */
const [TRIES, RETRY_MS] = [15, 100];
/** People's data is under this name, so it never changes. */
const NAME = "parlour";

/** @type {Storage} */
let storage;
/** @type {IDBDatabase} */
let shelf;
/** @type {"files" | "image" | null} */
let place = null;
let hasTurn = false;

/** Whether what is stored outlives the tab. */
export const isKept = () => place !== null;

/** Settles once the change is on the disk.
 * @type {<T>(mode: IDBTransactionMode, ask: (shelf: IDBObjectStore) => IDBRequest<T>) => Promise<T>} */
const onShelf = (mode, ask) =>
  new Promise((resolve, reject) => {
    const transaction = shelf.transaction(NAME, mode, { durability: "strict" });
    const request = ask(transaction.objectStore(NAME));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });

/** Some browsers offer them, and then can't open one. */
async function tryFiles() {
  const [root, name] = [await navigator.storage.getDirectory(), `${NAME}-${Math.random()}`];
  const file = await root.getFileHandle(name, { create: true });
  try {
    (await Reflect.get(file, "createSyncAccessHandle").call(file)).close();
  } finally {
    await root.removeEntry(name).catch(() => {});
  }
}

/** The first choice stands for good, so that a passing fault can't hide a store behind a new one. */
async function choosePlace() {
  shelf = await new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(NAME);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const chosen = () => onShelf("readonly", (it) => it.get("place"));
  if (await chosen()) return chosen();
  const best = await tryFiles().then(
    () => "files",
    () => "image",
  );
  // Another tab may have chosen meanwhile.
  await onShelf("readwrite", (it) => it.add(best, "place")).catch(() => {});
  return chosen();
}

/** Returns the storage, with a first turn begun. */
export async function openStore() {
  storage = new Storage();
  place = (canLock && (await choosePlace().catch(() => {}))) || null;
  await beginTurn();
  if (!hasTurn) {
    endTurn();
    place = null;
    storage.load();
  }
  return storage;
}

/** If the store can't be opened, the app tells of each thing that then fails. */
export async function beginTurn() {
  if (!place) return;
  if (!hasTurn) await holdStore();
  for (let tries = 0; !hasTurn && tries < TRIES; tries++) {
    try {
      if (place === "files") await storage.open();
      else storage.load(await onShelf("readonly", (it) => it.get("image")));
      hasTurn = true;
    } catch {
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
  await lookAtClaims();
}

/** Settles once all that has changed is kept. Files have been written already. */
export async function keep() {
  if (!hasTurn) return endTurn();
  const image = place === "image" && storage.image();
  if (!image) return;
  await onShelf("readwrite", (it) => it.put(image, "image")).catch(() => {
    // Taking turns again would throw away what only this tab has.
    place = null;
    endTurn();
  });
}

export function endTurn() {
  if (place) storage.close();
  hasTurn = false;
  releaseStore();
}
