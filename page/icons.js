// Line drawings on a square of 24, by the id or the role of the verb that they stand for.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  toStart: "M6 5v14M18 5l-7 7 7 7",
  toEnd: "M18 5v14M6 5l7 7-7 7",
  stepBack: "M15 5l-7 7 7 7",
  stepOn: "M9 5l7 7-7 7",
  leapBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  leapOn: "M12 6l6 6-6 6M5 6l6 6-6 6",
  add: "M12 5v14M5 12h14",
  answer: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 .01 0",
  back: "M20 12H4M10 6l-6 6 6 6",
  best: "M12 3l2.8 5.9 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.8l6.2-.9z",
  clear: "M6 6l12 12M18 6L6 18",
  done: "M5 12l5 5 9-10",
  piece: "M12 4a8 8 0 1 0 .01 0M12 4v16",
  player: "M12 4a4 4 0 1 0 .01 0M5 21c0-4 3-6 7-6s7 2 7 6",
  side: "M17 3l4 4-4 4M21 7H4M7 21l-4-4 4-4M3 17h17",
  close: "M6 6l12 12M18 6L6 18",
  comment: "M4 5h16v11h-9l-5 4v-4H4z",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  explorer: "M12 3a9 9 0 1 0 .01 0M15.5 8.5l-2 5-5 2 2-5z",
  games: "M8 6h12M8 12h12M8 18h12M4 6v.1M4 12v.1M4 18v.1",
  lessons: "M8 6h12M8 12h12M8 18h12M4 6v.1M4 12v.1M4 18v.1",
  any: "M12 3a9 9 0 1 0 .01 0M10.5 8.5L14 12l-3.5 3.5",
  save: "M6 4h12v17l-6-4.5L6 21z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  export: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M3 6v13h18V8h-9l-2-3H3z",
  friend:
    "M9 4a4 4 0 1 0 .01 0M2 21c0-4 3-6 7-6s7 2 7 6M16 4.5a4 4 0 0 1 0 7M19 15.5c2 1 3 3 3 5.5",
  glossary: "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v14",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.7.4-1.1.9-1.1 1.7M12 16.8v.1",
  hint: "M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z",
  learn: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6",
  line: "M7 4v16M7 15c0-5 10-2 10-9M14 8l3-3 3 3",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  new: "M12 5v14M5 12h14",
  next: "M9 6l6 6-6 6",
  pause: "M9 5v14M15 5v14",
  play: "M7 4l13 8-13 8z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  rematch: "M17 3l4 4-4 4M21 7H4v4M7 21l-4-4 4-4M3 17h17v-4",
  resign: "M5 21V4h14l-3 4.5 3 4.5H5",
  retry: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  skip: "M4 12h16M14 6l6 6-6 6",
  swap: "M17 3l4 4-4 4M21 7H4M7 21l-4-4 4-4M3 17h17",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  themes: "M4 4h7l9 9-7 7-9-9zM8 8v.1",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  values: "M6 20v-7M12 20V4M18 20V9",
};

/** Most verbs have none. @param {string} name */
export const icon = (name) =>
  Object.hasOwn(PATHS, name) &&
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));
