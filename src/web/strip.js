// Small pictures of every page. Only those in view are fetched.
import { byId, dieButton, enable, fill, lockButton, make, showLock } from "./dom.js";
import { fieldsShownBy, isPartial } from "./fields.js";
import { paint } from "./painter.js";
import { previewOf } from "./previews.js";
import { isStopped } from "./sheet.js";

/** @type {IntersectionObserver | undefined} */
let watcher;

/** @type {(scene: Scene, index: number, own: IntersectionObserver) => Promise<void>} */
async function showPicture(scene, index, own) {
  // The stage reports what went wrong with a page, once it is chosen.
  const preview = await previewOf(scene, scene.pages[index]).catch(() => undefined);
  const canvas = byId(`page-${index}`)?.querySelector("canvas");
  if (!preview || !canvas || own !== watcher) return;
  const warned = preview.notes.length > 0;
  const label = `Page ${index + 1}: ${preview.titles.join(", ")}`;
  paint(canvas, preview.sides[0].picture, warned ? `${label}. It has a warning.` : label);
  byId(`page-${index}`).classList.toggle("warned", warned);
}

/**
 * What a page's die and padlock are for. A piece that only shows an earlier sheet again has nothing
 * of its own to roll.
 * @type {(scene: Scene, page: Page) => {places: number[], field: string}}
 */
function toolsOf(scene, page) {
  const fields = fieldsShownBy(scene, page);
  const field = fields.find(Boolean) ?? "";
  const places = page.places.filter(
    (place, piece) => fields[piece] === field && !isPartial(scene.desk.saved.sheets[place - 1]),
  );
  return { places: page.repeats && !field ? [] : [...new Set(places)], field };
}

/** @type {(scene: Scene, page: Page, index: number, actions: Actions) => HTMLElement} */
function itemOf(scene, page, index, actions) {
  const { places, field } = toolsOf(scene, page);
  const tools = places.length > 0;
  return make(
    "li",
    { "data-index": index },
    make(
      "button",
      { id: `page-${index}`, class: "thumb", onclick: () => actions.select(index) },
      make("canvas", {
        role: "img",
        "aria-label": `Page ${index + 1}`,
        width: 104,
        height: Math.round(104 / page.shape),
      }),
    ),
    make(
      "div",
      { class: "tools" },
      tools &&
        dieButton(`reroll-page-${index}`, `Reroll page ${index + 1}`, () =>
          actions.reroll(places, field),
        ),
      make("span", { class: "label", "aria-hidden": true }, String(index + 1)),
      tools &&
        lockButton(`keep-page-${index}`, `Keep page ${index + 1}`, (on) =>
          actions.lock(places, field, on),
        ),
    ),
    make("p", { id: `kept-${index}`, class: "aside" }),
  );
}

/** @type {(scene: Scene, actions: Actions) => void} */
export function showStrip(scene, actions) {
  watcher?.disconnect();
  watcher = undefined;
  const tools = scene.pages.map((page) => toolsOf(scene, page));
  fill(byId("strip"), [scene.pages, tools], () =>
    scene.pages.map((page, index) => itemOf(scene, page, index, actions)),
  );
  tools.forEach(({ places, field }, index) => {
    byId(`page-${index}`).setAttribute("aria-current", String(index === scene.page));
    const all = places.length;
    if (all === 0) return;
    const kept = places.filter((place) =>
      isStopped(scene.desk.saved.sheets[place - 1], field),
    ).length;
    enable(byId(`reroll-page-${index}`), kept < all);
    showLock(byId(`keep-page-${index}`), kept === all);
    byId(`kept-${index}`).textContent = kept > 0 && kept < all ? `${kept} of ${all} kept` : "";
  });
}

/**
 * Called once the large preview is up, which must not wait behind these.
 * @param {Scene} scene
 */
export function showThumbnails(scene) {
  const strip = byId("strip");
  const own = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        if (isIntersecting) showPicture(scene, Number(target.getAttribute("data-index")), own);
      }
    },
    { root: strip, rootMargin: "150px" },
  );
  watcher = own;
  for (const item of strip.children) own.observe(item);
}
