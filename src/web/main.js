// Starts the page, ties its fixed controls to the app, and watches the packs.
import * as api from "./api.js";
import { App } from "./app.js";
import { byId } from "./dom.js";
import { report, say, showTrouble } from "./messages.js";
import { connectFolds } from "./pager.js";
import { connectPeek } from "./peek.js";
import { local } from "./transport.js";
import { explained } from "./wording.js";

/** @param {App} app */
function connect(app) {
  byId("roll").onclick = () => app.rollAgain();
  byId("undo").onclick = () => app.travel(-1);
  byId("redo").onclick = () => app.travel(1);
  for (const format of ["pdf", "kit", "toml", "json"])
    byId(format).onclick = () => app.download(format, true);
  byId("png").onclick = () => app.download("png", false);
  byId("pngs").onclick = () => app.download("png", true);
  byId("cancel").onclick = () => app.cancelDownloads();
  byId("share").onclick = () => app.share();
  byId("dismiss").onclick = () => (say(""), report(""));
  byId("discard").onclick = () => app.clearShelf();
  byId("settings").onsubmit = (event) => event.preventDefault();
  connectFolds();
  connectPeek();

  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.[0]) app.open(chooser.files[0]);
    chooser.value = "";
  };

  // A new fragment raises this too.
  addEventListener("popstate", () => app.visit());
  addEventListener("beforeunload", (event) => app.unstored && event.preventDefault());

  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && !event.defaultPrevented) app.cancelDownloads();
    // While something is being typed, undo belongs to that text.
    const typing =
      event.target instanceof HTMLElement && event.target.matches("[data-typing], .editor");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || typing) return;
    event.preventDefault();
    app.travel(event.shiftKey ? 1 : -1);
  });
  return app;
}

byId("licences").hidden = local;

/** @type {App | undefined} */
let app;
/** @type {Menu | undefined} It is forgotten while the program is away, or cannot load its packs. */
let menu;
for (; ; await new Promise((wake) => setTimeout(wake, 500))) {
  if (menu && !menu.live && !app?.cutOff) continue;
  try {
    const now = await api.menu();
    if (now.stamp !== menu?.stamp || app?.cutOff) app?.follow(now);
    app ??= connect(new App(now));
    menu = now;
  } catch (error) {
    menu = undefined;
    document.body.classList.add("stale");
    document.body.classList.remove("loading");
    showTrouble("mistakes", [explained(error)]);
    // Once is enough, if the last action met it too.
    if (byId("problem").textContent === byId("mistakes").textContent) report("");
  }
}
