// The bar at the top, and the layout of a frame below it.

import { blocks, heading, moves, players } from "./blocks.js";
import { board, caption } from "./board.js";
import { graph } from "./charts.js";
import { showHelp } from "./dialogs.js";
import { h } from "./dom.js";
import { chooseFile } from "./files.js";
import { home } from "./home.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { act, isGuest, send } from "./link.js";
import { listOf } from "./list.js";
import { offers } from "./offers.js";
import { paragraphs } from "./prose.js";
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
  const title = frame && frame.screen.kind !== "home" ? frame.title : [];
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
      frame && tool("Help", "help", () => showHelp(frame, listOf(frame.screen))),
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
  const { screen } = frame;
  if (screen.kind === "home") return home(screen, frame.offers);
  const said =
    screen.kind === "exercise"
      ? [heading(screen.heading, ""), ...paragraphs("plain", screen.brief)]
      : blocks(screen.words, frame);
  const remarks = frame.remarks.map(({ tone, heading, text }) =>
    h(`div.remark.${tone}`, {}, h("strong", {}, heading), paragraphs("plain", text)),
  );
  const words = [...said, ...remarks];
  switch (screen.kind) {
    case "play": {
      const { headline, news, isOver } = screen;
      const header = [h(isOver ? "p.result" : "p.strong", {}, headline), ...blocks(news, frame)];
      // In a game, a hint matters more than the values beside it.
      const words = [...remarks, ...said];
      return arrange(frame, { header, words, footer: moves(screen.moves, false), isOver });
    }
    case "review": {
      const footer = screen.moves && moves(screen.moves, true);
      return arrange(frame, { chart: screen.graph && graph(screen.graph), words, footer });
    }
    case "exercise":
      return arrange(frame, { words, isOver: screen.isDone });
    case "analysis":
      return arrange(frame, { words, footer: moves(screen.moves, true) });
    case "page": {
      // A page with nothing to do, such as practice when no card is due, leads back.
      const isIdle = !frame.board && !frame.busy && !frame.offers.some((it) => it.isOpen);
      const isDeadEnd = isIdle && frame.depth > 1 && screen.words.every((it) => it.kind === "text");
      return arrange(frame, { words, isDeadEnd });
    }
  }
}

/** @typedef {{chart?: Leaf, header?: Child, words: Child, footer?: Child}} Parts */

/** @type {(frame: Frame, parts: Parts & {isOver?: boolean, isDeadEnd?: boolean}) => Sketch} */
function arrange(frame, { chart, header, words, footer, isOver, isDeadEnd }) {
  const { screen } = frame;
  const isAdorned = screen.kind === "page" && frame.board?.isPicture;
  const layout = !frame.board ? "reading" : isAdorned ? "browsing" : "playing";
  const invited = frame.invitation && invitation(frame.invitation);
  const leave = { type: "button", onclick: () => send({ depth: frame.depth - 1 }) };
  const wayOut = h("div.buttons", {}, h("button.button.primary", leave, "Go back"));
  return h(
    `div.${layout}`,
    { "data-footer": Boolean(footer), "data-list": Boolean(listOf(screen)) },
    h("div.seats", {}, "seats" in screen && players(screen.seats, frame)),
    h(
      "div.stage",
      {},
      (isAdorned && invited) || (frame.board && [board(frame.board), caption(frame.board)]),
    ),
    h(
      "div.panel",
      {},
      h("div.graphs", {}, chart),
      h(
        "section.words",
        layout === "playing" ? { tabindex: 0, "aria-label": "About the position" } : {},
        h("div.prose.header", {}, header),
        h("div.prose", {}, words),
        h("div.prose", {}, !isAdorned && invited),
      ),
      h("div.status", {}, frame.busy && progress(frame.busy)),
    ),
    h("div.offers", {}, isDeadEnd ? wayOut : offers(frame.offers, isOver)),
    footer && h("div.footer", {}, footer),
  );
}
