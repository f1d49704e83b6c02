// Where the page starts: each frame from the app is drawn, and nothing else is known here.

import { h, part, update } from "./core/dom.js";
import { forgetScreen, onRedraw } from "./core/drawing.js";
import { setScene } from "./core/taps.js";
import { follow } from "./core/trail.js";
import { connect } from "./host.js";
import { isSettled, listen } from "./link.js";
import { home } from "./screens/home.js";
import { banner, bar } from "./shell/bar.js";
import { tell } from "./shell/notices.js";

/** @type {Frame | null} */
let shown = null;
/** All that the menu doesn't need, once it has come. @type {typeof import("./rest.js") | null} */
let rest = null;
/** Frames keep their order while that is awaited. */
let queue = Promise.resolve();

async function loadRest() {
  const module = await import("./rest.js");
  await module.start(() => (part("page").inert ? null : shown));
  rest = module;
}

function draw() {
  if (!shown) return;
  const { screen } = shown;
  const [main, hadFocus] = [part("page"), part("page").contains(document.activeElement)];
  update(part("bar"), bar(shown));
  update(main, [banner(shown), screen.kind === "home" ? home(screen) : rest?.draw(shown)]);
  rest?.afterDrawing(hadFocus);
}

/** @param {Frame} frame */
function show(frame) {
  const [was, main] = [shown, part("page")];
  const isAnotherScreen = was?.visit !== frame.visit || was.tab.id !== frame.tab.id;
  shown = frame;
  if (isAnotherScreen) {
    main.replaceChildren();
    forgetScreen();
  }
  setScene(frame);
  rest?.hear(frame, isAnotherScreen ? null : was);
  update(part("trouble"), []);
  main.inert = false;
  draw();
  main.setAttribute("aria-busy", String(!isSettled()));
  const place = frame.screen.kind === "home" ? [] : frame.title.toReversed();
  document.title = [...place, "Parlour"].join(" · ");
  if (isAnotherScreen && was) {
    scrollTo(0, 0);
    part("title").focus({ preventScroll: true });
  }
  tell(frame.notices, frame.tab.heard !== was?.tab.heard);
  follow(frame);
}

/** @param {Frame} frame */
function receive(frame) {
  const isMenu = frame.screen.kind === "home";
  const showIt = async () => {
    if (!isMenu && !rest) await loadRest();
    show(frame);
    if (!rest) requestAnimationFrame(() => setTimeout(loadRest));
  };
  queue = queue.then(showIt).catch((error) => {
    fail("A part of the page has failed. Reload it to go on.", false);
    reportError(error);
  });
}

/** @type {(trouble: string, isFinal: boolean) => void} */
function fail(trouble, isFinal) {
  const again = h("button.button", { type: "button", onclick: connect }, "Try again here");
  const clock = rest?.loseTouch(isFinal, !shown?.tab.hasHome);
  update(part("trouble"), [h("p", {}, trouble, clock), isFinal && again]);
  part("page").inert = true;
}

onRedraw(draw);
update(part("bar"), bar(null));
listen({
  show: receive,
  receive: (file) => rest?.saveFile(file),
  fail,
  isTimed: () => rest?.isTimed() ?? false,
});
