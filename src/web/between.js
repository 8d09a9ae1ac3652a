// What is done between a season's nights. Each gives a new desk, and leaves the old one for undo.
import * as api from "./api.js";
import { dealt, madeOn, redealt, setOption, usualRoll } from "./dealing.js";
import { withSheets } from "./desk.js";
import { deskAt, withDesk } from "./printing.js";
import {
  ledgerOf,
  numbersGone,
  purseOf,
  rosterOf,
  seasonIn,
  thingName,
  thingsOf,
  withLedger,
  withOwnSeed,
} from "./season.js";
import { same } from "./sheet.js";
import { counted } from "./wording.js";

/** @type {(words: string) => Outcome} It shows wherever the page is scrolled to. */
const declined = (words) => ({ notes: [{ words }] });

/** @type {(desk: Desk, place: number, changes: Change[]) => Promise<Desk>} */
async function changed(desk, place, changes) {
  if (changes.length === 0) return desk;
  const reply = await api.setAll(desk.saved, place, changes);
  return withSheets(desk, [place], () => reply.sheets[0]);
}

/** @type {(season: Season, sheet: Sheet, amount: number) => Change[]} */
const paid = (season, sheet, amount) =>
  amount ? [{ field: season.gifts.purse ?? "", value: purseOf(season, sheet) + amount }] : [];

/** @type {(season: Season, desk: Desk, number: number) => Member | undefined} */
const memberOf = (season, desk, number) =>
  rosterOf(season, desk.saved).crew.find(({ sheet }) => sheet.number === number);

/** @type {(desk: Desk, key: string) => Given | undefined} */
export const givenAs = (desk, key) => ledgerOf(desk.saved).given.find((each) => each.key === key);

/** @type {(desk: Desk, given: Given) => Desk} */
const noted = (desk, given) => withLedger(desk, { given: [...ledgerOf(desk.saved).given, given] });

/** @type {(season: Season, desk: Desk, offer: Offer, number: number, price: number) => Promise<Outcome>} */
export async function give(season, desk, { key, thing }, number, price) {
  const member = memberOf(season, desk, number);
  if (givenAs(desk, key)) return {};
  if (!member) return declined(`Choose who gets ${thingName(thing)}.`);
  if (!Number.isSafeInteger(price) || price < 0) return declined("A price is a whole number.");
  const { sheet, place, name } = member;
  const { into, most, purse } = season.gifts;
  const held = thingsOf(season, sheet).length;
  if (held >= most) return declined(`${name} holds ${counted(held, "thing")}. Drop one first.`);
  if (price > 0 && price > purseOf(season, sheet))
    return declined(
      `${name} has ${purseOf(season, sheet)} ${purse}, and ${thingName(thing)} costs ${price}. Change either number first.`,
    );
  const richer = await changed(desk, place, [
    { field: `${into}.${held + 1}`, value: thing },
    ...paid(season, sheet, -price),
  ]);
  return {
    desk: noted(richer, { key, to: name, number, price }),
    said: `${name} has ${thingName(thing)}${price ? `, for ${price} ${purse}` : ""}.`,
  };
}

/**
 * From whoever was given it, or has had it from them since.
 * @type {(season: Season, desk: Desk, offer: Offer) => Promise<Outcome>}
 */
export async function takeBack(season, desk, { key, thing }) {
  const given = givenAs(desk, key);
  if (!given) return {};
  const rest = withLedger(desk, {
    given: ledgerOf(desk.saved).given.filter((each) => each !== given),
  });
  const holder = memberOf(season, desk, given.number);
  const names = holder ? thingsOf(season, holder.sheet).map(thingName) : [];
  const entry = names.lastIndexOf(thingName(thing)) + 1;
  if (!holder || entry === 0)
    return { desk: rest, said: `${given.to} no longer had it. It is on offer again.` };
  return {
    desk: await changed(rest, holder.place, [
      { field: `${season.gifts.into}.${entry}`, value: null },
      ...paid(season, holder.sheet, given.price),
    ]),
    said: `Took ${thingName(thing)} back from ${holder.name}.`,
  };
}

/**
 * Evenly, with any odd coins to the poorest.
 * @type {(season: Season, desk: Desk, offer: Offer) => Promise<Outcome>}
 */
