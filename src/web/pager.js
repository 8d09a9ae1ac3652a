// On a small screen the strip and the settings fold away, and two arrows turn the pages.
import { byId, enable } from "./dom.js";

/** @type {(toggle: HTMLElement, open: boolean) => void} */
function unfold(toggle, open) {
  toggle.setAttribute("aria-expanded", String(open));
  byId(toggle.getAttribute("aria-controls") ?? "").classList.toggle("unfolded", open);
}

export function connectFolds() {
  for (const toggle of [byId("settings-toggle"), byId("strip-toggle")])
    toggle.onclick = () => unfold(toggle, toggle.getAttribute("aria-expanded") !== "true");
  // The strip would stand between a picture that was chosen in it and that page.
  byId("strip").addEventListener("click", ({ target }) => {
    const toggle = byId("strip-toggle");
    if (!(target instanceof Element && target.closest(".thumb") && toggle.offsetParent)) return;
    unfold(toggle, false);
    toggle.focus();
  });
}

/** @type {(scene: Scene, actions: Actions) => void} */
export function showPager({ pages, page }, actions) {
  byId("pager").hidden = pages.length === 1;
  byId("strip-toggle").textContent = `${page + 1} of ${pages.length} pages`;
  for (const [id, to] of Object.entries({ "page-before": page - 1, "page-after": page + 1 })) {
    enable(byId(id), to in pages);
    byId(id).onclick = () => to in pages && actions.select(to);
  }
}
