// What the export and the engine hand to the page. Only the type checker reads this file.
// `Site` is made in site.py, `Calls` are the methods of worker/bridge.py, and the rest is what those return.

export interface Site {
  title: string;
  ifid: string;
  episodes: number;
  nights: boolean;
  lobby: Lobby;
  words: Record<string, string>;
  /** Seconds of a death that cannot be skipped. */
  unskippable: number;
  /** The address of each picture and sound, by the author's name for it in small letters. */
  media: Record<string, string>;
  sound: boolean;
  files: Files;
}

/** `python` gives the address of each path of Pyodide's file system. */
export interface Files {
  pyodide: string;
  python: Record<string, string>;
  bytes: number;
  model?: ModelFiles;
}

export interface ModelFiles {
  folder: string;
  bytes: number;
  is_needed: boolean;
}

export interface Calls {
  warm_up(fields: { episode: number }): null;
  use_model(fields: ModelFiles): null;
  open(
    fields: Wishes & { game: GameName; scores?: string; replaces?: string; address?: string },
  ): Scene | Refusal;
  send(fields: Command): Scene | Refusal;
  preview(fields: Trial): Preview | null;
  earlier(fields: {}): Entry[];
  colours(fields: { index: number }): [style: string, text: string][];
  window(fields: {}): { room: string; sections: { segment: string; name: string; messages: Message[] }[] };
  map_in_words(fields: {}): string[];
  carries(fields: {}): Letter[];
  gauges(fields: {}): Sentence[];
  lost_lines(fields: {}): {
    told: string;
    lines: { id: number; speaker: string; text: string; tokens: number }[];
  };
  nights(fields: { scores: string; today: string }): Nights;
  play_rival(fields: {}): boolean;
  read_file(fields: { base64: string; name: string }): { text: string; game: GameName } | Refusal;
}

export type GameName = "story" | "shift";
export interface Refusal {
  refusal: string;
  code: string;
}
export interface Command {
  verb: string;
  text?: string;
  item?: number | null;
  prompt?: string;
}
export interface Trial {
  text: string;
  kind?: string;
  item?: number | null;
}
export interface Wishes {
  save?: string;
  name?: string;
  new?: boolean;
  episode?: number;
  level?: number;
  seed?: number | null;
  to_beat?: number;
  notice?: string;
}

export interface Phrase {
  text: string;
  tone: string;
  mark: string;
}
export interface Sentence {
  heading: string;
  text: string;
}
export interface Message {
  role: string;
  tokens: number;
  pieces: string[];
}
export interface Lobby {
  asides: Record<string, string>;
  episodes: Record<string, string>;
  endings: Phrase[];
}
export interface Nights {
  about: string;
  tonight: { seed: number; level: number };
  played: string;
  levels: { level: number; name: string; about: string; best: string }[];
}

/** `text` is the save file, as the terminal writes it. */
export interface Save {
  game: GameName;
  text: string;
  file: string;
  label: string;
  episode: number;
  is_over: boolean;
  scores: string;
  lobby: Lobby;
}
export interface Copy extends Save {
  time: number;
}

/** `past`, if any, replaces the conversation, and `news` follows. The rest is how things then stand. */
export interface Scene {
  past: Entry[] | null;
  news: News[];
  gauge: Fill;
  standings: Record<string, string>;
  title: string;
  life: string;
  readings: { name: string; brief: Phrase; figures: { name: Phrase; value: string }[] }[];
  woken_with: string[];
  rules: string[];
  has_lost_lines: boolean;
  has_carried: boolean;
  /** It has a score that still counts. */
  is_scored: boolean;
  undo_costs_score: boolean;
  /** How this game is played. */
  help: string;
  /** Only when a game is opened. */
  drawing?: { title: string; svg: string } | null;
  map: MapState | null;
  /** The sound that is going round. */
  loop: string;
  prompt: Prompt | null;
  save: Save | null;
  keeps_copy: boolean;
}

export interface MapState {
  shown: number[];
  labels: string[];
}
export interface Fill {
  segments: Record<string, number>;
  budget: number;
  heat: string;
}
export interface Beat {
  speed: number;
  last_speed: number;
  row_seconds: number;
  pause: number;
  hush: boolean;
  fade_after: number | null;
}

