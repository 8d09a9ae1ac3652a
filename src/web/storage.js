// The browser's storage, which may be full, forbidden or damaged.

// One host may hold several games, each in a folder of its own.
const prefix = `goblinpress 2 ${new URL(".", location.href).pathname.slice(1)}`;

/** @type {(name: string) => any} */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(prefix + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Says whether it was kept.
 * @type {(name: string, value: unknown) => boolean}
 */
export function store(name, value) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string, listener: () => void) => void} */
export const whenStoredElsewhere = (name, listener) =>
  addEventListener(
    "storage",
    ({ key, newValue }) => key === prefix + name && newValue && listener(),
  );
