/// <reference lib="esnext.disposable" preserve="true" />
import { fromNumbers, toNumbers } from "./actions";
import { namesAndTexts } from "./content";
import { badInput, checkKeys, type Handle, native, numberIn, type Rules } from "./native";
import type * as types from "./types";

export type * from "./types";

const RULES_KEYS = ["ruleset", "options", "content"];
const HERO_KEYS = ["seed", "name", "role", "alignment", "assisted"];

function rulesOf(given: types.RulesOptions, otherKeys: string[]): Rules {
  checkKeys(given, "an object of options", [...RULES_KEYS, ...otherKeys]);
  if (typeof (given.options ?? {}) !== "object") {
    throw new TypeError('expected options such as { vault_leave: "nethack" }');
  }
  const exceptions = Object.entries(given.options ?? {}).map((entry) => entry.join("="));
  return native.newRules(given.ruleset ?? "", exceptions.join(","), namesAndTexts(given.content));
}

function seedOf(seed: number | bigint): bigint {
  if (typeof seed === "bigint") return seed;
  if (typeof seed !== "number") throw new TypeError("expected a number or a bigint as the seed");
  // A larger number has already been rounded, and would start another game than in other languages.
  if (!Number.isSafeInteger(seed))
    throw badInput("a seed must be whole, and a bigint from 2 ** 53");
  return BigInt(seed);
}

const seesAll = (view: types.View): boolean => numberIn(["hero", "all"], "view", view) === 1;

// These let the classes below reach each other's handles, and nobody else.
const ADOPT = Symbol("adopt");
const adopt = (handle: Handle<"game">): Game => new Game({ [ADOPT]: handle } as types.GameOptions);
let handleOf: (scenario: Scenario) => Handle<"scenario">;

/** Its memory is freed when it is collected, or sooner by `close` or `using`. */
abstract class Closable {
  abstract close(): void;

  [Symbol.dispose](): void {
    this.close();
  }
}

/** One game. Each way of playing returns the events that the hero perceived. */
export class Game extends Closable {
  readonly #handle: Handle<"game">;

  /** A new hero on level 1. */
  constructor(options: types.GameOptions = {}) {
    super();
    const adopted = (options as { [ADOPT]?: Handle<"game"> } | null)?.[ADOPT];
    if (adopted !== undefined) {
      this.#handle = adopted;
      return;
    }
    const rules = rulesOf(options, HERO_KEYS);
    const { seed = 0, name = "", role = "", alignment = "", assisted = false } = options;
    this.#handle = native.newGame(rules, seedOf(seed), name, role, alignment, assisted);
  }

  static fromSave(save: Uint8Array): Game {
    return adopt(native.openGame(save));
  }

  /** Plays the action, and then the world until the hero can act or is asked something. */
  step(action: types.Action): types.Event[] {
    native.step(this.#handle, ...toNumbers(action));
    return this.events();
  }

  answer(text: string): types.Event[] {
    native.answer(this.#handle, text);
    return this.events();
  }

  /**
   * Script lines, such as "move e 5". They count squares as events do, and not from the corner of a
   * scenario's map.
   */
  play(lines: string): types.Event[] {
    return this.#run(native.scriptOfLines(this.#handle, lines));
  }

  /** A scenario's own script. */
  playScript(scenario: Scenario): types.Event[] {
    if (!(scenario instanceof Scenario)) throw new TypeError("expected a Scenario");
    return this.#run(native.scriptOfScenario(this.#handle, handleOf(scenario)));
  }

  #run(running: Handle<"script">): types.Event[] {
    const events: types.Event[] = [];
    while (native.stepScript(running, this.#handle)) events.push(...this.events());
    return events;
  }

  /** Everything that may be tried now, from what the hero knows. */
  legalActions(): types.Action[] {
    return native.legal(this.#handle).map(fromNumbers);
  }

  /** Redraws the dice and the levels not yet visited, but no secret that is already drawn. */
  reseed(seed: number | bigint): void {
    native.reseed(this.#handle, seedOf(seed));
  }

  /** Of the latest step. */
  events(view: types.View = "hero"): types.Event[] {
    return native.events(this.#handle, seesAll(view));
  }

  observe(view: types.View = "hero"): types.Observation {
    return native.observe(this.#handle, seesAll(view));
  }

  get prompt(): types.Prompt | null {
    return native.prompt(this.#handle);
  }

  get summary(): types.Summary {
    return native.summary(this.#handle);
  }

  /** The same for games with the same meaning, in every language and on every platform. */
  get hash(): bigint {
    return native.hash(this.#handle);
  }

  /** An independent game with the same dice, and so the same future. */
  clone(): Game {
    return adopt(native.clone(this.#handle));
  }

  save(): Uint8Array {
    return native.save(this.#handle);
  }

  /** Starts recording from this step; or stops, and forgets the recording. */
  record(on = true): void {
    native.record(this.#handle, on);
  }

  /** The file of what has been recorded so far. */
  recording(): Uint8Array {
    return native.recorded(this.#handle);
  }

  close(): void {
    native.close(this.#handle);
  }
}

/** One exact situation, as TOML. */
export class Scenario extends Closable {
  readonly #handle: Handle<"scenario">;

  static {
    handleOf = (scenario) => scenario.#handle;
  }

  constructor(text: string | Uint8Array, options: types.ScenarioOptions = {}) {
    super();
    const bytes = typeof text === "string" ? Buffer.from(text) : text;
    const rules = rulesOf(options, ["fileName"]);
    this.#handle = native.parseScenario(rules, bytes, options.fileName ?? "scenario");
  }

  get title(): string {
    return native.title(this.#handle);
  }

  /** With its own seed, unless one is given. */
  start(seed?: number | bigint): Game {
    const given = seed !== undefined;
    return adopt(native.start(this.#handle, given, given ? seedOf(seed) : 0n));
  }

  close(): void {
    native.close(this.#handle);
  }
}

/** A recorded game. Viewing runs no rule, so it always shows the game as it was. */
export class Recording extends Closable {
  readonly #handle: Handle<"recording">;
  readonly #playback: Handle<"playback">;
  readonly facts: types.RecordingFacts;

  constructor(file: Uint8Array) {
    super();
    this.#handle = native.openRecording(file);
    this.#playback = native.newPlayback(this.#handle);
    this.facts = native.facts(this.#handle);
  }

  /** Plays it again. */
  verify(options: types.VerifyOptions = {}): types.Verification {
    checkKeys(options, "an object of options", ["standard"]);
    return native.verify(this.#handle, options.standard ?? false);
  }

  /** The game at a step, to play on from. */
  game(step = this.facts.lastStep): Game {
    return adopt(native.gameAt(this.#handle, step));
  }

  /** Those that led to this step. */
  events(step: number, view: types.View = "hero"): types.Event[] {
    native.seek(this.#playback, step);
    return native.pastEvents(this.#playback, seesAll(view));
  }

  observe(step: number, view: types.View = "hero"): types.Observation {
    native.seek(this.#playback, step);
    return native.observePast(this.#playback, seesAll(view));
  }

  close(): void {
    native.close(this.#playback);
    native.close(this.#handle);
  }
}
