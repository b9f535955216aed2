/** @import {Detection, Result} from "./types.js" */
/** @import {Camera} from "./stream.js" */
import * as api from "./api.js";
import { button, duration, make, setText } from "./dom.js";
import { median } from "./stream.js";
import { describe, Surface } from "./surface.js";

const MIN_PICTURE_MILLIS = 60;
const RETRY_MILLIS = 400;
const STALE_MILLIS = 10_000;

/** @typedef {{keeps: (found: Detection) => boolean, explain: (frame: Result) => void, teach: (frame: Result) => void}} TileHost */

/** One camera in the live view. It asks for pictures one at a time, and only while it can be seen. */
export class Tile {
  #camera;
  #host;
  #surface = new Surface(make("canvas", { role: "img" }), () => this.paint());
  #traffic = make("p", { class: "quiet" });
  #problem = make("p", { class: "problem" });
  #pauseButton = button("slim", () => this.#setPaused(!this.#paused), "Pause");
  #watcher = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
    this.refresh();
  });
  /** A result and the picture fetched by its id only ever change together.
   * @type {{result: Result, picture: ImageBitmap | null} | null} */
  #shown = null;
  #paused = false;
  #onScreen = false;
  #loading = false;

  /** @param {Camera} camera @param {TileHost} host */
  constructor(camera, host) {
    this.#camera = camera;
    this.#host = host;
    this.element = make(
      "article",
      { class: "card tile", "aria-label": camera.name },
      this.#surface.canvas,
      this.#problem,
      make(
        "footer",
        {},
        make("div", {}, make("h2", { title: camera.name }, camera.name), this.#traffic),
        this.#pauseButton,
        button("slim", () => this.#shown && host.explain(this.#shown.result), "Why?"),
        button("slim", () => this.#shown && host.teach(this.#shown.result), "Teach"),
      ),
    );
    this.#watcher.observe(this.element);
  }

  remove() {
    this.#watcher.disconnect();
    this.#onScreen = false;
    this.element.remove();
  }

  /** Moves on to the camera's newest frame, and keeps doing so until it has caught up. */
  async refresh() {
    if (this.#loading) return;
    this.#loading = true;
    for (let result = this.#due(); result; result = this.#due()) {
      await Promise.all([this.#load(result), api.pause(MIN_PICTURE_MILLIS)]);
    }
    this.#loading = false;
  }

  paint() {
    if (!this.#shown) return;
    const { result, picture } = this.#shown;
    const detections = result.detections.filter(this.#host.keeps);
    this.#surface.beginFrame({ width: result.width, height: result.height, picture });
    this.#surface.detections(detections);
    if (!picture) this.#surface.label("no picture for this frame", [0, 0], "#e8edf4");
    this.#surface.canvas.setAttribute("aria-label", describe(detections));
    this.element.dataset.frame = result.id;
  }

  showTraffic() {
    const { rate, delays } = this.#camera.traffic();
    const silence = performance.now() - this.#camera.heardAt;
    const flow = delays.length
      ? `${rate.toFixed(1)}/s · ${duration(median(delays))}`
      : `last frame ${duration(silence)} ago`;
    setText(this.#traffic, this.#paused ? "paused" : flow);
    setText(this.#problem, this.#paused ? "" : this.#camera.error);
    this.#traffic.title = this.#shown ? `Handled by ${this.#shown.result.node}` : "";
    this.element.classList.toggle("stale", !this.#paused && silence > STALE_MILLIS);
  }

  #due() {
    const wanted = this.#onScreen && !this.#paused && !document.hidden;
    return wanted && this.#camera.latest !== this.#shown?.result ? this.#camera.latest : null;
  }

  /** @param {Result} result */
  async #load(result) {
    let picture = null;
    try {
      picture = await api.framePicture(result.id, this.#surface.canvas.clientWidth * devicePixelRatio);
    } catch (error) {
      const passing = error instanceof api.ApiError && [0, 429, 503].includes(error.status);
      if (passing) return void (await api.pause(RETRY_MILLIS));
      // Otherwise the frame has expired. Its outlines still show, on an empty ground.
    }
    if (this.#paused) return picture?.close();
    this.#shown?.picture?.close();
    this.#shown = { result, picture };
    this.paint();
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#pauseButton.textContent = paused ? "Resume" : "Pause";
    this.showTraffic();
    this.refresh();
  }
}
