// Rolls a tab's sheets from its seed and options, around what the user has made.
// A sheet's origin is what its seed gives untouched, so the user's work is wherever the two differ.
import * as api from "./api.js";
import { followingCrew, seated } from "./crew.js";
import { rowsOf, valueAt } from "./fields.js";
import { merged } from "./merge.js";
import { optionNamed, withoutBlanks } from "./printing.js";
import {
  asCrew,
  ledgerOf,
  numbersGone,
  rollOf,
  rosterOf,
  seasonIn,
  withOwnSeed,
} from "./season.js";
import { isHeld, isKept, isStopped, same, withKey } from "./sheet.js";
import { counted, explained, notesOn } from "./wording.js";

/** @type {(a: Sheet, b: Sheet) => boolean} */
export const matches = (a, b) => a.kind === b.kind && a.number === b.number;

/**
 * The user's sheets, from the desk and its shelf, each with its origin.
 * @type {(desk: Desk) => Made[]}
 */
export const madeOn = ({ saved, origins, shelf }) =>
  [saved.sheets.map((sheet, index) => ({ sheet, origin: origins[index] })), shelf]
    .flat()
    .filter(({ sheet, origin }) => sheet.seed !== undefined || !same(sheet, origin));

/**
 * Gives the origins of sheets, with one roll for each seed among them.
 * @param {Roll} roll
 */
function originFinder(roll) {
  /** @type {Map<string, Promise<Saved>>} */
  const lots = new Map();
  return async (/** @type {Sheet} */ sheet) => {
    const seed = String(sheet.seed ?? roll.seed);
    const lot = lots.get(seed) ?? api.roll({ ...roll, seed });
    lots.set(seed, lot);
    const origin = (await lot).sheets.find((each) => matches(each, sheet)) ?? sheet;
    return withKey(origin, "seed", sheet.seed);
  };
}

/**
 * After sheets were rerolled whole. Each has a seed of its own, and strays from it wherever it would have
 * repeated another sheet, so its origin notes how it came out as `_given`. A file's sheets have no origins.
 * @type {(menu: Menu, desk: Desk) => Promise<Sheet[]>}
 */
export function originsOf(menu, desk) {
  const {
    saved: { sheets },
    origins,
  } = desk;
  const find = originFinder(rollOf(menu, desk));
  return Promise.all(
    origins.map(async (origin, index) =>
      origin.seed === sheets[index].seed
        ? origin
        : withKey(await find(sheets[index]), "_given", sheets[index]),
    ),
  );
}

/** @type {(made: Made, fresh: Sheet, given?: Value) => Carried} */
const carryFields = ({ sheet, origin }, fresh, given) =>
  isKept(sheet) ? { sheet, resisted: !same(origin, fresh) } : merged(origin, sheet, fresh, given);

/**
 * The user's sheets take their old places, and those that the count has no place for wait on a shelf.
 * @param {Menu} menu
 * @param {Options} asked Without a seed, the program picks one.
 * @param {Options} print
 * @param {Made[]} made
 * @param {Carry} carry
 * @param {Roll} crew Options that are sheets, and so are no part of the address.
 */
export async function dealt(menu, asked, print, made = [], carry = carryFields, crew = {}) {
  const saved = await api.roll({ ...asked, ...crew });
  const roll = { ...asked, seed: saved.seed };
  const find = originFinder({ ...roll, ...crew });
  const origins = [...saved.sheets];
  const shelf = [];
  const carried = [];
  for (const each of made) {
    const index = origins.findIndex((origin) => matches(origin, each.sheet));
    if (index < 0) {
      shelf.push(each);
      continue;
    }
    if (each.sheet.seed !== undefined)
      origins[index] = withKey(await find(each.sheet), "_given", each.origin._given);
    const result = await carry(each, origins[index]);
    saved.sheets[index] = same(result.sheet, each.sheet) ? each.sheet : result.sheet;
    carried.push(result);
  }
  return {
    desk: { roll, print, saved, origins, shelf, stamp: menu.stamp },
    resisted: carried.filter(({ resisted }) => resisted).length,
    notes: carried.flatMap(({ notes }) => notes ?? []),
  };
}

/**
 * As dealt(), where the options may be those of a season. Its crew and its ledger then go along.
 * @param {Menu} menu
 * @param {Desk | undefined} old
 * @param {Options} asked
 * @param {Made[]} made
 * @param {Carry} [carry]
 */
export async function redealt(menu, old, asked, made, carry) {
  const season = seasonIn(menu, asked);
  if (!season) return dealt(menu, asked, old?.print ?? {}, made, carry);
  const seed = asked.seed || (await api.roll({ make: season.kind })).seed;
  const roll = { ...asked, seed };
  const before = old?.saved ?? { format: 1, seed, sheets: [] };
  const { crew, away } = await seated(season, before, roll);
  const known = [...[...crew, ...away].map(({ number }) => number), ...numbersGone(season, roll)];
  const others = made
    .filter(({ sheet }) => sheet.kind !== season.kind || !known.includes(sheet.number))
    .map((each) => ({ step: old?.roll[season.step], ...each }));
  const option = asCrew(season, before, crew);
  const result = await dealt(menu, roll, old?.print ?? {}, others, carry, option);
  const { saved, origins } = result.desk;
  saved._season = { ...ledgerOf(before), crew: crew.map(({ number }) => number), away };
  if (rosterOf(season, saved).crew.length < crew.length)
    throw new api.Refusal("This pack’s bundle leaves out some of the crew, so it has no season.");
  // Undo stores a sheet once, however many steps hold that very object.
  const earlier = [...before.sheets, ...(old?.origins ?? [])];
  const shared = (/** @type {Sheet} */ sheet) =>
    earlier.find((each) => matches(each, sheet) && same(each, sheet)) ?? sheet;
  saved.sheets = (await followingCrew(season, result.desk, { ...roll, ...option })).map(shared);
  result.desk.origins = origins.map(shared);
  return result;
}

