// What a desk says of its season: a bundle that is rolled step after step for one crew.
// The crew's sheets lie among the others, and the rest is a ledger that is saved with them.
import { isRecord, valueAt } from "./fields.js";
import { withKey } from "./sheet.js";

/** @type {(menu: Menu, tab: string) => Season | undefined} */
export const seasonFor = (menu, tab) =>
  menu.bundles.find(({ name }) => name === tab)?.season ?? undefined;

/**
 * The season that those options are in the middle of.
 * @type {(menu: Menu, roll: Options) => Season | undefined}
 */
export function seasonIn(menu, roll) {
  const season = seasonFor(menu, roll.make);
  return season && roll[season.step] ? season : undefined;
}

/** @type {(saved: Saved) => Ledger} */
export const ledgerOf = ({ _season }) => ({ crew: [], away: [], gone: [], given: [], ..._season });

/** @type {(desk: Desk, change: Partial<Ledger>) => Desk} */
export const withLedger = (desk, change) => ({
  ...desk,
  saved: { ...desk.saved, _season: { ...ledgerOf(desk.saved), ...change } },
});

/**
 * The sheets of the crew's kind, each with its place: those who play, in order, and then the spares.
 * @type {(season: Season, saved: Saved) => {crew: Member[], spares: Member[]}}
 */
export function rosterOf(season, saved) {
  const all = saved.sheets
    .map((sheet, index) => ({ sheet, place: index + 1, name: nameOf(season, sheet) }))
    .filter(({ sheet }) => sheet.kind === season.kind);
  const crew = ledgerOf(saved).crew.flatMap(
    (number) => all.find(({ sheet }) => sheet.number === number) ?? [],
  );
  return { crew, spares: all.filter((each) => !crew.includes(each)) };
}

/** @type {(season: Season, sheet: Sheet) => string} */
export const nameOf = (season, sheet) => String(valueAt(sheet, season.named_by) ?? sheet.number);

/** @type {(season: Season, sheet: Sheet) => Value[]} */
export function thingsOf({ gifts }, sheet) {
  const things = valueAt(sheet, gifts.into);
  return Array.isArray(things) ? things : [];
}

/** @type {(season: Season, sheet: Sheet) => number} */
export const purseOf = ({ gifts }, sheet) => Number(valueAt(sheet, gifts.purse ?? "")) || 0;

/** @type {(thing: Value) => string} */
export const thingName = (thing) => String(isRecord(thing) ? thing.name : thing);

/** @type {(season: Season, roll: Options) => number[]} */
export const numbersGone = (season, roll) =>
  (roll[season.gone] ?? "").split(",").filter(Boolean).map(Number);

/**
 * For a sheet that leaves its desk, and may come back under another seed.
 * @type {(sheet: Sheet, saved: Saved) => Sheet}
 */
export const withOwnSeed = (sheet, { seed }) => withKey(sheet, "seed", sheet.seed ?? seed);

/**
 * The option that names those sheets as the crew.
 * @type {(season: Season, saved: Saved, sheets: Sheet[]) => Roll}
 */
export const asCrew = (season, { format, seed }, sheets) =>
  sheets.length > 0 ? { [season.option]: { format, seed, sheets } } : {};

/**
 * A desk's options as the program takes them, with any crew.
 * @type {(menu: Menu, desk: Desk) => Roll}
 */
export function rollOf(menu, { roll, saved }) {
  const season = seasonIn(menu, roll);
  if (!season) return roll;
  const sheets = rosterOf(season, saved).crew.map(({ sheet }) => sheet);
  return { ...roll, ...asCrew(season, saved, sheets) };
}

/**
 * The paths of a list's entries or, with no list, of the sheet itself, each ready for a key.
 * @type {(sheet: Sheet, each?: string) => string[]}
 */
function stemsOf(sheet, each) {
  if (!each) return [""];
  const list = valueAt(sheet, each);
  return Array.isArray(list) ? list.map((_, index) => `${each}.${index + 1}.`) : [];
}

/**
 * What these sheets offer the crew from one source. A thing that is rerolled is a new offer.
 * @type {(saved: Saved, source: Source) => Offer[]}
 */
export function offersOf(saved, { kind, each, item, price, share }) {
  const sheets = saved.sheets.filter((sheet) => sheet.kind === kind);
  return sheets.flatMap((sheet) =>
    stemsOf(sheet, each).flatMap((stem) => {
      const thing = valueAt(sheet, stem + item);
      if (thing === undefined) return [];
      const where = `${saved.seed} ${kind} ${sheet.number} ${stem}`;
      const amount = (/** @type {string | undefined} */ key) =>
        key === undefined ? undefined : Number(valueAt(sheet, stem + key)) || 0;
      return {
        key: `${where}${item} ${thingName(thing)}`,
        thing,
        from: String(sheet.name ?? ""),
        price: amount(price),
        share: amount(share),
        shareKey: where + share,
      };
    }),
  );
}

/**
 * Work on other steps waits on the shelf too, but is no cause for a notice.
 * @type {(menu: Menu, desk: Desk) => {aside: Made[], otherSteps: Made[]}}
 */
export function shelvesOf(menu, { roll, shelf }) {
  const season = seasonIn(menu, roll);
  const otherSteps = shelf.filter(({ step }) => season && step && step !== roll[season.step]);
  return { aside: shelf.filter((each) => !otherSteps.includes(each)), otherSteps };
}
