// Sketching elements, and bringing those on the page up to date. Text is only ever set as text.

const SVG_TAGS = new Set(["svg", "path"]);

/** The sketch that each element was last drawn from. @type {WeakMap<Node, Sketch>} */
const sketches = new WeakMap();

/** A sketch from a name such as `p.quiet`. It costs far less than an element, so the whole page is
 * sketched for every frame.
 * @type {(name: string, properties?: Properties, ...children: Child[]) => Sketch} */
export function h(name, properties = {}, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  return { tag, classes: classes.join(" "), properties, children: gather(children, []) };
}

/** @type {(children: Child[], into: Sketch["children"]) => Sketch["children"]} */
function gather(children, into) {
  for (const child of children) {
    if (Array.isArray(child)) gather(child, into);
    else if (child) into.push(child);
  }
  return into;
}

/** A new element. @param {Sketch} sketch */
export function make(sketch) {
  const { tag } = sketch;
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  redraw(element, sketch);
  return element;
}

/**
 * Gives `parent` these children, but keeps the elements that it has wherever it can. So the
 * focus stays, and a disk that changes sides is seen to turn.
 * @type {(parent: Element, children: Child[]) => void}
 */
export function update(parent, children) {
  let next = parent.firstChild;
  for (const wanted of gather(children, [])) {
    const old = next;
    next = old?.nextSibling ?? null;
    if (typeof wanted === "string" && old instanceof Text) {
      if (old.data !== wanted) old.data = wanted;
    } else if (typeof wanted !== "string" && old && isLike(sketches.get(old), wanted)) {
      redraw(/** @type {HTMLElement} */ (old), wanted);
    } else {
      const fresh = typeof wanted === "string" ? wanted : make(wanted);
      if (old) old.replaceWith(fresh);
      else parent.append(fresh);
    }
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

/** @type {(old: Sketch | undefined, fresh: Sketch) => boolean} */
const isLike = (old, fresh) =>
  old?.tag === fresh.tag && old.properties["data-key"] === fresh.properties["data-key"];

/** @type {(element: HTMLElement | SVGElement, sketch: Sketch) => void} */
function redraw(element, sketch) {
  const { classes, properties, children } = sketch;
  const { classes: oldClasses = "", properties: old = {} } = sketches.get(element) ?? {};
  sketches.set(element, sketch);
  if (classes !== oldClasses) element.setAttribute("class", classes);
  for (const key in old) if (!(key in properties)) setProperty(element, key, null);
  for (const key in properties) {
    if (properties[key] !== old[key]) setProperty(element, key, properties[key]);
  }
  update(element, children);
  // What is being typed is ahead of what the server has heard.
  if ("value" in properties && element.matches(":is(textarea, select):not(:focus)")) {
    Reflect.set(element, "value", properties.value);
  }
  if ("checked" in properties) Reflect.set(element, "checked", properties.checked);
}

/** @type {(element: HTMLElement | SVGElement, key: string, value: unknown) => void} */
function setProperty(element, key, value) {
  const isAbsent = value === false || value === null || value === undefined;
  if (key.startsWith("on")) Reflect.set(element, key, value);
  else if (key.startsWith("--")) element.style.setProperty(key, isAbsent ? null : String(value));
  else if (isAbsent) element.removeAttribute(key);
  else element.setAttribute(key, value === true ? "" : String(value));
}

/** One of the elements of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(name: string, onclick: (event: MouseEvent) => void, properties?: Properties, ...children: Child[]) => Sketch} */
export const button = (name, onclick, properties = {}, ...children) =>
  h(`button${name}`, { type: "button", onclick, ...properties }, ...children);

/** What the field that an event came from holds. @param {Event} event */
export const valueIn = ({ target }) => String(Reflect.get(target ?? {}, "value"));

/** @type {(number: number, noun: string) => string} */
export const plural = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A clause as a sentence. @param {string} clause */
export const sentence = (clause) => capital(clause) + (/[.!?]$/.test(clause) ? "" : ".");
