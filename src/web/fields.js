// Ways into a sheet, such as "lore.3.text", and the rows that the side panel makes of them.
import { spoken } from "./dom.js";

/** @type {(value: Value | undefined) => value is Fields} */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: Value | undefined) => value is string | number} */
const isEditable = (value) => typeof value === "string" || typeof value === "number";

/** @type {(value: Value | undefined, step: string) => Value | undefined} */
function child(value, step) {
  if (Array.isArray(value)) return value[Number(step) - 1];
  return isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

/** @type {(sheet: Value, path: string) => Value | undefined} */
export const valueAt = (sheet, path) => path.split(".").reduce(child, sheet);

/** @type {(a: string, b: string) => boolean} Whether either path is within the other. */
export const overlap = (a, b) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** @type {(sheet: Sheet) => boolean} Whether it was shared with only the fields of one layout. */
export const isPartial = (sheet) => typeof sheet._only === "string";

/**
 * The paths of what can be typed in: the value itself or, of a record, each of its fields.
 * @type {(sheet: Sheet, path: string) => string[]}
 */
function editsAt(sheet, path) {
  const value = valueAt(sheet, path);
  const paths = isRecord(value) ? Object.keys(value).map((key) => `${path}.${key}`) : [path];
  return paths.filter((each) => isEditable(valueAt(sheet, each)));
}

/** @type {(sheet: Sheet, spec: RowSpec, path: string, label: string, within: string) => Row[]} */
function rowAndParts(sheet, spec, path, label, within) {
  const value = valueAt(sheet, path);
  const chosen = Boolean(spec.choose || spec.picture);
  // Unless a row says, it edits the words of a record: not the names of its parts or colours.
  const keys = spec.edit ?? (isRecord(value) ? ["name", "text", "note"] : chosen ? [] : undefined);
  const row = {
    path,
    within,
    label: spoken(spec.named_by ? String(child(value, spec.named_by) ?? label) : label),
    shown: spec.show ? String(child(value, spec.show) ?? "") : "",
    edits: (keys?.map((key) => `${path}.${key}`) ?? [path]).flatMap((each) => editsAt(sheet, each)),
    choice: chosen ? [path, spec.named_by].filter(Boolean).join(".") : "",
    picture: spec.picture ?? "",
    fixed: spec.fixed ?? false,
    vacant: value === undefined,
    removable: value !== undefined && spec.most !== undefined,
  };
  return [row, ...(spec.parts ?? []).flatMap((part) => rowsFor(sheet, part, path))];
}

/** @type {(sheet: Sheet, spec: RowSpec, within?: string) => Row[]} */
function rowsFor(sheet, spec, within = "") {
  const path = within ? `${within}.${spec.field}` : spec.field;
  const value = valueAt(sheet, path);
  const label = spec.label ?? spec.field;
  if (value === undefined) return [];
  if (!Array.isArray(value) || spec.whole) return rowAndParts(sheet, spec, path, label, within);
  const rows = value.flatMap((_, index) =>
    rowAndParts(sheet, spec, `${path}.${index + 1}`, `${label} ${index + 1}`, within),
  );
  const next = `${path}.${value.length + 1}`;
  const roomy = value.length < (spec.most ?? 0);
  return roomy ? [...rows, ...rowAndParts(sheet, { field: next }, next, label, within)] : rows;
}

/** @type {(menu: Menu, sheet: Sheet) => Kind | undefined} */
export const kindOf = (menu, sheet) => menu.kinds.find(({ name }) => name === sheet.kind);

/** @type {(menu: Menu, sheet: Sheet) => Row[]} */
export function rowsOf(menu, sheet) {
  if (isPartial(sheet)) return [];
  const own = Object.keys(sheet).filter(
    (key) => !["kind", "number", "seed", "rolls"].includes(key) && !key.startsWith("_"),
  );
  const specs = kindOf(menu, sheet)?.rows ?? own.map((field) => ({ field }));
  return specs.flatMap((spec) => rowsFor(sheet, spec));
}

/**
 * For each piece of a page, the field that its die and padlock are for; empty for its whole sheet.
 * @type {(scene: Scene, page: Page) => string[]}
 */
export const fieldsShownBy = ({ menu, desk }, { places, layouts }) =>
  places.map((place, piece) => {
    const kind = kindOf(menu, desk.saved.sheets[place - 1]);
    return kind?.shows[layouts[piece] || kind.layouts[0]] ?? "";
  });

/**
 * The same, for the first piece of that sheet.
 * @type {(scene: Scene, page: Page, place: number) => string}
 */
export const fieldShownBy = (scene, page, place) =>
  fieldsShownBy(scene, page)[page.places.indexOf(place)];

/**
 * The innermost row that holds the path.
 * @type {(rows: Row[], path: string) => Row | undefined}
 */
export const rowHolding = (rows, path) =>
  rows
    .filter((row) => `${path}.`.startsWith(`${row.path}.`))
    .sort((a, b) => b.path.length - a.path.length)[0];

/**
 * The name of a row's own value, or of one within it.
 * @type {(row: Row, path: string) => string}
 */
export const nameOf = (row, path) =>
  path === row.path || (row.edits.length === 1 && row.edits[0] === path && !row.shown)
    ? row.label
    : `${row.label} ${path.split(".").pop()}`;

/**
 * What the page calls a field.
 * @type {(menu: Menu, sheet: Sheet, path: string) => string}
 */
export function labelOf(menu, sheet, path) {
  const row = rowHolding(rowsOf(menu, sheet), path);
  return row ? nameOf(row, path) : spoken(path.replaceAll(".", " "));
}
