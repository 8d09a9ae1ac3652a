// Makes a tab ready to show, whatever has become of the packs since it was last open.
import * as api from "./api.js";
import { dealt, madeOn, redealt, usualRoll } from "./dealing.js";
import { spoken } from "./dom.js";
import {
  deskAt,
  isBrought,
  optionNamed,
  printOf,
  savedOf,
  usualPrint,
  withDesk,
  withPrint,
} from "./printing.js";
import { same } from "./sheet.js";

const forPdf = ["backend", "fillable", "cmyk", "bleed", "crop-marks"];

/** @type {{key: string, pages: Page[]}} The pages that were last listed, and all that they depend on. */
let listed = { key: "", pages: [] };

/** @type {(menu: Menu, state: State) => Promise<Page[]>} */
export async function pagesOf(menu, state) {
  const saved = savedOf(menu, state);
  const sheets = saved.sheets.map(({ kind, number }) => [kind, number]);
  const key = JSON.stringify([menu.stamp, { ...saved, sheets }]);
  // These are asked for outright, so that a clash is refused rather than passed over.
  const firm = Object.entries(printOf(state)).filter(([name]) => forPdf.includes(name));
  if (key !== listed.key) listed = { key, ...(await api.pages(saved, Object.fromEntries(firm))) };
  return listed.pages;
}

/** @type {(menu: Menu, state: State, name: string, value: string) => Promise<Outcome>} */
export async function setPrint(menu, old, name, value) {
  const state = withPrint(old, { [name]: value });
  const idle =
    name === "duplex" && value && !(await pagesOf(menu, state)).some(({ backs }) => backs);
  return { state, said: idle ? "These pages have no backs. Cards do." : "" };
}

/** @type {(menu: Menu) => State} */
export const emptyState = (menu) => ({ tab: "", print: usualPrint(menu), desks: {} });

/**
 * Another game may now be at this address, and need its own theme.
 * @type {(menu: Menu, state: State) => State}
 */
export function inThisGame(menu, state) {
  const { theme } = usualPrint(menu);
  const print = (state.usualTheme ?? theme) === theme ? state.print : { ...state.print, theme };
  return { ...state, print, usualTheme: theme };
}

/**
 * Falls back on the usual paper, and then on all the usual print options.
 * @type {(menu: Menu, state: State) => Promise<Opened>}
 */
async function printable(menu, state) {
  const refused = await pagesOf(menu, state).catch(api.refusal);
  if (!(refused instanceof api.Refusal)) return { state, said: "" };
  const unset = Object.fromEntries(Object.keys(printOf(state)).map((name) => [name, ""]));
  for (const fallback of [
    {
      state: withPrint(state, { paper: menu.paper }),
      said: `These pages need more room, so the paper is now ${spoken(menu.paper)}.`,
    },
    {
      state: withPrint(state, { ...unset, ...usualPrint(menu) }),
      said: "These pages cannot print as they were set to, so the print options are the usual ones.",
    },
  ]) {
    if (Array.isArray(await pagesOf(menu, fallback.state).catch(api.refusal))) return fallback;
  }
  throw refused;
}

/**
 * Rolls a desk from tables that have changed. If they cannot be rolled, it stays and tries again later.
 * @type {(menu: Menu, state: State) => Promise<Opened>}
 */
async function followed(menu, state) {
  const old = state.desks[state.tab];
  if (old.stamp === menu.stamp || isBrought(state.tab)) return { state, said: "" };
  const known = Object.entries(old.roll).filter(
    ([name]) => ["make", "count", "seed"].includes(name) || optionNamed(menu, name),
  );
  const made = madeOn(old);
  const result = await redealt(menu, old, Object.fromEntries(known), made).catch(api.refusal);
  if (result instanceof api.Refusal) return { state, said: "", mistake: result };
  const rolled = same(result.desk.saved, old.saved)
    ? "The pack changed."
    : "The pack changed, and the sheets have followed it.";
  const apart = made.length > 0 ? " What you rolled, typed or kept stays as it was." : "";
  return { state: withDesk(state, result.desk), said: rolled + apart };
}

/** @type {(menu: Menu, state: State, tab: string) => boolean} */
export const exists = (menu, state, tab) =>
  isBrought(tab)
    ? Object.hasOwn(state.desks, tab)
    : [...menu.kinds, ...menu.bundles].some(({ name }) => name === tab);

/**
 * A tab that has gone gives way to the first. Its desk is kept, in case it comes back.
 * @type {(menu: Menu, state: State, tab: string) => Promise<Opened>}
 */
export async function opened(menu, state, wanted) {
  const tab = exists(menu, state, wanted) ? wanted : menu.kinds[0].name;
  const gone = tab !== wanted && Object.hasOwn(state.desks, wanted);
  const desk = deskAt(state, tab) ?? (await dealt(menu, usualRoll(menu, tab), {})).desk;
  const current = await followed(menu, withDesk(state, desk, tab));
  const ready = await printable(menu, current.state);
  const said = [
    gone && `There is no “${spoken(wanted)}” now; its sheets come back if it does.`,
    current.said,
    ready.said,
  ];
  return { ...current, state: ready.state, said: said.filter(Boolean).join(" ") };
}
