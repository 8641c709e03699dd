// The messages up to the present step, and the rule behind whichever is chosen.
/* global byId, make, counted */
/* exported Story */
"use strict";

const EARLIER_MESSAGES = 30;

class Story {
  #reel;
  #rules;
  #lines = new Map(); // From an event to its line, for those in the list.
  #step = null;
  #actions;

  // `actions` has seek(step) and pointOut(square).
  constructor(reel, actions) {
    this.#reel = reel;
    this.#actions = actions;
    this.#rules = new Map(reel.rules.map((rule) => [rule.id, rule]));
  }

  // Events with no words of their own are listed only for the present step, and before the rest,
  // which they would otherwise push out of sight.
  show(step) {
    this.#step = step;
    const earlier = step.history.slice(Math.max(step.told - EARLIER_MESSAGES, 0), step.told);
    const worded = step.events.filter((event) => !event.wordless);
    const wordless = step.events.filter((event) => event.wordless);
    this.#lines = new Map(
      [...earlier, ...wordless, ...worded].map((event) => [
        event,
        this.#lines.get(event) ?? this.#makeLine(event),
      ]),
    );
    for (const [event, line] of this.#lines) {
      line.classList.toggle("present", event.step === step.number);
    }
    // The list runs upward, which keeps its latest line in sight.
    byId("messages").replaceChildren(...[...this.#lines.values()].reverse());
    const isMarked = (event) => this.#familyOf(event) !== undefined;
    this.#choose(
      worded.find(isMarked) ??
        worded[0] ??
        wordless.find(isMarked) ??
        earlier.at(-1) ??
        wordless[0],
    );
  }

  #familyOf({ rule }) {
    return this.#rules.get(rule)?.family;
  }

  #makeLine(event) {
    const when = make("button", "when", counted(event.step));
    when.title = "Go to this step";
    when.onclick = () => this.#actions.seek(event.step);
    const words = event.wordless > 1 ? `${event.words} × ${event.wordless}` : event.words;
    const what = make("button", "what", make("span", "words", words), make("code", "", event.rule));
    what.onclick = what.onfocus = () => this.#choose(event);
    if (!event.perceived) what.title = "The hero did not perceive this";

    const line = make("li", this.#familyOf(event), when, what);
    line.classList.toggle("unperceived", !event.perceived);
    line.classList.toggle("wordless", event.wordless > 0);
    return line;
  }

  #choose(chosen) {
    for (const [event, line] of this.#lines) line.classList.toggle("chosen", event === chosen);
    const isHere = chosen?.step === this.#step.number && chosen.wordless <= 1;
    this.#actions.pointOut(isHere ? chosen.square : 0);
    byId("rule").className = (chosen && this.#familyOf(chosen)) ?? "";
    byId("rule").replaceChildren(make("h2", "", "The rule"), ...this.#explain(chosen));
  }

  #explain(event) {
    const hint = (text) => make("p", "hint", text);
    if (!event) return [hint("Every event cites a rule. Choose a message to read it here.")];
    if (!event.rule) return [hint("The hero cannot tell which rule did this.")];
    const heading = make("h3", "", event.rule);
    const rule = this.#rules.get(event.rule);
    if (!rule) return [heading, hint("The version that made this page has no such rule.")];

    const parts = [heading, make("p", "", rule.text)];
    for (const { name, setting, text } of rule.options) {
      parts.push(make("p", "", make("code", "", `${name}=${setting}`), ` ${text}`));
    }
    const played = this.#reel.game.rules_revision;
    if (played !== this.#reel.rulesRevision) {
      parts.push(
        hint(
          `This is revision ${this.#reel.rulesRevision} of the rules. The game began under revision ${played}.`,
        ),
      );
    }
    return parts;
  }
}
