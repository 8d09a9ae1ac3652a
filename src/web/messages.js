// What happened, what went wrong, and what is still amiss.
import { byId, fill, make } from "./dom.js";
import { sentence } from "./wording.js";

/** @type {number | undefined} */
let fading;

/**
 * The last action's result, and what is worth knowing about it.
 * @param {string} words
 * @param {Note[]} notes
 */
export function say(words, notes = []) {
  byId("status").textContent = words;
  // On a small screen it lies over the page, and so gives way once there has been time to read it.
  byId("status").classList.remove("read");
  clearTimeout(fading);
  fading = setTimeout(() => byId("status").classList.add("read"), 3000 + 70 * words.length);
  byId("notes").replaceChildren(
    ...notes.map(({ words, show }) =>
      make(
        "li",
        {},
        sentence(words),
        show ? make("button", { class: "plain", onclick: show }, "Show") : false,
      ),
    ),
  );
}

/** @param {string} words Empty, to clear the last problem. */
export function report(words) {
  if (byId("problem").textContent !== sentence(words))
    byId("problem").textContent = sentence(words);
}

/**
 * These stay until their cause has gone, whatever else is done.
 * @type {(id: "mistakes" | "unstored", lines: string[]) => void}
 */
export function showTrouble(id, lines) {
  fill(byId(id), lines, () => lines.map((line) => make("p", {}, sentence(line))));
}
