// What the page knows of the running stream: its cameras, models and status. It reconnects by itself.

/** @import {Model, Result, Status} from "./types.js" */
import * as api from "./api.js";

const WINDOW_MILLIS = 4000;
const STATUS_MILLIS = 1000;
const MAX_CAMERAS = 1000;

/** One camera's newest result, and the last few seconds of its traffic. */
export class Camera {
  /** The newest result that the detector looked at. @type {Result | null} */
  latest = null;
  /** Why the newest frame failed, if it did. */
  error = "";
  heardAt = 0;
  #firstHeardAt = performance.now();
  /** @type {{at: number, delay: number, skipped: boolean}[]} */
  #arrivals = [];

  /** @param {string | null} key */
  constructor(key) {
    this.name = key ?? "unnamed camera";
  }

  /** @param {Result} result @param {number} delay in milliseconds */
  hear(result, delay) {
    this.heardAt = performance.now();
    this.#recent().push({ at: this.heardAt, delay, skipped: result.status === "skipped" });
    if (result.status === "ok") this.latest = result;
    if (result.status !== "skipped") this.error = result.error ?? "";
  }

  /** Frames a second that were looked at and skipped, and the delays of the former. */
  traffic() {
    const recent = this.#recent();
    const delays = recent.filter((arrival) => !arrival.skipped).map((arrival) => arrival.delay);
    const seconds = Math.min(WINDOW_MILLIS, Math.max(1000, performance.now() - this.#firstHeardAt)) / 1000;
    return { rate: delays.length / seconds, skipped: (recent.length - delays.length) / seconds, delays };
  }

  #recent() {
    const oldest = performance.now() - WINDOW_MILLIS;
    while (this.#arrivals[0] && this.#arrivals[0].at < oldest) this.#arrivals.shift();
    return this.#arrivals;
  }
}

/** @param {number[]} values at least one */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Sends the events "status" and "models" when those change, and "result" for each result. */
class Stream extends EventTarget {
  /** From the camera heard longest ago to the newest. @type {Map<string | null, Camera>} */
  cameras = new Map();
  /** @type {Model[]} */
  models = [];
  /** Null while the server is out of reach. @type {Status | null} */
  status = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #modelHash = "";
  /** The server's clock less this machine's, so that delays are right on a phone whose clock is not. */
  #clockOffset = 0;
  #bestRoundTrip = Infinity;

  get connected() {
    return this.status !== null && this.#socket?.readyState === WebSocket.OPEN;
  }

  async run() {
    for (;;) {
      try {
        await this.#poll();
      } catch {
        this.status = null;
        this.#bestRoundTrip = Infinity;
        // A connection that died silently would never close by itself.
        this.#socket?.close();
        this.#socket = null;
      }
      this.dispatchEvent(new Event("status"));
      await api.pause(STATUS_MILLIS);
    }
  }

  async refreshModels() {
    this.models = await api.models();
    this.dispatchEvent(new Event("models"));
  }

  /** The newest frame of each camera that has one, by name. */
  latestFrames() {
    const cameras = [...this.cameras.values()].sort((a, b) => a.name.localeCompare(b.name));
    return cameras.flatMap((camera) => camera.latest ?? []);
  }

  async #poll() {
    const asked = Date.now();
    const status = await api.nodeStatus();
    const roundTrip = Date.now() - asked;
    if (roundTrip <= this.#bestRoundTrip + 5) {
      this.#bestRoundTrip = roundTrip;
      this.#clockOffset = status.time - (asked + roundTrip / 2);
    }
    this.status = status;
    if (status.model !== this.#modelHash) {
      await this.refreshModels();
      this.#modelHash = status.model;
    }
    if (!this.#socket || this.#socket.readyState === WebSocket.CLOSED) {
      this.#socket = api.openFeed();
      this.#socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
      this.#socket.onopen = this.#socket.onclose = () => this.dispatchEvent(new Event("status"));
    }
  }

  /** @param {Result} result */
  #hear(result) {
    const camera = this.cameras.get(result.camera) ?? new Camera(result.camera);
    this.cameras.delete(result.camera);
    this.cameras.set(result.camera, camera);
    if (this.cameras.size > MAX_CAMERAS) this.cameras.delete(this.cameras.keys().next().value ?? null);
    camera.hear(result, Date.now() + this.#clockOffset - Date.parse(result.timestamp));
    this.dispatchEvent(new CustomEvent("result", { detail: camera }));
  }
}

export const stream = new Stream();
