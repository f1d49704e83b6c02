// What `h` in dom.js takes and gives.

/** An element as plain data. */
interface Sketch {
  tag: string;
  classes: string;
  properties: Properties;
  children: (Sketch | string)[];
}

type Leaf = Sketch | string | false | null | undefined;
type Child = Leaf | Leaf[] | Leaf[][];

/** Attributes, CSS variables and handlers. One that is false or missing is left out. */
interface Properties {
  [name: string]: unknown;
  onclick?: (event: MouseEvent) => void;
  onblur?: (event: FocusEvent) => void;
  onfocus?: (event: FocusEvent) => void;
  oninput?: (event: Event) => void;
  onkeydown?: (event: KeyboardEvent) => void;
  onpointerdown?: (event: PointerEvent) => void;
  onpointerenter?: (event: PointerEvent) => void;
  onpointermove?: (event: PointerEvent) => void;
  onpointerleave?: (event: PointerEvent) => void;
}

/** The screen of one kind. */
type ScreenOf<Kind extends AnyScreen["kind"]> = Extract<AnyScreen, { kind: Kind }>;
type FigureOf<Kind extends Figure["kind"]> = Extract<Figure, { kind: Kind }>;
