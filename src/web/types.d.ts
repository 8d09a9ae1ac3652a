// What the server sends, and what the page keeps. docs/routes.md describes the first.

/** A sheet's fields are whatever its recipe rolls. */
type Value = string | number | boolean | null | Value[] | { [key: string]: Value };
type Fields = { [key: string]: Value };
type Sheet = { kind: string; number: number; [key: string]: Value };
type Saved = {
  format: number;
  seed: string;
  sheets: Sheet[];
  _print?: Record<string, Value>;
  _season?: Ledger;
};
type Options = Record<string, string>;
/** Options as the program takes them: one may be saved sheets. */
type Roll = Record<string, string | Saved>;
type Change = { field: string; value: Value };

type Piece = string | { option: string } | { field: string };

interface Diagnostic {
  code: string;
  severity: string;
  text: string;
  message: Piece[];
  hint: Piece[];
  file?: string;
  line?: number;
  page?: number;
  piece?: number;
}

type Changed = { sheets: Sheet[]; notes: Diagnostic[] };
type OnePage = { saved: Saved; page?: number };
type Download = OnePage & { format: string; all?: boolean };

interface RowSpec {
  field: string;
  label?: string;
  named_by?: string;
  show?: string;
  edit?: string[];
  fixed?: boolean;
  whole?: boolean;
  most?: number;
  choose?: boolean;
  picture?: string;
  parts?: RowSpec[];
}

interface Kind {
  name: string;
  label: string;
  /** A deck has none, and is shown whole. */
  count: number | null;
  tab: boolean;
  rows: RowSpec[] | null;
  shows: Record<string, string>;
  /** What a link can give of one such sheet. A share of only some fields has a layout. */
  shares: { name: string; label: string; hint: string; layout: string }[];
  layouts: string[];
  options: OptionSpec[];
}

interface OptionSpec {
  name: string;
  type: "flag" | "integer" | "number" | "text" | "choice" | "pin" | "sheets";
  label: string;
  help: string;
  choices: string[];
  least: number | null;
  most: number | null;
  default: Value;
  example: string;
  repeats: boolean;
  group: string;
  prints: boolean;
}

/** Where a season's crew can get things. */
type Source = { kind: string; item: string } & Partial<
  Record<"each" | "price" | "share" | "label" | "hint", string>
>;

/** docs/web-packs.md has its keys. */
interface Season {
  option: string;
  kind: string;
  counted_by: string;
  step: string;
  last: string;
  gone: string;
  gifts: { into: string; most: number; purse?: string; from: Source[] };
  named_by: string;
  picture: string;
  tells: string[];
  inherits: boolean;
  recruit: Fields;
  keeps: string;
  words: Record<string, string>;
}

/** A season's past. The crew are sheets' numbers, and only a file has `roll` and `shelf`. */
type Ledger = {
  crew: number[];
  away: Sheet[];
  gone: { step: string; sheet: Sheet }[];
  given: Given[];
  roll?: Options;
  shelf?: Made[];
};
type Given = { key: string; to: string; number: number; price: number };
type Member = { sheet: Sheet; place: number; name: string };
type Offer = {
  key: string;
  thing: Value;
  from: string;
  price?: number;
  share?: number;
  shareKey: string;
};

interface Menu {
  stamp: string;
  mistakes: Diagnostic[];
  live: boolean;
  kinds: Kind[];
  title: string;
  welcome: string;
  bundles: {
    name: string;
    label: string;
    kit: string | null;
    season: Season | null;
    options: OptionSpec[];
  }[];
  print: OptionSpec[];
  papers: string[];
  paper: string;
  themes: string[];
  most_sheets: number;
  most_bytes: number;
}

interface Page {
  places: number[];
  layout: string;
  /** Beside `places`. On a packed page they differ, and a place may come more than once. */
  layouts: string[];
  packed: boolean;
  shape: number;
  alone: boolean;
  backs: boolean;
  repeats: boolean;
}

