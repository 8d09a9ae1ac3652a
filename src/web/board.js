// The board between a season's nights: what is on offer, the crew, and those who have gone.
import * as api from "./api.js";
import { give, givenAs, retire, shareOut, takeBack } from "./between.js";
import {
  byId,
  fill,
  iconButton,
  isSecondClick,
  make,
  name,
  pressButton,
  selectOnFocus,
  show,
  spoken,
} from "./dom.js";
import { editor } from "./editor.js";
import { isRecord, valueAt } from "./fields.js";
import { paint } from "./painter.js";
import { optionNamed } from "./printing.js";
import { ledgerOf, nameOf, offersOf, purseOf, rosterOf, thingName, thingsOf } from "./season.js";

/** @typedef {{scene: Scene, season: Season, actions: Actions, crew: Member[], spares: Member[]}} Board */

/**
 * Each entry is rebuilt by itself, so that a choice half made in another stays.
 * @type {<T>(list: HTMLElement, entries: T[], showOne: (item: HTMLElement, entry: T, id: string) => void) => void}
 */
function showEach(list, entries, showOne) {
  fill(list, entries.length, () => entries.map(() => make("li")));
  entries.forEach((entry, index) =>
    showOne(/** @type {HTMLElement} */ (list.children[index]), entry, `${list.id}-${index}`),
  );
}

/** @type {(season: Season, thing: Value) => HTMLElement} */
function thingOf({ tells }, thing) {
  const told = tells.flatMap((path) => {
    const value = valueAt(thing, path) ?? "";
    return isRecord(value)
      ? Object.entries(value).map(([key, each]) => `${spoken(key)}\u00a0${each}`)
      : spoken(String(value)) || [];
  });
  return make(
    "div",
    { class: "thing" },
    make("b", {}, thingName(thing)),
    make("span", { class: "caption" }, told.join(" · ")),
  );
}

/** @type {WeakMap<Sheet, Promise<{pictures: Picture[]}>>} */
const portraits = new WeakMap();

/** @type {(board: Board, item: HTMLElement, sheet: Sheet) => Promise<void>} */
async function showPortrait({ scene, season }, item, sheet) {
  const canvas = item.querySelector("canvas");
  if (!canvas) return;
  const { format, seed } = scene.desk.saved;
  const alone = { format, seed, sheets: [sheet] };
  const asked =
    portraits.get(sheet) ??
    api.pictures(alone, 1, season.named_by, [nameOf(season, sheet)], season.picture);
  portraits.set(sheet, asked);
  // The name beside it says who this is, so a picture that fails is only tried again later.
  const reply = await asked.catch(() => void portraits.delete(sheet));
  if (reply) paint(canvas, reply.pictures[0], "");
}

/** @type {(season: Season) => HTMLElement | false} */
const portrait = ({ picture }) => Boolean(picture) && make("canvas", { "aria-hidden": true });

/** @type {(board: Board, offer: Offer, id: string) => HTMLElement} */
function handOver({ scene, season, actions, crew }, offer, id) {
  const what = thingName(offer.thing);
  const given = givenAs(scene.desk, offer.key);
  if (given) {
    const back = pressButton(`${id}-act`, "plain", "Take back", () =>
      actions.apply((_, desk) => takeBack(season, desk, offer)),
    );
    name(back, `Take back ${what}`);
    const cost = given.price ? `, for ${given.price}` : "";
    return make(
      "div",
      { class: "deal" },
      make("span", { class: "done" }, `To ${given.to}${cost}`),
      back,
    );
  }
  const who = make(
    "select",
    { id: `${id}-who`, "aria-label": `Who gets ${what}` },
    make("option", { value: "" }, "Who gets it?"),
    ...crew.map(({ sheet, name }) => make("option", { value: sheet.number }, name)),
  );
  const price =
    offer.price !== undefined &&
    selectOnFocus(
      make("input", {
        type: "number",
        min: 0,
        value: offer.price,
        "aria-label": `Price of ${what}`,
      }),
    );
  const verb = price ? "Buy" : "Give";
  const button = pressButton(`${id}-act`, "inked", verb, () => {
    const [number, cost] = [Number(who.value), price ? Number(price.value || NaN) : 0];
    actions.apply((_, desk) => give(season, desk, offer, number, cost));
  });
  name(button, `${verb} ${what}`);
  const priced = price && make("label", { class: "caption" }, "Price ", price);
  return make("div", { class: "deal" }, priced, who, button);
}

/** @type {(board: Board, offer: Offer, id: string) => HTMLElement} */
function spoils({ scene, season, actions }, offer, id) {
  const amount = `${offer.share} ${season.gifts.purse}`;
  const button = pressButton(`${id}-share`, "inked", "Share out", () =>
    actions.apply((_, desk) => shareOut(season, desk, offer)),
  );
  name(button, `Share out the ${amount} from ${offer.from}`);
  const done = make("span", { id: button.id, class: "done", tabindex: -1 }, "Shared out");
  return make(
    "div",
    { class: "deal spoils" },
    make("b", {}, amount),
    givenAs(scene.desk, offer.shareKey) ? done : button,
  );
}

