// Holds the state, and carries out what the user asks, one thing at a time.
import { addressOf, showAddress } from "./address.js";
import { Silence } from "./api.js";
import { arrivedAt } from "./arrival.js";
import { forItsCrew } from "./between.js";
import { reseed, setOption, withoutIdlePins } from "./dealing.js";
import { edit, lock, remove, reroll } from "./desk.js";
import { byId, enable } from "./dom.js";
import { allDrafts, draftAt, setDraft } from "./drafts.js";
import { isPartial } from "./fields.js";
import { deskFrom, download } from "./files.js";
import { History } from "./history.js";
import { report, say, showTrouble } from "./messages.js";
import { previewOf } from "./previews.js";
import {
  broughtTabs,
  fileTab,
  isBrought,
  optionNamed,
  withDesk,
  withoutBlanks,
  withPrint,
} from "./printing.js";
import { rosterOf, seasonIn, shelvesOf } from "./season.js";
import { resumed } from "./season_file.js";
import { showTabs } from "./settings.js";
import { openSharing } from "./share.js";
import { isHeld, same } from "./sheet.js";
import { store, stored, whenStoredElsewhere } from "./storage.js";
import { emptyState, inThisGame, opened, pagesOf, setPrint } from "./tabs.js";
import { changeBetween, sceneAt, showScene, viewOf } from "./view.js";
import { explained, worded } from "./wording.js";

