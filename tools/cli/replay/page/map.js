// The map: rows of coloured text, under an overlay that points things out.
/* global byId, make, spoken, capitalized, clamp, showTip, hideTip, COLUMNS, ROWS */
/* exported MapPanel, classOfLook, branchName */
"use strict";

const BRANCH_NAMES = new Map([
  ["main", "Dungeon"],
  ["vlad", "Vlad's Tower"],
  ["ludios", "Fort Ludios"],
]);
const branchName = (name) => BRANCH_NAMES.get(name) ?? capitalized(spoken(name));

const GROUNDS = ["rock", "floor", "corridor", "water", "lava", "air", "cloud"];

// What lies behind a symbol, so that rooms, walls and water read as shapes.
function groundOf({ kind, name }) {
  if (kind !== "terrain") return kind === "hero" || kind === "pet" ? kind : "ground";
  if (name.endsWith("wall")) return "wall";
  return GROUNDS.includes(name) ? name : "ground";
}

function classOfLook(look) {
  const isCreature = ["hero", "pet", "monster"].includes(look.kind);
  return `color-${look.color & 15}${isCreature ? " creature" : ""}`;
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
    this.#rows.forEach((row, y) => {
      const glyphs = step.glyphs.subarray(y * COLUMNS, (y + 1) * COLUMNS);
      const isAsDrawn = glyphs.every((glyph, x) => glyph === this.#glyphs?.[y * COLUMNS + x]);
      if (!isAsDrawn) this.#drawRow(row, glyphs);
    });
    this.#glyphs = step.glyphs;

    const branch = branchName(this.#reel.names.branches[stats.branch]);
    byId("place").textContent = `${branch} · depth ${stats.depth}`;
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

  // One span to each run of a glyph. Spans are reused, since scrubbing redraws every row.
  #drawRow(row, glyphs) {
    let span = row.firstChild;
    for (let start = 0, end = 0; start < COLUMNS; start = end) {
      while (glyphs[end] === glyphs[start]) end++;
      const look = this.#reel.lookOf(glyphs[start]);
      span ??= row.appendChild(make("span", "", ""));
      span.className = `${classOfLook(look)} on-${groundOf(look)}`;
      span.style.flexGrow = end - start;
      span.firstChild.data = look.symbol.repeat(end - start);
      span = span.nextSibling;
    }
    while (span && row.lastChild !== span) row.lastChild.remove();
    span?.remove();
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
    if (groundOf(look) === "rock") return hideTip();
    const name = look.kind === "hero" ? this.#reel.game.name : spoken(look.name);
    showTip(pointer, name, `${look.kind} at ${x}, ${y}`);
  }
}
