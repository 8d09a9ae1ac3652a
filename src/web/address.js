// The address holds the options of the open tab, so that it gives the same roll anywhere.
// Where that roll is not the whole story, it says so in its fragment.
import { madeOn } from "./dealing.js";
import { isBrought, optionNamed, printOf, withoutBlanks } from "./printing.js";
import { seasonIn } from "./season.js";

const markKey = "unshared";

/** @param {State} state */
export function searchOf(state) {
  const options = { make: state.tab, ...state.desks[state.tab].roll, ...printOf(state) };
  return `?${new URLSearchParams(withoutBlanks(options))}`;
}

/** @type {WeakMap<Sheet[], string>} */
const checksums = new WeakMap();

/**
 * FNV-1a, of what the sheets print. Locks and the record of the roll do not count.
 * @param {Desk} desk
 */
export function checksumOf({ saved: { sheets } }) {
  if (!checksums.has(sheets)) {
    const text = JSON.stringify(sheets, (key, value) => (key.startsWith("_") ? undefined : value));
    let sum = 0x811c9dc5;
    for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
    checksums.set(sheets, (sum >>> 0).toString(36));
  }
  return String(checksums.get(sheets));
}

/**
 * Whether it has anything that its seed and options would not bring back.
 * @type {(menu: Menu, desk: Desk) => boolean}
 */
export const hasWork = (menu, desk) =>
  madeOn(desk).length > 0 || Boolean(seasonIn(menu, desk.roll));

/** @param {Scene} scene */
export const addressOf = ({ menu, state, desk }) =>
  searchOf(state) +
  (isBrought(state.tab) || hasWork(menu, desk) ? `#${markKey}=${checksumOf(desk)}` : "");

/** @type {(hash: string) => string | null} The checksum of the sheets that were showing. */
export const checksumIn = (hash) => new URLSearchParams(hash.slice(1)).get(markKey);

/** @param {string} address It has no path. */
export function showAddress(address) {
  if (location.search + location.hash === address) return;
  try {
    history.replaceState(null, "", location.pathname + address);
  } catch {
    // A frame may be forbidden to, and then has no address bar either.
  }
}

/**
 * Chat programs and advertisers add parameters of their own, which are left out.
 * @param {Menu} menu
 * @param {string} search
 */
export function readAddress(menu, search) {
  const { make = "", ...given } = Object.fromEntries(new URLSearchParams(search));
  /** @type {{make: string, roll: Options, print: Options}} */
  const asked = { make, roll: {}, print: {} };
  for (const [name, typed] of Object.entries(given)) {
    const option = optionNamed(menu, name);
    if (option || ["count", "seed"].includes(name))
      asked[option?.prints ? "print" : "roll"][name] =
        option?.choices.find((each) => each.toLowerCase() === typed.toLowerCase()) ?? typed;
  }
  return asked;
}
