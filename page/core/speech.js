// What a screen reader is told as a screen changes.

import { part, sentence, update } from "./dom.js";

/** @param {Paragraph[]} text */
const spoken = (text) =>
  text.flatMap((it) => (it.isTable ? [] : it.spans.map(([words]) => words).join(""))).join(" ");

/** @type {(block: Block) => string} */
function ofBlock({ kind, of }) {
  if (kind === "heading") return sentence(of[0]);
  if (kind === "text") return sentence(spoken(of[1]));
  if (kind !== "figure" || of.figure.kind !== "comparison") return "";
  const { played, best, why } = of.figure;
  return `It is ${played.outlook}. ${spoken(why)} Best was ${best.name}, ${best.outlook}.`;
}

/** @type {(frame: Frame) => (string | undefined)[]} */
function news({ board, screen, remarks }) {
  const said = remarks.map((it) => `${sentence(it.heading)} ${spoken(it.text)}`);
  switch (screen.kind) {
    case "play":
      return said.length
        ? said
        : [board?.told, sentence(screen.headline), ...screen.words.map(ofBlock)];
    case "exercise": {
      const { change, points } = screen.rating ?? {};
      const rating = change ? `Your rating is now ${points}.` : "";
      return said.length ? [...said, rating] : [sentence(screen.heading), spoken(screen.brief)];
    }
    case "review":
    case "editor":
      return [...said, ...screen.words.map(ofBlock)];
    case "analysis": {
      const twig = screen.tree.runs
        .flatMap((it) => it.twigs)
        .find((it) => it.id === screen.tree.current);
      return [board?.told || "This is the start.", twig?.comment, ...screen.facts.map(ofBlock)];
    }
    case "newGame":
      return [screen.fault ?? ""];
    default:
      return said;
  }
}

/** @param {Frame} frame */
export const speak = (frame) => update(part("spoken"), [news(frame).filter(Boolean).join(" ")]);
