// The tabs, and the row of controls under them.
import { agreement } from "./dealing.js";
import { byId, fill, make, selectOnFocus, show, spoken } from "./dom.js";
import { isPartial } from "./fields.js";
import { broughtTabs, isBrought, linkTab, printOf } from "./printing.js";
import { seasonFor } from "./season.js";
import { ownLabels } from "./wording.js";

/**
 * @typedef {object} Control
 * @property {string} name The option that it sets.
 * @property {string} [sets] The option that it sets instead, where two controls share one.
 * @property {string} label
 * @property {string} [help]
 * @property {[value: string, label: string][]} [choices]
 * @property {Record<string, string | number>} [input] The attributes of its input, if it has no choices.
 * @property {string} [usual] What it shows until it is set.
 * @property {string} [shown] What it shows in place of its value.
 * @property {string[]} [suggestions]
 */

/** @type {(names: string[]) => [string, string][]} */
const choicesOf = (names) => names.map((name) => [name, spoken(name)]);

/** @type {(name: string, label: string, min: number, max: number) => Control} */
const counter = (name, label, min, max) => ({ name, label, input: { type: "number", min, max } });

/** @type {(option: OptionSpec) => Control} */
function bareControlOf({ name, label, type, choices, least, most, example, repeats, ...option }) {
  const usual = String(option.default ?? "");
  if (type === "flag") return { name, label, input: { type: "checkbox" } };
  if (choices.length > 0 && !repeats) {
    /** @type {[string, string][]} */
    const unset = usual ? [] : [["", type === "pin" ? "Any" : "As usual"]];
    return {
      name,
      label,
      usual,
      choices: [
        ...unset,
        ...choices.map(
          (each) => /** @type {[string, string]} */ ([each, type === "pin" ? each : spoken(each)]),
        ),
      ],
    };
  }
  const placeholder = example ? `such as ${example}` : "";
  const numeric = {
    type: "number",
    min: least ?? "",
    max: most ?? "",
    step: type === "number" ? "any" : 1,
  };
  const input = ["integer", "number"].includes(type)
    ? numeric
    : { type: "text", list: `list-${name}` };
  return { name, label, usual, input: { ...input, placeholder }, suggestions: choices };
}

/**
 * A pin says so where it is not true of every sheet. Choosing it afresh then makes it true.
 * @type {(option: OptionSpec, desk: Desk) => Control}
 */
function controlOf(option, desk) {
  const control = { ...bareControlOf(option), help: option.help };
  const asked = desk.roll[option.name];
  if (option.type !== "pin" || !asked || !control.choices) return control;
  const { all, agreeing } = agreement(desk, option.name);
  if (agreeing === all && option.choices.includes(asked)) return control;
  const words = agreeing < all ? `${asked} (${agreeing} of ${all})` : asked;
  return { ...control, shown: words, choices: [...control.choices, [words, words]] };
}

/**
 * The paper, if it is a size that was typed and not one of the list.
 * @type {(scene: Scene) => string}
 */
function typedPaper({ menu, state }) {
  const { paper = "" } = printOf(state);
  return menu.papers.includes(paper) ? "" : paper;
}

/** @type {Control} */
const paperSize = {
  name: "paper-size",
  sets: "paper",
  label: "Paper of any size",
  input: { type: "text", placeholder: "such as 6x9in" },
};

/** @param {Scene} scene */
function controlsOf(scene) {
  const { menu, desk } = scene;
  const { tab } = scene.state;
  const papers = [...menu.papers, typedPaper(scene)].filter(Boolean);
  const kinds = menu.kinds.filter(({ name }) =>
    desk.saved.sheets.some((sheet) => sheet.kind === name),
  );
  const bundle = menu.bundles.find(({ name }) => name === tab);
  const partial = desk.saved.sheets.every(isPartial);
  const layouts = kinds.length === 1 && !bundle && !partial ? kinds[0].layouts : [];
  const offered = partial ? [] : (bundle?.options ?? kinds.flatMap((kind) => kind.options));
  // A season's bar sets these, and its length means nothing until it starts.
  const season = seasonFor(menu, tab);
  const elsewhere = season
    ? [season.step, season.gone, desk.roll[season.step] ? "" : season.last]
    : [];
  const options = offered.filter(
    (option, index) =>
      option.type !== "sheets" &&
      !elsewhere.includes(option.name) &&
      offered.findIndex(({ name }) => name === option.name) === index &&
      !(isBrought(tab) && option.type === "pin"),
  );
  const rolled = !isBrought(tab);
  const count = counter("count", ownLabels.count, 1, menu.most_sheets);
  if (kinds[0]?.count === null) count.input = { ...count.input, placeholder: "all" };
  /** @type {Control[]} */
  const usual = [
    ...(rolled && !bundle ? [count] : []),
    ...(rolled
      ? [{ name: "seed", label: ownLabels.seed, input: { type: "text", spellcheck: "false" } }]
      : []),
    ...options.filter(({ group }) => !group).map((option) => controlOf(option, desk)),
    ...(layouts.length > 1
      ? [{ name: "layout", label: "Layout", usual: layouts[0], choices: choicesOf(layouts) }]
      : []),
    { name: "paper", label: "Paper", usual: menu.paper, choices: choicesOf(papers) },
    { name: "theme", label: "Theme", choices: choicesOf(menu.themes) },
  ];
  const folded = [
    ...options.filter(({ group }) => group),
    ...menu.print
      .filter(({ name }) => !["layout", "paper", "theme"].includes(name))
      .map((option) => ({ ...option, group: "Print options" })),
  ];
  const groups = [...new Set(folded.map(({ group }) => group))].map((label) => ({
    label,
    controls: folded
      .filter(({ group }) => group === label)
      .map((option) => controlOf(option, desk))
      .concat(label === "Print options" ? [paperSize] : []),
  }));
  return { usual, groups };
}

