// Opens what an address or a link asks for, as far as it can be done, and beside the visitor's own work.
import { checksumIn, checksumOf, hasWork, readAddress, searchOf } from "./address.js";
import * as api from "./api.js";
import { madeOn, redealt, usualRoll } from "./dealing.js";
import { deskOf, optionsIn } from "./files.js";
import { contentsOf, holdsSheets } from "./link.js";
import { deskAt, isBrought, linkTab, optionNamed, withDesk, withPrint } from "./printing.js";
import { seasonIn } from "./season.js";
import { resumed } from "./season_file.js";
import { same } from "./sheet.js";
import { exists, opened, pagesOf } from "./tabs.js";
import { explained, worded } from "./wording.js";

/** @type {(name: string, value: string, why: string) => string} */
const leftOut = (name, value, why) =>
  `“${name}=${value.length > 40 ? `${value.slice(0, 40)}…` : value}” was left out: ${why}`;

/**
 * Tries the options one more at a time, and names those that are refused.
 * @type {(menu: Menu, options: Options, attempt: (some: Options) => Promise<unknown>) => Promise<{usable: Options, problems: string[]}>}
 */
async function sifted(menu, options, attempt) {
  /** @type {Options} */
  const usable = {};
  /** @type {Map<string, string>} */
  const problems = new Map();
  // Twice, since one may need another that comes after it.
  for (const [name, value] of [...Object.entries(options), ...Object.entries(options)]) {
    if (name in usable) continue;
    const result = await attempt({ ...usable, [name]: value }).catch(api.refusal);
    if (result instanceof api.Refusal) {
      problems.set(name, leftOut(name, value, explained(result, menu)));
    } else {
      usable[name] = value;
      problems.delete(name);
    }
  }
  return { usable, problems: [...problems.values()] };
}

/**
 * Opens the state's tab with those of the print options that suit it.
 * @type {(menu: Menu, state: State, print: Options) => Promise<Arrival>}
 */
async function printing(menu, state, print) {
  const wished = withPrint(state, print);
  if (Array.isArray(await pagesOf(menu, wished).catch(api.refusal)))
    return { ...(await opened(menu, wished, state.tab)), problems: [] };
  const plain = await opened(menu, state, state.tab);
  const { usable, problems } = await sifted(menu, print, (some) =>
    pagesOf(menu, withPrint(plain.state, some)),
  );
  return { ...plain, state: withPrint(plain.state, usable), problems };
}

/** @type {(arrival: Arrival, said: string, problems?: string[]) => Arrival} */
const saying = (arrival, said, problems = []) => ({
  ...arrival,
  said: `${said} ${arrival.said}`.trim(),
  problems: [...problems, ...arrival.problems],
});

/** @type {(menu: Menu, state: State, tab?: string) => Promise<Arrival>} */
const storedWork = async (menu, state, tab = state.tab) => ({
  ...(await opened(menu, state, tab)),
  problems: [],
});

/** @type {(menu: Menu, tab: string, roll: Options) => Promise<{desk: Desk, problems: string[]}>} */
async function rolledFrom(menu, tab, roll) {
  const attempt = (/** @type {Options} */ some) =>
    redealt(menu, undefined, { ...usualRoll(menu, tab), ...some }, []);
  const whole = await attempt(roll).catch(api.refusal);
  if (!(whole instanceof api.Refusal)) return { desk: whole.desk, problems: [] };
  const { usable, problems } = await sifted(menu, roll, attempt);
  return { desk: (await attempt(usable)).desk, problems };
}

/**
 * An address that asks for nothing new opens the stored work. Any other is rolled, as a step to undo.
 * @type {(menu: Menu, state: State, tab: string, roll: Options, print: Options) => Promise<Arrival>}
 */
async function rolledOrStored(menu, state, tab, roll, print) {
  const old = deskAt(state, tab);
  if (old && Object.entries(roll).every(([name, value]) => old.roll[name] === value))
    return printing(menu, { ...state, tab }, print);
  // An older address of the same season, such as a bookmark, only turns to its step.
  const season = old && old.roll.seed === roll.seed ? seasonIn(menu, old.roll) : undefined;
  if (old && season) {
    const step = roll[season.step] || old.roll[season.step];
    const turn = { ...old.roll, [season.step]: step };
    const turned = await redealt(menu, old, turn, madeOn(old)).catch(api.refusal);
    const refused = turned instanceof api.Refusal;
    return saying(
      {
        ...(await printing(menu, withDesk(state, refused ? old : turned.desk, tab), print)),
        isStep: true,
      },
      "This is the season that you have under way.",
      refused ? [leftOut(season.step, step, explained(turned, menu))] : [],
    );
  }
  const { desk, problems } = await rolledFrom(menu, tab, roll);
  return saying(
    { ...(await printing(menu, withDesk(state, desk, tab), print)), isStep: true },
    old && hasWork(menu, old) ? "Rolled from the address. Undo brings back your sheets." : "",
    problems,
  );
}