/** @type {(board: Board, item: HTMLElement, offer: Offer, id: string) => void} */
function showOffer(board, item, offer, id) {
  const { scene, season, crew } = board;
  const dealings = [offer.key, offer.shareKey].map((key) => givenAs(scene.desk, key));
  const names = crew.map(({ sheet, name }) => [sheet.number, name]);
  fill(item, offer, () => [
    Boolean(offer.from) && make("span", { class: "label" }, offer.from),
    thingOf(season, offer.thing),
    make("div"),
    make("div"),
  ]);
  const [deal, share] = /** @type {HTMLElement[]} */ ([...item.children].slice(-2));
  fill(deal, [season, dealings[0], names], () => [handOver(board, offer, id)]);
  fill(share, [season, dealings[1]], () => (offer.share ? [spoils(board, offer, id)] : []));
}

/** @type {(board: Board, member: Member, id: string) => HTMLElement} */
function farewell({ season, actions, spares }, { sheet, name }, id) {
  const { words } = season;
  const choices = spares.map((spare) =>
    pressButton("", "inked", `Bring in ${spare.name}`, () => {
      // The focus then stays on the card, which is the newcomer's.
      byId(`${id}-retire`).focus();
      actions.apply((menu, desk) => retire(menu, season, desk, sheet.number, spare.sheet.number));
    }),
  );
  return make(
    "details",
    {},
    make("summary", { id: `${id}-retire`, "aria-label": `${words.retire} ${name}` }, words.retire),
    make("p", { class: "aside" }, spares.length > 0 ? words.replacement : words.no_spares),
    ...choices,
  );
}

/** @type {(board: Board, member: Member, id: string) => HTMLElement} */
function belongings({ season, actions }, { sheet, place, name }, id) {
  const things = thingsOf(season, sheet).map((thing, index) =>
    make(
      "li",
      {},
      thingOf(season, thing),
      iconButton(`${id}-drop-${index}`, "cross", `Drop ${name}’s ${thingName(thing)}`, (event) => {
        if (!isSecondClick(event)) actions.remove(place, `${season.gifts.into}.${index + 1}`);
      }),
    ),
  );
  return make("ul", { class: "things" }, ...things);
}

/** @type {(board: Board, item: HTMLElement, member: Member, id: string) => void} */
function showMember(board, item, member, id) {
  const { scene, season, actions, spares } = board;
  const { sheet, place } = member;
  const { purse } = season.gifts;
  const purseBox = (/** @type {string} */ field) => {
    const box = Object.assign(editor(scene, place, field, actions), { id: `${id}-purse` });
    name(box, `${member.name}’s ${field}`);
    return make("label", { class: "caption" }, `${spoken(field)} `, box);
  };
  const others = spares.map((spare) => [spare.sheet.number, spare.name]);
  const own = [scene.desk.saved.seed, place, sheet.number, member.name, thingsOf(season, sheet)];
  fill(item, [season, own, others], () => [
    make(
      "div",
      { class: "who" },
      portrait(season),
      make("div", {}, make("h3", {}, member.name), purse ? purseBox(purse) : false),
    ),
    belongings(board, member, id),
    farewell(board, member, id),
  ]);
  if (purse) {
    const box = /** @type {HTMLInputElement} */ (byId(`${id}-purse`));
    box.defaultValue = String(purseOf(season, sheet));
    show(box, box.defaultValue);
  }
  showPortrait(board, item, sheet);
}

/** @type {(id: string, heading: string, hint?: string) => HTMLElement} */
const section = (id, heading, hint) =>
  make(
    "section",
    { "aria-label": heading },
    make("h2", {}, heading),
    hint ? make("p", { class: "aside" }, hint) : false,
    make("ul", { id }),
  );

/** @type {(scene: Scene, season: Season, actions: Actions) => void} */
export function showBoard(scene, season, actions) {
  const { saved } = scene.desk;
  const board = { scene, season, actions, ...rosterOf(season, saved) };
  const { words, gifts } = season;
  fill(byId("board"), season, () => [
    make(
      "div",
      { class: "offers" },
      ...gifts.from.map(({ kind, label, hint }, index) =>
        section(`offers-${index}`, label ?? spoken(kind), hint),
      ),
    ),
    make("div", {}, section("crew", words.crew, words.crew_hint), section("gone", words.gone)),
  ]);
  gifts.from.forEach((source, index) =>
    showEach(byId(`offers-${index}`), offersOf(saved, source), (item, offer, id) =>
      showOffer(board, item, offer, id),
    ),
  );
  showEach(byId("crew"), board.crew, (item, member, id) => showMember(board, item, member, id));
  const label = optionNamed(scene.menu, season.step)?.label;
  showEach(byId("gone"), ledgerOf(saved).gone, (item, { step, sheet }) => {
    fill(item, [step, sheet], () => [
      portrait(season),
      make("b", {}, nameOf(season, sheet)),
      make("span", { class: "caption" }, `${label} ${step}`),
    ]);
    showPortrait(board, item, sheet);
  });
}
