// A form. Each change goes to the activity at once, and it says what is wrong.

import { capital, h } from "./dom.js";
import { act } from "./link.js";

/** So few choices are all shown side by side. */
const FEW_CHOICES = 3;

/** @param {Field[]} fields */
export const form = (fields) => h("div.form", {}, fields.map(field));

/** @type {(it: Field, index: number, all: Field[]) => Sketch} */
function field(it, index, all) {
  const id = `field-${index}`;
  // Neighbours that need the same help share it.
  const help = it.help !== all[index + 1]?.help && it.help;
  const names = { id, "aria-labelledby": `${id}-label`, "aria-describedby": help && `${id}-help` };
  return h(
    "div.field",
    {},
    h("label", { id: `${id}-label`, for: id }, it.label),
    control(it, names, ({ target }) => act({ set: [index, Reflect.get(target ?? {}, "value")] })),
    help && h("p.quiet", { id: `${id}-help` }, help),
  );
}

/** @type {(it: Field, names: {id: string}, oninput: (event: Event) => void) => Sketch} */
function control({ value, choices, placeholder }, names, oninput) {
  if (choices.length === 0) {
    // A plain input would run the lines of a pasted game together.
    const plain = { rows: 1, spellcheck: "false", autocapitalize: "off" };
    return h("textarea", { ...names, ...plain, placeholder, value, oninput });
  }
  if (choices.length > FEW_CHOICES) {
    const option = (/** @type {string} */ it) => h("option", { value: it }, capital(it));
    return h("select", { ...names, value, oninput }, choices.map(option));
  }
  /** @param {string} it */
  const radio = (it) => {
    const input = h("input", {
      type: "radio",
      name: names.id,
      value: it,
      checked: it === value,
      oninput,
    });
    return h("label", {}, input, capital(it));
  };
  return h("div.switch", { ...names, role: "radiogroup" }, choices.map(radio));
}
