// Opens the game, and connects the buttons and keys.
/* global byId, make, spoken, capitalized, counted, clamp, Reel, Player */
"use strict";

function showHeading({ game, last }) {
  const role = capitalized(spoken(game.role));
  document.title = `${game.name} the ${role} · Yendor`;
  byId("hero").append(make("bdi", "", game.name), make("span", "", ` the ${role}`));
  const outcome =
    game.cause_of_death ?? (game.status === "playing" ? "still playing" : game.status);
  const facts = [
    `${capitalized(outcome)} on turn ${counted(game.turn)}`,
    `seed ${game.seed}`,
    `${game.ruleset} rules`,
    ...(game.assisted ? ["assisted"] : []),
    ...(game.cut_short ? ["recording cut short"] : []),
  ];
  byId("facts").textContent = facts.join(" · ");
  byId("last").textContent = `of ${counted(last)}`;
}

function changeSpeed(change) {
  const speed = byId("speed");
  speed.selectedIndex = clamp(speed.selectedIndex + change, 0, speed.length - 1);
}

async function copyLink(player) {
  history.replaceState(null, "", player.address);
  try {
    await navigator.clipboard.writeText(location.href);
    byId("link").textContent = "Copied";
  } catch {
    byId("link").textContent = "See the address bar";
  }
  setTimeout(() => (byId("link").textContent = "Copy link"), 2000);
}

function connect(player, reel) {
  const move = (steps) => player.seek(player.step + steps);
  const toLandmark = (way) => player.seek(player.timeline.landmarkBeside(player.step, way));
  const toLevel = (way) => player.seek(player.timeline.levelBeside(player.step, way));
  const switchView = () => player.setView(player.view === "hero" ? "all" : "hero");

  const keys = new Map([
    [" ", () => player.togglePlay()],
    ["ArrowLeft", (press) => move(press.shiftKey ? -10 : -1)],
    ["ArrowRight", (press) => move(press.shiftKey ? 10 : 1)],
    ["PageUp", () => move(-100)],
    ["PageDown", () => move(100)],
    ["Home", () => player.seek(reel.first)],
    ["End", () => player.seek(reel.last)],
    ["[", () => toLandmark(-1)],
    ["]", () => toLandmark(1)],
    ["<", () => toLevel(-1)],
    [">", () => toLevel(1)],
    ["-", () => changeSpeed(-1)],
    ["+", () => changeSpeed(1)],
    ["=", () => changeSpeed(1)],
    ["v", switchView],
    ["V", switchView],
    ["?", () => byId("keys").showModal()],
  ]);
  document.onkeydown = (press) => {
    // AltGr, which some keyboards need for brackets, may come as Control and Alt together.
    const isShortcut =
      press.metaKey || (press.ctrlKey !== press.altKey && !"[]".includes(press.key));
    if (isShortcut || press.target.closest("input, dialog") || !keys.has(press.key)) return;
    press.preventDefault();
    keys.get(press.key)(press);
  };

  const buttonKeys = {
    play: " ",
    back: "ArrowLeft",
    forward: "ArrowRight",
    "previous-landmark": "[",
    "next-landmark": "]",
    "show-keys": "?",
  };
  for (const [id, key] of Object.entries(buttonKeys)) byId(id).onclick = keys.get(key);
  for (const view of ["hero", "all"]) byId(`view-${view}`).onclick = () => player.setView(view);
  byId("link").onclick = () => copyLink(player);
  byId("step").onfocus = () => player.pause();
  byId("step").onchange = () => player.seek(byId("step").valueAsNumber);
  window.onhashchange = ({ newURL }) => player.follow(newURL);
}

window.onunhandledrejection = ({ reason }) => {
  byId("trouble").textContent =
    `This page is damaged, or the browser is too old for it. (${reason})`;
  byId("trouble").hidden = false;
};

Reel.open().then((reel) => {
  const player = new Player(reel);
  showHeading(reel);
  connect(player, reel);
  player.follow(location.href);
});
