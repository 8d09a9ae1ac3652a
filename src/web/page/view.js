// Puts a scene on the screen, and says what happened.
import { Refusal } from "./api.js";
import { isHeld } from "./desk.js";
import { byId } from "./dom.js";
import { showPanel, showTitles } from "./panel.js";
import { previewOf } from "./previews.js";
import { showSettings, showTabs } from "./settings.js";
import { showStage } from "./stage.js";
import { showStrip, showThumbnails } from "./strip.js";

/** @type {Scene | undefined} */
let latest;

/** @param {string} words */
export function say(words) {
  byId("status").textContent = words;
}

/**
 * With nothing, clears the last problem.
 * @param {unknown} [error]
 */
export function report(error = new Refusal("")) {
  if (!(error instanceof Refusal)) console.error(error);
  // The program names an option as the command line does, and here it is a control.
  const message =
    error instanceof Error ? error.message.replace(/--(?!pack|port)(?=[a-z])/g, "") : String(error);
  const sentence = /^[a-z]+ /.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
  if (byId("problem").textContent !== sentence) byId("problem").textContent = sentence;
}

/** @type {(scene: Scene, actions: Actions) => Promise<void>} */
export async function showScene(scene, actions) {
  latest = scene;
  const asked = previewOf(scene, scene.pages[scene.page]);
  byId("stage").setAttribute("aria-busy", "true");
  byId("roll").children[1].textContent = scene.desk.marks.some(isHeld)
    ? "Roll the rest"
    : "Roll again";
  showTabs(scene.menu, scene.state, actions);
  showSettings(scene, actions);
  showStrip(scene, actions);
  showPanel(scene, actions);

  const preview = await asked.catch((error) => void (scene === latest && report(error)));
  if (scene !== latest) return;
  byId("stage").setAttribute("aria-busy", "false");
  document.body.classList.toggle("stale", !preview);
  if (preview) {
    showStage(scene, preview, actions);
    showTitles(scene, preview.titles);
  }
  showThumbnails(scene);
}
