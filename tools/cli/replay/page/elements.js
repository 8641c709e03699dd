// Small tools for building the page. Strings only ever become text nodes.
/* exported byId, make, makeShape, spoken, capitalized, counted, clamp, showTip, hideTip */
"use strict";

const byId = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function makeShape(className, outline) {
  const shape = document.createElementNS(byId("overlay").namespaceURI, "path");
  shape.setAttribute("class", className);
  shape.setAttribute("d", outline);
  return shape;
}

const spoken = (name = "unknown") => name.replaceAll("_", " ");
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const counted = new Intl.NumberFormat("en").format;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// Above the pointer, and within the window.
function showTip(pointer, heading, detail) {
  const tip = byId("tip");
  tip.replaceChildren(make("b", "", heading), make("span", "", detail));
  tip.hidden = false;
  const room = document.documentElement.clientWidth - tip.offsetWidth;
  tip.style.left = `${clamp(pointer.clientX - tip.offsetWidth / 2, 4, room - 4)}px`;
  tip.style.top = `${Math.max(pointer.clientY - tip.offsetHeight - 16, 4)}px`;
}

function hideTip() {
  byId("tip").hidden = true;
}
