// Joins the map, the panels, the buttons and the keys.

import { byId, count, element, themeColour } from "./dom.js";
import { game, movesFrom, solution } from "./game.js";
import { currentState, followTrail, goTo, play, trailMoves, undo } from "./trail.js";
import { colouringBy, colouringNames, legendEntry } from "./colours.js";
import { bringIntoView, camera, fit, onScreen, pan, watchGestures, zoom } from "./camera.js";
import { drawMarks, drawPoints, setColours } from "./map.js";
import { showState } from "./state.js";
import { showSummary } from "./summary.js";

const marks = { selected: game.start, hovered: -1, trail: /** @type {number[]} */ ([]), listed: /** @type {number[]} */ ([]) };
const stale = { points: false, marks: false };
const chooser = /** @type {HTMLSelectElement} */ (byId("colouring"));

/** @param {boolean} withPoints */
function redraw(withPoints) {
  stale.points ||= withPoints;
  if (stale.marks) return;
  stale.marks = true;
  requestAnimationFrame(() => {
    if (stale.points && camera.width > 0) byId("map").dataset.inView = `${drawPoints()}`;
    drawMarks(marks);
    stale.points = stale.marks = false;
  });
}

function recolour() {
  const { colourOf, legend } = colouringBy(chooser.value);
  setColours(colourOf);
  const lines = [legendEntry(themeColour("trail"), "your trail"), element("span", "", "··· best play from here")];
  byId("legend").replaceChildren(...legend, ...lines);
  redraw(true);
}

function showPanel() {
  showState(marks.hovered < 0 ? marks.selected : marks.hovered);
  const mistake = marks.trail.findIndex((move) => game.verdicts[move] === "2");
  const trail = `Your trail has ${count(marks.trail.length, "move")}.${mistake < 0 || solution ? "" : ` Move ${mistake + 1} was fatal.`}`;
  const invitation = "Play a move, or click a point on the map.";
  byId("status").textContent = marks.hovered >= 0 ? "Under the pointer. Click to select it." : marks.trail.length > 0 ? trail : invitation;
  redraw(false);
}

function step() {
  if (game.bestMoves[marks.selected] >= 0) play(game.bestMoves[marks.selected]);
}

/** @param {number} factor */
function zoomAtSelected(factor) {
  bringIntoView(marks.selected);
  zoom(factor, onScreen(marks.selected));
}

/** @type {[string, string[], () => void][]} Each with its button and its keys. */
const ACTIONS = [
  ["step", ["n"], step],
  ["undo", ["u"], undo],
  ["restart", ["s"], () => goTo(game.start)],
  ["zoom-in", ["+", "="], () => zoomAtSelected(2)],
  ["zoom-out", ["-"], () => zoomAtSelected(0.5)],
  ["fit", ["0"], fit],
];
/** @type {Record<string, [number, number] | undefined>} */
const PANS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

for (const [id, , action] of ACTIONS) byId(id).addEventListener("click", action);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") byId("map").focus();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === byId("find") || event.target === chooser) return;
  const action = ACTIONS.find(([, keys]) => keys.includes(event.key.toLowerCase()))?.[2];
  const move = /^[1-9]$/.test(event.key) ? movesFrom(marks.selected)[Number(event.key) - 1] : undefined;
  const shift = event.target === byId("map") ? PANS[event.key] : undefined;
  if (action) action();
  else if (move !== undefined) play(move);
  else if (shift) pan(...shift);
  else if (event.key === "/") byId("find").focus();
  else return;
  event.preventDefault();
});

chooser.append(...colouringNames.map((name) => new Option(name)));
chooser.value = solution ? "value" : game.goals.length > 0 ? "moves left" : "moves made";
chooser.addEventListener("change", recolour);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour);
recolour();

showSummary((states) => {
  marks.listed = states;
  redraw(false);
});
watchGestures({
  moved: () => redraw(true),
  picked: (state) => goTo(state),
  hovered(state) {
    const other = state === marks.selected ? -1 : state;
    if (other === marks.hovered) return;
    marks.hovered = other;
    showPanel();
  },
});
followTrail(() => {
  Object.assign(marks, { selected: currentState(), hovered: -1, trail: trailMoves() });
  // They keep the focus when they have nothing to do, which a disabled button would lose.
  byId("step").ariaDisabled = `${game.bestMoves[marks.selected] < 0}`;
  byId("undo").ariaDisabled = `${marks.trail.length === 0}`;
  byId("step").textContent = solution?.turns[marks.selected] === "c" ? "Lucky move" : "Best move";
  if (camera.width > 0) bringIntoView(marks.selected);
  showPanel();
});
// On a phone the summary lies below the state, so a choice there would change nothing in sight.
byId("overview").addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest(".card, #summary > button")) scrollTo(0, 0);
});
