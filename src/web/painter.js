// Paints the program's display lists on canvases, and keeps them sharp as they change size.

/** @type {WeakMap<Element, Picture>} */
const shown = new WeakMap();
/** @type {WeakMap<Element, Picture>} A canvas that is hidden keeps an older one. */
const painted = new WeakMap();

const sizes = new ResizeObserver((entries) =>
  entries.forEach(({ target }) => fit(/** @type {HTMLCanvasElement} */ (target))),
);

/** @type {(picture: Picture, mark: Exclude<Mark, { image: number }>) => Path2D} */
function shapeOf(picture, mark) {
  if ("path" in mark) return new Path2D(mark.path);
  if ("clip" in mark) return new Path2D(mark.clip);
  const outlines = (picture.outlines ??= picture.glyphs.map((data) => new Path2D(data)));
  const { placed, scale } = mark;
  const line = new Path2D();
  for (let i = 0; i < placed.length; i += 3)
    line.addPath(outlines[placed[i]], { a: scale, d: scale, e: placed[i + 1], f: placed[i + 2] });
  return line;
}

/** @type {(pen: CanvasRenderingContext2D, picture: Picture, marks: Mark[]) => void} */
function draw(pen, picture, marks) {
  for (const mark of marks) {
    if ("image" in mark) {
      if (picture.loaded) pen.drawImage(picture.loaded[mark.image], ...mark.box);
      continue;
    }
    const shape = (mark.shape ??= shapeOf(picture, mark));
    if ("drawing" in mark) {
      pen.save();
      pen.transform(...mark.matrix);
      if (mark.clip) pen.clip(shape);
      draw(pen, picture, picture.drawings[mark.drawing]);
      pen.restore();
    } else if ("stroke" in mark) {
      pen.strokeStyle = mark.stroke;
      pen.lineWidth = mark.width;
      pen.setLineDash(mark.dashes);
      pen.stroke(shape);
    } else {
      pen.fillStyle = "fill" in mark ? mark.fill : mark.text;
      pen.fill(shape, "fill" in mark && mark.odd ? "evenodd" : "nonzero");
    }
  }
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(canvas: HTMLCanvasElement, width: number, picture: Picture, parts: Part[]) => void} */
function drawAfresh(canvas, width, picture, parts) {
  canvas.width = width;
  canvas.height = Math.round((width * picture.height) / picture.width);
  const pen = penOf(canvas);
  pen.save();
  pen.scale(width / picture.width, width / picture.width);
  pen.lineCap = pen.lineJoin = "round";
  draw(pen, picture, parts);
  pen.restore();
}

/** @type {(picture: Picture) => Part[]} */
const partsOf = ({ drawings }) => /** @type {Part[]} */ (drawings[drawings.length - 1]);

/** @type {(picture: Picture, other: Picture) => Part[]} */
function partsNotIn(picture, other) {
  const keys = new Set(partsOf(other).map(({ key }) => key));
  return partsOf(picture).filter(({ key }) => !keys.has(key));
}

/** @type {(a: Reach, b: Reach) => boolean} */
const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * Paints only where the two differ, unless that is most of the picture, and says whether it did.
 * Those places are painted aside and then copied, since a clip would change the edges of shapes.
 * @type {(canvas: HTMLCanvasElement, old: Picture, picture: Picture) => boolean}
 */
function patch(canvas, old, picture) {
  const alike = old.width === picture.width && old.height === picture.height;
  if (!alike || old.images.length + picture.images.length > 0) return false;
  const added = partsNotIn(picture, old);
  if (added.length > partsOf(picture).length / 2) return false;
  const scale = canvas.width / picture.width;
  /** @type {(part: Part) => Reach} A soft edge may reach one pixel further. */
  const pixelsOf = ({ reach: [left, top, right, bottom] }) => [
    Math.floor(left * scale) - 1,
    Math.floor(top * scale) - 1,
    Math.ceil(right * scale) + 1,
    Math.ceil(bottom * scale) + 1,
  ];
  const changed = [...added, ...partsNotIn(old, picture)].map(pixelsOf);
  const touched = partsOf(picture).filter((part) => changed.some(meet.bind(null, pixelsOf(part))));
  const aside = document.createElement("canvas");
  drawAfresh(aside, canvas.width, picture, touched);
  const pen = penOf(canvas);
  pen.save();
  pen.beginPath();
  for (const [left, top, right, bottom] of changed) pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(aside, 0, 0);
  pen.restore();
  return true;
}

/** @param {HTMLCanvasElement} canvas */
function fit(canvas) {
  const picture = shown.get(canvas);
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const old = width === canvas.width ? painted.get(canvas) : undefined;
  if (!picture || width === 0 || old === picture) return;
  painted.set(canvas, picture);
  if (!old || !patch(canvas, old, picture)) drawAfresh(canvas, width, picture, partsOf(picture));
}

/** @type {(svg: string) => Promise<HTMLImageElement>} */
async function imageOf(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @type {(picture: Picture) => Promise<void>} */
async function load(picture) {
  picture.loaded = await Promise.all(picture.images.map(imageOf));
}

/** @type {(canvas: HTMLCanvasElement, picture: Picture, label: string) => void} */
export function paint(canvas, picture, label) {
  canvas.setAttribute("aria-label", label);
  if (shown.get(canvas) === picture) return;
  shown.set(canvas, picture);
  canvas.style.aspectRatio = String(picture.width / picture.height);
  fit(canvas);
  sizes.observe(canvas);
  if (picture.images.length > 0 && !picture.loaded)
    (picture.loading ??= load(picture)).then(() => (painted.delete(canvas), fit(canvas)));
}