/** @type {(menu: Menu, state: State, search: string) => Promise<Arrival>} */
async function atSearch(menu, state, search) {
  const { make, roll, print } = readAddress(menu, search);
  if (isBrought(make)) return storedWork(menu, state, deskAt(state, make) ? make : state.tab);
  if (!make && Object.keys({ ...roll, ...print }).length === 0) return storedWork(menu, state);
  const tab = exists(menu, state, make) ? make : menu.kinds[0].name;
  if (deskAt(state, make) && searchOf({ ...state, tab: make }) === search)
    return storedWork(menu, state, make);
  const problems =
    make && make !== tab ? [leftOut("make", make, "this game has no such sheets")] : [];
  return saying(await rolledOrStored(menu, state, tab, roll, print), "", problems);
}

/** @type {(menu: Menu, hash: string) => Promise<{desk: Desk, print: Options}>} */
async function broughtBy(menu, hash) {
  const contents = await contentsOf(hash, menu.most_bytes);
  const saved = await api.open("link.json", contents.text);
  const print = Object.entries(optionsIn(contents.print)).filter(
    ([name]) => optionNamed(menu, name)?.prints,
  );
  return { desk: deskOf(menu, saved, {}), print: Object.fromEntries(print) };
}

/**
 * The sheets get a tab of their own. A season carries on in its usual one, if that loses nothing.
 * @type {(menu: Menu, state: State, hash: string) => Promise<Arrival>}
 */
async function atLink(menu, state, hash) {
  const { desk, print } = await broughtBy(menu, hash);
  const resuming = await resumed(menu, desk).catch(api.refusal);
  const season = resuming instanceof api.Refusal ? undefined : resuming;
  const own = season && deskAt(state, season.roll.make);
  if (season && !(own && hasWork(menu, own))) {
    const arrival = await printing(menu, withDesk(state, season, season.roll.make), print);
    return saying({ ...arrival, isStep: true }, "Opened the link’s season.");
  }
  const arrival = await printing(menu, withDesk(state, desk, linkTab), print);
  const old = deskAt(state, linkTab);
  if (same(old?.saved, desk.saved)) return { ...arrival, link: hash };
  const said = season
    ? "Your own season is untouched. To carry on with this one instead, save it and open the file."
    : old
      ? "Undo brings back the sheets that were in this tab."
      : "";
  return saying({ ...arrival, isStep: true, link: hash }, `Opened the link. ${said}`.trim());
}

/** @type {(menu: Menu, error: api.Refusal) => string} */
const whyNotOpened = (menu, { diagnostic, message }) =>
  diagnostic
    ? `This link’s sheets cannot be opened here: ${worded({ ...diagnostic, file: "" }, menu)}`
    : message;

/** @type {(menu: Menu, state: State, address: {search: string, hash: string}) => Promise<Arrival>} */
export async function arrivedAt(menu, state, { search, hash }) {
  if (holdsSheets(hash)) {
    const arrival = await atLink(menu, state, hash).catch(api.refusal);
    return arrival instanceof api.Refusal
      ? saying(await storedWork(menu, state), "", [whyNotOpened(menu, arrival)])
      : arrival;
  }
  const arrival = await atSearch(menu, state, search);
  const { tab, desks } = arrival.state;
  const meant = checksumIn(hash);
  const stored = deskAt(state, tab);
  if (!meant) {
    const changed =
      !arrival.isStep && readAddress(menu, search).roll.seed && hasWork(menu, desks[tab]);
    return saying(arrival, changed ? "These are that seed’s sheets, with your changes." : "");
  }
  // Stored sheets may have followed a pack since, and are still the ones that were meant.
  const found = [desks[tab], !arrival.isStep && stored].some(
    (desk) => desk && checksumOf(desk) === meant,
  );
  const warning =
    "These are not the sheets that this address was copied from: an address leaves out rerolls, edits and files. A link from Share has them all.";
  return saying(arrival, "", found ? [] : [warning]);
}
