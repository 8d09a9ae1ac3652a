// The chosen sheet: its title, the buttons for all of it, and its rows.
import { byId, enable, fill, lockButton, make, showLock } from "./dom.js";
import { fieldShownBy, rowsOf } from "./fields.js";
import { showRows } from "./rows.js";
import { isKept, isStopped, locksOf } from "./sheet.js";

/** @type {(scene: Scene, field: string, actions: Actions) => (HTMLElement | false)[]} */
function sheetActions({ pages, page, place }, field, actions) {
  const places = [...new Set(pages[page].places)];
  const chooser = make("select", { id: "piece", "aria-label": "Sheet on this page" });
  chooser.append(...places.map((value) => make("option", { value }, `Sheet ${value}`)));
  chooser.value = String(place);
  chooser.onchange = () => actions.select(page, Number(chooser.value));
  const keep = lockButton("keep-sheet", "Keep this one", (on) => actions.lock([place], field, on));
  keep.className = "inked";
  keep.append("Keep this one");
  const reroll = make(
    "button",
    { id: "reroll-sheet", class: "inked", onclick: () => actions.reroll([place], field) },
    make("img", { src: "art/die.svg", alt: "" }),
    make("span"),
  );
  return [places.length > 1 && chooser, reroll, keep];
}

/** @type {(scene: Scene, actions: Actions) => void} */
export function showPanel(scene, actions) {
  const { desk, pages, page, place } = scene;
  const sheet = desk.saved.sheets[place - 1];
  const rows = rowsOf(scene.menu, sheet);
  const field = fieldShownBy(scene, pages[page], place);

  fill(byId("sheet-actions"), [page, place, pages[page].places, field, rows.length > 0], () =>
    rows.length > 0 ? sheetActions(scene, field, actions) : [],
  );
  showRows(scene, rows, actions);
  byId("hint").textContent = isKept(sheet)
    ? "This one is kept, so its dice are put away."
    : rows.length > 0
      ? "Lock what you like. Click any words to change them."
      : "There is nothing to change here. Just print it.";
  if (rows.length === 0) return;

  byId("reroll-sheet").children[1].textContent =
    !field && locksOf(sheet).length > 0 ? "Reroll the rest" : "Reroll this one";
  enable(byId("reroll-sheet"), !isStopped(sheet, field));
  showLock(byId("keep-sheet"), isStopped(sheet, field));
}

/**
 * Titles come from the layout, so they arrive with the preview.
 * @type {(scene: Scene, titles: string[]) => void}
 */
export function showTitles(scene, titles) {
  const page = scene.pages[scene.page];
  byId("sheet-title").textContent = titles[page.places.indexOf(scene.place)];
  document.querySelectorAll("#piece option").forEach((option, index) => {
    const place = Number(option.getAttribute("value"));
    const kept = isStopped(scene.desk.saved.sheets[place - 1], fieldShownBy(scene, page, place));
    option.textContent = `${index + 1}. ${titles[page.places.indexOf(place)]}${kept ? " (kept)" : ""}`;
  });
}
