// Where the page starts: each frame from the server is drawn, and nothing else is known here.

import { preview } from "./board.js";
import { blankClocks, runClocks, runningClock } from "./clocks.js";
import { closeDialog } from "./dialogs.js";
import { h, part, update } from "./dom.js";
import { acceptFiles } from "./files.js";
import { takeKeys } from "./keys.js";
import { connect, isSettled, listen } from "./link.js";
import { speak, tell } from "./notices.js";
import { bar, page } from "./page.js";
import { light } from "./prose.js";
import { applyTheme } from "./theme.js";
import { follow } from "./trail.js";

/** @type {Frame | null} */
let shown = null;

/** @param {Frame} frame */
function show(frame) {
  const [was, main] = [shown, part("page")];
  const isAnotherPage = was?.visit !== frame.visit || was.tab.id !== frame.tab.id;
  shown = frame;
  if (isAnotherPage) {
    main.replaceChildren();
    closeDialog();
  }
  // Pieces that were there when the page opened don't arrive again.
  if (isAnotherPage || `${was.board?.rows}` !== `${frame.board?.rows}`) {
    main.classList.toggle("still", isAnotherPage);
    preview(undefined);
    light(null);
  }
  update(part("trouble"), []);
  update(part("bar"), bar(frame));
  update(main, [page(frame)]);
  main.inert = false;
  main.setAttribute("aria-busy", String(!isSettled()));
  document.title = [
    ...(frame.screen.kind === "home" ? [] : frame.title.toReversed()),
    "Parlour",
  ].join(" · ");
  if (isAnotherPage && was) {
    scrollTo(0, 0);
    part("title").focus({ preventScroll: true });
  }
  keepInSight(was, frame);
  runClocks();
  tell(frame.notices, frame.tab.heard !== was?.tab.heard);
  speak(frame);
  follow(frame);
}

/** The current move and the coach's latest words are scrolled to, within their own boxes.
 * @type {(was: Frame | null, frame: Frame) => void} */
function keepInSight(was, frame) {
  const changed = (/** @type {(frame: Frame) => unknown} */ part) =>
    !was || JSON.stringify(part(was)) !== JSON.stringify(part(frame));
  const move = document.querySelector(".moves [aria-current]");
  if (move instanceof HTMLElement && changed(({ screen }) => "moves" in screen && screen.moves)) {
    move.offsetParent?.scrollTo(0, move.offsetTop - move.offsetParent.clientHeight / 2);
  }
  const remark = document.querySelector(".remark");
  if (!remark || !changed((it) => it.remarks)) return;
  // Where the whole page scrolls, a long remark mustn't push the board out of sight.
  const hasBox = getComputedStyle(remark.closest(".words") ?? remark).overflowY === "auto";
  (hasBox ? remark : remark.firstElementChild)?.scrollIntoView({ block: "nearest" });
}

/** @type {(trouble: string, isFinal: boolean) => void} */
function fail(trouble, isFinal) {
  const again = h("button.button", { type: "button", onclick: connect }, "Try again here");
  const isWithFriend = !shown?.tab.hasHome;
  const time = isWithFriend
    ? " The clock runs on meanwhile, and your friend may still move."
    : " Your clock stops within a few seconds, until the page is back.";
  const words = h("p", {}, trouble, !isFinal && runningClock() && time);
  update(part("trouble"), [words, isFinal && again]);
  part("page").inert = true;
  closeDialog();
  if (runningClock() && (isFinal || !isWithFriend)) blankClocks();
}

applyTheme();
update(part("bar"), bar(null));
listen({ show, fail, isTimed: () => Boolean(runningClock()) });
takeKeys(() => (part("page").inert ? null : shown));
acceptFiles(() => shown?.tab.hasHome ?? false);
