// Makes the calls of raster.cpp on a canvas, and gives its pixels.
import { textOf } from "./libraries.js";

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {string | {matrix: number[], focus: [number, number] | null, stops: [number, string][]}} Paint */

/** @type {(width: number, height: number) => Pen} */
const penFor = (width, height) =>
  /** @type {Pen} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );

/** @type {OffscreenCanvas[]} Those of the next painting. */
let bitmaps = [];
/** @type {Pen[]} The last is the one in use, and those before it wait under see-through layers. */
let pens = [];
const pen = () => pens[pens.length - 1];

function lift() {
  const layer = penFor(pen().canvas.width, pen().canvas.height);
  layer.setTransform(pen().getTransform());
  pens.push(layer);
}

/** @param {number} opacity */
function lower(opacity) {
  const { canvas } = /** @type {Pen} */ (pens.pop());
  pen().save();
  pen().resetTransform();
  pen().globalAlpha = opacity;
  pen().drawImage(canvas, 0, 0);
  pen().restore();
}

/**
 * A canvas cannot skew a gradient apart from its shape, so the shape is a stencil for it.
 * @type {(paint: Paint, draw: (color: string) => void) => void}
 */
function painted(paint, draw) {
  if (typeof paint === "string") return draw(paint);
  lift();
  draw("#000");
  pen().setTransform(pen().getTransform().multiply(new DOMMatrix(paint.matrix)));
  const gradient = paint.focus
    ? pen().createRadialGradient(...paint.focus, 0, 0, 0, 1)
    : pen().createLinearGradient(0, 0, 1, 0);
  for (const stop of paint.stops) gradient.addColorStop(...stop);
  const everywhere = new Path2D();
  const { width, height } = pen().canvas;
  everywhere.addPath(new Path2D(`M0 0H${width}V${height}H0Z`), pen().getTransform().inverse());
  Object.assign(pen(), { fillStyle: gradient, globalCompositeOperation: "source-in" });
  pen().fill(everywhere);
  lower(1);
}

/** @type {Record<string, (...given: any[]) => void>} */
const calls = {
  enter(a, b, c, d, e, f) {
    pen().save();
    pen().transform(a, b, c, d, e, f);
  },
  leave: () => pen().restore(),
  lift,
  lower,
  clip: (path, odd) => pen().clip(new Path2D(path), odd ? "evenodd" : "nonzero"),
  fill: (path, paint, odd) =>
    painted(paint, (fillStyle) => {
      pen().fillStyle = fillStyle;
      pen().fill(new Path2D(path), odd ? "evenodd" : "nonzero");
    }),
  stroke: (path, paint, lineWidth, lineCap, lineJoin, miterLimit, dashes, lineDashOffset) =>
    painted(paint, (strokeStyle) => {
      Object.assign(pen(), {
        strokeStyle,
        lineWidth,
        lineCap,
        lineJoin,
        miterLimit,
        lineDashOffset,
      });
      pen().setLineDash(dashes);
      pen().stroke(new Path2D(path));
    }),
  bitmap(number) {
    pen().imageSmoothingQuality = "high";
    pen().drawImage(bitmaps[number], 0, 0, 1, 1);
  },
};

/** @type {Library} */
export const raster = {
  bitmap(bytes, width) {
    const pixels = new ImageData(new Uint8ClampedArray(bytes), width);
    const holder = penFor(width, pixels.height);
    holder.putImageData(pixels, 0, 0);
    bitmaps.push(holder.canvas);
  },
  paint(json, width, height, onPaper) {
    pens = [penFor(width, height)];
    pen().fillStyle = "#fff";
    if (onPaper) pen().fillRect(0, 0, width, height);
    for (const [name, ...given] of JSON.parse(textOf(json))) calls[name](...given);
    const { data } = pen().getImageData(0, 0, width, height);
    pens = [];
    bitmaps = [];
    return data;
  },
};
