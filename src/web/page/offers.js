// The view's offers as buttons: steps through a game, the first few others, and More.

import { askFirst, askForText, showOffers } from "./dialogs.js";
import { capital, h, sentence } from "./dom.js";
import { chooseFile } from "./files.js";
import { icon } from "./icons.js";
import { act } from "./link.js";

/** The keys whose offers make a row of arrows, in this order. */
const STEPS = ["Home", "ArrowUp", "ArrowLeft", "[", "]", "ArrowRight", "ArrowDown", "End"];
/** Where the arrows point at moves, these keys step through the game. @type {Record<string, string>} */
export const STAND_INS = { "[": "ArrowLeft", "]": "ArrowRight" };
/** Where there isn't room for all, these come before the view's own order. */
const FAVOURED = [
  "hint",
  "answer",
  "skip",
  "retry",
  "undo",
  "values",
  "review",
  "explorer",
  "comment",
];
const MOST_BUTTONS = 6;

/** @param {Offer} offer */
export function take(offer) {
  if (offer.needsText) askForText(offer, (text) => act({ do: [offer.word, text] }));
  else if (offer.question) askFirst(offer, () => act({ do: [offer.word, ""] }));
  else act({ do: [offer.word, ""] });
}

/** One that isn't open keeps its place and the focus. @param {Offer} offer */
const wiring = (offer) => ({
  type: "button",
  title: sentence(offer.help),
  // The focus mustn't pass to another offer that takes this one's place.
  "data-key": offer.label,
  "aria-disabled": !offer.isOpen && "true",
  "aria-keyshortcuts": offer.key,
  onclick: () => offer.isOpen && take(offer),
});

/** @param {Frame} frame */
export function offers(frame) {
  const steps = STEPS.flatMap((key) => frame.offers.filter((it) => it.key === key));
  const others = frame.offers.filter((it) => !steps.includes(it));
  // Buttons stay put during a game, and at its end those that are still of use come forward.
  const hasResult = frame.header.some((it) => it.kind === "text" && it.tone === "result");
  const isOver = hasResult || others.some((it) => it.isOnward);
  const handy = others.filter((it) => (it.key || !it.needsText) && (it.isOpen || !isOver));
  const rank = (/** @type {Offer} */ it) => Number(!it.isOnward && !FAVOURED.includes(it.word));
  const room = others.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS;
  const chosen = handy.toSorted((one, other) => rank(one) - rank(other)).slice(0, room);
  const buttons = handy.filter((it) => chosen.includes(it));
  const rest = others.filter((it) => !buttons.includes(it));
  // Side by side with their icons, more than three labels are too wide for a phone.
  const areMany = buttons.length + Number(rest.length > 0) > 3;

  /** @param {Offer} it */
  const step = (it) => {
    // Nobody could guess where a leap leads, so that is named.
    const [isBack, isOn] = [it.key === "ArrowUp", it.key === "ArrowDown"];
    const isLeap = isBack || isOn;
    return h(
      `button.button${isLeap ? ".leap" : ""}`,
      { ...wiring(it), "aria-label": capital(isLeap ? `${it.label}: ${it.help}` : it.help) },
      isOn && capital(it.label),
      icon(STAND_INS[it.key ?? ""] ?? it.key ?? ""),
      isBack && capital(it.label),
    );
  };
  /** @param {Offer} it */
  const button = (it) => {
    const leads =
      it.isOnward ||
      it.word === "done" ||
      (it.key === "Enter" && !steps.length) ||
      (hasResult && it.word === "review");
    return h(
      `button.button${leads ? ".primary" : ""}`,
      wiring(it),
      icon(it.word) || (areMany && icon("any")),
      capital(it.label),
    );
  };
  const file = { type: "button", onclick: chooseFile };
  const more = { type: "button", "aria-haspopup": "dialog", onclick: () => showOffers(rest, take) };
  return [
    steps.some((it) => it.isOpen) && h("div.steps", {}, steps.map(step)),
    others.length > 0 &&
      h(
        "div.buttons",
        { "data-many": areMany },
        // Wherever a game may be pasted, it may also come from a file.
        others.some((it) => it.word === "paste") &&
          h("button.button", file, icon("file"), "Open a file"),
        buttons.map(button),
        rest.length > 0 && h("button.button", more, icon("more"), "More"),
      ),
  ];
}
