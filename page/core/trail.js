// The browser's history, kept in step with the session's stack of activities.

import { abilities, address, urlOf } from "../host.js";
import { isSettled, send } from "../link.js";

/** `steps` of ours come before it, in one `chain`.
 * @typedef {{tab: string, chain: number, depth: number, steps: number}} Entry */

/** @type {Frame | null} */
let followed = null;
/** Whether it was the page that pressed Back, and not the person. */
let isReturning = false;
/** Those of the entry that is shown. */
let steps = 0;
/** An address that is typed or followed begins another, since it closes all that was open. */
let chain = history.state?.chain ?? 0;

/** @param {Entry | null} entry */
const isOurs = (entry) => entry?.tab === followed?.tab.id && entry?.chain === chain;

/** @param {Frame} frame */
export function follow(frame) {
  const isFirst = !followed;
  followed = frame;
  if (isReturning || !isSettled()) return;
  /** @type {Entry | null} */
  const entry = isOurs(history.state) ? history.state : null;
  const url = new URL(urlOf(frame.tab.path), location.href).href;
  const here = { tab: frame.tab.id, chain, depth: frame.depth, steps: entry?.steps ?? 0 };
  if (entry && frame.depth > entry.depth && isFirst) {
    // Back has led here from another site, past the entries that followed this one.
    send({ depth: entry.depth });
  } else if (entry && frame.depth > entry.depth) {
    history.pushState({ ...here, steps: here.steps + 1 }, "", url);
  } else if (entry && frame.depth < entry.depth && entry.steps > 0) {
    isReturning = true;
    history.back();
  } else if (entry?.depth !== frame.depth || url !== location.href) {
    try {
      history.replaceState(here, "", url);
    } catch {
      // Safari allows only ten a second, and a key that is held steps through a study faster.
    }
  }
  steps = history.state?.steps ?? 0;
}

/** What makes a link of an address. It stays in this page, unless another tab is asked for.
 * @type {(address: string) => Properties} */
export const linkTo = (address) => ({
  href: urlOf(address),
  onclick: (event) => {
    if (!followed?.tab.hasHome || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send(address === "/" ? { depth: 1 } : { go: address });
  },
});

export const goBack = () => send({ depth: (followed?.depth ?? 1) - 1 });

addEventListener("popstate", ({ state }) => {
  const wasReturning = isReturning;
  isReturning = false;
  const dialog = document.querySelector("dialog");
  if (!followed || !isOurs(state)) {
    dialog?.close();
    chain = Math.random();
    // An entry from before the app was started can only be found by its address. A server may have
    // a table there, which is another session.
    if (followed && !abilities.friends) send({ go: address() });
    else location.reload();
  } else if (wasReturning) {
    follow(followed);
  } else if (dialog?.open && state.steps !== steps) {
    // Back is meant for the sheet, and not for the screen below it.
    dialog.close();
    isReturning = true;
    history.go(steps - state.steps);
  } else {
    send({ depth: state.depth });
  }
});
