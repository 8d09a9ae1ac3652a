// The large preview, whose words can be edited where they stand.
import { byId, fill, lockButton, make, name, showLock } from "./dom.js";
import { editor, endsTyping } from "./editor.js";
import { fieldsShownBy, nameOf, rowHolding, rowsOf, valueAt } from "./fields.js";
import { paint } from "./painter.js";
import { pointAt } from "./rows.js";
import { isStopped } from "./sheet.js";
import { sentence, worded } from "./wording.js";

/** @type {(element: HTMLElement, box: Spot["box"]) => void} */
function lay(element, [left, top, width, height]) {
  Object.assign(element.style, {
    left: `${left * 100}%`,
    top: `${top * 100}%`,
    width: `${width * 100}%`,
    minHeight: `${height * 100}%`,
  });
}

/** @type {(scene: Scene, place: number, spot: Spot, row: Row, actions: Actions) => HTMLElement} */
function editorOver(scene, place, { field, box: [left, top, width, height] }, row, actions) {
  const value = valueAt(scene.desk.saved.sheets[place - 1], field);
  const control = editor(scene, place, field, actions);
  name(control, `${nameOf(row, field)}, on the page`);
  const leastWidth = 0.4;
  lay(control, [Math.min(left, 1 - leastWidth), top, Math.max(width, leastWidth), height]);
  control.value = control.defaultValue = String(value);
  control.classList.add("editor");
  control.addEventListener("blur", () => setTimeout(() => control.remove()));
  control.addEventListener("keydown", (event) => endsTyping(event) && control.blur());
  return control;
}

/** @type {(scene: Scene, spot: Spot, rows: Row[], actions: Actions) => HTMLElement | false} */
function spotOf(scene, spot, rows, actions) {
  const { places } = scene.pages[scene.page];
  const place = places[spot.piece - 1];
  const row = rowHolding(rows, spot.field);
  const words = row?.edits.includes(spot.field);
  if (spot.field ? !row : places.length === 1) return false;

  const element = make("div", { class: "spot", "aria-hidden": true });
  lay(element, spot.box);
  element.classList.toggle("words", Boolean(words));
  element.classList.toggle("chosen", !spot.field && place === scene.place);
  if (row) element.dataset.field = spot.field;
  // Not on the click: leaving another editor redraws the spots, perhaps before the button is up.
  element.onmousedown = (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (place !== scene.place) actions.select(scene.page, place);
    if (row && words) {
      const control = editorOver(scene, place, spot, row, actions);
      element.closest(".side")?.append(control);
      control.focus();
      if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
    } else if (row) {
      pointAt(row);
    }
  };
  return element;
}

/**
 * A padlock at the head of each piece, where several share the page.
 * @type {(layer: HTMLElement, scene: Scene, preview: Preview, actions: Actions) => void}
 */
function showPadlocks(layer, scene, { sides, titles }, actions) {
  const page = scene.pages[scene.page];
  const fields = fieldsShownBy(scene, page);
  const pieces = page.places.length > 1 ? sides[0].spots.filter((spot) => !spot.field) : [];
  fill(layer, [page.places, fields, pieces], () =>
    pieces.map(({ piece, box: [left, top, width] }) => {
      const place = page.places[piece - 1];
      const padlock = lockButton(`keep-piece-${piece}`, "", (on) =>
        actions.lock([place], fields[piece - 1], on),
      );
      Object.assign(padlock.style, { left: `${(left + width / 2) * 100}%`, top: `${top * 100}%` });
      return padlock;
    }),
  );
  for (const { piece } of pieces) {
    const place = page.places[piece - 1];
    name(byId(`keep-piece-${piece}`), `Keep ${titles[piece - 1]}`);
    showLock(
      byId(`keep-piece-${piece}`),
      isStopped(scene.desk.saved.sheets[place - 1], fields[piece - 1]),
    );
  }
}

/** @type {(scene: Scene, preview: Preview, actions: Actions) => void} */
export function showStage(scene, preview, actions) {
  const { places, shape, backs } = scene.pages[scene.page];
  const rows = places.map((place) => rowsOf(scene.menu, scene.desk.saved.sheets[place - 1]));
  const sides = byId("sides");
  sides.style.setProperty("--shape", String(shape));
  while (sides.children.length > preview.sides.length) sides.lastElementChild?.remove();
  preview.sides.forEach(({ picture, spots }, index) => {
    // A side is kept from one preview to the next, so that an open editor stays on it.
    const side =
      sides.children[index] ??
      sides.appendChild(
        make(
          "div",
          { class: "side" },
          make("canvas", { role: "img" }),
          make("div"),
          make("div", { class: "padlocks" }),
        ),
      );
    const front = index === 0 ? "Preview" : "More";
    const label = `${backs && index % 2 === 1 ? "The back" : front} of page ${scene.page + 1}: ${preview.titles.join(", ")}. Its text follows.`;
    paint(/** @type {HTMLCanvasElement} */ (side.children[0]), picture, label);
    side.children[1].replaceChildren(
      ...spots.flatMap((spot) => spotOf(scene, spot, rows[spot.piece - 1], actions) || []),
    );
  });
  showPadlocks(/** @type {HTMLElement} */ (sides.children[0].children[2]), scene, preview, actions);
  byId("warnings").replaceChildren(
    ...preview.notes.map((note) => {
      const sheet = scene.desk.saved.sheets[places[(note.piece ?? 1) - 1] - 1];
      return make("li", {}, sentence(worded(note, scene.menu, sheet)));
    }),
  );
  byId("transcript").replaceChildren(
    ...preview.sides.flatMap(({ text }) => text.map((words) => make("p", {}, words))),
  );
}