/** @implements {Actions} */
export class App {
  #history = new History();
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Scene | undefined} */
  #scene;
  #menu;
  /** @type {{hash: string, address: string} | undefined} The last link, and what stands for its sheets. */
  #link;
  /** @type {Map<string, AbortController>} The downloads that are under way, or wait their turn. */
  #downloads = new Map();
  /** Whether the program failed to answer, and has not been heard from since. */
  cutOff = false;
  /** Whether closing the browser's tab would lose work. */
  unstored = false;

  /** @param {Menu} menu */
  constructor(menu) {
    this.#menu = menu;
    this.follow(menu);
    // The browser's tabs share one history, so that none writes over another's work.
    whenStoredElsewhere("history", () =>
      this.#run(async () => {
        this.#history.load();
        const state = this.#state();
        const tab = Object.hasOwn(state.desks, this.#scene?.state.tab ?? "")
          ? this.#scene?.state.tab
          : undefined;
        this.#show(await this.#sceneOf({ ...state, tab: tab ?? state.tab }));
        return { said: "Caught up with another of the browser’s tabs." };
      }),
    );
  }

  /**
   * At the start, after a pack has changed, and when the program is back.
   * @param {Menu} menu
   */
  follow(menu) {
    this.cutOff = false;
    this.#run(async () => {
      this.#menu = menu;
      this.#showMistakes();
      showTabs(menu, this.#scene?.state, this);
      if (this.#scene) return this.#open(await opened(menu, this.#state(), this.#scene.state.tab));
      return this.#arrive(location, stored("view"));
    });
    if (document.querySelector("[data-typing], .editor")) return;
    for (const { at, value } of allDrafts()) this.edit(at, value);
  }

  /** For an address that has changed without a new page being loaded. */
  visit() {
    const { search, hash } = location;
    this.#run(() => this.#arrive({ search, hash }));
  }

  /** @param {string} tab */
  openTab(tab) {
    this.#run(async () => this.#open(await opened(this.#menu, this.#state(), tab)));
  }

  /** @type {Actions["set"]} */
  set(name, value) {
    this.#change((desk, state) => {
      if (optionNamed(this.#menu, name)?.prints) return setPrint(this.#menu, state, name, value);
      if (isBrought(state.tab))
        return { desk: { ...desk, roll: withoutBlanks({ ...desk.roll, [name]: value }) } };
      return name === "seed"
        ? reseed(this.#menu, desk, value)
        : setOption(this.#menu, desk, name, value);
    });
  }

  /** @type {Actions["select"]} */
  select(page, place) {
    if (this.#scene)
      this.#show({ ...this.#scene, page, place: place ?? this.#scene.pages[page].places[0] });
  }

  rollAgain() {
    if (!this.#scene) return this.openTab(this.#menu.kinds[0].name);
    this.#change((desk, { tab }) => {
      const { sheets } = desk.saved;
      if (sheets.every(isPartial))
        return { said: "This was shared as it is, and cannot be rolled. Another tab can." };
      // A season keeps its seed and its crew.
      const season = seasonIn(this.#menu, desk.roll);
      const crew = season ? rosterOf(season, desk.saved).crew.map(({ place }) => place) : [];
      const places = sheets.map((_, index) => index + 1).filter((place) => !crew.includes(place));
      return isBrought(tab) || season || sheets.some(isHeld)
        ? reroll(this.#menu, desk, places, "")
        : reseed(this.#menu, desk, "");
    });
  }

  /** @type {Actions["reroll"]} */
  reroll(places, field) {
    this.#change((desk) => reroll(this.#menu, desk, places, field));
  }

  /** @type {Actions["lock"]} */
  lock(places, path, on) {
    this.#change((desk) => lock(this.#menu, desk, places, path, on));
  }

  /** @type {Actions["edit"]} */
  edit(at, value) {
    // The draft is let go once the program has answered, one way or the other.
    const answered = (/** @type {unknown} */ result) => {
      if (!(result instanceof Silence) && draftAt(at) === value) setDraft(at);
    };
    this.#change((desk) => {
      const outcome = edit(this.#menu, desk, at, value);
      outcome.then(answered, answered);
      return outcome;
    }, at.tab);
  }

  /** @type {Actions["remove"]} */
  remove(place, path) {
    this.#change((desk) => remove(this.#menu, desk, place, path));
  }

  /** @type {Actions["apply"]} */
  apply(work) {
    this.#change((desk, state) => work(this.#menu, desk, state));
  }

  clearShelf() {
    this.#change((desk) => ({
      desk: { ...desk, shelf: shelvesOf(this.#menu, desk).otherSteps },
      said: "Discarded.",
    }));
  }

  /** @param {number} way −1 for undo, and 1 for redo. */
  travel(way) {
    this.#run(async () => {
      const step = this.#history.peek(way);
      if (!step) return { said: `There is nothing to ${way < 0 ? "undo" : "redo"}.` };
      const { state, view } = step;
      // A tab that was first opened since then has had no step of its own, and stays as it is.
      const desks = { ...this.#state().desks };
      for (const tab of broughtTabs) delete desks[tab];
      const ready = await opened(
        this.#menu,
        { ...state, desks: { ...desks, ...state.desks } },
        view.tab in state.desks ? view.tab : state.tab,
      );
      this.#history.move(way);
      await this.#open(ready, "replace", view);
      return { said: way < 0 ? "Undone." : "Redone." };
    });
  }

  /** @type {(format: string, every: boolean) => void} */
  download(format, every) {
    // Pressing again, as one does while waiting, makes no second file.
    const key = `${format} ${every}`;
    if (this.#downloads.has(key)) return;
    const job = new AbortController();
    this.#downloads.set(key, job);
    this.#run(async () => {
      try {
        return this.#scene ? await download(this.#scene, format, every, this, job.signal) : {};
      } finally {
        this.#downloads.delete(key);
      }
    });
  }

  cancelDownloads() {
    for (const job of this.#downloads.values()) job.abort();
  }

  share() {
    this.#run(async () => (this.#scene && openSharing(this.#scene), {}));
  }

  /** @param {File} file */
  open(file) {
    this.#run(async () => {
      const state = this.#state();
      const desk = await deskFrom(this.#menu, file, state.print);
      // A season carries on in its own tab.
      const season = await resumed(this.#menu, desk);
      const tab = season?.roll.make ?? fileTab;
      const next = season
        ? withPrint(withDesk(state, season, tab), desk.print)
        : withDesk(state, desk, tab);
      const { said } = await this.#open(await opened(this.#menu, next, tab), "push");
      const replaced = state.desks[tab]
        ? ` Undo brings back ${season ? "what was in this tab" : "the last file"}.`
        : "";
      return { said: `Opened ${file.name}.${replaced} ${said}`.trim() };
    });
  }

  #state() {
    return inThisGame(this.#menu, this.#history.state ?? emptyState(this.#menu));
  }

  /** @param {unknown} [rolling] What stopped the open tab from following the packs. */
  #showMistakes(rolling) {
    const found = this.#menu.mistakes.map((mistake) => worded(mistake, this.#menu));
    showTrouble(
      "mistakes",
      rolling && found.length === 0 ? [explained(rolling, this.#menu)] : found,
    );
  }

  /** @type {(address: {search: string, hash: string}, view?: View) => Promise<Outcome>} */
  async #arrive({ search, hash }, view) {
    const arrival = await arrivedAt(this.#menu, this.#state(), { search, hash });
    const { isStep, link, problems } = arrival;
    const { said } = await this.#open(
      arrival,
      isStep ? "push" : "replace",
      isStep ? undefined : view,
    );
    if (link && this.#scene) {
      this.#link = { hash: link, address: addressOf(this.#scene) };
      showAddress(link);
    }
    return { said, problems };
  }

  /** @type {(opened: Opened, step?: "push" | "replace", view?: View) => Promise<Outcome>} */
  async #open({ state, said, mistake }, step = "replace", view = undefined) {
    await this.#enter(state, step, view);
    this.#showMistakes(mistake);
    return { said };
  }

  /**
   * @param {(desk: Desk, state: State) => Promise<Outcome> | Outcome} work
   * @param {string} [tab] The open one, unless it is given.
   */
  #change(work, tab) {
    this.#run(async () => {
      if (!this.#scene) return {};
      const old = { ...this.#scene.state, tab: tab ?? this.#scene.state.tab };
      if (!old.desks[old.tab]) return {};
      const outcome = await work(old.desks[old.tab], old);
      const state = outcome.desk
        ? withDesk(
            old,
            await forItsCrew(this.#menu, await withoutIdlePins(this.#menu, outcome.desk)),
          )
        : outcome.state;
      if (state && !same(state, old)) await this.#enter(state, "push");
      else this.#show(this.#scene);
      return outcome;
    });
  }

  /** @type {(state: State, view?: View) => Promise<Scene>} */
  async #sceneOf(state, view) {
    const pages = await pagesOf(this.#menu, state);
    return sceneAt(this.#menu, state, pages, view ?? (this.#scene && viewOf(this.#scene)));
  }

  /**
   * The program lists the pages first, so a state that it refuses is never entered.
   * @type {(state: State, step: "push" | "replace", view?: View) => Promise<void>}
   */
  async #enter(state, step, view) {
    const scene = await this.#sceneOf(state, view);
    // The program starts on it while the rest is done here.
    previewOf(scene, scene.pages[scene.page]);
    this.#history[step]({ state, view: changeBetween(this.#scene, scene) });
    this.unstored = !this.#history.store();
    const warning =
      "The browser’s storage is full or turned off, so this work ends with its tab. Save it to a file.";
    showTrouble("unstored", this.unstored ? [warning] : []);
    this.#show(scene);
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.#scene = scene;
    showScene(scene, this);
    enable(byId("undo"), Boolean(this.#history.peek(-1)));
    enable(byId("redo"), Boolean(this.#history.peek(1)));
    // A link stays in the address bar for as long as it gives these sheets.
    const address = addressOf(scene);
    showAddress(this.#link?.address === address ? this.#link.hash : address);
    store("view", viewOf(scene));
  }

  /**
   * Nothing is said until the work is done, so the page never reports what did not happen.
   * @param {() => Promise<Outcome>} work
   */
  #run(work) {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    main.setAttribute("aria-busy", String(++this.#waiting > 0));
    this.#queue = this.#queue
      .then(() => (report(""), work()))
      .then(({ said = "", notes, problems = [] }) => {
        say(said, notes);
        if (problems.length > 0) report(problems.join("\n"));
      })
      .catch((error) => {
        this.cutOff ||= error instanceof Silence;
        say("");
        report(explained(error, this.#menu, this.#scene?.desk.saved.sheets[this.#scene.place - 1]));
        // The controls go back to what is really in force.
        if (this.#scene) this.#show(this.#scene);
      })
      .finally(() => {
        main.setAttribute("aria-busy", String(--this.#waiting > 0));
        document.body.classList.remove("loading");
      });
  }
}
