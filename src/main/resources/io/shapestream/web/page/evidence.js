// The why view's evidence stage: one region's fragments, in the order that they were gathered.

/** @import {Photo, Region} from "./types.js" */
/** @import {Case, Stage} from "./stages.js" */
import { pause } from "./api.js";
import { button, count, make } from "./dom.js";
import { ledger, ledgerEntry, notableRegions, signed } from "./stages.js";
import { classColour, middle, numberColour } from "./surface.js";

const REPLAY_MILLIS = 550;
const MAP_COLOUR = "#cbd5e1";

/** @type {Stage} */
export const evidenceStage = {
  name: "Evidence",
  title: "How did the evidence add up?",
  about:
    "One fragment suggests a pose. Each step adds the fragment that most raises the log odds of object against clutter. Last, the contour map speaks for the parts that no fragment matched.",
  tally: ({ regions }) =>
    count(
      regions.reduce((sum, region) => sum + region.steps.length, 0),
      "step",
    ),

  details(shown) {
    if (shown.regions.length === 0) return [make("p", {}, "No fragment here matches a part of any class.")];
    const choice = make("select", { "aria-label": "Region" });
    const listed = shown.regions.slice(0, Math.max(notableRegions(shown).length, shown.region + 1));
    choice.append(...listed.map((region, i) => new Option(verdict(region), String(i), false, i === shown.region)));
    const account = make("div", { class: "account" }, ...stepControls(shown));
    choice.addEventListener("change", () => {
      Object.assign(shown, { region: choice.selectedIndex, gathered: Infinity });
      account.replaceChildren(...stepControls(shown));
    });
    return [choice, account];
  },

  paint(surface, { photo, result, regions, region: index, gathered }) {
    const region = regions[index];
    surface.beginFrame(photo, { opacity: 0.22, view: region && surroundings(region, photo) });
    surface.stroke(result.explanation.contours, "#fff", 1, 0.3);
    if (!region) return;
    surface.box(region.box, classColour(region.class), 1, 0.7);
    const steps = region.steps.slice(0, gathered).map((step, i) => ({
      curve: result.explanation.fragments[step.fragment]?.curve ?? [],
      colour: numberColour(i),
      text: `${i + 1}`,
      gain: step.gain,
    }));
    const newest = gathered <= region.steps.length ? steps.at(-1) : undefined;
    for (const step of steps)
      surface.trace([step.curve], step.colour, step === newest ? 5.5 : 3, newest && step !== newest ? 0.6 : 1);
    for (const step of steps) {
      surface.label(
        step === newest ? `${step.text}: ${signed(step.gain)}` : step.text,
        middle(step.curve),
        step.colour,
      );
    }
  },
};

/** @param {Region} region */
function verdict(region) {
  return `${region.class}: ${region.detection === null ? "not kept" : "found"}, score ${region.score.toFixed(2)}`;
}

/** The part of the photo around a region. @param {Region} region @param {Photo} photo */
function surroundings({ box }, photo) {
  const margin = 0.2 * Math.max(box.width, box.height);
  const [x, y] = [Math.max(0, box.x - margin), Math.max(0, box.y - margin)];
  const right = Math.min(photo.width, box.x + box.width + margin);
  const bottom = Math.min(photo.height, box.y + box.height + margin);
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : undefined;
}

/** A slider, a replay button and the list of steps, which all move together. @param {Case} shown */
function stepControls(shown) {
  const region = /** @type {Region} */ (shown.regions[shown.region]);
  const steps = [
    ...region.steps.map((step, i) => ({
      colour: numberColour(i),
      text: `${i + 1}. part ${step.part + 1}`,
      gain: step.gain,
    })),
    { colour: MAP_COLOUR, text: "contour map", gain: region.mapSupport },
  ];
  const most = Math.max(1, ...steps.map((step) => Math.abs(step.gain)));
  const entries = steps.map((step, i) =>
    ledgerEntry({ ...step, share: step.gain / most, value: signed(step.gain) }, () => moveTo(i + 1)),
  );
  const slider = make("input", { type: "range", min: "1", max: String(steps.length), "aria-label": "Steps gathered" });
  const total = make("span", { id: "evidence-total" });
  let moves = 0;

  /** @param {number} gathered */
  function moveTo(gathered) {
    shown.gathered = gathered;
    slider.value = String(gathered);
    total.textContent = `total ${signed(steps.slice(0, gathered).reduce((sum, step) => sum + step.gain, 0))}`;
    entries.forEach((entry, i) => {
      entry.classList.toggle("later", i >= gathered);
      entry.ariaCurrent = String(i === gathered - 1);
    });
    shown.repaint();
    return ++moves;
  }

  /** Stops as soon as the user moves elsewhere. */
  async function replay() {
    for (let gathered = 1; gathered <= steps.length; gathered++) {
      const move = moveTo(gathered);
      await pause(REPLAY_MILLIS);
      if (move !== moves || !slider.isConnected) return;
    }
  }

  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  moveTo(Math.min(shown.gathered, steps.length));
  return [
    make("div", { class: "row" }, button("slim", replay, "Replay"), make("div", { class: "slider" }, slider, total)),
    ledger(entries),
  ];
}