interface Spot {
  field: string;
  piece: number;
  box: [left: number, top: number, width: number, height: number];
}

/** A page's display list. `shape` and `outlines` are made when it is first painted. */
type Mark = { shape?: Path2D } & (
  | { fill: string; path: string; odd: boolean }
  | { stroke: string; path: string; width: number; dashes: number[] }
  | { text: string; scale: number; placed: number[] }
  | { drawing: number; matrix: [number, number, number, number, number, number]; clip: string }
  | { image: number; box: [left: number, top: number, width: number, height: number] }
);

interface Picture {
  width: number;
  height: number;
  glyphs: string[];
  outlines?: Path2D[];
  /** SVG files, and each as the browser has read it. */
  images: string[];
  loaded?: HTMLImageElement[];
  loading?: Promise<void>;
  /** The last is the page, whose marks are parts. */
  drawings: Mark[][];
}

/** Any picture has the same key for the same part. */
type Part = Mark & { key: string; reach: Reach };
type Reach = [left: number, top: number, right: number, bottom: number];

interface Preview {
  titles: string[];
  notes: Diagnostic[];
  sides: { picture: Picture; text: string[]; spots: Spot[] }[];
}

/** A sheet that the user has worked on, and what its seed gives untouched, and its step of a season. */
type Made = { sheet: Sheet; origin: Sheet; step?: string };

/** Brings such a sheet up to what its seed gives now, and says whether some of it would not go. */
type Carry = (made: Made, fresh: Sheet) => Carried | Promise<Carried>;
type Carried = { sheet: Sheet; resisted: boolean; notes?: Note[] };

/** One tab's sheets. `origins` runs beside `saved.sheets`, and `stamp` tells which packs gave them. */
interface Desk {
  roll: Options;
  print: Options;
  saved: Saved;
  origins: Sheet[];
  shelf: Made[];
  stamp: string;
}

/** All that undo restores. */
interface State {
  tab: string;
  print: Options;
  desks: Record<string, Desk>;
  /** The game's own when this was stored. */
  usualTheme?: string;
}

/** What is being looked at. A page counts from 0, and a place from 1 among the desk's sheets. */
type View = { tab: string; page: number; place: number };

/** A state, and where the change that led to it shows. */
type Step = { state: State; view: View };

/** A field to be changed. */
type Target = { tab: string; seed: string; place: number; path: string };
type Note = { words: string; show?: () => void };

/** What an action came to, and what to say once it is on the screen. */
type Outcome = { desk?: Desk; state?: State; said?: string; notes?: Note[]; problems?: string[] };
type Opened = { state: State; said: string; mistake?: Error };

/** What an address came to: whether it is a step to undo, and its fragment if that held the sheets. */
type Arrival = Opened & { problems: string[]; isStep?: boolean; link?: string };

/** One line of the side panel. */
interface Row {
  path: string;
  /** The path of the row that it is a part of, if any. */
  within: string;
  label: string;
  shown: string;
  /** The paths of its text and numbers. */
  edits: string[];
  /** The path that its tray chooses, if it has one. */
  choice: string;
  picture: string;
  fixed: boolean;
  /** The next free place of a list. */
  vacant: boolean;
  removable: boolean;
}

/** What the views can ask for. The empty path is a whole sheet. */
interface Actions {
  openTab(tab: string): void;
  set(name: string, value: string): void;
  select(page: number, place?: number): void;
  reroll(places: number[], path: string): void;
  lock(places: number[], path: string, locked: boolean): void;
  edit(at: Target, value: string | number): void;
  remove(place: number, path: string): void;
  apply(work: (menu: Menu, desk: Desk, state: State) => Promise<Outcome>): void;
}

/** All that the views show. */
interface Scene {
  menu: Menu;
  state: State;
  desk: Desk;
  pages: Page[];
  page: number;
  place: number;
}

/** For a long call: how to stop it, and whom to tell how far it is. Only a site tells. */
interface Watch {
  signal?: AbortSignal;
  progress?: (done: number, all: number) => void;
}
