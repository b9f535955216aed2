// The models view: what the stream runs, and adding to it or removing from it.

/** @import {Model, ShapeClass} from "./types.js" */
import * as api from "./api.js";
import { classFigures } from "./class-figures.js";
import { button, byId, count, dot, make, Notice, onFile, saveFile } from "./dom.js";
import { stream } from "./stream.js";
import { classColour } from "./surface.js";

const notice = new Notice("models-notice");

export function startModels() {
  onFile("model-file", addModel);
  stream.addEventListener("models", () => {
    const none = make("p", { class: "quiet" }, "The stream has no model. Add a file, or teach a shape.");
    byId("model-cards", HTMLElement).replaceChildren(...(stream.models.length ? stream.models.map(card) : [none]));
  });
}

/** @param {File} file */
export function addModel(file) {
  const name = file.name.replace(/(?<=.)\.[^.]*$/, "");
  if (stream.models.some((model) => model.name === name) && !confirm(`Replace “${name}” on every node?`)) return;
  notice.during(`Adding “${name}”…`, async () => {
    await api.publish(name, file);
    await stream.refreshModels();
    notice.say(`“${name}” is in the stream.`);
  });
}

/** @param {string} name */
function remove(name) {
  if (!confirm(`Remove “${name}” from every node? Download it first if you have no copy.`)) return;
  notice.during(`Removing “${name}”…`, async () => {
    await api.removeModel(name);
    await stream.refreshModels();
    notice.say(`“${name}” is removed.`);
  });
}

/** @param {Model} model */
function card(model) {
  const download = () =>
    notice.during("", async () => saveFile(await api.modelFile(model.name), `${model.name}.shape`));
  const dots = model.classes.slice(0, 8).map((shape) => dot(classColour(shape.name)));
  return make(
    "article",
    { class: "card model", "aria-label": model.name },
    make(
      "div",
      { class: "row" },
      make("h2", { title: `Hash ${model.hash}` }, ...dots, model.name),
      button("slim", download, "Download"),
      button("slim danger", () => remove(model.name), "Remove"),
    ),
    ...model.classes.flatMap((shape) => [
      make("p", { class: "quiet small" }, facts(shape, model)),
      ...classFigures(shape),
    ]),
  );
}

/** @param {ShapeClass} shape @param {Model} model */
function facts(shape, model) {
  const source = shape.examples === 1 ? `one ${shape.origin}` : `${count(shape.examples, "example")} (${shape.origin})`;
  const least = Math.round(shape.minSize);
  const sizes = shape.maxSize === null ? `${least} px and up` : `${least} to ${Math.round(shape.maxSize)} px`;
  return `${shape.name === model.name ? "From" : `${shape.name}, from`} ${source} · ${sizes}`;
}
