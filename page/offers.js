// The view's offers as buttons: steps through a game, the first few others, and More.

import { askFirst, askForText, showOffers } from "./dialogs.js";
import { capital, h, sentence } from "./dom.js";
import { chooseFile } from "./files.js";
import { icon } from "./icons.js";
import { act } from "./link.js";

/** The roles that make a row of arrows, in this order. @type {Role[]} */
const STEPS = ["toStart", "leapBack", "stepBack", "stepOn", "leapOn", "toEnd"];
const MOST_BUTTONS = 6;

/** @param {Offer} offer */
export function take(offer) {
  if (offer.needsText) askForText(offer, (text) => act({ do: [offer.id, text] }));
  else if (offer.question) askFirst(offer, () => act({ do: [offer.id, ""] }));
  else act({ do: [offer.id, ""] });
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

/** Buttons stay put until a game or a task is over, and then those still of use come forward.
 * @type {(all: Offer[], isOver?: boolean) => Child} */
export function offers(all, isOver) {
  const steps = STEPS.flatMap((role) => all.filter((it) => it.role === role));
  const others = all.filter((it) => !steps.includes(it));
  const handy = others.filter((it) => (it.key || !it.needsText) && (it.isOpen || !isOver));
  const rank = (/** @type {Offer} */ it) => Number(it.role === "rare");
  const room = others.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS;
  const chosen = handy.toSorted((one, other) => rank(one) - rank(other)).slice(0, room);
  const buttons = handy.filter((it) => chosen.includes(it));
  const rest = others.filter((it) => !buttons.includes(it));
  // Side by side with their icons, more than three labels are too wide for a phone.
  const areMany = buttons.length + Number(rest.length > 0) > 3;

  /** @param {Offer} it */
  const step = (it) => {
    // Nobody could guess where a leap leads, so that is named.
    const [isBack, isOn] = [it.role === "leapBack", it.role === "leapOn"];
    const isLeap = isBack || isOn;
    return h(
      `button.button${isLeap ? ".leap" : ""}`,
      { ...wiring(it), "aria-label": capital(isLeap ? `${it.label}: ${it.help}` : it.help) },
      isOn && capital(it.label),
      icon(it.role),
      isBack && capital(it.label),
    );
  };
  /** @param {Offer} it */
  const button = (it) => {
    const leads = it.role === "onward" || it.role === "primary";
    return h(
      `button.button${leads ? ".primary" : ""}`,
      wiring(it),
      icon(it.id) || (areMany && icon("any")),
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
        others.some((it) => it.role === "paste") &&
          h("button.button", file, icon("file"), "Open a file"),
        buttons.map(button),
        rest.length > 0 && h("button.button", more, icon("more"), "More"),
      ),
  ];
}
