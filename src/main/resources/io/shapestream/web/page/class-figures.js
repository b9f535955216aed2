// Pictures of what a class learned.

/** @import {ShapeClass, View} from "./types.js" */
import { count, make } from "./dom.js";
import { middle, numberColour, Surface } from "./surface.js";

const FAINT = "#93a1b5";

/** For each view of the class, its parts beside its network. @param {ShapeClass} shape */
export function classFigures(shape) {
  return shape.views.map((view) =>
    make(
      "div",
      { class: "view" },
      figure(view, count(view.parts.length, "part"), paintParts),
      figure(view, "network", paintNetwork),
    ),
  );
}

/** @param {View} view @param {string} caption @param {(surface: Surface, view: View) => void} paint */
function figure(view, caption, paint) {
  const margin = 0.12 * Math.max(view.width, view.height);
  const [width, height] = [view.width + 2 * margin, view.height + 2 * margin];
  const surface = new Surface(make("canvas", { "aria-hidden": "true" }), () => {
    surface.begin({ x: -width / 2, y: -height / 2, width, height });
    surface.stroke(view.outline, FAINT, 1.5, 0.45);
    paint(surface, view);
  });
  return make("figure", {}, surface.canvas, make("figcaption", {}, caption));
}

/** A part is brighter the more examples show it. @param {Surface} surface @param {View} view */
function paintParts(surface, view) {
  view.parts.forEach((part, i) => surface.stroke([part.curve], numberColour(i), 1.8, 0.45 + 0.55 * part.presence));
}

/** A link is thicker the more closely its two parts move together. @param {Surface} surface @param {View} view */
function paintNetwork(surface, view) {
  const nodes = view.parts.map((part) => ({ ...part, place: middle(part.curve) }));
  for (const node of nodes) {
    const parent = node.parent === null ? undefined : nodes[node.parent];
    if (parent) surface.stroke([[node.place, parent.place]], "#e8edf4", 0.5 + 1.3 * node.correlation, 0.7);
  }
  nodes.forEach((node, i) => surface.disc(node.place, 1.8 + 2.2 * node.presence, numberColour(i)));
}
