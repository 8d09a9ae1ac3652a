// Talks to the program.
import { call, whenSilent } from "./transport.js";

/** What was asked cannot be done. The program's own refusals bring a diagnostic. */
export class Refusal extends Error {
  /** @param {string | Diagnostic} reason */
  constructor(reason) {
    super(typeof reason === "string" ? reason : reason.text);
    this.diagnostic = typeof reason === "string" ? undefined : reason;
  }
}

/** The program is not there to ask. */
export class Silence extends Error {}

/**
 * For `catch`: gives back a refusal, and throws anything else on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @type {(job: string, asked?: object, watch?: Watch) => Promise<Response>} */
async function send(job, asked, watch = {}) {
  const response = await call(job, asked, watch).catch(() => {
    watch.signal?.throwIfAborted();
    throw new Silence(whenSilent);
  });
  if (response.ok) return response;
  const structured = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(structured ? await response.json() : (await response.text()).trim());
}

/** @type {(job: string, asked?: object, watch?: Watch) => Promise<any>} */
const ask = async (job, asked, watch) => (await send(job, asked, watch)).json();

/** @type {() => Promise<Menu>} */
export const menu = () => ask("game");

/** @type {(roll: Roll) => Promise<Saved>} */
export const roll = (roll) => ask("roll", { roll });

/** @type {(name: string, text: string) => Promise<Saved>} */
export const open = (name, text) => ask("open", { name, text });

/** @type {(saved: Saved, roll: Roll, sheets: {place: number, field: string}[]) => Promise<Changed>} */
export const reroll = (saved, roll, sheets) => ask("reroll", { saved, roll, sheets });

/** @type {(saved: Saved, place: number, changes: Change[]) => Promise<Changed>} */
export const setAll = (saved, place, changes) => ask("set", { saved, place, changes });

/** @type {(saved: Saved, place: number, field: string, value: Value) => Promise<Changed>} */
export const set = (saved, place, field, value) => setAll(saved, place, [{ field, value }]);

/** @type {(saved: Saved, roll: Roll, option: string) => Promise<{sheets: Sheet[]}>} */
export const follow = (saved, roll, option) => ask("follow", { saved, roll, option });

/** @type {(saved: Saved, place: number, field: string) => Promise<{choices: string[]}>} */
export const choices = (saved, place, field) => ask("choices", { saved, place, field });

/** @type {(saved: Saved, place: number, field: string, choices: string[], picture: string) => Promise<{pictures: Picture[]}>} */
export const pictures = (saved, place, field, choices, picture) =>
  ask("pictures", { saved, place, field, choices, picture });

/** @type {(saved: Saved, place: number, share: string) => Promise<Saved>} */
export const share = (saved, place, share) => ask("share", { saved, place, share });

/** @type {(saved: Saved, print: Options) => Promise<{pages: Page[]}>} */
export const pages = (saved, print) => ask("pages", { saved, print });

/** @type {(asked: OnePage) => Promise<Preview>} */
export const preview = (asked) => ask("preview", asked);

/** @type {(asked: Download, watch?: Watch) => Promise<{notes: Diagnostic[]}>} */
export const warnings = (asked, watch) => ask("warnings", asked, watch);

/** @type {(asked: Download, watch?: Watch) => Promise<File>} */
export const download = async (asked, watch) => fileIn(await send("download", asked, watch));

/** @type {(saved: Saved, bundle: string, watch?: Watch) => Promise<File>} */
export const kit = async (saved, bundle, watch) =>
  fileIn(await send("kit", { saved, bundle }, watch));

/** @param {Response} response */
async function fileIn(response) {
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
  return new File([await response.blob()], decodeURIComponent(name));
}
