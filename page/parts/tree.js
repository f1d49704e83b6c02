// A study's moves with its side lines, marks and comments. A comment is edited where it stands.

import { swatch } from "../board/piece.js";
import { button, h, part, valueIn } from "../core/dom.js";
import { change, local } from "../core/drawing.js";
import { act, actSoon, flush } from "../link.js";

/** Lines that lie deeper are indented no further. */
const DEEPEST = 5;

/** The move whose comment is being edited. */
const editing = local({ id: /** @type {number | null} */ (null) });

/** @param {number} id */
export function editComment(id) {
  change(editing, { id });
  const field = /** @type {HTMLTextAreaElement | null} */ (part("comment"));
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

/** @type {(it: Outline, board: Board | null) => Sketch} */
export function tree({ runs, current, isWhole }, board) {
  /** @param {Twig} it */
  const twig = (it) => {
    const isCurrent = it.id === current;
    const looks = {
      "aria-current": isCurrent && "step",
      "data-follow": isCurrent && `${it.id}`,
      tabindex: isCurrent ? 0 : -1,
    };
    const words = it.name
      ? [
          h("span.number", {}, `${it.number}. `),
          board?.layout !== "pins" && swatch(board?.sides[it.side]),
          it.name,
          h(`b.${it.tone}`, {}, it.mark),
        ]
      : "Start";
    return [button(".move", () => act({ jump: it.id }), looks, words), comment(it, isCurrent)];
  };
  const lines = runs.map(({ depth, twigs }) =>
    h(
      "div.run",
      { "data-side-line": depth > 0, "--depth": Math.min(depth, DEEPEST) },
      twigs.map(twig),
    ),
  );
  const isBare = runs.length === 1 && runs[0]?.twigs.length === 1;
  const note = isBare
    ? "Make a move for either side. Go back and make another to begin a side line."
    : !isWhole && "This study is long, so only the moves near this one are shown.";
  return h(
    "div.tree.scroll",
    { role: "group", "aria-label": "Moves" },
    lines,
    note && h("p.quiet", {}, note),
  );
}

/** @type {(it: Twig, isCurrent: boolean) => Leaf} */
function comment({ id, comment: text }, isCurrent) {
  if (!isCurrent || editing.id !== id) {
    const open = () => (isCurrent ? editComment(id) : act({ jump: id }));
    return (
      text &&
      button(
        ".comment",
        open,
        { tabindex: isCurrent ? 0 : -1, title: isCurrent && "Edit this comment" },
        text,
      )
    );
  }
  return h("textarea.comment", {
    id: "comment",
    "aria-label": "Comment",
    placeholder: "What is there to say about this move?",
    rows: 2,
    value: text,
    oninput: (event) => actSoon({ do: ["rewrite", valueIn(event)] }),
    onkeydown: (event) => {
      const isDone =
        event.key === "Escape" || (event.key === "Enter" && !event.shiftKey && !event.isComposing);
      if (!isDone) return;
      event.preventDefault();
      event.stopPropagation();
      flush();
      change(editing, { id: null });
    },
    // The field stays until the board moves on, so that nothing shifts under the next press.
    onblur: flush,
  });
}
