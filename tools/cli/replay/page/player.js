// Where the viewer is in the game, and getting the panels to show it.
/* global byId, clamp, MapPanel, Sheet, Story, Timeline */
/* exported Player */
"use strict";

// Browsers object to an address that changes on every frame.
const ADDRESS_DELAY_MS = 200;

class Player {
  #reel;
  #panels;
  #isDrawing = false;
  #frameRequest = null;
  #addressTimer = null;

  constructor(reel) {
    this.#reel = reel;
    this.step = reel.first;
    this.view = reel.view;
    const seek = (step) => this.seek(step);
    const map = new MapPanel(reel);
    const story = new Story(reel, { seek, pointOut: (square) => map.pointOut(square) });
    this.#panels = [map, new Sheet(reel), story];
    this.timeline = new Timeline(reel, seek);
  }

  get address() {
    return `#step=${this.step}&view=${this.view}`;
  }

  follow(address) {
    const wanted = new URLSearchParams(new URL(address).hash.slice(1));
    if (["hero", "all"].includes(wanted.get("view"))) this.view = wanted.get("view");
    this.seek(Number.parseInt(wanted.get("step")));
  }

  // Pauses. Anything but a number leaves the step as it is.
  seek(step) {
    this.pause();
    this.#moveTo(Number.isFinite(step) ? Math.round(step) : this.step);
  }

  setView(view) {
    this.view = view;
    this.#moveTo(this.step);
  }

  togglePlay() {
    if (this.#frameRequest !== null) return this.pause();
    if (this.step === this.#reel.last) this.#moveTo(this.#reel.first);
    byId("play").setAttribute("aria-pressed", true);
    let owed = 1;
    let then = null;
    const tick = (now) => {
      // A tab that has been hidden does not race to catch up.
      owed += (Math.min(now - (then ?? now), 250) / 1000) * byId("speed").value;
      then = now;
      if (owed >= 1) this.#moveTo(this.step + Math.floor(owed));
      owed %= 1;
      if (this.step === this.#reel.last) this.pause();
      else this.#frameRequest = requestAnimationFrame(tick);
    };
    this.#frameRequest = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = null;
    byId("play").setAttribute("aria-pressed", false);
  }

  #moveTo(step) {
    this.step = clamp(step, this.#reel.first, this.#reel.last);
    this.timeline.show(this.step, this.view);
    byId("step").value = this.step;
    for (const view of ["hero", "all"]) {
      byId(`view-${view}`).setAttribute("aria-pressed", view === this.view);
    }
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => history.replaceState(null, "", this.address),
      ADDRESS_DELAY_MS,
    );
    if (!this.#isDrawing) this.#draw();
  }

  // Unpacking takes a moment. Whatever is passed over meanwhile is never drawn.
  async #draw() {
    this.#isDrawing = true;
    document.body.setAttribute("aria-busy", true);
    try {
      for (let drawn = null; drawn !== this.address; ) {
        drawn = this.address;
        const { view } = this;
        const step = await this.#reel.stepAt(view, this.step);
        const stats = this.#reel.statsOf(step);
        for (const panel of this.#panels) panel.show(step, stats, view);
      }
    } finally {
      this.#isDrawing = false;
      document.body.setAttribute("aria-busy", false);
    }
  }
}
