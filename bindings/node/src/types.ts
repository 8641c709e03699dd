// Later versions add fields to the results, so only the options and `Action` are yours to build.

/** Later versions add names, so a `switch` over these needs a default. */
type Growing<Known extends string> = Known | (string & {});

/** The hero's view has only what the hero knows. */
export type View = "hero" | "all";

export interface Square {
  x: number;
  y: number;
}

/** A verb, with whichever parts it takes. */
export interface Action {
  verb: string;
  /**
   * A letter in the pack, "$" for the purse, or a place in the pile underfoot from 0. For "answer"
   * it is a suggestion's number, from 1.
   */
  object?: string | number;
  /**
   * A direction such as "ne". For "put" and "dip" it is an item, named as an object is; for "take",
   * a place in the container from 1; and for "look" and "invoke", a square.
   */
  target?: string | number | Square;
  /** How many of a stack; by default, all. */
  count?: number;
}

/** A fact, and the rule that made it so. The C header says what each kind's fields mean. */
export interface Event {
  kind: string;
  rule: string;
  message: string;
  key: string;
  step: number;
  turn: number;
  perceived: boolean;
  actor: string;
  actorId: number;
  target: string;
  targetId: number;
  item: string;
  itemId: number;
  itemLetter: string;
  itemCount: number;
  from: Square | null;
  to: Square | null;
  path: Square[];
  amount: number;
  word: string;
  alignment: string;
}

export interface Item {
  letter: string;
  text: string;
  count: number;
  glyph: number;
}

/** Each map has 21 rows of 80 squares, row by row. */
export interface Observation {
  glyphs: Int16Array;
  symbols: string;
  colors: Uint8Array;
  stats: Record<string, number>;
  message: string;
  inventory: Item[];
}

export interface Prompt {
  form: string;
  topic: string;
  question: string;
  suggestions: string[];
}

export interface Summary {
  status: Growing<"playing" | "died" | "ascended" | "escaped" | "quit">;
  seed: bigint;
  steps: number;
  turn: number;
  score: number;
  role: string;
  causeOfDeath: string;
}

export interface RulesOptions {
  ruleset?: "guide" | "nethack" | "expanded";
  /** Exceptions to it, as in `{ vault_leave: "nethack" }`. */
  options?: Record<string, string>;
  /** Your own monsters, items, gods, pieces and levels: a directory, or each file's text by name. */
  content?: string | Record<string, string | Uint8Array>;
}

export interface GameOptions extends RulesOptions {
  seed?: number | bigint;
  name?: string;
  role?: string;
  alignment?: "lawful" | "neutral" | "chaotic";
  assisted?: boolean;
}

export interface ScenarioOptions extends RulesOptions {
  /** What errors call it. */
  fileName?: string;
}

/** Step N is the game once it has played N steps. */
export interface RecordingFacts {
  firstStep: number;
  lastStep: number;
  cutShort: boolean;
  seed: bigint;
  name: string;
  role: string;
}

export interface VerifyOptions {
  /** Adds a tournament's checks. */
  standard?: boolean;
}

export interface Verification {
  verified: boolean;
  /** The first that differs, or else the last. */
  step: number;
  message: string;
}

/** What Yendor throws, other than a TypeError. Only a failed script leaves a game changed. */
export interface YendorError extends Error {
  code: Growing<
    | "YENDOR_REJECTED"
    | "YENDOR_BAD_INPUT"
    | "YENDOR_CHECK_FAILED"
    | "YENDOR_CLOSED"
    | "YENDOR_FAULT"
  >;
}
