// Offers as buttons. Each screen says which it keeps in view, and the others wait under More.

import { button, capital, h, sentence } from "../core/dom.js";
import { chooseFiles } from "../core/files.js";
import { icon } from "../core/icons.js";
import { abilities } from "../host.js";
import { act } from "../link.js";
import { askFirst, askForText, askWhich, entry, showDialog } from "../shell/dialogs.js";

const SHARING = { label: "share or export", help: "get a link, the moves or a file" };

/** Asks whatever has to be asked, and then has it done. @param {Offer} offer */
export function take({ id, role, label, help, needsText, text, choices, question }) {
  const [name, obey] = [capital(label), (text = "") => act({ do: [id, text] })];
  // The help of a verb with choices goes on to list them, which the tiles do better.
  if (role === "files") chooseFiles();
  else if (choices.length)
    askWhich(name, question ?? sentence(help.split(/[,:]/)[0] ?? ""), choices, obey);
  else if (needsText) askForText(name, sentence(help), text, obey);
  else if (question) askFirst(name, question, obey);
  else obey();
}

/** @type {(frame: Frame, id: string) => Offer | undefined} */
export const offerOf = ({ offers }, id) => offers.find((it) => it.id === id);

/** One that isn't open keeps its place and the focus.
 * @type {(look: string, offer: Offer | undefined, label?: string, more?: Properties) => Sketch | undefined} */
export function offerButton(look, offer, label, more = {}) {
  if (!offer) return;
  const wiring = {
    title: sentence(offer.help),
    // The focus mustn't pass to another offer that takes this one's place.
    "data-key": offer.label,
    "aria-disabled": !offer.isOpen && "true",
    "aria-keyshortcuts": offer.key,
    ...more,
  };
  const name = h("span", {}, label ?? capital(offer.label));
  return button(look, () => offer.isOpen && take(offer), wiring, icon(offer.id), name);
}

/** An arrow that may be pressed again and again.
 * @type {(role: Role, label: string, isOpen: boolean, go: () => void) => Sketch} */
export function step(role, label, isOpen, go) {
  const looks = { "aria-label": label, title: label, "aria-disabled": !isOpen && "true" };
  return button(
    ".action.step",
    () => isOpen && go(),
    { ...looks, "data-role": role, "data-repeats": true },
    icon(role),
  );
}

/** The arrows of the offers that have these roles. @type {(frame: Frame, ...roles: Role[]) => Sketch[]} */
export const steps = ({ offers }, ...roles) =>
  roles.flatMap((role) =>
    offers
      .filter((it) => it.role === role)
      .map((it) => step(role, capital(it.help), it.isOpen, () => take(it))),
  );

/** @type {(title: string, offers: Offer[]) => void} */
export function showOffers(title, offers) {
  /** @param {Offer} it */
  const row = (it) => {
    const { label, help } = it.id === "export" && abilities.links ? SHARING : it;
    return entry(it.id, capital(label), sentence(help), () => take(it), it.key);
  };
  showDialog(title, h("div.entries", {}, offers.map(row)));
}

/** @type {Role[]} */
const STEPS = ["toStart", "leapBack", "stepBack", "stepOn", "leapOn", "toEnd"];

/** The button for the open offers that are no steps, and that `placed` doesn't name.
 * @type {(frame: Frame, placed: string[]) => Sketch | false} */
export function more({ offers }, placed) {
  const others = offers.filter(
    (it) => !placed.includes(it.id) && !STEPS.includes(it.role) && it.role !== "aboutChoice",
  );
  const open = others.filter((it) => it.isOpen);
  const looks = { "aria-haspopup": "dialog", "data-key": "more" };
  return (
    open.length > 0 &&
    button(".action", () => showOffers("More", open), looks, icon("more"), h("span", {}, "More"))
  );
}

/** The row of buttons at the foot of a screen. `shown` has the ids of the offers that are in it, each
 * with its label, and `elsewhere` those that the screen has in other places.
 * @type {(frame: Frame, first: Child, shown: Record<string, string>, elsewhere?: string[]) => Sketch} */
export function dock(frame, first, shown, elsewhere = []) {
  const buttons = Object.entries(shown).map(([id, label]) => {
    const offer = offerOf(frame, id);
    const leads = offer?.role === "primary" || offer?.role === "onward";
    return offerButton(leads ? ".button.primary" : ".action", offer, label);
  });
  return h("div.dock", {}, first, buttons, more(frame, [...Object.keys(shown), ...elsewhere]));
}
