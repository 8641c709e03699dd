// Runs the shared test vectors; ../../tests/vectors.txt describes them.
import { readFileSync, writeFileSync } from "node:fs";
import { Game, Recording, Scenario } from "yendor";

let game, scenario;

function report(events, seen, hash) {
  for (const { kind, rule, turn, actor, target, item, amount, to, path, message } of events) {
    const square = `${to?.x ?? 0},${to?.y ?? 0}`;
    console.log(
      [kind, rule, turn, actor, target, item, amount, square, path.length, message].join("|"),
    );
  }
  const glyphs = seen.glyphs.reduce((sum, glyph, index) => sum + glyph * index, 0);
  const pack = seen.inventory.map((item) => `${item.text};`).join("");
  console.log(`= ${hash} ${glyphs} ${seen.stats.hp} ${pack} ${seen.message}`);
}

const reportGame = () => report(game.events("all"), game.observe(), game.hash);

const commands = {
  new(rest) {
    const [seed, role, ruleset] = rest.split(" ");
    game = new Game({ seed: BigInt(seed), role, ruleset, name: "Åsa" });
  },
  scenario(path) {
    scenario = new Scenario(readFileSync(path));
    game = scenario.start();
  },
  script: () => game.playScript(scenario),
  play: (line) => game.play(line),
  answer: (text) => game.answer(text),
  walk(steps) {
    for (let step = 0; step < Number(steps); step++) {
      const legal = game.legalActions().filter(({ verb }) => verb !== "quit");
      if (legal.length === 0) return;
      game.step(legal[game.hash % BigInt(legal.length)]);
      reportGame();
    }
  },
  clone: () => (game = game.clone()),
  reseed: (seed) => game.reseed(BigInt(seed)),
  save: (path) => writeFileSync(path, game.save()),
  open: (path) => (game = Game.fromSave(readFileSync(path))),
  record: () => game.record(),
  recording: (path) => writeFileSync(path, game.recording()),
  replay(path) {
    const recording = new Recording(readFileSync(path));
    const { verified, step } = recording.verify();
    game = recording.game(step - 1);
    report(recording.events(step, "all"), recording.observe(step), Number(verified));
  },
};

for (const line of readFileSync(0, "utf8").trimEnd().split("\n")) {
  const [word, ...rest] = line.split(" ");
  try {
    commands[word](rest.join(" "));
  } catch (error) {
    console.log(`! ${error.message}`);
  }
  reportGame();
}
