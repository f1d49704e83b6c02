// The rules of the game on the board, and the keys that work just now.

import { h, sentence } from "../core/dom.js";
import { keycap, showDialog } from "./dialogs.js";

const FILES =
  "Drop files of games on the page, or paste a game, to open them on the analysis board.";

/** @param {Frame} frame */
export function showHelp({ board, offers, screen, tab }) {
  const keyed = offers.filter((it) => it.role !== "aboutChoice");
  /** @type {[string[], string][]} */
  const keys = keyed.flatMap((it) => (it.key ? [[[it.key], it.help]] : []));
  if (board?.takesMove || board?.isDraft) {
    keys.unshift(
      [["ArrowDown"], "go onto the board, where the arrows point at a cell"],
      [["Enter"], "make that move, or one that you have typed as the list of moves writes it"],
    );
  }
  if (screen.kind === "play" || screen.kind === "analysis") {
    keys.push([["ArrowLeft", "ArrowRight"], "step through the moves, from off the board"]);
  }
  for (const item of screen.kind === "home" ? screen.list.items : []) {
    if (item.key) keys.push([[item.key], item.cells.join(" ")]);
  }
  keys.push([["Esc"], "go back"], [["?"], "show this help"]);
  const rows = keys.map(([caps, help]) => [
    h("dt", {}, caps.map(keycap)),
    h("dd", {}, sentence(help)),
  ]);
  const rules = board &&
    screen.kind !== "home" && [h("h3", {}, `The rules of ${board.game}`), h("p", {}, board.rules)];
  showDialog(
    "Help",
    rules,
    h("h3", {}, "Keys"),
    h("dl.keys", {}, rows),
    tab.hasHome && h("p.quiet", {}, FILES),
  );
}
