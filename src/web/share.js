// The dialog that gives a link to the open tab's sheets, or to what may be shown of one.
import * as api from "./api.js";
import { byId, make } from "./dom.js";
import { isPartial, kindOf } from "./fields.js";
import { handOver } from "./files.js";
import { linkTo, longestLink } from "./link.js";
import { commonOptions, printOf, savedOf, typedOptions } from "./printing.js";
import { seasonIn } from "./season.js";
import { withWholeSeason } from "./season_file.js";
import { local } from "./transport.js";
import { explained, sentence } from "./wording.js";

/** Many chat programs take no longer a message. */
const longestMessage = 2000;

/** @typedef {{label: string, hint: string, layout: string, saved: () => Promise<Saved>}} Choice */

const dialog = /** @type {HTMLDialogElement} */ (byId("sharing"));
const box = /** @type {HTMLTextAreaElement} */ (byId("link"));

/** @type {(scene: Scene) => Choice} */
function everything({ menu, state, desk }) {
  const { sheets } = desk.saved;
  return {
    label: seasonIn(menu, desk.roll)
      ? "The whole season"
      : sheets.length > 1
        ? `All ${sheets.length} sheets`
        : "Everything in this tab",
    hint: sheets.every(isPartial)
      ? "Just as it came to you."
      : "With every edit, every secret and the seed.",
    layout: "",
    saved: async () => withWholeSeason(menu, desk, savedOf(menu, state)),
  };
}

/** @type {(scene: Scene) => Choice[]} */
function partsOfChosenSheet({ menu, state, desk, place }) {
  const { format, seed, sheets } = desk.saved;
  const sheet = sheets[place - 1];
  const print = printOf(state);
  const shares = isPartial(sheet) ? [] : (kindOf(menu, sheet)?.shares ?? []);
  return shares.map(({ name, label, hint, layout }) => ({
    label,
    hint,
    layout,
    saved: async () => ({
      ...(await api.share({ format, seed, sheets: [sheet] }, 1, name)),
      _print: typedOptions(
        menu,
        layout && layout !== print.layout ? { ...commonOptions(print), layout } : print,
      ),
    }),
  }));
}

/** @param {string} words */
const tell = (words) => void (byId("link-status").textContent = sentence(words));

/** @param {string} link */
function adviceOn(link) {
  const length = `${link.length.toLocaleString("en")} characters`;
  if (link.length > longestLink)
    return `That is too much for a link, at ${length}. Send the file instead: “Open a saved file” reads it.`;
  return link.length > longestMessage
    ? `It has ${length}, and some chats take only 2,000. If it is cut off, send the file.`
    : "The sheets are in the link itself, and nothing is uploaded.";
}

/** A frame may be forbidden the clipboard, and then the link is left selected. */
async function copy() {
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    tell("Copied.");
  } catch {
    tell(document.execCommand("copy") ? "Copied." : "The link is selected. Copy it from the box.");
  }
}

/** @type {Choice | undefined} */
let chosen;

/** @type {(menu: Menu, choice: Choice) => Promise<void>} */
async function choose(menu, choice) {
  chosen = choice;
  // So that the last choice's link, which may tell more, cannot be copied in this one's name.
  box.value = "";
  dialog.setAttribute("aria-busy", "true");
  const saved = choice.saved();
  const fail = (/** @type {unknown} */ error) =>
    void (choice === chosen && tell(explained(error, menu)));
  byId("link-file").onclick = () =>
    saved
      .then((whole) => api.download({ saved: whole, format: "json" }))
      .then((file) => (handOver(file), tell(`Downloaded ${file.name}.`)), fail);
  const link = await saved.then(linkTo).catch(fail);
  if (choice !== chosen) return;
  const fits = link !== undefined && link.length <= longestLink;
  box.value = fits ? link : "";
  byId("link-box").hidden = byId("link-copy").hidden = !fits;
  byId("link-local").hidden = !fits || !local;
  if (link) tell(adviceOn(link));
  dialog.removeAttribute("aria-busy");
}

/** @param {Scene} scene */
export function openSharing(scene) {
  const { menu, pages, page, place } = scene;
  const choices = [everything(scene), ...partsOfChosenSheet(scene)];
  // Whoever is looking at a page that keeps secrets most likely means to keep them.
  const showing = pages[page].layouts[pages[page].places.indexOf(place)];
  const first = choices.find(({ layout }) => layout && layout === showing) ?? choices[0];
  const title = byId("sheet-title").textContent;
  byId("link-choices").replaceChildren(
    ...choices.map((choice, index) =>
      make(
        "label",
        {},
        make("input", {
          type: "radio",
          name: "shared",
          ...(choice === first && { checked: true, autofocus: true }),
          onchange: () => choose(menu, choice),
        }),
        make("b", {}, choice.label),
        make("span", { class: "aside" }, index > 0 ? `${title}. ${choice.hint}` : choice.hint),
      ),
    ),
  );
  box.onfocus = box.onclick = () => box.select();
  byId("link-copy").onclick = () => box.value && copy();
  byId("link-close").onclick = () => dialog.close();
  tell("");
  if (!dialog.open) dialog.showModal();
  choose(menu, first);
}
