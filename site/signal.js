// How a search is stopped. A worker that is searching hears no message, and workers can share memory
// only on a server with special headers. But any of them can ask at once whether a blob's address
// still works. So a signal is such an address, and revoking it stops the search.

/** Asking takes about a millisecond, so a search does it only this often. */
const ASKING_MS = 25;

let watched = "";
let due = 0;
let isRaised = false;

export const newSignal = () => URL.createObjectURL(new Blob(["go on"]));

/** @param {string} signal */
export const raise = (signal) => URL.revokeObjectURL(signal);

/** Begins a search. One that was stopped while it waited its turn takes no time. @param {string} signal */
export function watch(signal) {
  [watched, due, isRaised] = [signal, 0, false];
}

export function isStopped() {
  if (isRaised || !watched || performance.now() < due) return isRaised;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", watched, false);
    request.send();
    isRaised = request.status !== 200;
  } catch {
    isRaised = true;
  }
  due = performance.now() + ASKING_MS;
  return isRaised;
}
