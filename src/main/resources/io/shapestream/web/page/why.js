// The why view: takes a photo or a frame, and steps through what each stage made of it.

/** @import {Photo, Result} from "./types.js" */
/** @import {Case, Stage} from "./stages.js" */
import * as api from "./api.js";
import { button, byId, make, Notice, onFile } from "./dom.js";
import { evidenceStage } from "./evidence.js";
import { contourStage, fragmentStage, regionStage, resultStage } from "./stages.js";
import { Surface } from "./surface.js";

const STAGES = [contourStage, fragmentStage, evidenceStage, regionStage, resultStage];

const notice = new Notice("why-notice");
const steps = byId("stages", HTMLElement);
const surface = new Surface(byId("why-canvas", HTMLCanvasElement), paint);

/** @type {Case | null} */
let current = null;
let stage = contourStage;
let requests = 0;

export function startWhy() {
  onFile("why-file", explainFile);
  steps.addEventListener("keydown", (event) => {
    const next = STAGES[STAGES.indexOf(stage) + Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft")];
    if (next && next !== stage) enter(next, true);
  });
}

/** @param {File} file */
export function explainFile(file) {
  explain(() => api.photoOfFile(file, file.name));
}

/** @param {Result} frame */
export function explainFrame(frame) {
  explain(() => api.photoOfFrame(frame));
}

/** @param {() => Promise<Photo>} load */
function explain(load) {
  const request = ++requests;
  location.hash = "why";
  notice.during("Looking at the picture…", async () => {
    const photo = await load();
    const result = await api.explain(photo);
    if (request !== requests) return;
    // Detections lead, best first; then the regions that verification refused, by their evidence.
    const regions = result.explanation.regions.toSorted(
      (a, b) =>
        (a.detection ?? Number.MAX_SAFE_INTEGER) - (b.detection ?? Number.MAX_SAFE_INTEGER) || b.evidence - a.evidence,
    );
    const follow = (/** @type {number} */ region) => {
      Object.assign(opened, { region, gathered: Infinity });
      enter(evidenceStage, true);
    };
    /** @type {Case} */
    const opened = { photo, result, regions, code: null, region: 0, gathered: Infinity, repaint: paint, follow };
    current = opened;
    byId("why-subject", HTMLElement).textContent = `${photo.name} · ${photo.width} × ${photo.height}`;
    byId("why-empty", HTMLElement).hidden = true;
    byId("why-work", HTMLElement).hidden = false;
    steps.replaceChildren(
      ...STAGES.map((each, i) =>
        button("", () => enter(each, false), `${i + 1} ${each.name}`, make("small", {}, each.tally(opened))),
      ),
    );
    enter(contourStage, false);
  });
}

/** @param {Stage} next @param {boolean} takeFocus */
function enter(next, takeFocus) {
  if (!current) return;
  stage = next;
  steps.querySelectorAll("button").forEach((step, i) => {
    step.ariaPressed = String(STAGES[i] === stage);
    if (takeFocus && STAGES[i] === stage) step.focus();
  });
  const following = STAGES[STAGES.indexOf(stage) + 1];
  byId("why-panel", HTMLElement).replaceChildren(
    make("h2", {}, stage.title),
    make("p", { class: "quiet small" }, stage.about),
    ...stage.details(current),
    ...(following ? [button("primary", () => enter(following, true), `Next: ${following.name.toLowerCase()}`)] : []),
  );
  surface.canvas.ariaLabel = `${stage.name}: ${stage.tally(current)}`;
  paint();
}

function paint() {
  if (current) stage.paint(surface, current);
}
