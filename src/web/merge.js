// Carries a change of options or tables into a sheet that the user has worked on.
import { isRecord, overlap, valueAt } from "./fields.js";
import { locksOf, same, withKey } from "./sheet.js";

/** @type {(mine: Fields, now: Fields, choose: (key: string) => Value) => Fields} */
const byKey = (mine, now, choose) =>
  Object.fromEntries(
    Object.keys({ ...mine, ...now })
      .map((key) => [key, choose(key)])
      .filter(([, value]) => value !== undefined),
  );

/**
 * The program's record of the roll. Whatever it holds under a field's name goes with that field.
 * @type {(was: Value, mine: Value, now: Value, followed: Map<string, boolean>) => Value}
 */
function mergedRecord(was, mine, now, followed) {
  if (!isRecord(was) || !isRecord(mine) || !isRecord(now)) return same(was, mine) ? now : mine;
  return byKey(mine, now, (key) =>
    followed.has(key)
      ? (followed.get(key) ? now : mine)[key]
      : mergedRecord(was[key], mine[key], now[key], followed),
  );
}

/**
 * Each field, or entry of a list, follows unless the user has rolled, typed or locked it.
 * @param {Sheet} origin What the sheet's seed gave before the change.
 * @param {Sheet} sheet
 * @param {Sheet} fresh What its seed gives now.
 * @param {Value} [given] Values that may follow too, though they are not the origin's.
 * @returns {Carried}
 */
export function merged(origin, sheet, fresh, given = {}) {
  let resisted = false;
  /** @type {(path: string, was: Value, mine: Value, now: Value) => Value} */
  const choose = (path, was, mine, now) => {
    if (same(was, now) || same(mine, now)) return mine;
    const untouched = same(was, mine) || same(valueAt(given, path), mine);
    if (untouched && !locksOf(sheet).some((lock) => overlap(lock, path))) return now;
    const lists = Array.isArray(was) && Array.isArray(mine) && Array.isArray(now);
    if (lists && was.length === now.length && !path.includes("."))
      return mine.map((entry, i) => choose(`${path}.${i + 1}`, was[i], entry, now[i]));
    resisted = true;
    return mine;
  };
  /** @type {Map<string, boolean>} */
  const followed = new Map();
  const { _roll, ...fields } = byKey(sheet, withKey(fresh, "_given", undefined), (key) => {
    if (key === "_roll") return sheet[key];
    const value = choose(key, origin[key], sheet[key], fresh[key]);
    if (!same(origin[key], fresh[key])) followed.set(key, !same(value, sheet[key]));
    return value;
  });
  // The fields of a sheet with pinned rolls tell one story, so all follow or none does.
  if (resisted && sheet.rolls) return { sheet, resisted };
  const record = _roll && { _roll: mergedRecord(origin._roll, _roll, fresh._roll, followed) };
  return { sheet: /** @type {Sheet} */ ({ ...fields, ...(record || {}) }), resisted };
}
