// What the why view draws and says for each stage. The evidence stage has a module of its own.

/** @import {Explained, Photo, Region} from "./types.js" */
/** @import {Surface} from "./surface.js" */
import { button, count, dot, duration, make } from "./dom.js";
import { classColour, numberColour } from "./surface.js";

/** Refused regions are many, and only the strongest tell anything. */
const MAX_REFUSED = 12;
const LISTED_CODES = 8;

/**
 * @typedef {object} Case the picture that is being explained
 * @property {Photo} photo
 * @property {Explained} result
 * @property {Region[]} regions those that became detections come first
 * @property {number | null} code the one whose fragments are shown alone
 * @property {number} region index of the one whose evidence is followed
 * @property {number} gathered how many of its steps are shown
 * @property {() => void} repaint
 * @property {(region: number) => void} follow opens a region's evidence
 */

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {(shown: Case) => string} tally
 * @property {(shown: Case) => HTMLElement[]} details
 * @property {(surface: Surface, shown: Case) => void} paint
 */

/** @param {number} value */
export function signed(value) {
  return `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
}

/**
 * A line of a list with a bar.
 * @param {{colour: string, text: string, share: number, value: string}} entry a negative share counts against
 * @param {() => void} action
 */
export function ledgerEntry({ colour, text, share, value }, action) {
  const bar = make("span", { class: share < 0 ? "bar against" : "bar" });
  bar.style.setProperty("--share", String(Math.min(1, Math.abs(share))));
  return button("entry", action, dot(colour), make("span", {}, text), bar, make("b", {}, value));
}

/** @param {HTMLElement[]} entries */
export function ledger(entries) {
  return make("ol", { class: "ledger" }, ...entries.map((entry) => make("li", {}, entry)));
}

/** The regions that became detections, and the strongest of the rest. @param {Case} shown */
export function notableRegions({ regions }) {
  return regions.slice(0, regions.filter((region) => region.detection !== null).length + MAX_REFUSED);
}

/** @param {string} text */
const fact = (text) => make("p", {}, text);

/** @type {Stage} */
export const contourStage = {
  name: "Contours",
  title: "Where are the boundaries?",
  about:
    "Boundaries are found, thinned to one pixel and linked into chains. From here on, colour and texture play no part.",
  tally: ({ result }) => count(result.explanation.contours.length, "chain"),
  details: (shown) => [fact(`${contourStage.tally(shown)}, in ${duration(shown.result.stageMillis.contours)}.`)],
  paint(surface, { photo, result }) {
    surface.beginFrame(photo, { opacity: 0.25 });
    surface.stroke(result.explanation.contours, "#fff", 1.2);
  },
};

/** @type {Stage} */
export const fragmentStage = {
  name: "Fragments",
  title: "Which pieces have a shape?",
  about:
    "Chains are cut at their sharpest bends into overlapping fragments, and each gets the code of the shape that it is most like. Fragments of one code share a colour.",
  tally: ({ result }) => count(result.explanation.fragments.length, "fragment"),
  details(shown) {
    const uses = new Map();
    for (const { code } of shown.result.explanation.fragments) uses.set(code, (uses.get(code) ?? 0) + 1);
    const commonest = [...uses].sort((a, b) => b[1] - a[1]).slice(0, LISTED_CODES);
    shown.code = null;
    const entries = commonest.map(([code, times]) =>
      ledgerEntry(
        { colour: numberColour(code), text: `code ${code}`, share: times / commonest[0]?.[1], value: String(times) },
        () => {
          shown.code = shown.code === code ? null : code;
          entries.forEach((entry, i) => (entry.ariaCurrent = String(commonest[i]?.[0] === shown.code)));
          shown.repaint();
        },
      ),
    );
    const time = duration(shown.result.stageMillis.encoding);
    return [
      fact(
        `${fragmentStage.tally(shown)} with ${count(uses.size, "code")}, in ${time}. Choose a code to see it alone:`,
      ),
      ledger(entries),
    ];
  },
  paint(surface, { photo, result, code: chosen }) {
    surface.beginFrame(photo, { opacity: 0.18 });
    surface.stroke(result.explanation.contours, "#fff", 1, 0.18);
    // Long fragments go underneath, so that the short ones that they overlap still show.
    const fragments = result.explanation.fragments
      .filter(({ code }) => chosen === null || code === chosen)
      .sort((a, b) => b.curve.length - a.curve.length);
    for (const { curve, code } of fragments) surface.stroke([curve], numberColour(code), 2.2);
    const radius = Math.min(1.8, surface.canvas.clientWidth / 400);
    for (const end of fragments.flatMap(({ curve }) => [curve[0], curve.at(-1)]))
      if (end) surface.disc(end, radius, "#fff");
  },
};

/** @type {Stage} */
export const regionStage = {
  name: "Regions",
  title: "Where is it worth a closer look?",
  about:
    "The places with the most evidence become regions, and only those are verified. Choose one to see its evidence.",
  tally: ({ regions }) => count(regions.length, "region"),
  details(shown) {
    const most = shown.regions.reduce((best, region) => Math.max(best, region.evidence), 1);
    const entries = notableRegions(shown).map((region, i) => {
      const text = region.detection === null ? region.class : `${region.class} ✓`;
      const entry = {
        colour: classColour(region.class),
        text,
        share: region.evidence / most,
        value: signed(region.evidence),
      };
      return ledgerEntry(entry, () => shown.follow(i));
    });
    return [
      fact(`${regionStage.tally(shown)}, in ${duration(shown.result.stageMillis.evidence)}. The strongest:`),
      ledger(entries),
    ];
  },
  paint(surface, shown) {
    surface.beginFrame(shown.photo, { opacity: 0.3 });
    for (const region of notableRegions(shown).toReversed()) {
      const colour = classColour(region.class);
      const kept = region.detection !== null;
      surface.box(region.box, colour, kept ? 2.2 : 1, kept ? 1 : 0.8);
      if (kept) surface.label(`${region.class} ${signed(region.evidence)}`, [region.box.x, region.box.y], colour);
    }
  },
};

/** @type {Stage} */
export const resultStage = {
  name: "Result",
  title: "What held up?",
  about:
    "A verifier scores the layout of the contours in each region. Overlaps are merged, and the class's outline is fitted to what remains.",
  tally: ({ result }) => count(result.detections.length, "detection"),
  details(shown) {
    const entries = shown.result.detections.map((found, i) => {
      const entry = {
        colour: classColour(found.class),
        text: found.class,
        share: found.score,
        value: found.score.toFixed(2),
      };
      return ledgerEntry(entry, () =>
        shown.follow(
          Math.max(
            0,
            shown.regions.findIndex((region) => region.detection === i),
          ),
        ),
      );
    });
    return [
      fact(`${resultStage.tally(shown)}, in ${duration(shown.result.stageMillis.verification)}.`),
      ledger(entries),
    ];
  },
  paint(surface, { photo, result }) {
    surface.beginFrame(photo);
    surface.detections(result.detections);
  },
};
