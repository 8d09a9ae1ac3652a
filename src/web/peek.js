// On a phone the rows lie below the page. Once it has scrolled away, a window at the top of the
// screen shows the part of it that is being worked on.
import { byId } from "./dom.js";
import { overlap } from "./fields.js";
import { paint } from "./painter.js";

/** Of the screen's height, as in narrow.css. */
const share = 0.34;
const mostZoom = 1.7;
const margin = 10;

/** @type {{preview: Preview, piece: number} | undefined} */
let showing;
/** @type {string | undefined} The path of the row that is in use. It is empty for the whole sheet. */
let aim;

/**
 * Where that row shows or, failing that, its whole piece.
 * @type {(preview: Preview, piece: number) => {side: number, box?: Spot["box"]}}
 */
function targetIn({ sides }, piece) {
  const own = sides.map(({ spots }) => spots.filter((spot) => spot.piece === piece));
  const exact = own.flat().some(({ field }) => field === aim);
  const aimed = own.map((spots) =>
    spots.filter(({ field }) => aim && field && (exact ? field === aim : overlap(field, aim))),
  );
  const side = aimed.findIndex((spots) => spots.length > 0);
  const several = sides[0].spots.some((spot) => spot.piece !== piece);
  const spots = aimed[side] ?? own[0].filter(({ field }) => several && !field).slice(0, 1);
  if (spots.length === 0) return { side: 0 };
  const left = Math.min(...spots.map(({ box }) => box[0]));
  const top = Math.min(...spots.map(({ box }) => box[1]));
  const right = Math.max(...spots.map(({ box }) => box[0] + box[2]));
  const bottom = Math.max(...spots.map(({ box }) => box[1] + box[3]));
  return { side: Math.max(side, 0), box: [left, top, right - left, bottom - top] };
}

/** @type {(room: number, length: number, start: number, extent: number) => number} */
const centred = (room, length, start, extent) =>
  length <= room
    ? (room - length) / 2
    : Math.min(0, Math.max(room - length, room / 2 - (start + extent / 2) * length));

/** @type {(picture: Picture, box?: Spot["box"]) => void} With no box, it shows the whole page. */
function frame(picture, [left, top, width, height] = [0, 0, 1, 1]) {
  const { clientWidth, clientHeight, firstElementChild } = byId("peek");
  const canvas = /** @type {HTMLCanvasElement} */ (firstElementChild);
  if (clientWidth === 0) return;
  const shape = picture.width / picture.height;
  const across = Math.min(
    clientWidth * mostZoom,
    (clientWidth - margin) / width,
    ((clientHeight - margin) / height) * shape,
  );
  Object.assign(canvas.style, {
    width: `${Math.round(across)}px`,
    left: `${centred(clientWidth, across, left, width)}px`,
    top: `${centred(clientHeight, across / shape, top, height)}px`,
  });
  paint(canvas, picture, "");
}

function update() {
  if (!showing) return;
  const { side, box } = targetIn(showing.preview, showing.piece);
  const page = byId("sides").children[side].getBoundingClientRect();
  const gone =
    aim !== undefined && box
      ? page.top + box[1] * page.height < 0
      : page.top < 0 && page.bottom < innerHeight * share;
  byId("peek").hidden = !gone;
  if (gone) frame(showing.preview.sides[side].picture, box);
  else aim = undefined;
}

/** @type {(scene: Scene, preview: Preview) => void} */
export function showPeek({ pages, page, place }, preview) {
  showing = { preview, piece: pages[page].places.indexOf(place) + 1 };
  byId("peek-warning").textContent = byId("warnings").firstChild?.textContent ?? "";
  update();
}

export function connectPeek() {
  for (const type of ["scroll", "resize"]) addEventListener(type, update);
  for (const type of ["click", "focusin"])
    byId("panel").addEventListener(type, ({ target }) => {
      const within = target instanceof Element && target.closest(".row, .tray");
      aim = within ? within.id.replace(/^\w+-/, "") : "";
      update();
    });
  byId("peek").onclick = () => byId("stage").scrollIntoView();
  byId("roll").addEventListener("click", () => {
    aim = undefined;
    update();
    // Unfolded settings can push the page off the foot of the screen.
    if (byId("sides").getBoundingClientRect().top > innerHeight * (1 - share))
      byId("stage").scrollIntoView();
  });
}
