// News that is told once.

import { h, make, part, sentence } from "../core/dom.js";

/** How long a note stays, beyond the time that it takes to read. A problem stays longer. */
const NOTE_MS = 2000;
const PROBLEM_MS = 8000;
const LETTER_MS = 60;
let fading = 0;

/** Without `hasActed`, no news leaves the old in place.
 * @type {(notices: Notice[], hasActed?: boolean) => void} */
export function tell(notices, hasActed = true) {
  if (!notices.length && !hasActed) return;
  const box = part("notices");
  box.replaceChildren(...notices.map((it) => make(h(`p.toast.${it.kind}`, {}, sentence(it.text)))));
  const least = notices.some((it) => it.kind === "problem") ? PROBLEM_MS : NOTE_MS;
  clearTimeout(fading);
  fading = window.setTimeout(
    () => box.replaceChildren(),
    least + LETTER_MS * box.textContent.length,
  );
}

/** Shows a move as it is typed. @param {string} typed */
export function showTyped(typed) {
  document.querySelector(".typed")?.remove();
  if (typed)
    part("notices").append(make(h("p.toast.typed", {}, `${typed} `, h("kbd", {}, "Enter"))));
}
