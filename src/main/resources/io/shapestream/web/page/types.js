// The API's messages, as /openapi.json describes them.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {[number, number]} Point */
/** @typedef {Point[]} Polyline */
/** @typedef {{class: string, score: number, box: Box, angle: number, scale: number, mirrored: boolean, outline: Polyline[]}} Detection */

/**
 * @typedef {object} Result width, height and stageMillis are there only when the status is ok
 * @property {string} id
 * @property {string | null} camera
 * @property {string} timestamp
 * @property {string} node
 * @property {"ok" | "skipped" | "failed"} status
 * @property {string} [error]
 * @property {number} width
 * @property {number} height
 * @property {Detection[]} detections
 * @property {{contours: number, encoding: number, evidence: number, verification: number}} stageMillis
 */

/**
 * @typedef {object} Region
 * @property {string} class
 * @property {Box} box
 * @property {number} evidence
 * @property {{fragment: number, part: number, gain: number}[]} steps
 * @property {number} mapSupport
 * @property {number} score
 * @property {number | null} detection
 */

/** @typedef {{contours: Polyline[], fragments: {code: number, curve: Polyline}[], regions: Region[]}} Explanation */
/** @typedef {Result & {explanation: Explanation}} Explained */

/** @typedef {{curve: Polyline, presence: number, parent: number | null, correlation: number}} Part */
/** @typedef {{width: number, height: number, outline: Polyline[], parts: Part[]}} View */
/** @typedef {{name: string, origin: string, examples: number, minSize: number, maxSize: number | null, views: View[]}} ShapeClass */
/** @typedef {{name: string, published: boolean, hash: string, classes: ShapeClass[]}} Model */
/** @typedef {{hash: string, classes: ShapeClass[], notes: string[]}} Draft */

/**
 * @typedef {object} Status
 * @property {boolean} ready
 * @property {string} mode
 * @property {string} kafka
 * @property {string} framesTopic
 * @property {number} lag
 * @property {string} model
 * @property {number} minScore
 * @property {number} time
 */

/**
 * @typedef {object} Photo an image file, with a copy that any browser can show
 * @property {string} name
 * @property {string | null} camera whose search options apply
 * @property {Blob} file
 * @property {ImageBitmap} picture upright, and perhaps smaller than the file
 * @property {number} width of the upright file
 * @property {number} height
 */

export {};
