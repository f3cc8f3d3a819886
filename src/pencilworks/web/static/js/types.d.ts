// The API's records, and the few shapes that the page's modules share.

type Cell = [row: number, column: number];
type Edge = [Cell, Cell];

interface Genre {
  name: string;
  title: string;
  rules: string[];
  clues: "numbers" | "blocks" | "regions";
  marks: "shading" | "pieces";
  clues_unshaded: boolean;
  drag_limit: number | null;
  rungs: { name: string; text: string }[];
  themes: { name: string; text: string }[];
  obvious: string;
  example: PuzzleRecord & { answer: string[] | null };
}

interface Catalogue {
  genres: Genre[];
  difficulties: string[];
  max_side: number;
  max_file: number;
  max_listed: number;
  max_generated_side: number;
}

interface StateRecord {
  state?: string[];
  walls?: Edge[];
  joins?: Edge[];
}

interface PuzzleRecord extends StateRecord {
  genre: string;
  grid: string[];
  link?: string;
  title?: string;
  author?: string;
  difficulty?: string;
  warnings?: string[];
}

interface Listing {
  puzzles: (PuzzleRecord & { number: number })[];
  errors: string[];
  more: boolean;
}

interface Step {
  technique: string;
  rung: string;
  text: string;
  because: Cell[];
  sets: [row: number, column: number, character: string][];
  walls?: Edge[];
  joins?: Edge[];
  cases?: Case[];
  substeps?: Step[];
  kind?: "deduce" | "assume" | "contradiction";
  depth?: number;
}

interface Case extends Pick<Step, "text" | "sets" | "walls" | "joins"> {
  possible: boolean;
}

/** A technique, with its example and the step that it makes there. */
interface Lesson extends PuzzleRecord {
  technique: string;
  cost: number;
  lesson: string;
  step: Step;
}

interface Hint {
  step?: Step | null;
  mistakes?: Cell[];
  wrong_edges?: Edge[];
  note?: string;
  /** The puzzle has no answer, so no mark is right or wrong. */
  unsolvable?: boolean;
}

interface Review {
  solved: boolean;
  errors: { code: string; cells: Cell[]; message: string }[];
  satisfied: Cell[];
}

interface Fixpoint extends StateRecord {
  written: [row: number, column: number, rung: string][];
  share: number;
  contradiction: boolean;
}

interface Solution {
  status: "unique" | "multiple" | "none" | "timeout";
  answers: string[][];
  forced?: string[];
  forced_walls?: Edge[];
  forced_joins?: Edge[];
  conflict?: { cells: Cell[]; text: string };
}

/** The board as printed. Never changed: an edit makes another. */
interface Puzzle {
  kind: Genre;
  grid: import("./board/grid.js").Grid;
  /** A token for each cell: `.`, `?`, `#` or a number. */
  clues: string[];
  /** The slots of the walls between regions. */
  walls: Set<number>;
  /** In a draft, the slots whose clue or wall the setter has locked. */
  locked: Set<number>;
  /** In a draft, the cells that the setter has marked as free to take a clue. */
  usable: Set<number>;
  title: string;
  author: string;
}

/** `BLANK`, `INK` or `NOTE` for each slot of a grid. */
type Marks = Uint8Array;
type Change = [slot: number, value: number];

type Move = [slot: number, before: number, after: number][];

interface Progress {
  moves: Move[];
  position: number;
  trials: number[];
}

interface GameHistory extends Progress {
  seconds: number;
  solved: boolean;
}

/** What differs from the version before. With a `size`, the board is first made blank. */
interface Edit {
  size?: [height: number, width: number];
  clues?: [cell: number, token: string][];
  /** The slots that gain or lose a wall. */
  walls?: number[];
  /** The slots that gain or lose a lock, and the cells that become usable or cease to be. */
  locked?: number[];
  usable?: number[];
  title?: string;
  author?: string;
  /** Made by the Rows and Columns fields. */
  resized?: boolean;
}

interface DraftHistory {
  start: Edit;
  edits: Edit[];
  position: number;
}

/** One game or one draft, as it is stored. */
type Saved = { label: string; changed: string | null; puzzle: PuzzleRecord } & (
  ({ kind: "game" } & GameHistory) | ({ kind: "draft" } & DraftHistory)
);

/** A place on the board, in cells from its top left corner. */
interface Point {
  x: number;
  y: number;
}

/** What a tool draws on. The changes up to a `commit` are one move. */
interface Sheet {
  get(slot: number): number;
  set(slot: number, value: number): void;
  commit(): void;
}

type Button = "left" | "right" | "touch";

interface Stroke {
  move(point: Point): void;
  end(): void;
}

interface Tool {
  begin(point: Point, button: Button, cursor: import("./board/cursor.js").Cursor): Stroke;
  /** Returns whether it used the key. */
  key(event: KeyboardEvent, cursor: import("./board/cursor.js").Cursor): boolean;
  /** Its keys and gestures, for the key list. */
  help: [keys: string, meaning: string][];
  /** The same for a finger. */
  touch: [gesture: string, meaning: string][];
}

/** What is pointed out on top of the marks. Cells are indices. */
interface Overlay {
  because?: number[];
  proposed?: Change[];
  broken?: number[][];
  wrong?: number[];
  spare?: number[];
  /** For each cell, the place on the ladder of the rung that wrote it. */
  rungs?: Map<number, number>;
}

/** Whoever knows the puzzle: the server, or what a standalone page has built in. */
interface Coach {
  review(marks: Marks): Promise<Review>;
  hint(marks: Marks, mistakesOnly?: boolean): Promise<Hint>;
  /** Null where the marks contradict each other. */
  obvious?(marks: Marks): Promise<Marks | null>;
  /** Whether reviews hold errors and satisfied clues. */
  live: boolean;
}

/** Whoever has the lessons: the server, or a standalone page those that its steps use. */
interface Teacher {
  lessons(kind: Genre): Promise<Lesson[]>;
  /** Opens a new game in which this technique is the next step. */
  practise?(kind: Genre, technique: string, signal: AbortSignal): Promise<void>;
}

interface Command {
  label: string;
  run(): unknown;
  icon?: string;
  /** Such as `H` or `Ctrl+Z`. */
  keys?: string[];
}

/** One of the page's three views. */
interface View {
  element: HTMLElement;
  board: import("./board/board.js").Board;
  commands: Command[];
  /** The marks that an export may include. */
  marks?(): Marks;
  /** Called when the server is back. */
  refresh?(): void;
  close(): void;
}

type Child = Node | string | false | null | undefined;
