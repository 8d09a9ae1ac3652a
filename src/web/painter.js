// Paints the program's display lists on canvases, and keeps them sharp as they change size.

/** @type {WeakMap<Element, Picture>} */
const shown = new WeakMap();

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

/** @type {(pen: CanvasRenderingContext2D, picture: Picture, drawing: number) => void} */
function draw(pen, picture, drawing) {
  for (const mark of picture.drawings[drawing]) {
    if ("image" in mark) {
      if (picture.loaded) pen.drawImage(picture.loaded[mark.image], ...mark.box);
      continue;
    }
    const shape = (mark.shape ??= shapeOf(picture, mark));
    if ("drawing" in mark) {
      pen.save();
      pen.transform(...mark.matrix);
      if (mark.clip) pen.clip(shape);
      draw(pen, picture, mark.drawing);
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

/** @type {(canvas: HTMLCanvasElement, changed?: boolean) => void} */
function fit(canvas, changed = false) {
  const picture = shown.get(canvas);
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  if (!picture || width === 0 || (width === canvas.width && !changed)) return;
  canvas.width = width;
  canvas.height = Math.round((width * picture.height) / picture.width);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(width / picture.width, width / picture.width);
  pen.lineCap = pen.lineJoin = "round";
  draw(pen, picture, picture.drawings.length - 1);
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
  fit(canvas, true);
  sizes.observe(canvas);
  if (picture.images.length > 0 && !picture.loaded)
    (picture.loading ??= load(picture)).then(() => fit(canvas, true));
}
