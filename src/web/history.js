// The steps that undo and redo move between. They are kept in the browser's storage.
import { store, stored } from "./storage.js";

const mostSteps = 100;

/** The keys that hold sheets. Steps share most of theirs, so each is stored once. */
const sheetLists = ["sheets", "origins"];
const singleSheets = ["sheet", "origin"];

export class History {
  /** @type {Step[]} */
  #steps = [];
  #at = -1;

  constructor() {
    this.load();
  }

  load() {
    try {
      const { sheets, steps, at } = stored("history");
      this.#steps = JSON.parse(steps, (key, value) =>
        sheetLists.includes(key) && Array.isArray(value)
          ? value.map((each) => sheets[each])
          : singleSheets.includes(key) && value?._stored !== undefined
            ? sheets[value._stored]
            : value,
      );
      this.#at = at;
    } catch {
      // Nothing readable is there, so the steps stay as they are.
    }
  }

  /** @returns {State | undefined} */
  get state() {
    return this.#steps[this.#at]?.state;
  }

  /**
   * The state one step away, and where the two differ.
   * @param {number} way −1 for undo, and 1 for redo.
   * @returns {Step | undefined}
   */
  peek(way) {
    const state = this.#steps[this.#at + way]?.state;
    return state && { state, view: this.#steps[Math.max(this.#at, this.#at + way)].view };
  }

  /** @param {number} way */
  move(way) {
    this.#at += way;
  }

  /** @param {Step} step */
  push(step) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1), step].slice(-mostSteps);
    this.#at = this.#steps.length - 1;
  }

  /**
   * For a change that is not worth a step of its own.
   * @param {Step} step
   */
  replace(step) {
    if (this.state) this.#steps[this.#at].state = step.state;
    else this.push(step);
  }

  /** Where the storage is too small for every step, it keeps the nearest. Says whether any fitted. */
  store() {
    return [mostSteps, 20, 4, 0].some((reach) => {
      const first = Math.max(this.#at - reach, 0);
      return this.#write(this.#steps.slice(first, this.#at + reach + 1), this.#at - first);
    });
  }

  /** @type {(kept: Step[], at: number) => boolean} */
  #write(kept, at) {
    /** @type {Map<Sheet, number>} */
    const indexes = new Map();
    const indexOf = (/** @type {Sheet} */ sheet) =>
      indexes.get(sheet) ?? indexes.set(sheet, indexes.size).size - 1;
    const steps = JSON.stringify(kept, (key, value) =>
      sheetLists.includes(key) && Array.isArray(value)
        ? value.map(indexOf)
        : singleSheets.includes(key) && value?.kind
          ? { _stored: indexOf(value) }
          : value,
    );
    return store("history", { sheets: [...indexes.keys()], steps, at });
  }
}
