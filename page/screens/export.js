// A game as a link and in each format, to copy or to download.

import { button, h } from "../core/dom.js";
import { copy, download, linkOf, share } from "../core/files.js";
import { icon } from "../core/icons.js";
import { abilities } from "../host.js";

/** How much of a text is shown. */
const SHOWN = 600;

/** @param {ScreenOf<"export">} screen */
export function exporting({ forms, links }) {
  /** @param {Form} form */
  const card = ({ name, file, text, about }) =>
    h(
      "section.card.stack",
      { "aria-label": name },
      h("h2.heading", {}, name),
      about
        ? h("p.quiet", {}, about)
        : h("pre.sample", {}, text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text),
      h(
        "div.buttons",
        {},
        !about && button(".button", () => copy(text), {}, icon("copy"), "Copy"),
        button(".button", () => download(file, `${text}\n`), {}, icon("export"), "Download"),
      ),
    );
  /** @param {[string, string]} link */
  const link = ([name, address]) =>
    h(
      "section.card.stack",
      { "aria-label": `A link to ${name}` },
      h("h2.heading", {}, `A link to ${name}`),
      h("p.quiet", {}, "It opens on the analysis board, for anyone who has the link."),
      h(
        "div.buttons",
        {},
        button(".button", () => copy(linkOf(address)), {}, icon("copy"), "Copy"),
        "share" in navigator &&
          button(".button", () => share(document.title, address), {}, icon("share"), "Share"),
      ),
    );
  return h("div.sheet", {}, abilities.links && links.map(link), forms.map(card));
}