/**
 * A new seed replaces every sheet but those that are kept, locked or edited.
 * @type {(menu: Menu, desk: Desk, seed: string) => Promise<Outcome>}
 */
export async function reseed(menu, old, seed) {
  const own = (/** @type {Sheet} */ sheet) => withOwnSeed(sheet, old.saved);
  const held = madeOn(old)
    .filter(({ sheet }) => isHeld(sheet))
    .map((each) => ({ ...each, sheet: own(each.sheet), origin: own(each.origin) }));
  const { desk } = await redealt(menu, old, { ...old.roll, seed }, held);
  if (seasonIn(menu, old.roll))
    return {
      desk,
      said: "Rolled a new season for the same crew. What you had kept, locked or edited stays.",
    };
  const around =
    held.length > 0
      ? `, and left ${counted(held.length, "sheet")} that you had kept, locked or edited`
      : "";
  return { desk, said: `Rolled a fresh lot${around}.` };
}

/**
 * The program changes a pinned roll, since it knows what follows from one.
 * @type {(menu: Menu, saved: Saved, pin: string, value: string) => Carry}
 */
const carryPin =
  (menu, saved, pin, value) =>
  async ({ sheet, origin }, fresh) => {
    const path = `rolls.${pin}`;
    if (!value || valueAt(sheet, path) === valueAt(fresh, path)) return { sheet, resisted: false };
    if (same(sheet, origin)) return { sheet: fresh, resisted: false };
    if (isStopped(sheet, pin)) return { sheet, resisted: true };
    const reply = await api.set({ ...saved, sheets: [sheet] }, 1, pin, value).catch(api.refusal);
    if (reply instanceof api.Refusal)
      return { sheet, resisted: true, notes: [{ words: explained(reply, menu, sheet) }] };
    return { sheet: reply.sheets[0], resisted: false, notes: notesOn(menu, sheet, reply.notes) };
  };

/**
 * A rerolled sheet stays if the option would leave nothing of it.
 * @type {(menu: Menu) => Carry}
 */
const carryOption = (menu) => (made, fresh) => {
  const survives = (/** @type {Row} */ { path }) =>
    same(valueAt(made.origin, path), valueAt(fresh, path));
  const rows = rowsOf(menu, made.sheet);
  const lost = made.sheet.seed !== undefined && rows.length > 0 && !rows.some(survives);
  return lost
    ? { sheet: made.sheet, resisted: true }
    : carryFields(made, fresh, made.origin._given);
};

/** @type {(menu: Menu, desk: Desk, name: string, value: string) => Promise<Outcome>} */
export async function setOption(menu, old, name, value) {
  const roll = withoutBlanks({
    ...usualRoll(menu, old.roll.make),
    ...withoutBlanks({ ...old.roll, [name]: value }),
  });
  const pin = optionNamed(menu, name)?.type === "pin";
  const carry = pin ? carryPin(menu, old.saved, name, value) : carryOption(menu);
  const { desk, resisted, notes } = await redealt(menu, old, roll, madeOn(old), carry);
  const said = `What you had rolled, typed or locked was left as it is, on ${counted(resisted, "sheet")}.`;
  return { desk, said: resisted > 0 ? said : "", notes };
}

/**
 * How many sheets have that pinned roll, and how many of those are as its option asks.
 * @type {(desk: Desk, pin: string) => {all: number, agreeing: number}}
 */
export function agreement({ saved, origins }, pin) {
  const rolled = (/** @type {Sheet} */ sheet) => valueAt(sheet, `rolls.${pin}`);
  const agree = origins.flatMap((origin, index) =>
    rolled(origin) === undefined ? [] : [rolled(origin) === rolled(saved.sheets[index])],
  );
  return { all: agree.length, agreeing: agree.filter(Boolean).length };
}

/**
 * Drops each pin that was rolled or chosen away on every sheet.
 * @type {(menu: Menu, desk: Desk) => Promise<Desk>}
 */
export async function withoutIdlePins(menu, desk) {
  for (const name of Object.keys(desk.roll)) {
    const { all, agreeing } = agreement(desk, name);
    if (optionNamed(menu, name)?.type === "pin" && all > 0 && agreeing === 0)
      desk = (await setOption(menu, desk, name, "")).desk ?? desk;
  }
  return desk;
}

/** @type {(menu: Menu, tab: string) => Options} */
export function usualRoll(menu, tab) {
  const bundle = menu.bundles.find(({ name }) => name === tab);
  const { count = 1 } = menu.kinds.find(({ name }) => name === tab) ?? {};
  const counts = bundle
    ? bundle.options
        .filter((option) => option.type === "integer" && option.default !== null && !option.repeats)
        .map((option) => [option.name, String(option.default)])
    : [["count", String(count ?? "")]];
  return withoutBlanks({ make: tab, ...Object.fromEntries(counts) });
}
