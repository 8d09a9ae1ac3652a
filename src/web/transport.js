// How a call reaches the engine under `serve`. A published site has another file in its place.

/** Whether the page's address means something on this computer only. */
export const local = true;

export const whenSilent =
  "Goblinpress is not answering. Start it again with “goblinpress serve”; your sheets are still here.";

/**
 * With nothing asked, the request is a GET.
 * @type {(job: string, asked: object | undefined, watch: Watch) => Promise<Response>}
 */
export const call = (job, asked, { signal }) =>
  fetch(`api/${job}`, {
    signal,
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    ...(asked && { method: "POST", body: JSON.stringify(asked) }),
  });
