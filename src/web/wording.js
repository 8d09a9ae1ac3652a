// Says the program's diagnostics with the labels that are on the page.
import { Refusal, Silence } from "./api.js";
import { spoken } from "./dom.js";
import { labelOf } from "./fields.js";
import { optionNamed } from "./printing.js";
import { local } from "./transport.js";

/** @type {Options} */
export const ownLabels = { count: "How many", seed: "Seed" };

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} words */
export const sentence = (words) =>
  /^[a-z]+ /.test(words) ? words[0].toUpperCase() + words.slice(1) : words;

/** @type {(option: string, menu?: Menu) => string | undefined} */
const labelOfOption = (option, menu) =>
  ownLabels[option] ?? (menu && optionNamed(menu, option)?.label);

/** @type {(piece: Piece, menu?: Menu, sheet?: Sheet) => string} */
function said(piece, menu, sheet) {
  if (typeof piece === "string") return piece;
  if ("field" in piece)
    return `“${menu && sheet ? labelOf(menu, sheet, piece.field) : spoken(piece.field)}”`;
  const label = labelOfOption(piece.option, menu);
  // An option with no control is the command line's.
  return label ? `“${label}”` : `--${piece.option}`;
}

/**
 * @param {Diagnostic} diagnostic
 * @param {Menu} [menu]
 * @param {Sheet} [sheet] The one whose fields it names.
 */
export function worded({ file, line, message, hint }, menu, sheet) {
  // A site's visitor has no command line, and so no use for advice about one.
  const needsCommandLine = hint.some(
    (piece) => typeof piece === "object" && "option" in piece && !labelOfOption(piece.option, menu),
  );
  const words = [message, local || !needsCommandLine ? hint : []]
    .map((pieces) => pieces.map((piece) => said(piece, menu, sheet)).join(""))
    .filter(Boolean)
    .join("; ")
    // A label brings its own quotation marks.
    .replace(/'(“[^”]*”)'/g, "$1");
  return file ? `${file}${line ? `:${line}` : ""}: ${words}` : words;
}

/** @type {(error: unknown, menu?: Menu, sheet?: Sheet) => string} */
export function explained(error, menu, sheet) {
  if (error instanceof Refusal && error.diagnostic) return worded(error.diagnostic, menu, sheet);
  if (!(error instanceof Refusal || error instanceof Silence)) console.error(error);
  return error instanceof Error ? error.message : String(error);
}

/** @type {(menu: Menu, sheet: Sheet, notes: Diagnostic[]) => Note[]} */
export const notesOn = (menu, sheet, notes) =>
  notes.map((note) => ({ words: worded(note, menu, sheet) }));
