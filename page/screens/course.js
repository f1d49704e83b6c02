// A course as a path: what is done, what is next, and what lies ahead.

import { button, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { cardContents, meter } from "../parts/card.js";
import { offerButton, offerOf } from "../parts/offers.js";

/** @type {(screen: ScreenOf<"course">, frame: Frame) => Sketch} */
export function course({ lessons }, frame) {
  const done = lessons.filter((it) => it.isFinished).length;
  const next = lessons.findIndex((it) => it.isNext);
  /** @type {(stop: Stop, index: number) => Sketch} */
  const stop = ({ card, isFinished, isNext }, index) => {
    const standing = isNext ? (card.progress ? "Go on with this" : "Up next") : undefined;
    return h(
      "li",
      { "data-finished": isFinished, "aria-current": isNext && "step" },
      h(
        "span.milestone",
        {},
        isFinished ? [icon("done"), h("span.unseen", {}, "Finished")] : String(index + 1),
      ),
      button(
        ".entry.row-link.card",
        () => act({ pick: index + 1 }),
        {},
        ...cardContents(card, standing),
      ),
    );
  };
  const standing =
    next < 0 ? "You have finished this course." : `${done} of ${lessons.length} lessons finished`;
  const begin = lessons[next]?.card.progress ? "Go on with" : "Begin";
  return h(
    "div.sheet",
    {},
    h(
      "div.intro",
      {},
      h("h2", {}, `Learn ${frame.title[0]}`),
      h("p.quiet", {}, standing),
      meter([done, lessons.length]),
    ),
    h("ol.path", {}, lessons.map(stop)),
    next >= 0 &&
      h(
        "div.foot",
        {},
        offerButton(".button.primary", offerOf(frame, "next"), `${begin} lesson ${next + 1}`),
      ),
  );
}
