// The bar at the top, and the layout of a frame below it.

import { blocks, paragraphs, players } from "./blocks.js";
import { board, caption } from "./board.js";
import { showHelp } from "./dialogs.js";
import { h } from "./dom.js";
import { chooseFile } from "./files.js";
import { home } from "./home.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { act, isGuest, send } from "./link.js";
import { offers } from "./offers.js";
import { switchTheme } from "./theme.js";

/** @type {(label: string, picture: string, onclick: () => void) => Sketch} */
const tool = (label, picture, onclick) =>
  h("button.tool", { type: "button", "aria-label": label, title: label, onclick }, icon(picture));

/** @param {Frame | null} frame */
export function bar(frame) {
  /** @param {MouseEvent} event */
  const goHome = (event) => {
    if (!frame?.tab.hasHome || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send({ depth: 1 });
  };
  const title = frame && !frame.menu ? frame.title : [];
  const brand = [h("img", { src: "/icon.svg", alt: "" }), h("span", {}, "Parlour")];
  const menu = { href: "/", "aria-label": "Parlour: the menu", onclick: goHome };
  const back = frame && frame.depth > 1 && (() => send({ depth: frame.depth - 1 }));
  return [
    isGuest ? h("span.brand", {}, brand) : h("a.brand", menu, brand),
    h(
      "div.place",
      {},
      h("span", {}, back && tool("Back", "back", back)),
      h(
        "h1",
        { id: "title", tabindex: -1 },
        title.map((it) => h("span", {}, `${it} `)),
        !title.length && h("span.unseen", {}, "Parlour"),
      ),
    ),
    h(
      "div.tools",
      {},
      tool("Switch between light and dark", "theme", switchTheme),
      frame && tool("Help", "help", () => showHelp(frame)),
      frame?.tab.hasHome && tool("Open a file of games", "file", chooseFile),
    ),
  ];
}

/** @param {Busy} busy */
function progress({ doing, depth, steps, isSearch }) {
  const detail = steps ? `${steps[0]} of ${steps[1]}` : depth && `depth ${depth}`;
  const hurry = { type: "button", onclick: () => act("hurry") };
  return h(
    "div.busy",
    {},
    steps
      ? h("progress", { value: steps[0], max: steps[1], "aria-label": doing })
      : h("span.spinner"),
    h("span", {}, doing),
    h("span.quiet", {}, detail || ""),
    isSearch && h("button.link", hurry, steps ? "Stop" : "Hurry"),
  );
}

/** @param {Frame} frame */
export function page(frame) {
  if (frame.menu) return home(frame);
  const { header, body, footer } = frame;
  const seats = header.find((it) => it.kind === "players");
  // A graph keeps one place, whichever part of the view it is in.
  const graphs = [...header, ...footer].filter((it) => it.kind === "graph");
  const others = (/** @type {Block[]} */ all) =>
    all.filter((it) => it !== seats && it.kind !== "graph");
  const remarks = frame.remarks.map(({ tone, heading, text }) =>
    h(`div.remark.${tone}`, {}, h("strong", {}, heading), paragraphs("plain", text)),
  );
  const isAdorned = frame.board?.role === "picture" && !seats;
  const layout = !frame.board ? "reading" : isAdorned ? "browsing" : "playing";
  const scrolls = (/** @type {string} */ label) => ({ tabindex: 0, "aria-label": label });
  const [said, side] = [blocks(body, frame), others(footer)];
  // A page with nothing to do, such as practice when no card is due, leads back.
  const isIdle = !frame.board && !frame.busy && !frame.offers.some((it) => it.isOpen);
  const isDeadEnd = isIdle && frame.depth > 1 && body.every((it) => it.kind === "text");
  const leave = { type: "button", onclick: () => send({ depth: frame.depth - 1 }) };
  const wayOut = h("div.buttons", {}, h("button.button.primary", leave, "Go back"));
  // Where moves are about to be listed, the board mustn't jump aside at the first.
  if (!side.length && frame.offers.some((it) => it.key === "]")) {
    side.push({ kind: "moves", note: "", steps: [], current: 0 });
  }
  return h(
    `div.${layout}`,
    { "data-footer": side.length > 0, "data-list": body.some((it) => it.kind === "list") },
    h("div.seats", {}, seats && players(seats.seats, frame)),
    h(
      "div.stage",
      {},
      isAdorned && frame.invitation
        ? invitation(frame.invitation)
        : frame.board && [board(frame.board), caption(frame.board)],
    ),
    h(
      "div.panel",
      {},
      h("div.graphs", {}, blocks(graphs, frame)),
      h(
        "section.words",
        layout === "playing" ? scrolls("About the position") : {},
        h("div.prose.header", {}, blocks(others(header), frame)),
        // In a game, a hint matters more than the values beside it.
        h("div.prose", {}, frame.board?.role === "game" ? [remarks, said] : [said, remarks]),
        h("div.prose", {}, !isAdorned && frame.invitation && invitation(frame.invitation)),
      ),
      h("div.status", {}, frame.busy && progress(frame.busy)),
    ),
    h("div.offers", {}, isDeadEnd ? wayOut : offers(frame)),
    side.length > 0 && h("div.footer", {}, blocks(side, frame)),
  );
}
