// The line that starts a season, picks its step, and turns between the pages and the board.
import { endSeason, openKeepsakes } from "./between.js";
import { showBoard } from "./board.js";
import { byId, enable, fill, make, pressButton } from "./dom.js";
import { optionNamed } from "./printing.js";
import { seasonFor, seasonIn } from "./season.js";

let boardIsOpen = false;

/** @type {(season: Season, actions: Actions) => HTMLElement[]} */
const invitation = ({ step, words }, actions) => [
  pressButton("season-go", "inked", words.start, () => {
    boardIsOpen = false;
    actions.set(step, "1");
  }),
  make("p", { class: "aside" }, words.invitation),
];

/** @type {(scene: Scene, season: Season, actions: Actions, turn: (open: boolean) => void) => (HTMLElement | false)[]} */
function controls({ menu, desk: { roll } }, season, actions, turn) {
  const { step, words, keeps } = season;
  const [now, last] = [Number(roll[step]), Number(roll[season.last])];
  const label = optionNamed(menu, step)?.label ?? step;
  const chooser = make("select", { id: "season-step" });
  for (let value = 1; value <= last; ++value)
    chooser.append(make("option", { value }, `${value} of ${last}`));
  chooser.onchange = () => actions.set(step, chooser.value);
  const next = pressButton("season-go", "inked", `Next ${label.toLowerCase()}`, () => {
    if (now >= last) return;
    turn(false);
    actions.set(step, String(now + 1));
  });
  enable(next, now < last);
  return [
    make("div", { class: "step" }, make("label", { for: "season-step" }, label), chooser),
    make(
      "div",
      { class: "views" },
      pressButton("season-pages", "inked", words.pages, () => turn(false)),
      pressButton("season-board", "inked", words.board, () => turn(true)),
    ),
    next,
    make(
      "div",
      { class: "actions" },
      Boolean(keeps) &&
        pressButton("season-keeps", "plain", words.keeps, () =>
          actions.apply((menu, desk, state) => openKeepsakes(menu, keeps, desk, state)),
        ),
      pressButton("season-end", "plain", "End the season", () =>
        actions.apply((menu, desk) => endSeason(menu, season, desk)),
      ),
    ),
  ];
}

/** @type {Scene} */
let latest;

/** @type {(scene: Scene, actions: Actions) => void} */
export function showSeason(scene, actions) {
  latest = scene;
  const { menu, state, desk } = scene;
  const offered = seasonFor(menu, state.tab);
  const season = seasonIn(menu, desk.roll);
  const open = Boolean(season) && boardIsOpen;
  const turn = (/** @type {boolean} */ wanted) => {
    boardIsOpen = wanted;
    showSeason(latest, actions);
  };
  byId("season").hidden = !offered;
  byId("board").hidden = !open;
  document.body.classList.toggle("between", open);
  fill(byId("season"), [offered, season && [desk.roll[season.step], desk.roll[season.last]]], () =>
    season ? controls(scene, season, actions, turn) : offered ? invitation(offered, actions) : [],
  );
  if (!season) return;
  /** @type {HTMLSelectElement} */ (byId("season-step")).value = desk.roll[season.step];
  byId("season-pages").setAttribute("aria-pressed", String(!open));
  byId("season-board").setAttribute("aria-pressed", String(open));
  if (open) showBoard(scene, season, actions);
}
