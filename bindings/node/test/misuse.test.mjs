import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import test from "node:test";
import { Worker } from "node:worker_threads";
import { Game, Recording, Scenario } from "yendor";

const require = createRequire(import.meta.url);

test("a closed game refuses everything but closing", () => {
  const game = new Game();
  const clone = game.clone();
  game[Symbol.dispose]();
  assert.throws(() => game.save(), { code: "YENDOR_CLOSED" });
  game.close();
  for (const use of [() => game.hash, () => game.events(), () => game.step({ verb: "wait" })]) {
    assert.throws(use, { code: "YENDOR_CLOSED" });
  }
  assert.equal(clone.summary.status, "playing");
});

test("a bad action is refused, and changes nothing", () => {
  const game = new Game({ seed: 1 });
  const { hash } = game;
  assert.throws(() => game.step({ verb: "move" }), { code: "YENDOR_REJECTED" });
  for (const action of [
    { verb: "fly" },
    { verb: "move", target: 99 },
    { verb: "drop", object: "ab" },
    { verb: "drop", object: "a", count: -1 },
    { verb: "drop", object: "a", count: NaN },
    { verb: "drop", object: "$", amount: 5 },
    { verb: "move", target: null },
    { verb: "look", target: { x: 80, y: 0 } },
    { verb: "look", target: { x: 1, y: 0.5 } },
  ]) {
    assert.throws(() => game.step(action), { code: "YENDOR_BAD_INPUT" });
  }
  assert.equal(game.hash, hash);
});

test("bad input names its cause", () => {
  assert.throws(() => new Game({ sead: 1 }), /unknown key "sead"/);
  assert.throws(() => new Game({ seed: -1 }), /64 bits/);
  assert.throws(() => new Game({ seed: 2 ** 60 }), /bigint/);
  assert.throws(() => new Game().reseed(""), TypeError);
  assert.throws(() => new Game({ options: "vault_leave=nethack" }), TypeError);
  assert.throws(() => new Game().step("wait"), /play takes a line/);
  assert.throws(() => new Game({ role: "valkirie" }), /valkyrie/);
  assert.throws(() => new Scenario("\ndepht = 3", { fileName: "my.toml" }), /my\.toml:2:/);
  assert.throws(() => Game.fromSave(new Game().save().subarray(9)), { code: "YENDOR_BAD_INPUT" });
  assert.throws(() => new Recording(new Uint8Array()), { code: "YENDOR_BAD_INPUT" });
  assert.throws(() => new Game().play("expect hero.hp == 0"), { code: "YENDOR_CHECK_FAILED" });
});

test("a misspelt option does not skip a tournament's checks", () => {
  const game = new Game({ assisted: true });
  game.record();
  const recording = new Recording(game.recording());
  assert.equal(recording.verify().verified, true);
  assert.equal(recording.verify({ standard: true }).verified, false);
  assert.throws(() => recording.verify({ standart: true }), /unknown key/);
  assert.throws(() => recording.verify(true), TypeError);
});

test("the addon itself refuses any wrong argument", () => {
  const addon = require("../dist/addon.node");
  const scenario = addon.parseScenario(addon.newRules("", "", []), new Uint8Array(), "");
  const strays = [undefined, null, 1.5, "a", 1n, {}, Symbol(), new Float64Array(2), scenario];
  for (const name of ["step", "observe", "openGame", "seek", "stepScript", "verify"]) {
    for (const stray of strays) assert.throws(() => addon[name](stray, stray), /expected|whole/);
  }
});

test("games that are dropped are freed without a turn of the event loop", () => {
  const game = new Game();
  const games = Number(process.env.YENDOR_GAMES ?? 50000);
  for (let count = 0; count < games; count++) game.clone();
  assert.ok(process.memoryUsage.rss() < 500e6);
});

test("a worker has games of its own", async () => {
  const source = `const { Game } = require(${JSON.stringify(require.resolve("yendor"))});
    require("node:worker_threads").parentPort.postMessage(new Game({ seed: 5 }).hash);`;
  const [hash] = await once(new Worker(source, { eval: true }), "message");
  assert.equal(hash, new Game({ seed: 5 }).hash);
});

test("a save keeps its content", () => {
  const text = "map = '@g'\nlegend.g = { monster = 'grue' }";
  const content = new URL("../../tests/content", import.meta.url).pathname;
  Game.fromSave(new Scenario(text, { content }).start().save()).play("expect count(grue) == 1");
  assert.throws(() => new Game({ content: { "monsters.toml": "[x]" } }), /monsters.toml:1: /);
  assert.throws(() => new Game({ content: [] }), TypeError);
});
