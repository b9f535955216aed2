// Calls to the server. Addresses are relative, so the page also works under a proxy's path.

/** @import {Box, Draft, Explained, Model, Photo, Result, Status} from "./types.js" */
import { askForToken, token } from "./token.js";

const BUSY_RETRIES = 20;
/** For the requests that repeat, so that a network that died silently does not stop them for good. */
const PATIENCE_MILLIS = 15_000;

export class ApiError extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{query?: Record<string, string | null>, body?: Blob, retries?: number, patience?: number}} options
 * @returns {Promise<Response>}
 */
async function call(method, path, { query = {}, body, retries = BUSY_RETRIES, patience } = {}) {
  const url = new URL(`api/v1/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  for (;;) {
    const used = token();
    const headers = new Headers(used ? { Authorization: `Bearer ${used}` } : {});
    const signal = patience ? AbortSignal.timeout(patience) : null;
    const response = await fetch(url, { method, body, headers, signal }).catch(() => {
      throw new ApiError(0, "the server cannot be reached");
    });
    if (response.ok) return response;
    const reason = await response.json().catch(() => ({}));
    if (response.status === 401) await askForToken(used);
    else if (response.status === 429 && retries-- > 0) await pause(250);
    else throw new ApiError(response.status, reason.error ?? `the server answered ${response.status}`);
  }
}

/** @param {string} name */
function modelPath(name) {
  return `models/${encodeURIComponent(name)}`;
}

export function openFeed() {
  const url = new URL("api/v1/feed", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const encoded = btoa(token()).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new WebSocket(url, encoded ? ["shapestream", `token.${encoded}`] : []);
}

/** @returns {Promise<Status>} */
export async function nodeStatus() {
  return (await call("GET", "status", { patience: PATIENCE_MILLIS })).json();
}

/** @param {string} id a result's @param {number} pixels how many the longer side is shown in */
export async function framePicture(id, pixels) {
  const size = String([320, 640, 1280].find((side) => 1.2 * side >= pixels) ?? 1920);
  const response = await call("GET", `frames/${encodeURIComponent(id)}/picture`, {
    query: { size },
    retries: 0,
    patience: PATIENCE_MILLIS,
  });
  return createImageBitmap(await response.blob());
}

/** @param {Blob} file @param {string} name @param {string | null} camera @returns {Promise<Photo>} */
export async function photoOfFile(file, name, camera = null) {
  const response = await call("POST", "picture", { query: { size: "1920" }, body: file });
  const width = Number(response.headers.get("Image-Width"));
  const height = Number(response.headers.get("Image-Height"));
  return { name, camera, file, width, height, picture: await createImageBitmap(await response.blob()) };
}

/** @param {Result} result */
export async function photoOfFrame(result) {
  const response = await call("GET", `frames/${encodeURIComponent(result.id)}`);
  return photoOfFile(await response.blob(), result.camera ?? "unnamed camera", result.camera);
}

/** @param {Photo} photo @returns {Promise<Explained>} */
export async function explain(photo) {
  return (await call("POST", "explain", { query: { camera: photo.camera }, body: photo.file })).json();
}

/** @param {Blob} image @param {string} name @param {Box | null} box none for a drawing @returns {Promise<Draft>} */
export async function teach(image, name, box) {
  const query = { class: name, box: box && [box.x, box.y, box.width, box.height].join() };
  return (await call("POST", "drafts", { query, body: image })).json();
}

/** @param {Draft} draft @param {Photo} photo @returns {Promise<Result>} */
export async function tryDraft(draft, photo) {
  const query = { draft: draft.hash, camera: photo.camera };
  return (await call("POST", "detect", { query, body: photo.file })).json();
}

/** @param {Draft} draft */
export async function draftFile(draft) {
  return (await call("GET", `drafts/${draft.hash}`)).blob();
}

/** @returns {Promise<Model[]>} */
export async function models() {
  return (await (await call("GET", "models")).json()).models;
}

/** @param {string} name */
export async function modelFile(name) {
  return (await call("GET", modelPath(name))).blob();
}

/** @param {string} name @param {Blob} file */
export async function publish(name, file) {
  // An address cannot hold these two names, and would point elsewhere.
  if (name === "." || name === "..") throw new Error("a model's name needs more than dots");
  await call("PUT", modelPath(name), { body: file });
}

/** @param {string} name */
export async function removeModel(name) {
  await call("DELETE", modelPath(name));
}
