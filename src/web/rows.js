// The side panel's rows: each field's words, its die and its padlock.
import {
  byId,
  dieButton,
  enable,
  fill,
  iconButton,
  lockButton,
  make,
  name,
  show,
  showLock,
  write,
} from "./dom.js";
import { draftAt, targetOf } from "./drafts.js";
import { editor } from "./editor.js";
import { nameOf, valueAt } from "./fields.js";
import { choiceName, isColor, showTray, toggleTray } from "./picker.js";
import { isStopped, locksOf } from "./sheet.js";

/** @type {Set<string>} The paths of the rows whose parts are unfolded. */
const unfolded = new Set();

/** Shows the present rows again. */
let refresh = () => {};

/**
 * A value that lies deeper than the row's own keys has a caption, such as an item's damage.
 * @type {(scene: Scene, row: Row, path: string, actions: Actions) => HTMLElement}
 */
function captioned(scene, row, path, actions) {
  const control = Object.assign(editor(scene, scene.place, path, actions), { id: `edit-${path}` });
  const keys = path.slice(row.path.length + 1).split(".");
  return keys.length > 1
    ? make("label", { class: "caption" }, keys[keys.length - 1], control)
    : control;
}

/** @type {(row: Row, className: string, opens: boolean) => HTMLElement} */
const wordsOrOpener = (row, className, opens) =>
  opens
    ? make("button", {
        id: `choose-${row.path}`,
        class: `${className} opener`,
        onclick: () => (toggleTray(row), refresh()),
      })
    : make("span", { class: className });

/** @type {(row: Row) => HTMLElement} */
const partsToggle = ({ path }) =>
  make(
    "button",
    {
      id: `unfold-${path}`,
      class: "plain opener",
      "aria-controls": `parts-${path}`,
      onclick: () => (unfolded.delete(path) || unfolded.add(path), refresh()),
    },
    "Choose the parts",
  );

/** @type {(scene: Scene, rows: Row[], row: Row, actions: Actions) => (HTMLElement | false)[]} */
function elementsOf(scene, rows, row, actions) {
  const { place } = scene;
  const { path, choice } = row;
  const parts = rows.filter(({ within }) => within === path);
  const values = make(
    "div",
    { class: "values" },
    wordsOrOpener(row, "label", Boolean(choice) && choice !== path),
    row.removable && iconButton(`remove-${path}`, "cross", "", () => actions.remove(place, path)),
    wordsOrOpener(row, "shown", choice === path),
    parts.length > 0 && partsToggle(row),
    ...row.edits.map((each) => captioned(scene, row, each, actions)),
  );
  return [
    make(
      "div",
      { id: `row-${path}`, class: "row", tabindex: -1 },
      values,
      !row.fixed && dieButton(`reroll-${path}`, "", () => actions.reroll([place], path)),
      !row.vacant && lockButton(`lock-${path}`, "", (on) => actions.lock([place], path, on)),
    ),
    Boolean(choice) && make("div", { id: `tray-${path}`, class: "tray", role: "group" }),
    parts.length > 0 &&
      make(
        "div",
        { id: `parts-${path}`, class: "parts" },
        ...parts.flatMap((part) => elementsOf(scene, rows, part, actions)),
      ),
  ];
}

/** @type {(scene: Scene, row: Row) => void} */
function showValues({ state, desk, place }, row) {
  const sheet = desk.saved.sheets[place - 1];
  const [label, shown] = byId(`row-${row.path}`).querySelectorAll(".label, .shown");
  const value = valueAt(sheet, row.path);
  const chosen = row.choice === row.path && typeof value === "string" ? value : undefined;
  write(label, row.vacant ? `Add ${row.label.toLowerCase()}` : row.label);
  if (chosen !== undefined && isColor(chosen))
    shown.replaceChildren(make("span", { class: "swatch", style: `background: ${chosen}` }));
  else write(shown, chosen === undefined ? row.shown : choiceName(chosen));
  shown.toggleAttribute("hidden", !row.shown && row.choice !== row.path);
  for (const path of row.edits) {
    const control = /** @type {HTMLInputElement} */ (byId(`edit-${path}`));
    name(control, nameOf(row, path));
    const words = String(valueAt(sheet, path));
    if (control.defaultValue !== words) control.defaultValue = words;
    show(control, String(draftAt(targetOf(state, place, path)) ?? control.defaultValue));
  }
}

/** @type {(sheet: Sheet, row: Row) => void} */
function showButtons(sheet, { path, label, within, vacant }) {
  const button = (/** @type {string} */ sort, /** @type {string} */ verb) => {
    const element = document.getElementById(`${sort}-${path}`);
    if (element) name(element, `${verb} ${label.toLowerCase()}`);
    return element;
  };
  const locked = locksOf(sheet).includes(path);
  byId(`row-${path}`).classList.toggle("locked", locked);
  button("remove", "Remove");
  const opener = button("choose", "Choose");
  // What it shows must be in its name, to be heard and to be spoken to.
  if (opener?.matches(".shown") && opener.textContent)
    name(opener, `Choose ${label.toLowerCase()}: ${opener.textContent}`);
  button("tray", "Choices for");
  const padlock = button("lock", "Lock");
  if (padlock) showLock(padlock, locked);
  const die = button("reroll", vacant ? "Add" : "Reroll");
  if (die) enable(die, !isStopped(sheet, path) && !isStopped(sheet, within));
  document
    .getElementById(`unfold-${path}`)
    ?.setAttribute("aria-expanded", String(unfolded.has(path)));
  document.getElementById(`parts-${path}`)?.toggleAttribute("hidden", !unfolded.has(path));
}

/** @type {(scene: Scene, rows: Row[], actions: Actions) => void} */
export function showRows(scene, rows, actions) {
  const sheet = scene.desk.saved.sheets[scene.place - 1];
  const shape = rows.map((row) => ({
    ...row,
    label: "",
    shown: "",
    edits: row.edits.map((each) => [each, typeof valueAt(sheet, each)]),
  }));
  fill(byId("rows"), [targetOf(scene.state, scene.place, ""), shape], () =>
    rows.filter(({ within }) => !within).flatMap((row) => elementsOf(scene, rows, row, actions)),
  );
  refresh = () => {
    for (const row of rows) {
      showValues(scene, row);
      showButtons(sheet, row);
      if (row.choice && (!row.within || unfolded.has(row.within))) showTray(scene, row, actions);
    }
  };
  refresh();
}

/**
 * Brings a row into view. The row itself takes the focus, so that Enter presses nothing.
 * @param {Row} row
 */
export function pointAt({ path }) {
  unfolded.add(path);
  refresh();
  byId(`row-${path}`).focus();
}
