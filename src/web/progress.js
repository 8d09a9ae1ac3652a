// The bar that shows how far a long job is, beside the button that cancels it.
import { byId } from "./dom.js";

const bar = /** @type {HTMLProgressElement} */ (byId("progress-bar"));

/**
 * The bar has no value unless the program tells one. A job that is cancelled gives nothing, at once.
 * @type {<T>(words: string, signal: AbortSignal, job: (watch: Watch) => Promise<T>) => Promise<T | undefined>}
 */
export async function watched(words, signal, job) {
  if (signal.aborted) return undefined;
  const focused = document.activeElement;
  let running = true;
  byId("progress-words").textContent = words;
  bar.removeAttribute("value");
  byId("progress").hidden = false;
  /** @type {Watch["progress"]} */
  const progress = (done, all) => {
    if (running && all > 0) Object.assign(bar, { max: all, value: done });
  };
  /** @type {Promise<undefined>} */
  const cancelled = new Promise((stop) => signal.addEventListener("abort", () => stop(undefined)));
  try {
    return await Promise.race([cancelled, job({ signal, progress })]);
  } finally {
    running = false;
    if (document.activeElement === byId("cancel") && focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
    byId("progress").hidden = true;
  }
}
