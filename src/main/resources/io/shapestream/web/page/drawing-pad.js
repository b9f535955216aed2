/** @import {Point, Polyline} from "./types.js" */
import { Surface } from "./surface.js";

const SHEET = { x: 0, y: 0, width: 640, height: 480 };
/** A press that moves less than this is a click, and a click this near the first corner closes the shape. */
const NEAR = 9;
const KEY_STEP = 10;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point} a @param {Point} b */
const near = (a, b, reach = NEAR) => Math.hypot(a[0] - b[0], a[1] - b[1]) < reach;

/** A sheet to draw on: freehand by dragging, or from corner to corner by clicks or keys. */
export class DrawingPad {
  #surface;
  #changed;
  /** @type {Polyline[]} */
  #lines = [];
  /** The line that the next corner extends. @type {Polyline | null} */
  #open = null;
  /** @type {Polyline | null} */
  #drag = null;
  /** @type {Point} */
  #pen = [SHEET.width / 2, SHEET.height / 2];

  /** @param {HTMLCanvasElement} canvas @param {() => void} changed */
  constructor(canvas, changed) {
    this.#surface = new Surface(canvas, () => this.#paint());
    this.#changed = changed;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#drag = [this.#surface.pointOf(event)];
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      this.#pen = this.#surface.pointOf(event);
      this.#drag?.push(this.#pen);
      this.#paint();
    });
    canvas.addEventListener("pointerup", () => this.#endDrag());
    canvas.addEventListener("pointercancel", () => (this.#drag = null));
    canvas.addEventListener("keydown", (event) => this.#press(event));
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.#paint());
  }

  /** Joins the last line's end to its start. */
  closeShape() {
    const line = this.#lines.at(-1);
    if (line?.[0] && line.length > 2 && line[0] !== line.at(-1)) line.push(line[0]);
    this.#open = null;
    this.#edited();
  }

  undo() {
    if (this.#open && this.#open.length > 1) this.#open.pop();
    else {
      this.#lines.pop();
      this.#open = null;
    }
    this.#edited();
  }

  clear() {
    this.#lines = [];
    this.#open = null;
    this.#edited();
  }

  /** The drawing as a PNG file, black on white with a margin, whatever the size of the screen.
   * @returns {Promise<Blob>} */
  async toFile() {
    const lines = this.#lines.filter((line) => line.length > 1);
    if (lines.length === 0) throw new Error("draw the shape first");
    const xs = lines.flat().map(([x]) => x);
    const ys = lines.flat().map(([, y]) => y);
    const margin = 24;
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    const sheet = new OffscreenCanvas(
      Math.ceil(Math.max(...xs) + margin - left),
      Math.ceil(Math.max(...ys) + margin - top),
    );
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d"));
    context.fillStyle = "#fff";
    context.fillRect(0, 0, sheet.width, sheet.height);
    context.lineWidth = 3;
    context.lineCap = context.lineJoin = "round";
    for (const line of lines)
      context.stroke(new Path2D(`M${line.map(([x, y]) => `${x - left} ${y - top}`).join("L")}`));
    return sheet.convertToBlob({ type: "image/png" });
  }

  #endDrag() {
    const [drag, start] = [this.#drag, this.#drag?.[0]];
    this.#drag = null;
    if (!drag || !start) return;
    if (drag.every((point) => near(point, start))) return this.#addCorner(start);
    // A hand rarely ends a loop exactly where it began.
    if (near(this.#pen, start, 2.5 * NEAR)) drag.push(start);
    this.#lines.push(drag);
    this.#open = null;
    this.#edited();
  }

  /** @param {Point} corner */
  #addCorner(corner) {
    if (this.#open?.[0] && this.#open.length > 2 && near(corner, this.#open[0])) return this.closeShape();
    if (!this.#open) this.#lines.push((this.#open = []));
    this.#open.push(corner);
    this.#edited();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const step = event.shiftKey ? 5 * KEY_STEP : KEY_STEP;
      this.#pen = [
        Math.max(0, Math.min(SHEET.width, this.#pen[0] + step * arrow[0])),
        Math.max(0, Math.min(SHEET.height, this.#pen[1] + step * arrow[1])),
      ];
      this.#paint();
    } else if (event.key === " ") this.#addCorner(this.#pen);
    else if (event.key === "Enter") this.closeShape();
    else if (event.key === "Backspace") this.undo();
    else return;
    event.preventDefault();
  }

  #edited() {
    this.#paint();
    this.#changed();
  }

  #paint() {
    const surface = this.#surface;
    surface.begin(SHEET);
    for (let x = -600; x < 2 * SHEET.width; x += 40) {
      for (let y = 0; y <= SHEET.height; y += 40) surface.disc([x, y], 1, "#cbd3de");
    }
    surface.stroke(this.#drag ? [...this.#lines, this.#drag] : this.#lines, "#16202c", 3);
    for (const corner of this.#open ?? []) surface.disc(corner, 4, "#0b7a75");
    const last = this.#open?.at(-1);
    if (last) surface.stroke([[last, this.#pen]], "#0b7a75", 1.5, 0.5);
    if (surface.canvas.matches(":focus-visible")) surface.disc(this.#pen, 6, "#d97706");
  }
}
