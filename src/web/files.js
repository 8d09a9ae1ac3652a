// Files that come in and go out.
import * as api from "./api.js";
import { say } from "./messages.js";
import { onePage, savedOf, usualPrint } from "./printing.js";
import { watched } from "./progress.js";
import { withWholeSeason } from "./season_file.js";
import { local } from "./transport.js";
import { worded } from "./wording.js";

/** @type {(print: Fields) => Options} A saved file's print options, as the page keeps them. */
export const optionsIn = (print) =>
  Object.fromEntries(
    Object.entries(print).flatMap(([name, value]) =>
      value === false ? [] : [[name, typeof value === "string" ? value : JSON.stringify(value)]],
    ),
  );

/** @type {(menu: Menu, saved: Saved, others: Options) => Desk} */
export function deskOf(menu, { _print, ...saved }, others) {
  const print = { ...usualPrint(menu), ...optionsIn(_print ?? others) };
  return { roll: {}, print, saved, origins: [], shelf: [], stamp: menu.stamp };
}

/**
 * A file with no print options of its own takes the others.
 * @type {(menu: Menu, file: File, others: Options) => Promise<Desk>}
 */
export async function deskFrom(menu, file, others) {
  if (file.size > menu.most_bytes)
    throw new api.Refusal(
      `“${file.name}” is over ${menu.most_bytes >> 20} MB; ${local ? "print it with “goblinpress render”" : "this page cannot open so much at once"}`,
    );
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => {
      throw new api.Refusal(
        `“${file.name}” is not UTF-8 text; save it again with the encoding UTF-8`,
      );
    });
  return deskOf(menu, await api.open(file.name, text), others);
}

/**
 * The bundle that these sheets are, if it has a kit.
 * @param {Scene} scene
 */
export const bundleWithKit = ({ menu, desk }) =>
  menu.bundles.find(({ name, kit }) => kit && `${name}_of` in desk.saved);

/** @param {File} file */
export function handOver(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads every page, or only the chosen one, and names all that did not fit there.
 * @type {(scene: Scene, format: string, every: boolean, actions: Actions, signal: AbortSignal) => Promise<Outcome>}
 */
export async function download(scene, format, every, actions, signal) {
  const { menu, state, desk, pages } = scene;
  const chosen = pages[scene.page].alone ? [scene.place] : pages[scene.page].places;
  const bundle = format === "kit" ? bundleWithKit(scene) : undefined;
  const saving = ["toml", "json"].includes(format);
  const saved = saving ? withWholeSeason(menu, desk, savedOf(menu, state)) : savedOf(menu, state);
  // A kit's text is cut wherever that of the pages is.
  const asked = every
    ? { saved, format: bundle ? "pdf" : format, all: format === "png" }
    : { ...onePage(scene, pages[scene.page], chosen), format };
  say("");
  const making = saving ? "Saving" : `Making the ${bundle ? "kit" : format.toUpperCase()}`;
  const file = await watched(`${making}…`, signal, (watch) =>
    bundle ? api.kit(asked.saved, bundle.name, watch) : api.download(asked, watch),
  );
  if (!file) return { said: "Cancelled. Nothing was downloaded." };
  handOver(file);
  const said = `Downloaded ${file.name}.${format === "pdf" ? " Print it at full size, not “fit to page”." : ""}`;
  if (saving) return { said };
  // Only now, since a site answers one call at a time.
  const checked = await watched(`Downloaded. Checking that all the text fits…`, signal, (watch) =>
    api.warnings(asked, watch),
  );
  if (!checked) return { said: `${said} The check that all its text fits was cancelled.` };
  return {
    said,
    notes: checked.notes.map((note) => {
      if (!note.page || !note.piece) return { words: worded(note, menu) };
      const page = every ? note.page - 1 : scene.page;
      const place = (every ? pages[page].places : chosen)[note.piece - 1];
      return {
        words: `Page ${page + 1}, ${worded(note, menu, desk.saved.sheets[place - 1])}`,
        show: () => actions.select(page, place),
      };
    }),
  };
}
