// The map: rows of coloured text, between a ground and an overlay that points things out.
/* global byId, make, spoken, capitalized, clamp, showTip, hideTip, COLUMNS, ROWS */
/* exported MapPanel, classOfLook, branchName, placeName */
"use strict";

const BRANCH_NAMES = new Map([
  ["main", "Dungeon"],
  ["vlad", "Vlad's Tower"],
  ["ludios", "Fort Ludios"],
]);
const branchName = (name) => BRANCH_NAMES.get(name) ?? capitalized(spoken(name));
const placeName = (branch, depth) =>
  `${branchName(branch)} · ${depth < 0 ? "height" : "depth"} ${Math.abs(depth)}`;

// What lies behind a symbol, so that rooms, walls and water read as shapes. Each is a pixel.
const GROUNDS = new Map([
  ["rock", [0, 0, 0, 0]],
  ["floor", [21, 24, 35, 255]],
  ["wall", [43, 48, 67, 255]],
  ["water", [16, 33, 74, 255]],
  ["lava", [74, 23, 18, 255]],
  ["air", [15, 32, 41, 255]],
  ["cloud", [42, 50, 61, 255]],
  ["pet", [29, 59, 46, 255]],
  ["hero", [77, 62, 20, 255]],
]);

function groundOf({ kind, name }) {
  const ground = kind === "terrain" ? name.split("_").at(-1) : kind;
  return GROUNDS.get(ground) ?? GROUNDS.get("floor");
}

// Bare terrain is all in one muted colour, so that whatever is on it stands out.
function classOfLook({ kind, name, color }) {
  if (kind === "terrain" && /^(rock|floor|corridor|.*_wall)$/.test(name)) return "bare";
  const isCreature = ["hero", "pet", "monster"].includes(kind);
  return `color-${color & 15}${isCreature ? ` creature ${kind}` : ""}`;
}

// The span from `start` to `end` with a margin, grown to `least` and kept within `limit`.
function widened(start, end, least, limit) {
  const size = clamp(end - start + 2, least, limit);
  return [clamp(Math.floor((start + end - size) / 2), 0, limit - size), size];
}

const centreOf = (square) => `${(square % COLUMNS) + 0.5} ${Math.floor(square / COLUMNS) + 0.5}`;
const boxAround = (square) => `M${centreOf(square)}m-.6 -.55h1.2v1.1h-1.2z`;

class MapPanel {
  #reel;
  #rows = Array.from({ length: ROWS }, () => make("div", "row"));
  #frame; // The squares in sight, which leave out what the game never uses.
  #ground = new ImageData(COLUMNS, ROWS);
  #styles = new Map(); // By glyph.
  #glyphs = null;
  #pointer = null;
  #heroColumn = 0;
  #sizes = { viewport: 0, board: 0 };

  constructor(reel) {
    this.#reel = reel;
    const [left, columns] = widened(reel.extent.left, reel.extent.right, 24, COLUMNS);
    const [top, rows] = widened(reel.extent.top, reel.extent.bottom, 9, ROWS);
    this.#frame = { left, top, columns, rows };
    for (const [name, value] of Object.entries(this.#frame)) {
      byId("viewport").style.setProperty(`--${name}`, value);
    }
    byId("overlay").setAttribute("viewBox", `${left} ${top} ${columns} ${rows}`);
    byId("map").append(...this.#rows);

    const board = byId("board");
    board.onpointermove = board.onpointerdown = (pointer) => this.#name(pointer);
    // A finger leaves as soon as it lifts, and its answer should stay.
    board.onpointerleave = (pointer) => {
      this.#pointer = null;
      if (pointer.pointerType !== "touch") hideTip();
    };
    new ResizeObserver(() => {
      this.#sizes = { viewport: byId("viewport").clientWidth, board: board.offsetWidth };
      this.#followHero();
    }).observe(byId("viewport"));
  }

  show(step, stats) {
    for (let y = 0; y < ROWS; y++) {
      const glyphs = step.glyphs.subarray(y * COLUMNS, (y + 1) * COLUMNS);
      const isAsDrawn = glyphs.every((glyph, x) => glyph === this.#glyphs?.[y * COLUMNS + x]);
      if (!isAsDrawn) this.#drawRow(y, glyphs);
    }
    byId("ground").getContext("2d").putImageData(this.#ground, 0, 0);
    this.#glyphs = step.glyphs;

    byId("place").textContent = placeName(this.#reel.names.branches[stats.branch], stats.depth);
    byId("inputs").textContent = step.inputs.join("  ");
    byId("halo").setAttribute("d", boxAround(stats.y * COLUMNS + stats.x));
    const paths = step.events.filter((event) => event.path.length > 0);
    byId("paths").setAttribute("d", paths.map(({ path }) => `M${path.map(centreOf)}`).join(""));
    this.#heroColumn = stats.x;
    this.#followHero();
    this.#pointer ? this.#name(this.#pointer) : hideTip();
  }

  // Square 0 is nowhere.
  pointOut(square) {
    byId("spots").setAttribute("d", square ? boxAround(square) : "");
  }

  #styleOf(glyph) {
    if (!this.#styles.has(glyph)) {
      const look = this.#reel.lookOf(glyph);
      this.#styles.set(glyph, {
        symbol: look.symbol,
        className: classOfLook(look),
        ground: groundOf(look),
      });
    }
    return this.#styles.get(glyph);
  }

  // Scrubbing redraws every row, so each has as few spans as its colours allow.
  #drawRow(y, glyphs) {
    const runs = [];
    glyphs.forEach((glyph, x) => {
      const { symbol, className, ground } = this.#styleOf(glyph);
      this.#ground.data.set(ground, 4 * (y * COLUMNS + x));
      if (runs.at(-1)?.className === className) runs.at(-1).text += symbol;
      else runs.push({ className, text: symbol });
    });
    this.#rows[y].replaceChildren(
      ...runs.map(({ className, text }) => make("span", className, text)),
    );
  }

  // On a narrow screen the map scrolls sideways.
  #followHero() {
    const { viewport, board } = this.#sizes;
    if (board <= viewport) return;
    const x = ((this.#heroColumn - this.#frame.left + 0.5) / this.#frame.columns) * board;
    const centred = x - viewport / 2;
    if (Math.abs(byId("viewport").scrollLeft - centred) > viewport / 3) {
      byId("viewport").scrollLeft = centred;
    }
  }

  #name(pointer) {
    this.#pointer = pointer;
    const { left, top, columns, rows } = this.#frame;
    const box = byId("board").getBoundingClientRect();
    const x = left + Math.floor(((pointer.clientX - box.left) / box.width) * columns);
    const y = top + Math.floor(((pointer.clientY - box.top) / box.height) * rows);
    const look = this.#reel.lookOf(this.#glyphs?.[y * COLUMNS + x]);
    if (groundOf(look) === GROUNDS.get("rock")) return hideTip();
    const name = look.kind === "hero" ? this.#reel.game.name : spoken(look.name);
    showTip(pointer, name, `${look.kind} at ${x}, ${y}`);
  }
}
