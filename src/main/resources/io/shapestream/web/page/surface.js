// Drawing on a canvas in a frame's own coordinates.

/** @import {Box, Detection, Point, Polyline} from "./types.js" */

const INK = "#10151c";
const PALETTE = [
  "#ff9f5a",
  "#ffd84d",
  "#58e0ff",
  "#5cf2a6",
  "#ff8ad0",
  "#c5a3ff",
  "#b8f25c",
  "#ff8585",
  "#8fb4ff",
  "#f0e6d2",
];

/** @type {Map<string, string>} */
const classColours = new Map();

/** Classes take the palette's colours in the order that they are first seen. @param {string} name */
export function classColour(name) {
  const colour = classColours.get(name) ?? PALETTE[classColours.size] ?? numberColour(classColours.size);
  classColours.set(name, colour);
  return colour;
}

/** Neighbouring numbers get hues far apart. @param {number} number */
export function numberColour(number) {
  return `hsl(${(45 + number * 137.508) % 360} 95% 68%)`;
}

/** The point halfway along a curve. @param {Polyline} line @returns {Point} */
export function middle(line) {
  const steps = line.map(([x, y], i) => Math.hypot(x - (line[i - 1]?.[0] ?? x), y - (line[i - 1]?.[1] ?? y)));
  let left = steps.reduce((sum, step) => sum + step, 0) / 2;
  for (const [i, [x, y]] of line.entries()) {
    const step = steps[i] ?? 0;
    const [fromX, fromY] = line[i - 1] ?? [x, y];
    if (step > 0 && step >= left) return [fromX + ((x - fromX) * left) / step, fromY + ((y - fromY) * left) / step];
    left -= step;
  }
  return line[0] ?? [0, 0];
}

/** Positions are in the frame's pixels; widths and radii are in CSS pixels, so they look the same at any zoom. */
export class Surface {
  #context;
  /** CSS pixels for each of the frame's. */
  #scale = 1;
  /** The part of the frame's plane that the canvas covers. */
  #seen = { x: 0, y: 0, width: 1, height: 1 };

  /** @param {HTMLCanvasElement} canvas sized by CSS @param {() => void} repaint called when that size changes */
  constructor(canvas, repaint) {
    this.canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    new ResizeObserver(() => canvas.clientWidth > 0 && repaint()).observe(canvas);
  }

  /** Clears the canvas, and fits this part of the frame in its middle. @param {Box} view */
  begin(view) {
    const [width, height] = [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
    const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (this.canvas.width !== columns || this.canvas.height !== rows)
      Object.assign(this.canvas, { width: columns, height: rows });
    const scale = (this.#scale = Math.min(width / view.width, height / view.height));
    const seen = (this.#seen = {
      x: view.x + (view.width - width / scale) / 2,
      y: view.y + (view.height - height / scale) / 2,
      width: width / scale,
      height: height / scale,
    });
    const context = this.#context;
    context.resetTransform();
    context.clearRect(0, 0, columns, rows);
    context.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    context.translate(-seen.x, -seen.y);
    context.lineCap = context.lineJoin = "round";
  }

  /**
   * Begins with a frame's picture.
   * @param {{width: number, height: number, picture: ImageBitmap | null}} frame
   * @param {{opacity?: number, view?: Box}} options
   */
  beginFrame({ width, height, picture }, { opacity = 1, view = { x: 0, y: 0, width, height } } = {}) {
    this.begin(view);
    this.#context.globalAlpha = opacity;
    if (picture) this.#context.drawImage(picture, 0, 0, width, height);
    this.#context.globalAlpha = 1;
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [this.#seen.x + (event.clientX - left) / this.#scale, this.#seen.y + (event.clientY - top) / this.#scale];
  }

  /** @param {Polyline[]} lines @param {string} colour @param {number} width @param {number} opacity */
  stroke(lines, colour, width, opacity = 1) {
    const context = this.#context;
    context.beginPath();
    for (const line of lines) line.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
    context.strokeStyle = colour;
    context.lineWidth = width / this.#scale;
    context.globalAlpha = opacity;
    context.stroke();
    context.globalAlpha = 1;
  }

  /** Lines with a dark edge, which show on any ground.
   * @param {Polyline[]} lines @param {string} colour @param {number} width @param {number} opacity */
  trace(lines, colour, width, opacity = 1) {
    this.stroke(lines, INK, width + 1.4, 0.3 * opacity);
    this.stroke(lines, colour, width, opacity);
  }

  /** @param {Box} box @param {string} colour @param {number} lineWidth @param {number} opacity */
  box({ x, y, width, height }, colour, lineWidth, opacity = 1) {
    const [right, bottom] = [x + width, y + height];
    this.trace(
      [
        [
          [x, y],
          [right, y],
          [right, bottom],
          [x, bottom],
          [x, y],
        ],
      ],
      colour,
      lineWidth,
      opacity,
    );
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  disc([x, y], radius, colour) {
    const context = this.#context;
    context.beginPath();
    context.arc(x, y, radius / this.#scale, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  /** A tab above and to the right of the point, moved as needed to stay in sight.
   * @param {string} text @param {Point} corner @param {string} colour */
  label(text, [x, y], colour) {
    const context = this.#context;
    const [columns, rows] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const height = columns < 260 ? 15 : 19;
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.font = `600 ${height * 0.64}px system-ui, sans-serif`;
    const width = Math.min(context.measureText(text).width + 10, columns);
    const left = Math.max(0, Math.min((x - this.#seen.x) * this.#scale - 1, columns - width));
    const top = Math.max(0, Math.min((y - this.#seen.y) * this.#scale - 2, rows) - height);
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(left, top, width, height, 4);
    context.fill();
    context.fillStyle = INK;
    context.textBaseline = "middle";
    context.fillText(text, left + 5, top + height / 2 + 0.5, width - 10);
    context.restore();
  }

  /** @param {Detection[]} detections best first */
  detections(detections) {
    for (const found of detections) {
      this.box(found.box, classColour(found.class), 1.5);
      this.trace(found.outline, classColour(found.class), 2.2);
    }
    for (const found of detections.toReversed()) {
      this.label(caption(found), [found.box.x, found.box.y], classColour(found.class));
    }
  }
}

/** @param {{class: string, score: number}} found */
export function caption(found) {
  return `${found.class} ${found.score.toFixed(2)}`;
}

/** What a screen reader says in place of the drawn detections. @param {Detection[]} detections */
export function describe(detections) {
  return detections.length === 0 ? "nothing found" : detections.slice(0, 20).map(caption).join(", ");
}
