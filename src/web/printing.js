// The print options: which tabs share them, and how they travel with the sheets.
import { isPartial } from "./fields.js";

/** The tab of a saved file that was opened. No recipe is likely to have its name. */
export const fileTab = "saved file";
/** The same, for the sheets of a link. */
export const linkTab = "shared link";
export const broughtTabs = [fileTab, linkTab];

/** @type {(tab: string) => boolean} Whether its sheets came from elsewhere, and not from a seed. */
export const isBrought = (tab) => broughtTabs.includes(tab);

/** These suit only some sheets, so each tab has its own. */
const unshared = ["layout", "landscape", "duplex", "fillable", "gap", "fold", "grid"];

/** @type {(options: Options) => Options} */
export const withoutBlanks = (options) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ""));

/** @type {(options: Options) => Options} Those that suit any sheets. */
export const commonOptions = (options) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !unshared.includes(name)));

/** @type {(menu: Menu, name: string) => OptionSpec | undefined} */
export const optionNamed = (menu, name) =>
  [...menu.print, ...[...menu.kinds, ...menu.bundles].flatMap(({ options }) => options)].find(
    (option) => option.name === name,
  );

/** @type {(menu: Menu) => Options} */
export const usualPrint = (menu) => ({
  paper: menu.paper,
  theme: String(optionNamed(menu, "theme")?.default),
});

/**
 * The options of the open tab. A file shares none, so that it prints as it was saved.
 * @type {(state: State) => Options}
 */
export function printOf({ tab, print, desks }) {
  const { sheets } = desks[tab].saved;
  return {
    ...(isBrought(tab) ? {} : print),
    ...desks[tab].print,
    ...(sheets.every(isPartial) && { layout: String(sheets[0]._only) }),
  };
}

/** @type {(state: State, tab: string) => Desk | undefined} */
export const deskAt = ({ desks }, tab) => (Object.hasOwn(desks, tab) ? desks[tab] : undefined);

/** @type {(state: State, desk: Desk, tab?: string) => State} */
export const withDesk = (state, desk, tab = state.tab) => ({
  ...state,
  tab,
  desks: { ...state.desks, [tab]: desk },
});

/**
 * An empty value unsets its option.
 * @type {(state: State, options: Options) => State}
 */
export const withPrint = (state, options) =>
  Object.entries(options).reduce((result, [name, value]) => {
    const desk = result.desks[result.tab];
    return isBrought(result.tab) || unshared.includes(name)
      ? withDesk(result, { ...desk, print: withoutBlanks({ ...desk.print, [name]: value }) })
      : { ...result, print: withoutBlanks({ ...result.print, [name]: value }) };
  }, state);

/** @type {(option: OptionSpec | undefined, text: string) => Value} */
function typed(option, text) {
  if (option?.type === "flag") return text === "true";
  const numeric = option?.type === "integer" || option?.type === "number";
  return numeric && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** @type {(menu: Menu, options: Options) => Fields} As a saved file has them. */
export const typedOptions = (menu, options) =>
  Object.fromEntries(
    Object.entries(withoutBlanks(options)).map(([name, text]) => [
      name,
      typed(optionNamed(menu, name), text),
    ]),
  );

/**
 * The open tab as a saved file. Each format takes from `_print` the options that suit it.
 * @type {(menu: Menu, state: State, over?: Options) => Saved}
 */
export const savedOf = (menu, state, over = {}) => ({
  ...state.desks[state.tab].saved,
  _print: typedOptions(menu, { ...printOf(state), ...over }),
});

/**
 * Only those sheets, in the page's layout.
 * @type {(scene: Scene, page: Page, places: number[]) => Saved}
 */
export function excerptOf({ menu, state }, page, places) {
  const { format, seed, sheets, _print } = savedOf(menu, state, { layout: page.layout });
  return { format, seed, _print, sheets: places.map((place) => sheets[place - 1]) };
}

/**
 * How to ask for one page. Where packed pieces lie depends on all the others.
 * @type {(scene: Scene, page: Page, places?: number[]) => OnePage}
 */
export const onePage = (scene, page, places = page.places) =>
  page.packed
    ? { saved: savedOf(scene.menu, scene.state), page: scene.pages.indexOf(page) + 1 }
    : { saved: excerptOf(scene, page, places) };
