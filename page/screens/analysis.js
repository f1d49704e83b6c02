// The analysis board: the tree of moves, and beside it the best lines or the explorer.

import { staged } from "../board/stage.js";
import { button, h } from "../core/dom.js";
import { change, local } from "../core/drawing.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { blocks } from "../parts/blocks.js";
import { dock, offerButton, offerOf, steps } from "../parts/offers.js";
import { scoreline } from "../parts/seats.js";
import { table } from "../parts/table.js";
import { editComment, tree } from "../parts/tree.js";

/** The offers that the tree, the tabs and the explorer stand for. */
const ELSEWHERE = [
  "rewrite",
  "comment",
  "mark",
  "promote",
  "delete",
  "other",
  "lines",
  "go",
  "explorer",
  "games",
  "player",
  "colour",
  "mine",
];

/** A phone has room for the tree or for the other pane. Until one is chosen, the explorer leads. */
const pane = local({ hasTree: /** @type {boolean | null} */ (null) });

/** @type {(screen: ScreenOf<"analysis">, frame: Frame) => Sketch} */
export function analysis(screen, frame) {
  const { board } = frame;
  const [insight] = screen.insight;
  const shown = insight?.kind === "figure" ? insight.of.figure.kind : null;
  pane.hasTree ??= shown !== "explorer";
  const { hasTree } = pane;
  const obey = (/** @type {string} */ id) => act({ do: [id, ""] });
  /** @type {(name: string, kind: string, choose: () => void) => Sketch} */
  const tab = (name, kind, choose) => {
    const isChosen = kind === "bestLines" ? shown !== "explorer" : shown === kind;
    const pick = () => {
      change(pane, { hasTree: false });
      if (!isChosen) choose();
    };
    return button(".tab", pick, { "aria-pressed": String(isChosen) }, name);
  };
  const tabs = [
    button(
      ".tab.moves-tab",
      () => change(pane, { hasTree: true }),
      { "aria-pressed": String(hasTree) },
      "Moves",
    ),
    tab("Best lines", "bestLines", () => obey("explorer")),
    offerOf(frame, "explorer") && tab("Explorer", "explorer", () => obey("explorer")),
  ];
  const values = offerOf(frame, "values");
  const idle = values?.isOpen
    ? offerButton(".button", values, "Show the best lines")
    : h("p.quiet", {}, "The game is over here.");
  const tools = [
    button(
      ".action",
      () => editComment(screen.tree.current),
      { "aria-keyshortcuts": "n" },
      icon("rewrite"),
      h("span", {}, "Comment"),
    ),
    ["mark", "promote", "delete"].map((id) => offerButton(".action", offerOf(frame, id))),
  ];
  const isFromReview = Boolean(offerOf(frame, "return"));
  return table("analysing", board, {
    top: scoreline(screen.seats, board),
    stage: staged(board),
    panel: h(
      "div.panes",
      { "data-tree": hasTree },
      h("div.tabs", {}, tabs),
      h(
        "section.insight.scroll",
        { tabindex: 0, "aria-label": shown === "explorer" ? "Explorer" : "Best lines" },
        insight ? blocks([insight], frame) : idle,
      ),
      h(
        "div.study",
        {},
        h("div.facts", {}, blocks(screen.facts, frame)),
        tree(screen.tree, board),
        h("div.tools", {}, tools.flat()),
      ),
    ),
    dock: dock(
      frame,
      isFromReview
        ? steps(frame, "stepBack", "stepOn")
        : steps(frame, "toStart", "stepBack", "stepOn", "toEnd"),
      isFromReview
        ? { undo: "Undo", return: "Back to the review" }
        : { undo: "Undo", review: "Review" },
      ELSEWHERE,
    ),
  });
}
