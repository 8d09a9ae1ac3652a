// Who plays in a season, and the fields that follow from them.
import * as api from "./api.js";
import { ledgerOf, numbersGone, rosterOf, withOwnSeed } from "./season.js";
import { same } from "./sheet.js";

/**
 * As many as the options ask for: the crew, those who were away, the spares, and then newcomers.
 * Whoever has no seat is away until there is one.
 * @type {(season: Season, saved: Saved, roll: Options) => Promise<{crew: Sheet[], away: Sheet[]}>}
 */
export async function seated(season, saved, roll) {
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
 * The sheets, with those that the user has changed or kept brought up to date with the crew.
 * @type {(season: Season, desk: Desk, roll: Roll) => Promise<Sheet[]>}
 */
export async function followingCrew({ kind, option }, { saved, origins }, roll) {
  const { format, seed } = saved;
  const sheets = saved.sheets.filter(
    (sheet, index) => sheet.kind !== kind && !same(sheet, origins[index]),
  );
  if (sheets.length === 0 || !roll[option]) return saved.sheets;
  const reply = await api.follow({ format, seed, sheets }, roll, option);
  return saved.sheets.map((sheet) => reply.sheets[sheets.indexOf(sheet)] ?? sheet);
}
