// A form. Each change goes to the activity at once, and it says what is wrong.

import { capital, h, valueIn } from "../core/dom.js";
import { act } from "../link.js";

/** So few choices are all shown side by side. */
const FEW_CHOICES = 4;

/** @param {Field[]} fields */
export const form = (fields) => h("div.form", {}, fields.map(field));

/** @type {(it: Field, index: number, all: Field[]) => Sketch} */
export function field(it, index, all) {
  const id = `field-${index}`;
  // Neighbours that need the same help share it.
  const help = it.help !== all[index + 1]?.help && it.help;
  const names = { id, "aria-labelledby": `${id}-label`, "aria-describedby": help && `${id}-help` };
  /** @type {Option[]} */
  const suggestions = it.suggestions.map(([value, name]) => ({ value, contents: name }));
  const set = (/** @type {string} */ value) => act({ set: [index, value] });
  return h(
    "div.field",
    {},
    h("label", { id: `${id}-label`, for: id }, it.label),
    suggestions.length > 0 &&
      radios("tiles.wide", `Usual choices of ${it.label}`, suggestions, it.value.trim(), set),
    control(suggestions.length ? { ...it, placeholder: "or type your own" } : it, index, names),
    help && h("p.quiet", { id: `${id}-help` }, help),
  );
}

/** @type {(it: Field, index: number, names: Properties) => Sketch} */
export function control({ label, value, choices, placeholder }, index, names) {
  const set = (/** @type {string} */ value) => act({ set: [index, value] });
  const oninput = (/** @type {Event} */ event) => set(valueIn(event));
  if (choices.length === 0) {
    // A plain input would run the lines of a pasted game together.
    const plain = { rows: 1, spellcheck: "false", autocapitalize: "off" };
    return h("textarea", { ...names, ...plain, placeholder, value, oninput });
  }
  if (choices.length > FEW_CHOICES) {
    const option = (/** @type {string} */ it) => h("option", { value: it }, capital(it));
    return h("select", { ...names, value, oninput }, choices.map(option));
  }
  return radios(
    "switch",
    label,
    choices.map((it) => ({ value: it, contents: capital(it) })),
    value,
    set,
  );
}

/** @typedef {{value: string, contents: Child, label?: string}} Option */

/** @type {(look: string, label: string, options: Option[], chosen: string, choose: (value: string) => void) => Sketch} */
export function radios(look, label, options, chosen, choose) {
  /** @param {Option} option */
  const radio = ({ value, contents, label: name }) => {
    const wiring = {
      type: "radio",
      name: label,
      value,
      "aria-label": name,
      checked: value === chosen,
    };
    return h("label", {}, h("input", { ...wiring, onchange: () => choose(value) }), contents);
  };
  return h(`div.${look}`, { role: "radiogroup", "aria-label": label }, options.map(radio));
}
