// Pictures of pages, fetched once for as long as their sheets and options stay the same.
import * as api from "./api.js";
import { onePage } from "./printing.js";

const mostKept = 30;

/** @type {Map<string, Promise<Preview>>} */
const known = new Map();

/** @type {(scene: Scene, page: Page) => Promise<Preview>} */
export function previewOf(scene, page) {
  const asked = onePage(scene, page);
  const key = JSON.stringify([scene.menu.stamp, asked]);
  const preview = known.get(key) ?? api.preview(asked);
  // A Map keeps its order, so this puts the least lately used first.
  known.delete(key);
  known.set(key, preview);
  preview.catch(() => known.delete(key));
  [...known.keys()].slice(0, -mostKept).forEach((old) => known.delete(old));
  return preview;
}
