// Who plays in a season, and the fields that follow from them.
import * as api from "./api.js";
import { valueAt } from "./fields.js";
import { ledgerOf, numbersGone, rosterOf, stemsOf, withOwnSeed } from "./season.js";
import { same, withKey } from "./sheet.js";

/**
 * As many as the options ask for: the crew, those who were away, the spares, and then newcomers.
 * Whoever has no seat is away until there is one.
 * @type {(season: Season, saved: Saved, roll: Options) => Promise<{crew: Sheet[], away: Sheet[]}>}
 */
export async function mustered(season, saved, roll) {
  const seats = Number(roll[season.counted_by]);
  const { crew, spares } = rosterOf(season, saved);
  const veterans = [...crew.map(({ sheet }) => sheet), ...ledgerOf(saved).away];
  const gone = numbersGone(season, roll);
  const all = [...veterans];
  const enlist = (/** @type {Sheet} */ sheet) => {
    const known = gone.includes(sheet.number) || all.some(({ number }) => number === sheet.number);
    if (sheet.kind === season.kind && !known) all.push(sheet);
  };
  spares.forEach(({ sheet }) => enlist(sheet));
  if (!(all.length >= seats)) {
    const plain = await api.roll({
      ...roll,
      [season.step]: "",
      [season.gone]: "",
      [season.counted_by]: Number.isInteger(seats)
        ? String(seats + gone.length)
        : roll[season.counted_by],
    });
    for (const sheet of plain.sheets)
      enlist(plain.seed === saved.seed ? sheet : withOwnSeed(sheet, plain));
  }
  return {
    crew: all.slice(0, seats),
    away: veterans.slice(seats).map((sheet) => withOwnSeed(sheet, saved)),
  };
}

/**
 * A sheet that the user has changed or kept follows no option, so each field that depends on the
 * crew is worked out again by itself. The program refuses one that would come out the same.
 * @type {(season: Season, saved: Saved, roll: Roll, made: Made) => Promise<Sheet>}
 */
export async function withCrewsFields({ follows }, saved, roll, { sheet, origin }) {
  const paths = follows
    .filter(({ kind }) => kind === sheet.kind)
    .flatMap(({ each, field }) => stemsOf(sheet, each).map((stem) => stem + field))
    .filter((path) => !same(valueAt(sheet, path), valueAt(origin, path)));
  const holds = ["_kept", "_locks"];
  const free = holds.reduce((result, key) => withKey(result, key, undefined), sheet);
  let now = free;
  for (const field of paths) {
    const reply = await api
      .reroll({ ...saved, sheets: [now] }, roll, [{ place: 1, field }])
      .catch(api.refusal);
    if (!(reply instanceof api.Refusal)) now = reply.sheets[0];
  }
  return now === free
    ? sheet
    : holds.reduce((result, key) => withKey(result, key, sheet[key]), now);
}
