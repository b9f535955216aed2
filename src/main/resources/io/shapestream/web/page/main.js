// Starts the views, shows the one that the address names, and hands it the files that are dropped or pasted.

import { byId, setText } from "./dom.js";
import { startLive } from "./live.js";
import { addModel, startModels } from "./models.js";
import { stream } from "./stream.js";
import { startTeach, teachFromFile } from "./teach.js";
import { explainFile, startWhy } from "./why.js";

/** What each view does with a file. @type {Map<string, (file: File) => void>} */
const VIEWS = new Map([
  ["live", explainFile],
  ["why", explainFile],
  ["teach", teachFromFile],
  ["models", addModel],
]);

function currentView() {
  const name = location.hash.slice(1);
  return VIEWS.has(name) ? name : "live";
}

function showView() {
  for (const name of VIEWS.keys()) byId(`${name}-view`, HTMLElement).hidden = name !== currentView();
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${currentView()}` ? "page" : null;
  }
}

function showConnection() {
  const light = byId("connection", HTMLElement);
  const up = stream.connected && stream.status?.ready === true;
  setText(light, up ? `Connected · ${stream.status?.mode}` : stream.connected ? "Waiting for Kafka" : "Connecting…");
  light.classList.toggle("up", up);
}

/** @param {Event} event @param {DataTransfer | null} data */
function takeFile(event, data) {
  document.body.classList.remove("dragging");
  const file = data?.files[0];
  if (!file) return;
  event.preventDefault();
  VIEWS.get(currentView())?.(file);
}

addEventListener("hashchange", () => {
  showView();
  byId(`${currentView()}-view`, HTMLElement).querySelector("h1")?.focus();
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => takeFile(event, event.dataTransfer));
addEventListener("paste", (event) => takeFile(event, event.clipboardData));
stream.addEventListener("status", showConnection);

startLive();
startWhy();
startTeach();
startModels();
showView();
stream.run();
