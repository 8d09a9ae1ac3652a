// Files that come in and go out.
import * as api from "./api.js";
import { onePage, savedOf, usualPrint } from "./printing.js";
import { withWholeSeason } from "./season_file.js";
import { worded } from "./wording.js";

/**
 * A file with no print options of its own takes the others.
 * @type {(menu: Menu, file: File, others: Options) => Promise<Desk>}
 */
export async function deskFrom(menu, file, others) {
  if (file.size > menu.most_bytes)
    throw new api.Refusal(
      `“${file.name}” is over ${menu.most_bytes >> 20} MB; print it with “goblinpress render”`,
    );
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => {
      throw new api.Refusal(
        `“${file.name}” is not UTF-8 text; save it again with the encoding UTF-8`,
      );
    });
  const { _print = others, ...saved } = await api.open(file.name, text);
  const own = Object.entries(_print).flatMap(([name, value]) =>
    value === false ? [] : [[name, String(value)]],
  );
  const print = { ...usualPrint(menu), ...Object.fromEntries(own) };
  return { roll: {}, print, saved, origins: [], shelf: [], stamp: menu.stamp };
}

/**
 * The bundle that these sheets are, if it has a kit.
 * @param {Scene} scene
 */
export const bundleWithKit = ({ menu, desk }) =>
  menu.bundles.find(({ name, kit }) => kit && `${name}_of` in desk.saved);

/** @param {File} file */
function handOver(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads every page, or only the chosen one, and names all that did not fit there.
 * @type {(scene: Scene, format: string, every: boolean, actions: Actions) => Promise<Outcome>}
 */
export async function download(scene, format, every, actions) {
  const { menu, state, desk, pages } = scene;
  const chosen = pages[scene.page].alone ? [scene.place] : pages[scene.page].places;
  const bundle = format === "kit" ? bundleWithKit(scene) : undefined;
  const saved = ["toml", "json"].includes(format)
    ? withWholeSeason(menu, desk, savedOf(menu, state))
    : savedOf(menu, state);
  // A kit's text is cut wherever that of the pages is.
  const asked = every
    ? { saved, format: bundle ? "pdf" : format, all: format === "png" }
    : { ...onePage(scene, pages[scene.page], chosen), format };
  const [file, { notes }] = await Promise.all([
    bundle ? api.kit(asked.saved, bundle.name) : api.download(asked),
    api.warnings(asked),
  ]);
  handOver(file);
  return {
    said: `Downloaded ${file.name}.${format === "pdf" ? " Print it at full size, not “fit to page”." : ""}`,
    notes: notes.map((note) => {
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
