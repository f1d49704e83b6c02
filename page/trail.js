// The browser's history, kept in step with the session's stack of activities.

import { isGuest, isSettled, send } from "./link.js";

/** @typedef {{tab: string, depth: number, steps: number}} Entry `steps` of ours come before it. */

/** @type {Frame | null} */
let followed = null;
/** Whether it was the page that pressed Back, and not the person. */
let isReturning = false;

/** @param {Frame} frame */
export function follow(frame) {
  const isFirst = !followed;
  followed = frame;
  if (isReturning || !isSettled()) return;
  /** @type {Entry | null} */
  const entry = history.state?.tab === frame.tab.id ? history.state : null;
  const address = (isGuest ? location.pathname : frame.tab.path) + location.search;
  const here = { tab: frame.tab.id, depth: frame.depth, steps: entry?.steps ?? 0 };
  if (entry && frame.depth > entry.depth && isFirst) {
    // Back has led here from another site, past the entries that followed this one.
    send({ depth: entry.depth });
  } else if (entry && frame.depth > entry.depth) {
    history.pushState({ ...here, steps: here.steps + 1 }, "", address);
  } else if (entry && frame.depth < entry.depth && entry.steps > 0) {
    isReturning = true;
    history.back();
  } else if (entry?.depth !== frame.depth || address !== location.pathname + location.search) {
    history.replaceState(here, "", address);
  }
}

addEventListener("popstate", ({ state }) => {
  const wasReturning = isReturning;
  isReturning = false;
  // An entry from before the server was restarted can only be found by its address.
  if (!followed || state?.tab !== followed.tab.id) location.reload();
  else if (wasReturning) follow(followed);
  else send({ depth: state.depth });
});
