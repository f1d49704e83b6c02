// Building elements, and bringing those on the page up to date. Text is only ever set as text.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/**
 * @typedef {object} Handlers
 * @property {(event: MouseEvent) => void} [onclick]
 * @property {(event: FocusEvent) => void} [onfocus]
 * @property {(event: Event) => void} [oninput]
 * @property {(event: PointerEvent) => void} [onpointerenter]
 * @property {(event: PointerEvent) => void} [onpointermove]
 * @property {(event: PointerEvent) => void} [onpointerleave]
 */
/** @typedef {Handlers & Record<string, unknown>} Properties */

const HANDLERS = [
  "onclick",
  "onfocus",
  "oninput",
  "onpointerenter",
  "onpointermove",
  "onpointerleave",
];
const DRAWN = new Set(["svg", "path", "circle", "rect", "line", "g"]);

/**
 * An element from a name such as `p.quiet`. A property that begins with `--` is a CSS variable,
 * and one that is false or missing is left out.
 * @param {string} name
 * @param {Properties} properties
 * @param {Child[]} children
 */
export function h(name, properties = {}, ...children) {
  const [tag = "div", ...classes] = name.split(".").filter(Boolean);
  const element = DRAWN.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (value === false || value === null || value === undefined) continue;
    if (HANDLERS.includes(key)) Reflect.set(element, key, value);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

/**
 * Gives `parent` these children, but keeps the elements that it has wherever it can. So the
 * focus stays, and a disk that changes sides is seen to turn.
 * @param {Element} parent
 * @param {Leaf[]} children
 */
export function update(parent, children) {
  const wanted = children.flatMap((it) => (typeof it === "string" ? new Text(it) : it || []));
  const present = [...parent.childNodes];
  wanted.forEach((fresh, index) => {
    const old = present[index];
    if (!old) parent.append(fresh);
    else if (!isLike(old, fresh)) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) copy(fresh, old);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  for (const extra of present.slice(wanted.length)) extra.remove();
}

/** @type {(one: Node, other: Node) => boolean} */
function isLike(one, other) {
  const key = (/** @type {Node} */ it) => it instanceof Element && it.getAttribute("data-key");
  return one.nodeName === other.nodeName && key(one) === key(other);
}

/** @type {(from: Element, to: Element) => void} */
function copy(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) === value) continue;
    // The content security policy forbids setting a style as an attribute.
    if (name === "style") /** @type {HTMLElement} */ (to).style.cssText = value;
    else to.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(to, name, Reflect.get(from, name));
  const [value, checked] = [Reflect.get(from, "value"), Reflect.get(from, "checked")];
  update(to, [...from.childNodes]);
  // What is being typed is ahead of what the server has heard.
  if (to.matches("textarea, select") && !to.matches(":focus")) Reflect.set(to, "value", value);
  if (to instanceof HTMLInputElement) to.checked = checked;
}

/** One of the elements of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A clause as a sentence. @param {string} clause */
export const sentence = (clause) => capital(clause) + (/[.!?]$/.test(clause) ? "" : ".");
