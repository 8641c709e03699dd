// A program written against version 1.0 of the Node package, which every 1.x must compile and run.
// Never edit it to make it pass. It uses every public name, and of the rules assumes only that a
// vault's guard comes and asks something.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game, Recording, Scenario } from "yendor";
import type * as yendor from "yendor";

const ROOM = `title = "A room"
map = '@..g'
legend.g = { monster = "grue" }
hero = { gold = 9, items = ["sack"] }
script = "look"`;
const VAULT = `depth = 12
map = "----\\n|.@|   #\\n|..|   #\\n----   #"
room = [{ kind = "vault", at = "@" }]`;
const GRUE = '[grue]\nsymbol = "g"\nlevel = 2\nspeed = 0\n';
const RULES: yendor.RulesOptions = {
  ruleset: "guide",
  options: { vault_leave: "nethack" },
  content: { "monsters.toml": GRUE },
};

// The addon builds the results, so the compiler alone cannot tell that they match their types.
const strings = (...values: string[]) => assert(values.every((each) => typeof each === "string"));
const numbers = (...values: number[]) => assert(values.every(Number.isInteger));

function checkANewGame(): void {
  const hero: yendor.GameOptions = { seed: 7, name: "Ada", role: "wizard", alignment: "neutral" };
  const game = new Game({ ...RULES, ...hero, assisted: true });
  const summary: yendor.Summary = game.summary;
  assert.deepEqual([summary.status, summary.seed, summary.role], ["playing", 7n, "wizard"]);
  assert.deepEqual([summary.steps, summary.causeOfDeath], [0, ""]);
  numbers(summary.turn, summary.score);
  const hash: bigint = game.hash;
  const save: Uint8Array = game.save();
  assert.deepEqual([game.clone().hash, Game.fromSave(save).hash], [hash, hash]);
  game.reseed(8n);
  assert.notEqual(game.hash, hash);
  for (const ruleset of ["nethack", "expanded"] as const) assert(new Game({ ruleset }).hash);
  assert.equal(createRequire(import.meta.url)("yendor").Game, Game);
}

function checkEvent(event: yendor.Event): void {
  strings(event.kind, event.rule, event.message, event.key, event.word, event.alignment);
  strings(event.actor, event.target, event.item, event.itemLetter);
  numbers(event.step, event.turn, event.amount, event.itemCount);
  numbers(event.actorId, event.targetId, event.itemId);
  assert.equal(typeof event.perceived, "boolean");
  const squares: (yendor.Square | null)[] = [event.from, event.to, ...event.path];
  for (const square of squares) if (square !== null) numbers(square.x, square.y);
}

function checkObservation(seen: yendor.Observation): void {
  const maps: [Int16Array, string, Uint8Array] = [seen.glyphs, seen.symbols, seen.colors];
  assert(maps.every((map) => map.length === 21 * 80));
  assert.equal(seen.symbols[seen.stats.y * 80 + seen.stats.x], "@");
  const item: yendor.Item = seen.inventory[0];
  assert.deepEqual([item.letter, item.count], ["a", 1]);
  strings(seen.message, item.text);
  numbers(item.glyph);
}

function checkPlaying(): void {
  const options: yendor.ScenarioOptions = { ...RULES, fileName: "room.toml" };
  const scenario = new Scenario(ROOM, options);
  assert.equal(scenario.title, "A room");
  const game = scenario.start(3);
  checkObservation(game.observe());
  assert(game.legalActions().some((action) => action.verb === "wait"));
  const put: yendor.Action = { verb: "put", object: "$", target: "a", count: 4 };
  const view: yendor.View = "all";
  const events = [...game.playScript(scenario), ...game.play("look"), ...game.step(put)];
  game.step({ verb: "look", target: { x: 1, y: 1 } });
  assert(events.length > 0 && game.summary.steps === 4);
  [...events, ...game.events(view)].forEach(checkEvent);
  scenario.close();
}

function checkContentInADirectory(): void {
  const content = mkdtempSync(join(tmpdir(), "yendor-"));
  try {
    writeFileSync(join(content, "monsters.toml"), GRUE);
    assert.equal(new Scenario(Buffer.from(ROOM), { content }).title, "A room");
  } finally {
    rmSync(content, { recursive: true });
  }
}

function checkAPrompt(): void {
  const game = new Scenario(VAULT).start();
  while (game.prompt === null) game.step({ verb: "wait" });
  const prompt: yendor.Prompt = game.prompt;
  assert.equal(prompt.form, "text");
  strings(prompt.topic, prompt.question);
  const inWords = game.clone().answer(prompt.suggestions[0]);
  assert.deepEqual(game.step({ verb: "answer", object: 1 }), inWords);
}

function checkRecordings(): void {
  const game = new Game({ seed: 5n, name: "Ada", role: "wizard" });
  game.record(true);
  const events = game.step({ verb: "look" });
  using recording = new Recording(game.recording());
  const facts: yendor.RecordingFacts = recording.facts;
  assert.deepEqual([facts.firstStep, facts.lastStep, facts.cutShort], [0, 1, false]);
  assert.deepEqual([facts.seed, facts.name, facts.role], [5n, "Ada", "wizard"]);
  const options: yendor.VerifyOptions = { standard: true };
  const found: yendor.Verification = recording.verify(options);
  assert.deepEqual([found.verified, found.step, found.message], [true, 1, ""]);
  assert.deepEqual(recording.events(1, "hero"), events);
  assert.deepEqual(recording.observe(1, "hero").stats, game.observe("hero").stats);
  assert.deepEqual([recording.game().hash, recording.game(1).hash], [game.hash, game.hash]);
  recording.close();
}

function checkErrors(): void {
  const fails = (code: yendor.YendorError["code"], call: () => unknown) =>
    assert.throws(call, { code });
  const game = new Game();
  fails("YENDOR_REJECTED", () => game.step({ verb: "move" }));
  fails("YENDOR_BAD_INPUT", () => Game.fromSave(new Uint8Array(4)));
  fails("YENDOR_CHECK_FAILED", () => game.play("expect hero.hp == 0"));
  game.close();
  fails("YENDOR_CLOSED", () => game.clone());
}

checkANewGame();
checkPlaying();
checkContentInADirectory();
checkAPrompt();
checkRecordings();
checkErrors();
