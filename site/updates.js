// Keeping the site for when there is no network, and taking a new version when that costs nothing.

import { script } from "./scripts.js";

const CHECKING_MS = 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isIdle = () => false;
/** Whether a newer version has taken over, so that this page is the last of its own. */
let isOutdated = false;

/** @param {() => boolean} canReload */
export async function keepOffline(canReload) {
  const workers = navigator.serviceWorker;
  if (!workers || registration) return;
  isIdle = canReload;
  let keeper = workers.controller;
  workers.oncontrollerchange = () => {
    [isOutdated, keeper] = [keeper !== null, workers.controller];
    updateIfIdle();
  };
  // A browser that refuses can still play while it has a network.
  registration = await workers.register(script("../sw.js")).catch(() => undefined);
  // Nothing tells a page that the other tabs have closed.
  setInterval(updateIfIdle, CHECKING_MS);
  // On a home screen it may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

function updateIfIdle() {
  if (!isIdle()) return;
  if (isOutdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}
