// What can be done to a tab's sheets. Each gives a new desk, and leaves the old one for undo.
import * as api from "./api.js";
import { originsOf } from "./dealing.js";
import { labelOf, rowHolding, rowsOf } from "./fields.js";
import { rollOf } from "./season.js";
import { isKept, isStopped, locked, locksWithout, same, withLocks } from "./sheet.js";
import { counted, explained, notesOn } from "./wording.js";

/** @type {(desk: Desk, places: number[], change: (sheet: Sheet, place: number) => Sheet) => Desk} */
export function withSheets(desk, places, change) {
  const sheets = desk.saved.sheets.map((sheet, index) =>
    places.includes(index + 1) ? change(sheet, index + 1) : sheet,
  );
  return { ...desk, saved: { ...desk.saved, sheets } };
}

/**
 * Locks a field of those sheets or, with none, keeps them.
 * @type {(menu: Menu, desk: Desk, places: number[], path: string, on: boolean) => Outcome}
 */
export function lock(menu, desk, places, path, on) {
  const sheets = places.length > 1 ? counted(places.length, "sheet") : "the sheet";
  const label = labelOf(menu, desk.saved.sheets[places[0] - 1], path);
  const stuck = (/** @type {number} */ place) =>
    isStopped(locked(desk.saved.sheets[place - 1], path, false), path);
  const still = !on && places.some(stuck) ? " A sheet that is kept holds it still." : "";
  const [done, undone] = path
    ? [`Locked “${label}”.`, `Unlocked “${label}”.`]
    : [`Kept ${sheets}.`, `No longer keeping ${sheets}.`];
  return {
    desk: withSheets(desk, places, (sheet) => locked(sheet, path, on)),
    said: on ? done : undone + still,
  };
}

/**
 * An edit locks its row, so that the next roll does not sweep it away.
 * @type {(menu: Menu, desk: Desk, at: Target, value: Value) => Promise<Outcome>}
 */
export async function edit(menu, desk, { seed, place, path }, value) {
  if (seed !== desk.saved.seed)
    throw new api.Refusal(`“${value}” was typed on a sheet that is no longer here`);
  const {
    sheets: [sheet],
    notes,
  } = await api.set(desk.saved, place, path, value);
  const row = rowHolding(rowsOf(menu, sheet), path);
  return {
    desk: withSheets(desk, [place], () => locked(sheet, row?.path ?? path, true)),
    said: "Changed, and locked so that a roll leaves it alone.",
    notes: notesOn(menu, sheet, notes),
  };
}

/** @type {(menu: Menu, desk: Desk, place: number, path: string) => Promise<Outcome>} */
export async function remove(menu, desk, place, path) {
  const old = desk.saved.sheets[place - 1];
  const {
    sheets: [sheet],
    notes,
  } = await api.set(desk.saved, place, path, null);
  return {
    desk: withSheets(desk, [place], () => withLocks(sheet, locksWithout(old, path))),
    said: `Removed “${labelOf(menu, old, path)}”.`,
    notes: notesOn(menu, sheet, notes),
  };
}

/**
 * Sheets that are rolled together are dealt as a party. If that is refused, each is tried by
 * itself, so that one which cannot change does not stop the others.
 * @type {(menu: Menu, desk: Desk, places: number[], field: string) => Promise<{desk: Desk, notes: Note[]}>}
 */
async function rolledAnew(menu, desk, places, field) {
  const sheet = desk.saved.sheets[places[0] - 1];
  const reply = await api
    .reroll(
      desk.saved,
      rollOf(menu, desk),
      places.map((place) => ({ place, field })),
    )
    .catch(api.refusal);
  if (!(reply instanceof api.Refusal))
    return {
      desk: withSheets(desk, places, (_, place) => reply.sheets[places.indexOf(place)]),
      notes: notesOn(menu, sheet, reply.notes),
    };
  if (places.length === 1) return { desk, notes: [{ words: explained(reply, menu, sheet) }] };
  const notes = [];
  for (const place of places) {
    const one = await rolledAnew(menu, desk, [place], field);
    desk = one.desk;
    notes.push(...one.notes);
  }
  return { desk, notes };
}

/**
 * Rolls one field of those sheets or, with none, all that is not locked.
 * @type {(menu: Menu, desk: Desk, places: number[], field: string) => Promise<Outcome>}
 */
export async function reroll(menu, old, places, field) {
  const sheetAt = (/** @type {number} */ place) => old.saved.sheets[place - 1];
  const free = places.filter((place) => !isStopped(sheetAt(place), field));
  if (free.length === 0) {
    const why = places.map(sheetAt).some(isKept) ? "kept" : "locked";
    return { said: `That is ${why}. Open its padlock to roll it again.` };
  }
  const { desk, notes } = await rolledAnew(menu, old, free, field);
  const changed = free.filter(
    (place) => !same(desk.saved.sheets[place - 1], sheetAt(place)),
  ).length;
  if (changed === 0) throw new api.Refusal(notes[0]?.words ?? "nothing came out differently");
  return {
    desk: field ? desk : { ...desk, origins: await originsOf(menu, desk) },
    said: changed < places.length ? `Rerolled ${changed} of ${places.length}.` : "Rerolled.",
    notes,
  };
}
