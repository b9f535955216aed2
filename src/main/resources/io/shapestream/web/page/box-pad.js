/** @import {Box, Photo, Point} from "./types.js" */
import { Surface } from "./surface.js";

const COLOUR = "#5cf2d6";

/** A photo to drag a box on. The box's four numbers are also inputs, for the keyboard. */
export class BoxPad {
  /** @type {Photo | null} */
  photo = null;
  #surface;
  #inputs;
  #changed;
  /** @type {Point | null} */
  #anchor = null;

  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} numbers holds left, top, width and height
   * @param {() => void} changed */
  constructor(canvas, numbers, changed) {
    this.#surface = new Surface(canvas, () => this.#paint());
    this.#inputs = [...numbers.querySelectorAll("input")];
    this.#changed = changed;
    numbers.addEventListener("input", () => this.#edited());
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !this.photo) return;
      canvas.setPointerCapture(event.pointerId);
      this.#anchor = this.#pixelAt(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!this.#anchor) return;
      const [[x0, y0], [x1, y1]] = [this.#anchor, this.#pixelAt(event)];
      this.#fill([Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)]);
    });
    canvas.addEventListener("lostpointercapture", () => (this.#anchor = null));
  }

  /** @param {Photo} photo */
  show(photo) {
    this.photo = photo;
    this.#fill([]);
  }

  /** @returns {Box | null} */
  get box() {
    const [x = NaN, y = NaN, width = NaN, height = NaN] = this.#inputs.map((input) => input.valueAsNumber);
    return x >= 0 && y >= 0 && width > 0 && height > 0 ? { x, y, width, height } : null;
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pixelAt(event) {
    const [x, y] = this.#surface.pointOf(event);
    const within = (/** @type {number} */ value, most = 0) => Math.round(Math.max(0, Math.min(most, value)));
    return [within(x, this.photo?.width), within(y, this.photo?.height)];
  }

  /** @param {number[]} numbers */
  #fill(numbers) {
    this.#inputs.forEach((input, i) => (input.value = String(numbers[i] ?? "")));
    this.#edited();
  }

  #edited() {
    this.#paint();
    this.#changed();
  }

  #paint() {
    const box = this.box;
    this.#surface.beginFrame(this.photo ?? { width: 640, height: 480, picture: null });
    if (!this.photo) this.#surface.label("Take a frame, or open a photo", [16, 36], "#e8edf4");
    else if (box) this.#surface.box(box, COLOUR, 2.5);
    else this.#surface.label("Drag a box around the object", [0, 0], COLOUR);
  }
}
