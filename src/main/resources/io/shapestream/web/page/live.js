// The live view: a tile for each camera, the filters and the stream's figures.

/** @import {Camera} from "./stream.js" */
/** @import {TileHost} from "./tile.js" */
import { button, byId, count, dot, duration, setText } from "./dom.js";
import { median, stream } from "./stream.js";
import { classColour } from "./surface.js";
import { teachFromFrame } from "./teach.js";
import { Tile } from "./tile.js";
import { explainFrame } from "./why.js";

const MAX_TILES = 48;
const CAMERAS_WORTH_SEARCHING = 9;

const grid = byId("tiles", HTMLElement);
const score = byId("score-filter", HTMLInputElement);
const search = byId("camera-filter", HTMLInputElement);

/** @type {Map<Camera, Tile>} */
const tiles = new Map();
/** @type {Set<string>} */
const hiddenClasses = new Set();

/** @type {TileHost} */
const host = {
  // At its lowest the slider hides nothing, since a camera can have a lower threshold of its own.
  keeps: (found) =>
    !hiddenClasses.has(found.class) && (score.value === score.min || found.score >= score.valueAsNumber),
  explain: explainFrame,
  teach: teachFromFrame,
};

export function startLive() {
  stream.addEventListener("result", (event) => {
    const camera = /** @type {CustomEvent<Camera>} */ (event).detail;
    if (!tiles.has(camera) && stream.cameras.size <= MAX_TILES) arrangeTiles();
    tiles.get(camera)?.refresh();
  });
  stream.addEventListener("status", () => {
    arrangeTiles();
    showFigures();
    showStatus();
  });
  stream.addEventListener("models", showClasses);
  score.addEventListener("input", applyFilters);
  search.addEventListener("input", arrangeTiles);
  document.addEventListener("visibilitychange", () => tiles.forEach((tile) => tile.refresh()));
}

function arrangeTiles() {
  const matching = [...stream.cameras.values()]
    .filter((camera) => camera.name.toLowerCase().includes(search.value.toLowerCase()))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const wanted = matching.slice(0, MAX_TILES);
  for (const [camera, tile] of tiles) {
    if (!wanted.includes(camera)) {
      tile.remove();
      tiles.delete(camera);
    }
  }
  wanted.forEach((camera, place) => {
    const tile = tiles.get(camera) ?? new Tile(camera, host);
    // A tile that is already there is not moved, which would take the keyboard's focus from it.
    if (!tiles.has(camera)) grid.insertBefore(tile.element, grid.children[place] ?? null);
    tiles.set(camera, tile);
    tile.showTraffic();
  });
  grid.dataset.count = String(wanted.length);
  search.hidden = stream.cameras.size < CAMERAS_WORTH_SEARCHING;
  byId("no-frames", HTMLElement).hidden = stream.cameras.size > 0;
  const more = matching.length - wanted.length;
  show("more-cameras", more ? `${count(more, "more camera")}: search by name to see them.` : "");
}

function showFigures() {
  const traffic = [...stream.cameras.values()].map((camera) => camera.traffic());
  const rate = traffic.reduce((sum, camera) => sum + camera.rate, 0);
  const skipped = traffic.reduce((sum, camera) => sum + camera.skipped, 0);
  const delays = traffic.flatMap((camera) => camera.delays);
  show("rate", rate.toFixed(1));
  show("delay", delays.length ? duration(median(delays)) : "–");
  show("skipped", skipped ? `${Math.round((100 * skipped) / (rate + skipped))}%` : "0%");
  show("lag", stream.status?.lag.toLocaleString("en") ?? "–");
}

function showStatus() {
  if (!stream.status) return;
  const { kafka, framesTopic, minScore } = stream.status;
  show("kcat-example", `kcat -P -b ${kafka} -X message.max.bytes=33554432 -t ${framesTopic} -k dock photo.jpg`);
  show("send-example", `shapestream send --kafka ${kafka} --camera dock --fps 5 photos/`);
  score.min = Math.min(0.98, minScore).toFixed(2);
  showScore();
}

function showClasses() {
  const names = stream.models.flatMap((model) => model.classes.map((shape) => shape.name));
  byId("class-filter", HTMLElement).replaceChildren(...names.map(classChip));
}

/** @param {string} name */
function classChip(name) {
  const chip = button("slim", toggle, dot(classColour(name)), name);
  chip.ariaPressed = String(!hiddenClasses.has(name));
  function toggle() {
    if (!hiddenClasses.delete(name)) hiddenClasses.add(name);
    chip.ariaPressed = String(!hiddenClasses.has(name));
    applyFilters();
  }
  return chip;
}

function applyFilters() {
  showScore();
  tiles.forEach((tile) => tile.paint());
}

function showScore() {
  show("score-shown", `≥ ${score.valueAsNumber.toFixed(2)}`);
}

/** @param {string} id @param {string} text */
function show(id, text) {
  setText(byId(id, HTMLElement), text);
}
