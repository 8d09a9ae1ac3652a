// Builds elements. Words only ever become text nodes and attributes, never markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: Event) => void)>} attributes Those named on… are listeners.
 * @param {...(Node | string | false)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false));
  return element;
}

/** @type {WeakMap<Element, string>} */
const shapes = new WeakMap();

/**
 * Rebuilds a part of the page only when its shape changes, so that focus, typing and a click that
 * is half made all survive an update. If it must, it puts the focus back on the same id.
 * @param {HTMLElement} parent
 * @param {unknown} shape All that the children depend on, besides what the caller then sets.
 * @param {() => (Node | false)[]} build
 */
export function fill(parent, shape, build) {
  const key = JSON.stringify(shape);
  if (shapes.get(parent) === key) return;
  shapes.set(parent, key);
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...build().filter((child) => child !== false));
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * Sets what a control shows, unless the user has typed something else there and is not done.
 * @param {HTMLElement} element
 * @param {string} value
 */
export function show(element, value) {
  const control = /** @type {HTMLInputElement} */ (element);
  if (control === document.activeElement && control.dataset.typing) return;
  if (control.value !== value) control.value = value;
  control.oninput = () => (control.dataset.typing = "yes");
  control.onchange = () => delete control.dataset.typing;
}

/**
 * Words that are written again are laid out again, even the same ones.
 * @type {(element: Element, words: string) => void}
 */
export function write(element, words) {
  if (element.childElementCount > 0 || element.textContent !== words) element.textContent = words;
}

/**
 * So that what is typed takes the place of a number, and does not join it.
 * @param {HTMLInputElement} input
 */
export function selectOnFocus(input) {
  let focusing = false;
  input.addEventListener("focus", () => input.select());
  // The click that brings the focus would otherwise put a caret among the digits.
  input.addEventListener("mousedown", () => (focusing = document.activeElement !== input));
  input.addEventListener("click", () => focusing && input.select());
  return input;
}

/** @type {(element: HTMLElement, label: string) => void} */
export function name(element, label) {
  element.setAttribute("aria-label", label);
  if (element instanceof HTMLButtonElement) element.title = label;
}

/** @type {(id: string, art: string, label: string, onclick: (event: Event) => void) => HTMLButtonElement} */
export const iconButton = (id, art, label, onclick) =>
  make(
    "button",
    { id, class: `icon ${art}`, "aria-label": label, title: label, onclick },
    make("img", { src: `art/${art}.svg`, alt: "" }),
  );

/**
 * A double click presses it once, since something else may have taken its place by the second.
 * @type {(id: string, look: string, words: string, press: () => void) => HTMLButtonElement}
 */
export const pressButton = (id, look, words, press) =>
  make(
    "button",
    { ...(id && { id }), class: look, onclick: (event) => isSecondClick(event) || press() },
    words,
  );

/** @param {Event} event */
export const isSecondClick = (event) => event instanceof MouseEvent && event.detail > 1;

/** @type {(id: string, label: string, onclick: () => void) => HTMLButtonElement} */
export const dieButton = (id, label, onclick) => iconButton(id, "die", label, onclick);

/**
 * Pressing it may end an edit, which locks it. So it goes by how it looked when it was pressed.
 * @type {(id: string, label: string, toggle: (locked: boolean) => void) => HTMLButtonElement}
 */
export function lockButton(id, label, toggle) {
  const isOpen = () => button.getAttribute("aria-pressed") !== "true";
  let wasOpen = true;
  const button = iconButton(id, "unlocked", label, (event) =>
    toggle(event instanceof MouseEvent && event.detail > 0 ? wasOpen : isOpen()),
  );
  button.className = "icon lock";
  button.onpointerdown = () => void (wasOpen = isOpen());
  return button;
}

/** @type {(button: HTMLElement, locked: boolean) => void} */
export function showLock(button, locked) {
  if (button.getAttribute("aria-pressed") === String(locked)) return;
  button.setAttribute("aria-pressed", String(locked));
  button.querySelector("img")?.setAttribute("src", `art/${locked ? "locked" : "unlocked"}.svg`);
}

/** @type {(button: HTMLElement, enabled: boolean) => void} */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", String(!enabled));

/** @param {string} name Such as "ink-saver". */
export const spoken = (name) =>
  name.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());
