// The scrubber: a lane of marks for each family, over the hero's depth.
/* global byId, make, makeShape, capitalized, counted, clamp, showTip, hideTip */
/* global branchName, placeName */
/* exported Timeline */
"use strict";

const SNAP_PIXELS = 6;
const MOST_MARKS_IN_LANE = 1000; // More could not be told apart.
const BRANCH_COLORS = 7;

// The nearest of some ascending steps that lies before or after `step`.
function neighbour(steps, step, direction) {
  return direction > 0 ? steps.find((at) => at > step) : steps.findLast((at) => at < step);
}

class Timeline {
  #reel;
  #seek;
  #length;
  #view = null;
  #step = 0;
  #landmarks = [];

  constructor(reel, seek) {
    this.#reel = reel;
    this.#seek = seek;
    this.#length = Math.max(reel.last - reel.first, 1);
    this.#drawDepths();

    const scrubber = byId("scrubber");
    scrubber.setAttribute("aria-valuemin", reel.first);
    scrubber.setAttribute("aria-valuemax", reel.last);
    scrubber.onpointerdown = (pointer) => {
      if (pointer.button !== 0) return;
      scrubber.setPointerCapture(pointer.pointerId);
      seek(this.#landmarkUnder(pointer)?.step ?? this.#stepUnder(pointer));
    };
    scrubber.onpointermove = (pointer) => {
      if (scrubber.hasPointerCapture(pointer.pointerId)) seek(this.#stepUnder(pointer));
      else this.#describe(pointer);
    };
    scrubber.onpointerleave = hideTip;
  }

  show(step, view) {
    this.#step = step;
    if (view !== this.#view) this.#drawLandmarks(view);
    byId("scrubber").setAttribute("aria-valuenow", step);
    byId("playhead").style.translate = `${100 * this.#fractionAt(step)}%`;
  }

  // Each of these gives undefined if there is none in that direction.
  landmarkBeside(step, direction) {
    return neighbour(
      this.#landmarks.map((landmark) => landmark.step),
      step,
      direction,
    );
  }

  levelBeside(step, direction) {
    return neighbour(
      this.#reel.levels.map(([start]) => start),
      step,
      direction,
    );
  }

  #fractionAt(step) {
    return (step - this.#reel.first) / this.#length;
  }

  // Depth hangs from the top, in a colour for each branch.
  #drawDepths() {
    const { levels, names } = this.#reel;
    const deepest = levels.reduce((most, [, , depth]) => Math.max(most, depth), 1);
    const outlines = new Map();
    levels.forEach(([start, branch, depth], index) => {
      const from = 1000 * this.#fractionAt(start);
      const to = index + 1 < levels.length ? 1000 * this.#fractionAt(levels[index + 1][0]) : 1000;
      // The Planes are above the surface, where there is no room to draw.
      const height = 100 * Math.max(depth / deepest, 0.06);
      outlines.set(branch, `${outlines.get(branch) ?? ""}M${from} 0V${height}H${to}V0z`);
    });
    byId("depths").setAttribute("viewBox", "0 0 1000 100");
    for (const [branch, outline] of outlines) {
      const color = `branch-${branch % BRANCH_COLORS}`;
      byId("depths").append(makeShape(color, outline));
      byId("branches").append(make("span", color, branchName(names.branches[branch])));
    }
    byId("branches").append(make("span", "hint", `to depth ${deepest}`));
  }

  #drawLandmarks(view) {
    this.#view = view;
    this.#landmarks = this.#reel.landmarks[view].map(([step, lane, rule, words]) => ({
      step,
      lane,
      rule,
      words,
    }));
    const { families } = this.#reel.names;
    byId("landmarks").setAttribute("viewBox", `0 0 ${MOST_MARKS_IN_LANE} ${families.length}`);
    byId("landmarks").replaceChildren();
    byId("families").replaceChildren();
    families.forEach((family, lane) => {
      const steps = this.#landmarks.filter((mark) => mark.lane === lane).map((mark) => mark.step);
      const places = new Set(
        steps.map((step) => Math.round(MOST_MARKS_IN_LANE * this.#fractionAt(step))),
      );
      const outline = [...places].map((x) => `M${x} ${lane + 0.3}v.4`).join("");
      byId("landmarks").append(makeShape(family, outline));

      const label = make(
        "button",
        family,
        capitalized(family),
        make("span", "", counted(steps.length)),
      );
      label.title = `Go to the next ${family} event`;
      label.disabled = steps.length === 0;
      label.onclick = () => this.#seek(neighbour(steps, this.#step, 1) ?? steps[0]);
      byId("families").append(label);
    });
  }

  #stepUnder(pointer) {
    const box = byId("scrubber").getBoundingClientRect();
    const fraction = clamp((pointer.clientX - box.left) / box.width, 0, 1);
    return Math.min(this.#reel.first + Math.round(fraction * this.#length), this.#reel.last);
  }

  #landmarkUnder(pointer) {
    const box = byId("scrubber").getBoundingClientRect();
    const lanes = this.#reel.names.families.length;
    const lane = Math.floor(((pointer.clientY - box.top) / box.height) * lanes);
    let nearest;
    let reach = SNAP_PIXELS;
    for (const landmark of this.#landmarks) {
      const x = box.left + box.width * this.#fractionAt(landmark.step);
      if (landmark.lane !== lane || Math.abs(x - pointer.clientX) >= reach) continue;
      nearest = landmark;
      reach = Math.abs(x - pointer.clientX);
    }
    return nearest;
  }

  #describe(pointer) {
    const landmark = this.#landmarkUnder(pointer);
    if (landmark) {
      return showTip(pointer, landmark.words, `Step ${counted(landmark.step)} · ${landmark.rule}`);
    }
    const step = this.#stepUnder(pointer);
    const [, branch, depth] = this.#reel.levels.findLast(([start]) => start <= step);
    showTip(pointer, `Step ${counted(step)}`, placeName(this.#reel.names.branches[branch], depth));
  }
}
