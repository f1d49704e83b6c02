// Any other page: its blocks in cards, a new one at each heading, and its offers below them.

import { picture } from "../board/picture.js";
import { button, h } from "../core/dom.js";
import { chooseFiles } from "../core/files.js";
import { icon } from "../core/icons.js";
import { goBack } from "../core/trail.js";
import { blocks } from "../parts/blocks.js";
import { invitation } from "../parts/invitation.js";
import { more, offerButton, steps } from "../parts/offers.js";
import { remarks } from "../parts/prose.js";
import { waiting } from "../parts/table.js";

/** With more, the rare ones wait under More. */
const MOST_BUTTONS = 2;

/** @type {(screen: ScreenOf<"page">, frame: Frame) => Sketch} */
export function plain({ words }, frame) {
  const { board } = frame;
  /** @type {Block[][]} */
  const sections = [];
  for (const block of words) {
    if (block.kind === "heading" || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(block);
  }
  // A list has a picture in each of its rows.
  const portrait = frame.invitation
    ? invitation(frame.invitation)
    : board && !words.some((it) => it.kind === "list") && picture(board);
  return h(
    "div.sheet",
    { "data-aside": Boolean(portrait) },
    portrait && h(`div.aside${frame.invitation ? ".last" : ".portrait"}`, {}, portrait),
    sections.map((it) => h("section.card.stack", {}, blocks(it, frame))),
    remarks(frame),
    waiting(frame.busy),
    foot(frame, words),
  );
}

/** @type {(frame: Frame, words: Block[]) => Sketch} */
function foot(frame, words) {
  const arrows =
    frame.offers.some((it) => it.isOpen && it.role.startsWith("step")) &&
    steps(frame, "stepBack", "stepOn");
  const open = frame.offers.filter(
    (it) => it.isOpen && ["primary", "common", "rare", "paste", "files"].includes(it.role),
  );
  const shown = open.filter(
    (it) => open.length <= MOST_BUTTONS || it.role === "primary" || it.role === "common",
  );
  const closed = frame.offers.filter((it) => it.role === "primary" && !it.isOpen);
  // Wherever a game may be pasted, it may also come from a file.
  const files =
    shown.some((it) => it.role === "paste") &&
    button(".button", chooseFiles, {}, icon("file"), "Open files");
  const buttons = [...shown, ...closed].map((it) =>
    offerButton(it.role === "primary" ? ".button.primary" : ".button", it),
  );
  const isDeadEnd =
    !frame.busy &&
    frame.depth > 1 &&
    buttons.length === 0 &&
    words.every((it) => it.kind === "text");
  return h(
    "div.foot.across",
    {},
    arrows,
    files,
    buttons,
    more(
      frame,
      shown.map((it) => it.id),
    ),
    isDeadEnd && button(".button.primary", goBack, {}, "Go back"),
  );
}
