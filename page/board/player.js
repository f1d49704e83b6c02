// Plays a line on the board, a move at a time, and then lets the board come back.

import { change, local } from "../core/drawing.js";
import { sound } from "../core/sounds.js";

const STEP_MS = 750;
/** For a reply, which the person is waiting for. */
const REPLY_MS = 450;
/** How long the end of a line stays. */
const HOLD_MS = 2200;

const player = local({
  line: /** @type {Line | null} */ (null),
  /** How many of its moves have been made. */
  made: 0,
  /** Whether it ends in the board's own position, so that there is nothing to come back to. */
  leadsHere: false,
  layout: "",
});
let timer = 0;

/** Whether the board shows something other than its own position. */
export const isPlaying = () => player.line !== null;

/** @param {Line | null} line */
export const isPlayingThis = (line) =>
  line !== null && !player.leadsHere && keyOf(player.line) === keyOf(line);

/** @param {Line | null | undefined} line */
const keyOf = (line) =>
  line ? `${line.from} ${line.steps.map((it) => `${it.name};`).join("")}` : "";

/** Touching the line that is being played stops it. @param {Line} line */
export function playLine(line) {
  if (isPlayingThis(line)) return stopLine();
  Object.assign(player, { line, made: 0, leadsHere: false });
  advance();
}

export function stopLine() {
  clearTimeout(timer);
  change(player, { line: null });
}

function advance() {
  const { line, made, leadsHere } = player;
  if (!line) return;
  const isLast = made + 1 === line.steps.length;
  if (line.steps[made]?.at) sound(player.layout);
  if (made >= line.steps.length || (isLast && leadsHere)) return stopLine();
  wait(leadsHere ? REPLY_MS : isLast ? HOLD_MS : STEP_MS);
  change(player, { made: made + 1 });
}

/** @param {number} time */
function wait(time) {
  clearTimeout(timer);
  timer = window.setTimeout(advance, time);
}

/** Plays what a new frame's board asks for. Any other line ends when the position changes.
 * @type {(board: Board | null, was: Board | null | undefined) => void} */
export function followDemo(board, was) {
  player.layout = board?.layout ?? "";
  if (!board || !was) return;
  const [line, old] = [board.demo, keyOf(was.demo)];
  if (keyOf(line) === old) {
    if (`${board.rows}` !== `${was.rows}`) player.line = null;
    return;
  }
  const leadsHere = `${line?.steps.at(-1)?.rows}` === `${board.rows}`;
  // A search has found how the line goes on, and what has been seen of it needn't be again.
  const goesOn = old !== "" && keyOf(line).startsWith(old) && leadsHere === player.leadsHere;
  const seen = player.line || !leadsHere ? player.made : (was.demo?.steps.length ?? 0);
  const isUnderWay = goesOn && player.line !== null;
  Object.assign(player, { line, leadsHere, made: goesOn && (isUnderWay || leadsHere) ? seen : 0 });
  if (isUnderWay) wait(REPLY_MS);
  else advance();
}

/** A board as it is to be drawn just now, with the order of any line's moves.
 * @type {(board: Board) => {board: Board, numbers: Map<string, number>, stride?: Stride | undefined}} */
export function asPlayed(board) {
  const made = player.line?.steps.slice(0, player.made) ?? [];
  const stride = made.at(-1);
  if (!stride) return { board, numbers: new Map() };
  const bare = {
    rows: stride.rows,
    groups: null,
    moves: [],
    marks: [],
    numbers: [],
    flipped: [],
    takesMove: false,
  };
  if (player.leadsHere)
    return { board: { ...board, ...bare, last: [stride.at ?? ""] }, numbers: new Map() };
  const cells = made.flatMap((it) => it.at ?? []);
  return {
    board: { ...board, ...bare, last: [] },
    numbers: new Map(cells.map((at, index) => [at, index + 1])),
    stride,
  };
}
