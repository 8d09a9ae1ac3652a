// How a call reaches the engine on a published site. It takes the place of the page's own file.

export const local = false;

export const whenSilent =
  "The press could not start, or has stopped. Check the connection and try again; your sheets are still here.";

/** @type {Map<number, {call: Call, watch: Watch, resolve: (response: Response) => void, reject: (error: unknown) => void}>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let calls = 0;

/** @param {MessageEvent} event */
function hear({ data }) {
  const asker = waiting.get(data.id);
  if (!asker) return;
  if (data.failure) return abandon([data.id], new Error(data.failure));
  if (!data.bytes) return asker.watch.progress?.(data.done, data.all);
  waiting.delete(data.id);
  const headers = {
    "Content-Type": data.type,
    "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(data.name)}`,
  };
  asker.resolve(new Response(data.bytes, { status: data.status, headers }));
}

/** @param {Call} call */
function send(call) {
  worker ??= Object.assign(
    new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" }),
    {
      onmessage: hear,
      onerror: () => abandon([...waiting.keys()], new Error("the engine did not load")),
    },
  );
  worker.postMessage(call);
}

/**
 * A busy worker hears nothing, and keeps nothing. So it is ended, and another takes the other calls.
 * @type {(ids: number[], reason: unknown) => void}
 */
function abandon(ids, reason) {
  worker?.terminate();
  worker = undefined;
  for (const id of ids) {
    waiting.get(id)?.reject(reason);
    waiting.delete(id);
  }
  for (const { call } of waiting.values()) send(call);
}

/** @type {(job: string, asked: object | undefined, watch: Watch) => Promise<Response>} */
export const call = (job, asked, watch) =>
  new Promise((resolve, reject) => {
    const { signal } = watch;
    signal?.throwIfAborted();
    const call = { id: ++calls, job, body: JSON.stringify(asked ?? {}) };
    waiting.set(call.id, { call, watch, resolve, reject });
    signal?.addEventListener(
      "abort",
      () => waiting.has(call.id) && abandon([call.id], signal.reason),
    );
    send(call);
  });

// Where a browser allows no service worker, the site still works while it is online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
