// The teach view: an example becomes a draft, which is tried on frames and then published.

/** @import {Draft, Photo, Result} from "./types.js" */
import * as api from "./api.js";
import { BoxPad } from "./box-pad.js";
import { classFigures } from "./class-figures.js";
import { byId, make, Notice, onClick, onFile, saveFile } from "./dom.js";
import { DrawingPad } from "./drawing-pad.js";
import { stream } from "./stream.js";
import { describe, Surface } from "./surface.js";

const TRIAL_CAMERAS = 4;

const notice = new Notice("teach-notice");
const nameInput = byId("class-name", HTMLInputElement);
const cameraChoice = byId("box-camera", HTMLSelectElement);
const trials = byId("trials", HTMLElement);
const drawingPad = new DrawingPad(byId("drawing-pad", HTMLCanvasElement), discardDraft);
const boxPad = new BoxPad(byId("box-pad", HTMLCanvasElement), byId("box-numbers", HTMLElement), discardDraft);

/** The draft of the example as it now stands. @type {Draft | null} */
let draft = null;
let edits = 0;
let byBox = false;

export function startTeach() {
  onClick("teach-by-drawing", () => chooseMode(false));
  onClick("teach-by-box", () => {
    chooseMode(true);
    if (!boxPad.photo) takeFrame();
  });
  onClick("close-shape", () => drawingPad.closeShape());
  onClick("undo", () => drawingPad.undo());
  onClick("clear", () => drawingPad.clear());
  onClick("take-frame", takeFrame);
  onFile("box-file", teachFromFile);
  nameInput.addEventListener("input", discardDraft);
  byId("teach-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const submit = byId("teach", HTMLButtonElement);
    if (submit.ariaDisabled === "true") return;
    submit.ariaDisabled = "true"; // unlike disabled, this leaves it the keyboard's focus
    notice.during("Learning the shape…", learn).finally(() => (submit.ariaDisabled = null));
  });
  onClick("try-again", () => withDraft("Trying…", tryOnStream));
  onFile("try-file", (file) => withDraft("Trying…", (tried) => tryOn(tried, [() => api.photoOfFile(file, file.name)])));
  onClick("publish", () => withDraft("Publishing…", publish));
  onClick("save-draft", () =>
    withDraft("", async (saved) => saveFile(await api.draftFile(saved), `${nameOf(saved)}.shape`)),
  );
  stream.addEventListener("status", listCameras);
}

/** @param {Result} frame */
export function teachFromFrame(frame) {
  openPhoto(() => api.photoOfFrame(frame));
}

/** @param {File} file */
export function teachFromFile(file) {
  openPhoto(() => api.photoOfFile(file, file.name));
}

/** @param {() => Promise<Photo>} load */
function openPhoto(load) {
  location.hash = "teach";
  chooseMode(true);
  notice.during("Opening the picture…", async () => boxPad.show(await load()));
}

function takeFrame() {
  const frames = stream.latestFrames();
  const frame = frames.find((each) => (each.camera ?? "") === cameraChoice.value) ?? frames[0];
  if (frame) teachFromFrame(frame);
}

function listCameras() {
  const listed = new Set([...cameraChoice.options].map((option) => option.value));
  for (const { camera } of stream.latestFrames()) {
    if (!listed.has(camera ?? "") && cameraChoice.length < 1000)
      cameraChoice.add(new Option(camera ?? "unnamed camera", camera ?? ""));
  }
  cameraChoice.hidden = byId("take-frame", HTMLElement).hidden = cameraChoice.length === 0;
  byId("try-again", HTMLElement).hidden = cameraChoice.length === 0;
}

/** @param {boolean} box */
function chooseMode(box) {
  byBox = box;
  byId("drawing-tools", HTMLElement).hidden = box;
  byId("box-tools", HTMLElement).hidden = !box;
  byId("teach-by-drawing", HTMLElement).ariaPressed = String(!box);
  byId("teach-by-box", HTMLElement).ariaPressed = String(box);
  discardDraft();
}

/** What is published must be what is on screen, so any edit ends the draft. */
function discardDraft() {
  edits++;
  showDraft(null);
  notice.say();
}

/** @param {Draft | null} shown */
function showDraft(shown) {
  draft = shown;
  byId("draft", HTMLElement).hidden = !shown;
  byId("teach-tips", HTMLElement).hidden = !!shown;
  trials.replaceChildren();
  if (!shown) return;
  byId("draft-figure", HTMLElement).replaceChildren(
    ...shown.classes.flatMap(classFigures),
    ...shown.notes.map((note) => make("p", { class: "quiet small" }, note)),
  );
  const name = nameOf(shown);
  const taken = stream.models.some(
    (model) => model.name === name || model.classes.some((shape) => shape.name === name),
  );
  byId("publish", HTMLElement).textContent = taken ? `Replace “${name}” in the stream` : "Publish to the stream";
}

async function learn() {
  const asked = ++edits;
  const box = byBox ? boxPad.box : null;
  const image = byBox ? boxPad.photo?.file : await drawingPad.toFile();
  if (!image || (byBox && !box)) throw new Error("drag a box around the object first");
  const learned = await api.teach(image, nameInput.value, box);
  if (asked !== edits) return;
  showDraft(learned);
  await tryOnStream(learned);
}

/** @param {string} text @param {(draft: Draft) => Promise<unknown>} work */
function withDraft(text, work) {
  const current = draft;
  if (current) notice.during(text, () => work(current));
}

/** @param {Draft} tried */
async function tryOnStream(tried) {
  const example = byBox ? boxPad.photo : null;
  const frames = stream
    .latestFrames()
    .sort((a, b) => Number(b.camera === example?.camera) - Number(a.camera === example?.camera));
  const photos = frames.slice(0, TRIAL_CAMERAS).map((frame) => () => api.photoOfFrame(frame));
  if (example && example.camera === null) photos.unshift(async () => example);
  await tryOn(tried, photos.slice(0, TRIAL_CAMERAS));
}

/** One at a time, so that a trial takes little from the stream.
 * @param {Draft} tried @param {(() => Promise<Photo>)[]} photos */
async function tryOn(tried, photos) {
  const figures = [];
  for (const load of photos) {
    const photo = await load();
    const { detections } = await api.tryDraft(tried, photo);
    if (draft !== tried) return;
    const surface = new Surface(make("canvas", { "aria-hidden": "true" }), () => {
      surface.beginFrame(photo);
      surface.detections(detections);
    });
    figures.push(make("figure", {}, surface.canvas, make("figcaption", {}, `${photo.name}: ${describe(detections)}`)));
    trials.replaceChildren(...figures);
  }
  if (photos.length === 0)
    trials.replaceChildren(make("p", { class: "quiet small" }, "No camera is sending, so try it on a photo."));
}

/** @param {Draft} published */
async function publish(published) {
  await api.publish(nameOf(published), await api.draftFile(published));
  await stream.refreshModels();
  notice.say(`“${nameOf(published)}” is in the stream. `, make("a", { href: "#live" }, "Watch it live"));
}

/** @param {Draft} named */
function nameOf(named) {
  return named.classes[0]?.name ?? named.hash;
}
