// News that is told once, and what a screen reader is told as the page changes.

import { h, make, part, sentence, update } from "./dom.js";
import { spoken } from "./prose.js";

/** How long a note stays, beyond the time that it takes to read. A problem stays until the next command. */
const NOTE_MS = 3000;
const LETTER_MS = 60;
let fading = 0;

/** @type {(notices: Notice[], hasActed?: boolean) => void} */
export function tell(notices, hasActed = true) {
  if (!notices.length && !hasActed) return;
  const toasts = notices.map(toast).map(make);
  const box = part("notices");
  box.replaceChildren(...toasts);
  clearTimeout(fading);
  if (notices.every((it) => it.kind !== "problem")) {
    fading = window.setTimeout(
      () => box.replaceChildren(),
      NOTE_MS + LETTER_MS * box.textContent.length,
    );
  }
}

/** @param {Notice} notice */
function toast(notice) {
  const dismiss = { onclick: () => tell([]) };
  switch (notice.kind) {
    case "note":
      return h("p.toast", dismiss, notice.text);
    case "problem":
      return h("p.toast.problem", dismiss, sentence(notice.text));
    case "copy":
      return h("p.toast", dismiss, copy(notice.text) ? "Copied." : "This browser won't copy it.");
    case "download":
      download(notice.name, notice.text);
      return h("p.toast", dismiss, `${notice.name} is in your downloads.`);
  }
}

/** Browsers keep their newer clipboard from a page that is reached over the network.
 * @param {string} text */
function copy(text) {
  const put = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", put);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", put);
  return isDone;
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/octet-stream" }));
  /** @type {HTMLElement} */ (make(h("a", { href, download: name }))).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** Shows a move as it is typed. @param {string} typed */
export function showTyped(typed) {
  document.querySelector(".typed")?.remove();
  if (typed)
    part("notices").append(make(h("p.toast.typed", {}, `${typed} `, h("kbd", {}, "Enter"))));
}

/** @param {Frame} frame */
export function speak({ board, screen, remarks }) {
  const news = screen.kind === "play" ? [board?.told, sentence(screen.headline)] : [];
  const blocks = board && "words" in screen ? screen.words : [];
  const texts = blocks.flatMap((it) => (it.kind === "text" ? it.of[1] : []));
  const words = remarks.length
    ? remarks.map((it) => `${sentence(it.heading)} ${spoken(it.text)}`)
    : [...news, spoken(screen.kind === "exercise" ? screen.brief : texts)];
  update(part("spoken"), [words.join(" ")]);
}
