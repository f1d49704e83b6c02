// The sheet behind the bar's last button.

import { h } from "../core/dom.js";
import { chooseFiles } from "../core/files.js";
import { icon } from "../core/icons.js";
import { switchTheme, theme } from "../core/preferences.js";
import { linkTo } from "../core/trail.js";
import { isGuest } from "../host.js";
import { send } from "../link.js";
import { PLACES } from "./bar.js";
import { closeDialog, entry, showDialog } from "./dialogs.js";
import { showHelp } from "./help.js";

/** @param {Frame} frame */
export function showMenu(frame) {
  /** @type {(word: string, name: string) => Sketch} */
  const place = (word, name) => h("a.tile", linkTo(`/${word}`), icon(word || "home"), name);
  const places = [place("", "Home"), ...Object.entries(PLACES).map((it) => place(...it))];
  const other = theme() === "dark" ? "light" : "dark";
  showDialog(
    "Menu",
    !isGuest && h("div.tiles.places", { onclick: closeDialog }, places),
    h(
      "div.entries",
      {},
      frame.tab.hasHome &&
        entry(
          "file",
          "Open files",
          "Take games from elsewhere to the analysis board.",
          chooseFiles,
        ),
      frame.tab.hasHome &&
        entry("export", "Backup", "Keep your games safe, or move them to another device.", () =>
          send({ go: "/backup" }),
        ),
      entry("theme", `Switch to ${other}`, "", switchTheme),
      entry("help", "Help", "The rules, and the keys.", () => showHelp(frame)),
    ),
  );
}