/** @type {(control: Control, actions: Actions) => HTMLElement} */
function labelled(
  { name, sets = name, label, help = "", choices, input, suggestions = [] },
  actions,
) {
  const id = `set-${name}`;
  const control = choices
    ? make("select", { id }, ...choices.map(([value, words]) => make("option", { value }, words)))
    : make("input", { id, autocomplete: "off", ...input });
  if (control instanceof HTMLInputElement && control.type === "number") selectOnFocus(control);
  control.addEventListener("change", () => {
    const ticked = control instanceof HTMLInputElement && control.checked;
    actions.set(sets, control.type === "checkbox" ? (ticked ? "true" : "") : control.value);
  });
  return make(
    "div",
    { class: "control", title: help },
    make("label", { class: "label", for: id }, label),
    control,
    suggestions.length > 0 &&
      make(
        "datalist",
        { id: `list-${name}` },
        ...suggestions.map((value) => make("option", { value })),
      ),
  );
}

/** @type {Set<string>} The labels of the groups that are unfolded. */
const unfolded = new Set();

/** @type {(label: string, index: number) => void} */
function showGroup(label, index) {
  byId(`group-${index}`).hidden = !unfolded.has(label);
  byId(`group-toggle-${index}`).setAttribute("aria-expanded", String(unfolded.has(label)));
}

/** @type {(scene: Scene, actions: Actions) => void} */
export function showSettings(scene, actions) {
  const { usual, groups } = controlsOf(scene);
  const { desk, state } = scene;
  fill(byId("settings"), [usual, groups], () => [
    ...usual.map((control) => labelled(control, actions)),
    ...groups.map(({ label }, index) =>
      make("button", {
        id: `group-toggle-${index}`,
        type: "button",
        class: "plain opener",
        "aria-controls": `group-${index}`,
        onclick: () => {
          if (!unfolded.delete(label)) unfolded.add(label);
          showGroup(label, index);
        },
      }),
    ),
    ...groups.map(({ controls }, index) =>
      make(
        "div",
        { id: `group-${index}`, class: "group" },
        ...controls.map((control) => labelled(control, actions)),
      ),
    ),
  ]);
  /** @type {Options} */
  const values = { ...desk.roll, ...printOf(state), [paperSize.name]: typedPaper(scene) };
  for (const each of [...usual, ...groups.flatMap(({ controls }) => controls)]) {
    const control = /** @type {HTMLInputElement} */ (byId(`set-${each.name}`));
    if (control.type === "checkbox") control.checked = values[each.name] === "true";
    else show(control, each.shown || values[each.name] || each.usual || "");
  }
  groups.forEach(({ label, controls }, index) => {
    const set = controls.filter(({ name }) => values[name]).length;
    byId(`group-toggle-${index}`).textContent = set > 0 ? `${label} (${set} set)` : label;
    showGroup(label, index);
  });
}

/** @type {(menu: Menu, state: State | undefined, actions: Actions) => void} */
export function showTabs(menu, state, actions) {
  const kinds = menu.kinds.filter(({ name, tab }) => tab || name === state?.tab);
  const tabs = [...kinds, ...menu.bundles].map(({ name, label }) => [name, label]);
  document.title = byId("title").textContent = menu.title || "Goblinpress";
  byId("welcome").textContent =
    state?.tab === linkTab
      ? "This was shared with you. Press PDF to print it."
      : menu.welcome || "Roll sheets for your game, then press PDF to print them.";
  for (const tab of broughtTabs) if (state?.desks[tab]) tabs.push([tab, spoken(tab)]);
  fill(byId("tabs"), [tabs, state?.tab], () =>
    tabs.map(([name, label], index) =>
      make(
        "button",
        {
          id: `tab-${index}`,
          class: "tab",
          "aria-current": name === state?.tab,
          onclick: () => actions.openTab(name),
        },
        label,
      ),
    ),
  );
}
