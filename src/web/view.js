// Chooses what to look at, and puts it on the screen.
import { byId, enable } from "./dom.js";
import { isPartial } from "./fields.js";
import { bundleWithKit } from "./files.js";
import { report } from "./messages.js";
import { showPager } from "./pager.js";
import { showPanel, showTitles } from "./panel.js";
import { showPeek } from "./peek.js";
import { previewOf } from "./previews.js";
import { seasonIn, shelvesOf } from "./season.js";
import { showSeason } from "./season_bar.js";
import { showSettings, showTabs } from "./settings.js";
import { isHeld, same } from "./sheet.js";
import { showStage } from "./stage.js";
import { showStrip, showThumbnails } from "./strip.js";
import { counted, explained } from "./wording.js";

/** @type {(scene: Scene) => View} */
export const viewOf = ({ state, page, place }) => ({ tab: state.tab, page, place });

/**
 * As near to the view as these pages allow.
 * @type {(menu: Menu, state: State, pages: Page[], view?: View) => Scene}
 */
export function sceneAt(menu, state, pages, view) {
  const { page, place } = view?.tab === state.tab ? view : { page: 0, place: 1 };
  const holding = pages[page]?.places.includes(place)
    ? page
    : pages.findIndex(({ places }) => places.includes(place));
  const chosen = holding < 0 ? { page: 0, place: pages[0].places[0] } : { page: holding, place };
  return { menu, state, desk: state.desks[state.tab], pages, ...chosen };
}

/**
 * Where a change shows: on the chosen sheet if it was among those changed, or else on the first.
 * @type {(old: Scene | undefined, scene: Scene) => View}
 */
export function changeBetween(old, scene) {
  const before = old?.state.desks[scene.state.tab]?.saved.sheets ?? [];
  const changed = scene.desk.saved.sheets.flatMap((sheet, index) =>
    same(sheet, before[index]) ? [] : [index + 1],
  );
  return {
    ...viewOf(scene),
    place: changed.includes(scene.place) ? scene.place : (changed[0] ?? scene.place),
  };
}

/** @param {Scene} scene */
function showShelf({ menu, desk }) {
  const shelf = shelvesOf(menu, desk).aside;
  const [verb, them] = shelf.length === 1 ? ["is", "it"] : ["are", "them"];
  byId("shelf").hidden = shelf.length === 0;
  byId("shelf").children[0].textContent =
    `${counted(shelf.length, "sheet")} of yours ${verb} set aside, and will not be printed or saved. A higher count brings ${them} back.`;
}

/** @param {Scene} scene */
function showKit(scene) {
  const label = bundleWithKit(scene)?.kit;
  byId("kit").hidden = !label;
  if (label) byId("kit").textContent = label;
}

/** @type {Scene | undefined} */
let latest;

/** @type {(scene: Scene, actions: Actions) => Promise<void>} */
export async function showScene(scene, actions) {
  if (latest?.state.tab !== scene.state.tab) byId("panel").scrollTop = 0;
  latest = scene;
  const { sheets } = scene.desk.saved;
  const asked = previewOf(scene, scene.pages[scene.page]);
  byId("stage").setAttribute("aria-busy", "true");
  byId("roll").children[1].textContent =
    seasonIn(scene.menu, scene.desk.roll) || sheets.some(isHeld) ? "Roll the rest" : "Roll again";
  enable(byId("roll"), !sheets.every(isPartial));
  showTabs(scene.menu, scene.state, actions);
  showSettings(scene, actions);
  showSeason(scene, actions);
  showShelf(scene);
  showKit(scene);
  showStrip(scene, actions);
  showPager(scene, actions);
  showPanel(scene, actions);

  const preview = await asked.catch((error) => {
    if (scene === latest) report(explained(error, scene.menu, sheets[scene.place - 1]));
  });
  if (scene !== latest) return;
  byId("stage").setAttribute("aria-busy", "false");
  document.body.classList.toggle("stale", !preview);
  if (preview) {
    showStage(scene, preview, actions);
    showPeek(scene, preview);
    showTitles(scene, preview.titles);
  }
  showThumbnails(scene);
}
