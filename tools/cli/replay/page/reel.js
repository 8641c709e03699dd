// Unpacks the game, a block at a time and only when asked. track.h gives the format.
/* global byId */
/* exported Reel, COLUMNS, ROWS */
"use strict";

const COLUMNS = 80;
const ROWS = 21;
const BLOCKS_KEPT = 16;
const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
const UNKNOWN_LOOK = { symbol: "?", color: 7, name: "unknown", kind: "" };

async function unpack(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

class BlockReader {
  #bytes;
  #position = 0;
  #texts = [];

  constructor(bytes) {
    this.#bytes = bytes;
  }

  // Each step's `history` is the block's whole list of messages, of which `told` came before it.
  readSteps(number, statCount) {
    const history = this.#list(() => this.#event(this.#number()));
    const steps = [];
    let before = {
      glyphs: new Int16Array(COLUMNS * ROWS),
      stats: new Int32Array(statCount),
      pack: [],
    };
    for (; this.#position < this.#bytes.length; number++) {
      before = {
        number,
        glyphs: this.#changed(before.glyphs),
        stats: this.#changed(before.stats),
        pack: this.#pack() ?? before.pack,
        inputs: this.#list(() => this.#text()),
        events: this.#list(() => this.#event(number)),
        history,
        told: history.length,
      };
      steps.push(before);
      for (const event of before.events) if (!event.wordless) history.push(event);
    }
    return steps;
  }

  #number() {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#position++];
      number += (byte & 127) * scale;
      if (!(byte & 128)) return number;
    }
  }

  #list(readOne, length = this.#number()) {
    const list = [];
    while (list.length < length) list.push(readOne());
    return list;
  }

  #text() {
    const index = this.#number();
    if (index === this.#texts.length) {
      const length = this.#number();
      this.#texts.push(UTF8.decode(this.#bytes.subarray(this.#position, this.#position + length)));
      this.#position += length;
    }
    return this.#texts[index];
  }

  #changed(before) {
    let distance = this.#number();
    const numbers = distance ? before.slice() : before;
    for (let index = -1; distance; distance = this.#number()) {
      const zigzag = this.#number();
      index += distance;
      numbers[index] = (zigzag >>> 1) ^ -(zigzag & 1);
    }
    return numbers;
  }

  #pack() {
    const length = this.#number() - 1;
    if (length < 0) return null;
    return this.#list(() => ({ glyph: this.#number(), text: this.#text() }), length);
  }

  #event(step) {
    return {
      step,
      rule: this.#text(),
      words: this.#text(),
      perceived: this.#number() === 1,
      wordless: this.#number(),
      square: this.#number(),
      path: this.#list(() => this.#number()),
    };
  }
}

// It has the fields that page.cpp gives the contents.
class Reel {
  #packed = {};
  #unpacked = new Map(); // From the least recently used.
  #looks;

  static async open() {
    return new Reel(JSON.parse(UTF8.decode(await unpack(byId("contents").textContent))));
  }

  constructor(contents) {
    Object.assign(this, contents);
    this.#looks = new Map(contents.looks.map((look) => [look.glyph, look]));
    for (const view of ["hero", "all"]) {
      this.#packed[view] = byId(`${view}-blocks`).textContent.trim().split("\n");
    }
  }

  async stepAt(view, number) {
    const block = Math.floor((number - this.first) / this.stepsInBlock);
    const start = this.first + block * this.stepsInBlock;
    const key = `${view} ${block}`;
    const steps =
      this.#unpacked.get(key) ??
      new BlockReader(await unpack(this.#packed[view][block])).readSteps(
        start,
        this.names.stats.length,
      );
    this.#unpacked.delete(key);
    this.#unpacked.set(key, steps);
    if (this.#unpacked.size > BLOCKS_KEPT)
      this.#unpacked.delete(this.#unpacked.keys().next().value);
    return steps[number - start];
  }

  lookOf(glyph) {
    return this.#looks.get(glyph) ?? UNKNOWN_LOOK;
  }

  statsOf(step) {
    return Object.fromEntries(this.names.stats.map((name, index) => [name, step.stats[index]]));
  }
}
