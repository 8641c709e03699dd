// The hero's status and inventory.
/* global byId, make, spoken, counted, clamp, classOfLook */
/* exported Sheet */
"use strict";

// For each list on the page, its stats and their labels.
const STAT_LISTS = {
  stats: {
    turn: "Turn",
    level: "Level",
    armor_class: "AC",
    gold: "Gold",
    score: "Score",
    alignment: "Alignment",
  },
  attributes: {
    strength: "St",
    dexterity: "Dx",
    constitution: "Co",
    intelligence: "In",
    wisdom: "Wi",
    charisma: "Ch",
  },
  secrets: {
    record: "Record",
    luck: "Luck",
    anger: "Anger",
    protection: "Protection",
    prayer_timeout: "Prayer in",
    nutrition: "Nutrition",
  },
};

class Sheet {
  #reel;
  #values = new Map();
  #pack = null;

  constructor(reel) {
    this.#reel = reel;
    for (const [list, labels] of Object.entries(STAT_LISTS)) {
      for (const [stat, label] of Object.entries(labels)) {
        const value = make("dd", "");
        value.id = `stat-${stat}`;
        this.#values.set(stat, value);
        byId(list).append(make("div", "", make("dt", "", label), value));
      }
    }
  }

  show(step, stats, view) {
    const alignment = spoken(this.#reel.names.alignments[stats.alignment]);
    for (const [stat, value] of this.#values) {
      const text = stat === "alignment" ? alignment : counted(stats[stat]);
      if (value.textContent !== text) value.textContent = text;
    }
    byId("secrets").hidden = view === "hero";

    const health = clamp(stats.hp / Math.max(stats.max_hp, 1), 0, 1);
    byId("health").textContent = `${stats.hp} / ${stats.max_hp}`;
    byId("health-bar").style.scale = `${health} 1`;
    byId("health-bar").className = health < 1 / 3 ? "low" : "";
    byId("conditions").replaceChildren(
      ...this.#conditionsIn(stats).map((name) => make("span", "chip", spoken(name))),
    );

    if (step.pack !== this.#pack) this.#showPack(step.pack);
  }

  #conditionsIn(stats) {
    const { conditions, hungers, burdens } = this.#reel.names;
    return [
      ...[hungers[stats.hunger]].filter((hunger) => hunger !== "fed"),
      ...[burdens[stats.burden]].filter((burden) => burden !== "unburdened"),
      ...conditions.filter((_, bit) => (stats.conditions >> bit) & 1),
      ...(stats.chained ? ["chained"] : []),
      ...(stats.owed > 0 ? [`owes ${counted(stats.owed)}`] : []),
    ];
  }

  // Each text is a letter, two spaces, and a name.
  #showPack(pack) {
    this.#pack = pack;
    const lines = pack.map(({ glyph, text }) => {
      const look = this.#reel.lookOf(glyph);
      const symbol = make("code", classOfLook(look), look.symbol);
      return make(
        "li",
        "",
        make("code", "letter", text[0]),
        symbol,
        make("span", "", text.slice(3)),
      );
    });
    byId("pack").replaceChildren(...(lines.length ? lines : [make("li", "hint", "Nothing")]));
  }
}