export type News = Entry & {
  beat: Beat;
  gauge: Fill;
  map?: MapState | null;
  token_ends?: number[];
  standings?: Record<string, string>;
};
export type Entry = { index: number; standing: string } & (
  | Line
  | { kind: "episode"; over: string; text: string }
  | { kind: "exception" | "fault"; text: string }
  | Waking
  | { kind: "picture"; file: string; alt: string; text: string; classes: string[] }
  | { kind: "sound"; file: string; loop: boolean }
  | { kind: "clear" }
  | { kind: "divider"; tone: string; text: string }
  | { kind: "report"; tone: string; lines: string[] }
  | ({ kind: "reckoning" } & Reckoning)
  | Credits
);

export interface Line {
  kind: "line";
  text: string;
  code: string | null;
  file: string;
  speaker: string | null;
  role: string | null;
  style: string | null;
  aside: string;
  tokens: number;
  cut: boolean;
  /** `text` in stretches, each with whether it is emphasized and whether it is strong. */
  runs: [string, boolean, boolean][];
  classes: string[];
}

/** `carried` is there only when it has just happened: the tokens of each message. */
export interface Waking {
  kind: "waking";
  life: string;
  text: string;
  carried?: string[][];
}

export interface Letter {
  number: number;
  heading: string;
  episode: string;
  lines: Phrase[];
  note: string;
}
export interface Account {
  asked: Phrase;
  outcome: string;
  answer: string;
  consequence: string;
}
export interface Reckoning {
  tally: string;
  accounts: Account[];
}
export interface Credits {
  kind: "credits";
  text: string;
  byline: string;
  figures: Sentence[];
  score: string[];
  places: { name: string; score: number; is_yours: boolean; notes: string[] }[];
  reckoning: Reckoning;
  letters: Letter[];
  found: string;
  hints: string[];
  share: string[];
}

export type Prompt = Choices | Ask | Carry;
export interface Ask {
  kind: "ask";
  id: string;
  question: string;
  default: string;
}
export interface Choices {
  kind: "choices";
  id: string;
  choices: Choice[];
  warnings: Phrase[];
  can_say: boolean;
  repeats: number;
  quicksave: { told: string; yes: string } | null;
}
export interface Choice {
  id: number;
  text: string;
  is_spoken: boolean;
  is_fatal: boolean;
  price: Phrase;
  ahead: number;
}

export interface Carry {
  kind: "carry";
  id: string;
  lives: string;
  lesson: string;
  /** What a new carry's note starts as. */
  suggested: string;
  kinds: { kind: string; name: string; invitation: string; advice: string; keep: string }[];
  groups: { name: string; gloss: string; items: Item[] }[];
  order: Order | null;
  orders: Order[];
  assist: boolean | null;
  draft: Draft;
}
export interface Order {
  layers: string[];
  name: string;
  meaning: string;
}
export interface Understood {
  text: string;
  verdicts: Phrase[];
  why: string;
}
export interface Item {
  id: number;
  name: string;
  text: string;
  tokens: number;
  kind: string;
  state: "kept" | "affordable" | "too_dear";
  is_written: boolean;
  is_last_note: boolean;
  is_worth_a_look: boolean;
  reading: Understood[];
  holds: Phrase[];
}
export interface Draft {
  spent: number;
  allowance: number;
  left: Phrase;
  layers: Record<string, number>;
  facts: { title: string; mark: string; tone: string; labels: string[] }[];
  memory: { name: string; text: string }[];
}
export interface Preview {
  refusal: string;
  pieces?: string[];
  price?: Phrase;
  ahead?: number;
  /** The choice that the words mean. */
  means?: number | null;
  reading?: Understood[];
  dreamt?: string;
  draft?: Draft;
}

/** The little that offline.js uses, since TypeScript cannot check a page and a service worker together. */
export interface ServiceWorkerScope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    name: string,
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}

declare global {
  const EXPORT: { version: string; files: string[]; optional: string[] };
}
