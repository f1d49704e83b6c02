// What the page knows by itself, such as the tab that is open, and drawing again when that changes.

let draw = () => {};
/** @type {(() => void)[]} */
const resets = [];

/** @param {() => void} drawFrame */
export function onRedraw(drawFrame) {
  draw = drawFrame;
}

/** State that lasts for as long as one screen is shown.
 * @template {object} State
 * @param {State} initial */
export function local(initial) {
  const state = { ...initial };
  resets.push(() => Object.assign(state, initial));
  return state;
}

/** Changes some state, and draws the screen again.
 * @type {<State extends object>(state: State, changes: Partial<State>) => void} */
export function change(state, changes) {
  const isNews = Object.entries(changes).some(([key, value]) => Reflect.get(state, key) !== value);
  Object.assign(state, changes);
  if (isNews) draw();
}

export function forgetScreen() {
  for (const reset of resets) reset();
}
