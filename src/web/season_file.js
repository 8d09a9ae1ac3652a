// A season in a saved file: the night's sheets, and beside them all that is needed to carry on.
import { Refusal } from "./api.js";
import { matches, originsOf, redealt, usualRoll } from "./dealing.js";
import { isRecord, valueAt } from "./fields.js";
import { ledgerOf, seasonIn, shelvesOf } from "./season.js";

/** @type {(menu: Menu, desk: Desk, saved: Saved) => Saved} */
export function withWholeSeason(menu, desk, saved) {
  if (!seasonIn(menu, desk.roll)) return saved;
  const shelf = shelvesOf(menu, desk).otherSteps;
  return { ...saved, _season: { ...ledgerOf(saved), roll: desk.roll, shelf } };
}

/** @type {(list: unknown, test: (entry: any) => unknown) => boolean} */
const allAre = (list, test) => Array.isArray(list) && list.every(test);

/** @type {(sheet: Value) => boolean} */
const isSheet = (sheet) => isRecord(sheet) && Number.isInteger(sheet.number) && "kind" in sheet;

/** @type {(ledger: Ledger) => boolean} */
const isSound = ({ crew, away, gone, given, roll = {}, shelf = [] }) =>
  allAre(crew, Number.isInteger) &&
  allAre(away, isSheet) &&
  allAre(gone, (each) => isSheet(each?.sheet)) &&
  allAre(given, isRecord) &&
  allAre(shelf, (each) => isSheet(each?.sheet) && isSheet(each.origin)) &&
  allAre(Object.values(roll ?? [null]), (value) => typeof value === "string");

/**
 * The command line saves no ledger, but a night that it rolled for a crew says who they were.
 * @type {(menu: Menu, saved: Saved) => {roll: Options, crew: number[]} | undefined}
 */
function nightIn(menu, saved) {
  for (const { name, options, season } of menu.bundles) {
    const settings = valueAt(/** @type {Fields} */ (saved), `${name}_of`);
    if (!season || !isRecord(settings) || !settings[season.step]) continue;
    const named = settings[season.option];
    if (!Array.isArray(named) && !saved._season) continue;
    const crew = Array.isArray(named) ? named.map((each) => Number(valueAt(each, "number"))) : [];
    const given = options
      .filter((option) => option.type !== "sheets" && String(settings[option.name] ?? ""))
      .map((option) => [option.name, String(settings[option.name])]);
    const roll = { ...usualRoll(menu, name), ...Object.fromEntries(given), seed: saved.seed };
    return { roll: { ...roll, [season.counted_by]: String(crew.length) }, crew };
  }
}

/**
 * The desk of the season that a file holds, unless it holds none, or sheets that no night has.
 * @type {(menu: Menu, file: Desk) => Promise<Desk | undefined>}
 */
export async function resumed(menu, file) {
  const night = nightIn(menu, file.saved);
  if (!night) return undefined;
  if (!isSound(ledgerOf(file.saved)))
    throw new Refusal(
      "This file’s “_season” is damaged. Delete that key, and the night still opens.",
    );
  const { roll, shelf = [], ...ledger } = ledgerOf(file.saved);
  const saved = { ...file.saved, _season: { ...ledger, crew: night.crew } };
  const { desk } = await redealt(
    menu,
    { ...file, saved, print: {} },
    { ...roll, ...night.roll },
    [],
  );
  if (!saved.sheets.every((own) => desk.origins.some((origin) => matches(origin, own))))
    return undefined;
  const sheets = desk.origins.map(
    (origin) => saved.sheets.find((own) => matches(origin, own)) ?? origin,
  );
  const whole = { ...desk, shelf, saved: { ...saved, ...desk.saved, sheets } };
  return { ...whole, origins: await originsOf(menu, whole) };
}
