// What addon.cpp exports.
import type * as types from "./types";

export type Handle<Kind extends string> = { readonly kind?: Kind };
type Game = Handle<"game">;
type Scenario = Handle<"scenario">;
type Script = Handle<"script">;
type Recording = Handle<"recording">;
type Playback = Handle<"playback">;
export type Rules = Handle<"rules">;
type Hero = [seed: bigint, name: string, role: string, alignment: string, assisted: boolean];

interface Addon {
  names(table: number): string[];
  close(handle: Handle<string>): void;
  newRules(ruleset: string, options: string, namesAndTexts: (string | Uint8Array)[]): Rules;
  newGame(rules: Rules, ...hero: Hero): Game;
  openGame(save: Uint8Array): Game;
  clone(game: Game): Game;
  step(game: Game, verb: number, object: number, target: number, count: number): void;
  answer(game: Game, text: string): void;
  reseed(game: Game, seed: bigint): void;
  legal(game: Game): [verb: number, object: number, target: number][];
  prompt(game: Game): types.Prompt | null;
  summary(game: Game): types.Summary;
  hash(game: Game): bigint;
  save(game: Game): Uint8Array;
  record(game: Game, on: boolean): void;
  recorded(game: Game): Uint8Array;
  events(game: Game, seesAll: boolean): types.Event[];
  observe(game: Game, seesAll: boolean): types.Observation;
  parseScenario(rules: Rules, text: Uint8Array, fileName: string): Scenario;
  title(scenario: Scenario): string;
  start(scenario: Scenario, overridesSeed: boolean, seed: bigint): Game;
  scriptOfLines(game: Game, lines: string): Script;
  scriptOfScenario(game: Game, scenario: Scenario): Script;
  stepScript(script: Script, game: Game): boolean;
  openRecording(file: Uint8Array): Recording;
  facts(recording: Recording): types.RecordingFacts;
  verify(recording: Recording, standard: boolean): types.Verification;
  gameAt(recording: Recording, step: number): Game;
  newPlayback(recording: Recording): Playback;
  seek(playback: Playback, step: number): void;
  pastEvents(playback: Playback, seesAll: boolean): types.Event[];
  observePast(playback: Playback, seesAll: boolean): types.Observation;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- An addon cannot be imported.
export const native = require("./addon.node") as Addon;

export function badInput(message: string): types.YendorError {
  return Object.assign(new Error(message), { code: "YENDOR_BAD_INPUT" as const });
}

export function numberIn(names: readonly string[], what: string, name: unknown): number {
  const number = names.indexOf(name as string);
  if (number >= 0) return number;
  throw badInput(`unknown ${what} ${JSON.stringify(name)}; choose from ${names.join(", ")}`);
}

/** A misspelt key would otherwise mean the default, such as dropping all the gold. */
export function checkKeys(given: unknown, what: string, keys: readonly string[]): void {
  if (typeof given !== "object" || given === null) throw new TypeError(`expected ${what}`);
  for (const key of Object.keys(given)) numberIn(keys, "key", key);
}
