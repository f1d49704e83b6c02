// The one dialog, and the questions that it asks.

import { button, h, make, part } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { tool } from "./bar.js";

/** @type {Record<string, string>} */
const ARROW_SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
dialog.onclick = (event) => {
  if (event.target === dialog) closeDialog();
};

export const closeDialog = () => dialog.close();

/** @type {(title: string, ...contents: Child[]) => void} */
export function showDialog(title, ...contents) {
  const top = h(
    "div.top",
    {},
    h("h2", { id: "dialog-title" }, title),
    tool("Close", "close", closeDialog),
  );
  dialog.replaceChildren(make(h("div.stack", { tabindex: -1 }, top, ...contents)));
  dialog.showModal();
}

/** Closes the dialog first. @type {(action: () => void) => () => void} */
const closing = (action) => () => {
  closeDialog();
  action();
};

/** @param {string} key */
export const keycap = (key) => h("kbd", {}, ARROW_SIGNS[key] ?? key);

/** One thing to do, in a list of them.
 * @type {(picture: string, name: string, about: string, action: () => void, key?: string | null) => Sketch} */
export const entry = (picture, name, about, action, key) =>
  button(
    ".entry",
    closing(action),
    {},
    icon(picture) || h("span.icon"),
    h("span.about", {}, h("strong", {}, name, " "), h("span.quiet", {}, about)),
    key && keycap(key),
  );

/** @type {(name: string, question: string, agree: () => void) => void} */
export function askFirst(name, question, agree) {
  const buttons = [
    button(".button", closeDialog, { autofocus: true }, "Cancel"),
    button(".button.primary", closing(agree), {}, name),
  ];
  showDialog(name, h("p", {}, question), h("div.buttons", {}, buttons));
}

/** @type {(name: string, help: string, choices: string[], choose: (choice: string) => void) => void} */
export function askWhich(name, help, choices, choose) {
  const tiles = choices.map((it) =>
    button(
      ".tile",
      closing(() => choose(it)),
      {},
      it,
    ),
  );
  showDialog(name, h("p", {}, help), h("div.tiles", {}, tiles));
}

/** @type {(name: string, help: string, text: string, answer: (text: string) => void) => void} */
export function askForText(name, help, text, answer) {
  const done = closing(() => answer(Reflect.get(part("answer"), "value")));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    done();
  };
  const looks = { id: "answer", rows: 1, autofocus: true, enterkeyhint: "done", value: text };
  showDialog(
    name,
    h("label", { for: "answer" }, help),
    h("textarea", { ...looks, onkeydown }),
    button(".button.primary", done, {}, "Done"),
  );
  /** @type {HTMLTextAreaElement} */ (part("answer")).select();
}
