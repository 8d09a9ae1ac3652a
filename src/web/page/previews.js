// Pictures of pages, fetched once for as long as their sheets and options stay the same.
import * as api from "./api.js";

/** @typedef {Preview & {urls: string[]}} Pictured */

const mostKept = 60;

/** @type {Map<string, Promise<Pictured>>} */
const known = new Map();

/** @type {(state: State, layout: string) => Options} */
export const printOf = (state, layout) => ({ ...state.print, layout });

/**
 * A request for only those sheets, in the page's layout.
 * @type {(scene: Scene, page: Page, places?: number[]) => {saved: Saved, print: Options}}
 */
export function requestFor({ state, desk: { saved } }, page, places = page.places) {
  const sheets = places.map((place) => saved.sheets[place - 1]);
  return {
    saved: { format: saved.format, seed: saved.seed, sheets },
    print: printOf(state, page.layout),
  };
}

/** @param {string} key */
function forget(key) {
  known.get(key)?.then(
    ({ urls }) => urls.forEach(URL.revokeObjectURL),
    () => {},
  );
  known.delete(key);
}

/** @type {(scene: Scene, page: Page) => Promise<Pictured>} */
export function previewOf(scene, page) {
  const asked = requestFor(scene, page);
  const key = JSON.stringify([scene.menu.revision, asked]);
  const pictured =
    known.get(key) ??
    api.preview(asked).then((preview) => ({
      ...preview,
      urls: preview.sides.map(({ svg }) =>
        URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
      ),
    }));
  // A Map keeps its order, so this puts the least lately used first.
  known.delete(key);
  known.set(key, pictured);
  pictured.catch(() => known.delete(key));
  [...known.keys()].slice(0, -mostKept).forEach(forget);
  return pictured;
}