export async function shareOut(season, desk, { shareKey: key, share = 0 }) {
  const { crew } = rosterOf(season, desk.saved);
  if (givenAs(desk, key)) return {};
  if (crew.length === 0) return declined("There is nobody to share it among.");
  crew.sort((a, b) => purseOf(season, a.sheet) - purseOf(season, b.sheet));
  for (const [rank, { sheet, place }] of crew.entries())
    desk = await changed(desk, place, paid(season, sheet, Math.ceil((share - rank) / crew.length)));
  return {
    desk: noted(desk, { key, to: "", number: 0, price: 0 }),
    said: `Shared ${share} ${season.gifts.purse} among ${crew.length}.`,
  };
}

/**
 * The spare takes the seat, and the things. Where hands are too few, its own are left first.
 * @type {(menu: Menu, season: Season, desk: Desk, number: number, spare: number) => Promise<Outcome>}
 */
export async function retire(menu, season, desk, number, spare) {
  const old = memberOf(season, desk, number);
  const heir = rosterOf(season, desk.saved).spares.find(({ sheet }) => sheet.number === spare);
  if (!old || !heir) return {};
  const { into, most } = season.gifts;
  const left = season.inherits ? thingsOf(season, old.sheet).slice(0, most) : [];
  const own = thingsOf(season, heir.sheet);
  const kept = Math.min(own.length, most - left.length);
  const dropped = own.slice(kept);
  const ready = await changed(desk, heir.place, [
    ...dropped.map(() => ({ field: `${into}.${kept + 1}`, value: null })),
    ...left.map((value, index) => ({ field: `${into}.${kept + index + 1}`, value })),
    ...Object.entries(season.recruit).map(([field, value]) => ({ field, value })),
  ]);
  const { crew, gone, given } = ledgerOf(desk.saved);
  const next = withLedger(ready, {
    crew: crew.map((each) => (each === number ? spare : each)),
    gone: [...gone, { step: desk.roll[season.step], sheet: withOwnSeed(old.sheet, desk.saved) }],
    given: given.map((each) =>
      season.inherits && each.number === number ? { ...each, to: heir.name, number: spare } : each,
    ),
  });
  const numbers = [...numbersGone(season, desk.roll), number].join(",");
  const things = left.length > 0 ? `, and ${counted(left.length, "thing")}` : "";
  const lost =
    dropped.length > 0 ? ` There was no room for ${dropped.map(thingName).join(" or ")}.` : "";
  return {
    desk: (await setOption(menu, next, season.gone, numbers)).desk,
    said: `${heir.name} takes the place of ${old.name}${things}.${lost}`,
  };
}

/** @type {(menu: Menu, season: Season, desk: Desk) => Promise<Outcome>} */
export async function endSeason(menu, season, { roll, print }) {
  const plain = Object.entries(roll).filter(([name]) => ![season.step, season.gone].includes(name));
  const { desk } = await dealt(menu, Object.fromEntries(plain), print);
  return { desk, said: "The season is over. Undo brings it back." };
}

/**
 * Turns to the tab of what the group keeps, with the seed and options of this season.
 * @type {(menu: Menu, tab: string, desk: Desk, state: State) => Promise<Outcome>}
 */
export async function openKeepsakes(menu, tab, desk, state) {
  const usual = usualRoll(menu, tab);
  const shared = Object.entries(desk.roll).filter(([name]) => name !== "make" && name in usual);
  const roll = { ...usual, ...Object.fromEntries(shared), seed: desk.saved.seed };
  const old = deskAt(state, tab);
  const made = old?.saved.seed === roll.seed ? madeOn(old) : [];
  return { state: withDesk(state, (await dealt(menu, roll, old?.print ?? {}, made)).desk, tab) };
}

/**
 * Rolls the night again if the crew is no longer the one that it was rolled for.
 * @type {(menu: Menu, desk: Desk) => Promise<Desk>}
 */
export async function forItsCrew(menu, desk) {
  const season = seasonIn(menu, desk.roll);
  const crew = season ? rosterOf(season, desk.saved).crew : [];
  return crew.every(({ sheet, place }) => same(sheet, desk.origins[place - 1]))
    ? desk
    : (await redealt(menu, desk, desk.roll, madeOn(desk))).desk;
}
