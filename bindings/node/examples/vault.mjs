// Waits in a vault for the guard's question, and tries each suggested answer on a clone.
//   node vault.mjs examples/vault.toml
import { readFileSync } from "node:fs";
import { Scenario } from "yendor";

const game = new Scenario(readFileSync(process.argv[2])).start();
while (!game.prompt) game.step({ verb: "wait" });

for (const name of game.prompt.suggestions) {
  console.log(`Answering "${name}":`);
  for (const { message, rule } of game.clone().answer(name)) {
    if (message) console.log(`  ${message} [${rule}]`);
  }
}
