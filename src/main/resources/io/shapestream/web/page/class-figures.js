// Pictures of what a class learned.

/** @import {ShapeClass, View} from "./types.js" */
import { count, make } from "./dom.js";
import { middle, numberColour, Surface } from "./surface.js";

const FAINT = "#93a1b5";

/** @typedef {(surface: Surface, view: View, chosen: number) => void} Painter chosen is a part's index, or -1 for all */

/** For each view of the class, its parts beside its network. @param {ShapeClass} shape */
export function classFigures(shape) {
  return shape.views.map(viewFigures);
}

/** Parts overlap, so a slider picks them out one by one. @param {View} view */
function viewFigures(view) {
  const slider = make("input", {
    type: "range",
    min: "0",
    max: String(view.parts.length),
    value: "0",
    "aria-label": "Part",
  });
  const words = make("span", {}, "all parts");
  slider.addEventListener("input", () => {
    const part = view.parts[slider.valueAsNumber - 1];
    words.textContent = slider.ariaValueText = part
      ? `part ${slider.value}, seen in ${Math.round(100 * part.presence)}%`
      : "all parts";
  });
  return make(
    "div",
    { class: "view" },
    figure(view, count(view.parts.length, "part"), slider, paintParts),
    figure(view, "network", slider, paintNetwork),
    make("div", { class: "slider" }, slider, words),
  );
}

/** @param {View} view @param {string} caption @param {HTMLInputElement} slider @param {Painter} paint */
function figure(view, caption, slider, paint) {
  const margin = 0.12 * Math.max(view.width, view.height);
  const [width, height] = [view.width + 2 * margin, view.height + 2 * margin];
  const surface = new Surface(make("canvas", { "aria-hidden": "true" }), repaint);
  function repaint() {
    surface.begin({ x: -width / 2, y: -height / 2, width, height });
    surface.stroke(view.outline, FAINT, 1.5, 0.45);
    paint(surface, view, slider.valueAsNumber - 1);
  }
  slider.addEventListener("input", repaint);
  return make("figure", {}, surface.canvas, make("figcaption", {}, caption));
}

/** A part is brighter the more examples show it. @type {Painter} */
function paintParts(surface, view, chosen) {
  view.parts.forEach((part, i) => {
    if (chosen < 0) surface.stroke([part.curve], numberColour(i), 1.5, 0.45 + 0.55 * part.presence);
    else if (i === chosen) surface.stroke([part.curve], numberColour(i), 3);
  });
}

/** A link is thicker the more closely its two parts move together. @type {Painter} */
function paintNetwork(surface, view, chosen) {
  const nodes = view.parts.map((part) => ({ ...part, place: middle(part.curve) }));
  nodes.forEach((node, i) => {
    const parent = node.parent === null ? undefined : nodes[node.parent];
    const opacity = chosen < 0 || i === chosen || node.parent === chosen ? 0.8 : 0.15;
    if (parent) surface.stroke([[node.place, parent.place]], "#e8edf4", 0.5 + 1.3 * node.correlation, opacity);
  });
  nodes.forEach((node, i) => surface.disc(node.place, i === chosen ? 7 : 1.8 + 2.2 * node.presence, numberColour(i)));
}
