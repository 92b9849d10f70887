// What the page and its worker say to each other. The shapes are those of mastermind/app/screen.py
// and of the modules in mastermind/web/.

export type Code = number[];

export interface Text {
  text: string;
  tone: string;
}

export interface Answer {
  words: string;
  pins: string;
}

export interface Row {
  guess: Code;
  answer: Answer;
  truth: Answer | null;
  lit: boolean;
  remarks: Text[];
  cited: boolean;
  cited_pegs: number[];
  suspected: boolean;
}

export interface Reasons {
  title: string;
  steps: string[];
  closing: string;
  chosen: number | null;
}

export interface Screen {
  board: object;
  max_rows: number;
  rows: Row[];
  title: Text;
  subtitle: Text;
  notice: string[];
  actions: string[];
  message: Text;
  turn: number;
  active_row: number | null;
  suggestion: Code | null;
  secret: Code | null;
  ending: string;
  offers: string[];
  chart: number[];
  game_number: number;
  seconds: number;
  may_cheat: boolean;
  reasons: Reasons | null;
  marks: string[][];
  held: (number | null)[];
  earned: boolean;
}

export interface Choice {
  pegs: number;
  colors: number;
  repeats: boolean;
  blanks: boolean;
  rules: string;
  max_rows: number;
  friend: boolean;
  answers: string;
}

export interface Color {
  symbol: string;
  name: string;
  rgb: string;
  is_light: boolean;
  shape: string;
}

export interface Palette {
  pegs: number;
  repeats: boolean;
  blanks: boolean;
  colors: Color[];
  empty: string;
  keys: string;
  in_words: string;
  example_rows: string;
  pins: string;
  pins_by_place: boolean;
  way_notice: string;
}

export interface View {
  page: string;
  screen: Screen;
  game: string;
  choice: Choice;
  palette: Palette;
  secret_palette: Palette | null;
  counts: string[];
  chart: string[];
  places: string[];
  notes: string[][];
}

export interface Options {
  coach: boolean;
  shapes: boolean;
  timer: boolean;
  theme: string;
  language: string;
}

export type Figures<Value> = [name: string, value: Value][];

export interface Statistics {
  overall: string;
  groups: {
    title: string;
    totals: Figures<string>;
    guesses_needed: Figures<number>;
    perfect_guesses: number | null;
    guesses: Figures<string>;
    accusations: Figures<number>;
  }[];
  standing: Figures<string>;
  levels: Figures<string>;
  techniques: Figures<string>;
}

export interface Day {
  date: string;
  number: number;
  state: string;
  mark: string;
  in_words: string;
  is_today: boolean;
}

export interface Month {
  title: string;
  weekdays: string[];
  weeks: (Day | null)[][];
}

export type Wish = [kind: string, level: number | null];

export interface PastGames {
  games: [game: string, columns: Figures<string>, is_over: boolean][];
  has_more: boolean;
}

type PlayCommand =
  | ["accuse" | "hint" | "why" | "give_up" | "reset" | "cancel_secret" | "clear_notes" | "next"]
  | ["guess" | "set_secret", text: string]
  | ["suspect" | "name_row", row: number]
  | ["step_note", symbol: string, place: number]
  | ["choose", ...Wish];

type AssistCommand =
  | ["undo" | "allow_lie" | "reset" | "answer_truly" | "why" | "list_codes" | "take_proposal"]
  | ["answer", guess: string, pins: string]
  | ["watch" | "paste", text: string]
  | ["edit" | "apply", number: number | null];

/** The methods of `Session`, and "work". */
export interface Requests {
  go(fragment: string, game: string, choice: Choice | null, reviewed: string): null;
  play(...command: PlayCommand): null;
  assist(...command: AssistCommand): null;
  open_id(text: string): null;
  take_up(game: string): null;
  retry(row: number): null;
  choose_step(index: number | null): null;
  work(): null;
  cancel(): null;
  new_game(choice: Choice): null;
  set_option(name: keyof Options, value: boolean | string): null;
  set_visible(visible: boolean): null;
  share(): string;
  statistics(): Statistics;
  skills(): Figures<number>;
  month(back: number): Month;
  past_games(skip: number): PastGames;
  export_to(path: typeof TRANSFER_FILE): string;
  import_from(path: typeof TRANSFER_FILE): string;
}

export type Request<Name extends keyof Requests> = [Name, ...Parameters<Requests[Name]>];

/** Where Python finds a file to import, and leaves an export. */
export const TRANSFER_FILE = "/tmp/games.json";

export interface Reply<Result = unknown> {
  /** Null if the request was refused or broken off. */
  result: Result | null;
  refusal: string;
  view: View;
  options: Options;
  wish: Wish;
  /** Whether the screen waits for a job, which the request "work" runs. */
  busy: boolean;
  warnings: string[];
  is_unsaved?: boolean;
  /** An export, as an object URL: it holds the secret, which no message may. */
  download?: string;
}

export interface ToWorker {
  request: [keyof Requests, ...unknown[]];
  site: string;
  language: string;
  /** An object URL, which the page revokes to break the work off. */
  permit?: string;
  file?: ArrayBuffer;
}

/** The label of the sentence that explains it. */
export type Failure = "NEEDS_SIMD" | "NOT_DOWNLOADED" | "CRASHED";

export type FromWorker = { reply: Reply } | { progress: number } | { failure: Failure };

/** A file of the site. Its name holds a hash of its content, so no two builds can be mixed. */
export interface Asset {
  name: string;
  size: number;
}

/** The files that make up the engine, which the build names to the worker. */
export interface Engine {
  python: Asset;
  library: Asset;
  kernel: Asset;
  /** Our Python package: the files of `contents`, one after the other. */
  game: Asset;
  contents: [path: string, size: number][];
  pyodideLock: string;
}
