// What the server sends, as ../frame writes it, and what ../tab.rs reads.

/** All that the page is to show. */
interface Frame {
  tab: { id: string; path: string; heard: number; hasHome: boolean };
  visit: number;
  depth: number;
  title: string[];
  board: Board | null;
  header: Block[];
  body: Block[];
  footer: Block[];
  busy: Busy | null;
  offers: Offer[];
  remarks: { tone: string; heading: string; text: string }[];
  notices: Notice[];
  invitation: Invitation | null;
  /** Only the first page has this. */
  menu: { games: { name: string; board: Board | null }[]; friendWaits: boolean } | null;
}

/** A cell's row and column, as in `2,3`. */
type Spot = string;

interface Board {
  layout: Layout;
  role: "picture" | "diagram" | "game";
  game: string;
  sides: Side[];
  /** A letter for each cell: `.`, `a`, `b` or `o`. A capital is part of a winning line. */
  rows: string[];
  /** The length of each row when the game began. */
  widths: number[];
  rowLabels: string[];
  columnLabels: string[];
  toMove: number;
  takesMove: boolean;
  /** Whether a click on a move opens a side line with it. */
  opensLine: boolean;
  /** Whether a position is being set up, so that every cell takes a click. */
  isDraft: boolean;
  moves: Move[];
  placed: Spot[];
  removed: Spot[];
  marks: { at: Spot; mark: string }[];
  told: string;
  description: string | null;
  rules: string;
}

type Layout = "disks" | "drop" | "marks" | "pins";
type Side = { name: string; hue: string; layout: Layout };
type Move = { at: Spot; name: string; flips: Spot[]; value: string | null; isBest: boolean };
type Fault = { name: string; mark: string; tone: string };
type Busy = {
  doing: string;
  depth: number | null;
  steps: [number, number] | null;
  isSearch: boolean;
};
type Invitation = { link: string; code: string[]; reaches: boolean; others: string[] };
type Notice =
  | { kind: "note" | "problem"; text: string }
  | { kind: "download" | "copy"; text: string; name: string };

interface Offer {
  word: string;
  label: string;
  help: string;
  key: string | null;
  needsText: boolean;
  /** What must be answered with yes first. */
  question: string | null;
  isOpen: boolean;
  isOnward: boolean;
  isAboutChoice: boolean;
}

type Block =
  | { kind: "heading"; title: string; note: string }
  | { kind: "text"; tone: string; text: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "form"; fields: Field[] }
  | { kind: "players"; seats: Seat[] }
  | List
  | Moves
  | Graph
  | Plot;

type List = { kind: "list"; columns: string[]; items: Item[]; chosen: number };
type Item = { cells: string[]; key: string | null; group: string; about: string };
type Field = { label: string; help: string; value: string; choices: string[]; placeholder: string };
type Seat = { who: string; isToMove: boolean; clock: Clock | null; figure: string };
type Clock = { left: number; runs: boolean };
type Moves = { kind: "moves"; note: string; steps: Step[]; current: number };
type Step = { number: number | null; side: number; name: string; fault: Fault | null };

interface Graph {
  kind: "graph";
  sides: Side[];
  leads: number[];
  faults: (Fault | null)[];
  turningPoint: number | null;
  current: number;
}

type Plot = { kind: "plot"; values: number[]; unit: number; caption: string };

type Action =
  | { cell: [number, number] }
  | { move: string }
  | { do: [string, string] }
  | { point: number }
  | { pick: number }
  | { set: [number, string] }
  | "hurry";
