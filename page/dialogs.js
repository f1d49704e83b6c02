// The one dialog, and what it shows: more offers, a question, or the help.

import { capital, h, make, part, sentence } from "./dom.js";
import { icon } from "./icons.js";

/** For so long a question takes no tap, which could be the second half of a double one. */
const EARLY_MS = 600;
let ripening = 0;

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
const isEarly = () => dialog.classList.contains("early");
dialog.onclick = (event) => {
  if (event.target === dialog && !isEarly()) closeDialog();
};
// Nor may such a tap move the focus.
dialog.onmousedown = () => !isEarly();

export const closeDialog = () => dialog.close();

/** @type {(title: string, ...contents: Child[]) => void} */
function showDialog(title, ...contents) {
  const close = { type: "button", "aria-label": "Close", onclick: closeDialog };
  const top = [h("h2", { id: "dialog-title" }, title), h("button.tool", close, icon("close"))];
  dialog.replaceChildren(make(h("div.prose", {}, h("div.top", {}, top), ...contents)));
  dialog.showModal();
}

/** @type {Record<string, string>} */
const ARROW_SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const keycap = (/** @type {string} */ key) => h("kbd", {}, ARROW_SIGNS[key] ?? key);

/** @type {(offers: Offer[], take: (offer: Offer) => void, title?: string) => void} */
export function showOffers(offers, take, title = "More") {
  /** @param {Offer} it */
  const row = (it) => {
    const onclick = () => {
      closeDialog();
      take(it);
    };
    const words = [h("strong", {}, capital(it.label), " "), h("span.quiet", {}, sentence(it.help))];
    const wiring = { type: "button", disabled: !it.isOpen, onclick };
    return h("button.entry", wiring, h("span.about", {}, words), it.key && keycap(it.key));
  };
  showDialog(title, h("div", {}, offers.map(row)));
}

/** @type {(offer: Offer, agree: () => void) => void} */
export function askFirst(offer, agree) {
  const yes = () => {
    closeDialog();
    agree();
  };
  const buttons = [
    h("button.button.primary", { type: "button", autofocus: true, onclick: closeDialog }, "No"),
    h("button.button", { type: "button", onclick: yes }, `Yes, ${offer.label}`),
  ];
  showDialog(offer.question ?? "", h("div.buttons", {}, buttons));
  dialog.classList.add("early");
  clearTimeout(ripening);
  ripening = window.setTimeout(() => dialog.classList.remove("early"), EARLY_MS);
}

/** @type {(offer: Offer, answer: (text: string) => void) => void} */
export function askForText(offer, answer) {
  const done = () => {
    closeDialog();
    answer(Reflect.get(part("answer"), "value"));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    done();
  };
  const looks = { id: "answer", rows: 1, autofocus: true, enterkeyhint: "done" };
  const input = h("textarea", { ...looks, onkeydown });
  const label = h("label", { for: "answer" }, sentence(offer.help));
  showDialog(
    capital(offer.label),
    label,
    input,
    h("button.button.primary", { type: "button", onclick: done }, "Done"),
  );
}

/** @type {(frame: Frame, list?: List) => void} */
export function showHelp({ board, offers, screen, tab }, list) {
  /** @type {[string[], string][]} */
  const keys = offers.flatMap((it) => (it.key ? [[[it.key], it.help]] : []));
  if (board?.takesMove || screen.kind === "play") {
    keys.unshift(
      [Object.keys(ARROW_SIGNS), "point at a move"],
      [["Enter"], "make that move, or one that you have typed as the list of moves writes it"],
    );
  }
  for (const item of list?.items ?? []) {
    if (item.key) keys.push([[item.key], item.cells.join(" ")]);
  }
  keys.push([["Esc"], "go back"], [["?"], "show this help"]);
  const rows = keys.map(([caps, help]) => [
    h("dt", {}, caps.map(keycap)),
    h("dd", {}, sentence(help)),
  ]);
  const rules = board &&
    screen.kind !== "home" && [h("h3", {}, `The rules of ${board.game}`), h("p", {}, board.rules)];
  const files = "Drop a file of games on the page, or paste one, to open it on the analysis board.";
  showDialog(
    "Help",
    rules,
    h("h3", {}, "Keys"),
    h("dl.keys", {}, rows),
    tab.hasHome && h("p.quiet", {}, files),
  );
}
