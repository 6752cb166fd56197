// The panel about the whole game: its summary, the lists that lead to states, and finding by text.

import { button, byId, count, element } from "./dom.js";
import { bestLineFrom, game, hasOpponent, solution, sourceOf, statesWhere, valueOf } from "./game.js";
import { goTo } from "./trail.js";
import { ramp } from "./colours.js";
import { cardList, moveCard, stateCard } from "./cards.js";

const MOST_BARS = 32;
/** @type {(states: number[]) => void} */
let onList = () => {};

/**
 * @param {string} heading
 * @param {number[]} states
 */
function showFound(heading, states) {
  byId("found").replaceChildren(...(heading ? [element("h2", "", heading), cardList(states, stateCard)] : []));
  onList(states);
}

/** A space stands for any gap, so that the rows of a board can be typed on one line. Whole matches come first. */
function find() {
  const query = /** @type {HTMLInputElement} */ (byId("find")).value.trim();
  if (!query) return showFound("", []);
  const pattern = query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const [part, whole] = [new RegExp(pattern, "i"), new RegExp(`^\\s*${pattern}\\s*$`, "i")];
  const states = statesWhere((state) => part.test(game.texts[state]));
  const ranked = [true, false].flatMap((isWhole) => states.filter((state) => whole.test(game.texts[state]) === isWhole));
  showFound(`${count(states.length, "state")} found`, ranked);
}

function histogram() {
  const [most, shades] = [game.byMovesLeft.length - 1, ramp()];
  const width = Math.ceil((most + 1) / MOST_BARS);
  const firsts = Array.from({ length: Math.ceil((most + 1) / width) }, (_, bar) => bar * width);
  const heights = firsts.map((first) => game.byMovesLeft.slice(first, first + width).reduce((a, b) => a + b));
  const bars = firsts.map((first, place) => {
    const last = Math.min(first + width - 1, most);
    const words = `${count(heights[place], "state")} with ${first < last ? `${first} to ` : ""}${count(last, "move")} left`;
    const isIn = (/** @type {number} */ state) => game.movesLeft[state] >= first && game.movesLeft[state] <= last && game.movesMade[state] >= 0;
    const bar = button("", () => showFound(words, statesWhere(isIn)));
    const [colour, height] = [shades[Math.round((first / most) * (shades.length - 1))], 3 + (97 * heights[place]) / Math.max(...heights)];
    bar.style.background = `linear-gradient(to top, ${colour} ${height}%, transparent 0)`;
    bar.title = bar.ariaLabel = words;
    return bar;
  });
  const axis = element("div", "axis hint", ...["0", "states by moves left", `${most}`].map((words) => element("span", "", words)));
  return [element("div", "histogram", ...bars), axis];
}

/**
 * @param {string} heading
 * @param {string} hint
 * @param {number[]} items
 * @param {(item: number) => HTMLElement} card
 * @param {(item: number) => number} stateOf
 */
function list(heading, hint, items, card, stateOf = (state) => state) {
  if (items.length === 0) return [];
  const details = element("details", "", element("summary", "", `${heading} (${items.length.toLocaleString("en")})`));
  details.name = "list";
  details.addEventListener("toggle", () => {
    if (details.childElementCount === 1) details.append(element("p", "hint", hint), cardList(items, card));
    if (details.open || !document.querySelector("details[open]")) onList(details.open ? items.map(stateOf) : []);
  });
  return [details];
}

/** @param {(states: number[]) => void} listener It is told which states are listed, so that the map can mark them. */
export function showSummary(listener) {
  onList = listener;
  const [soonest, line] = [game.fatalMoves[0], bestLineFrom(game.start)];
  const madeBy = (/** @type {number} */ move) => game.movesMade[sourceOf(move)] + 1;
  const parts = game.summary.map((sentence) => /** @type {HTMLElement} */ (element("p", "", sentence)));
  if (solution) {
    const caveat = element("p", "hint", `What follows counts on ${hasOpponent ? "the opponent's help" : "luck"}.`);
    parts.splice(1, 0, element("p", "facts", "From the start, with best play: ", element("b", "", valueOf(game.start)), "."), caveat);
  }
  if (line.length > 0) {
    parts.push(button("wide", () => goTo(game.start, line), `Show ${solution ? "a line of best play" : "a best solution"}: ${count(line.length, "move")}`));
  }
  if (soonest !== undefined && !hasOpponent) {
    parts.push(button("wide", () => goTo(sourceOf(soonest), [soonest]), `Show the quickest way into a trap: ${count(madeBy(soonest), "move")}`));
  }
  byId("summary").replaceChildren(...parts, ...(game.byMovesLeft.length > 1 ? histogram() : []));

  const stageCard = (/** @type {number} */ state) => stateCard(state, `Stage ${game.stages[state] + 1}: ${count(game.stageSizes[game.stages[state]], "state")}`);
  byId("lists").replaceChildren(
    ...list("Needed states", "Every win passes through these, in this order.", game.needed, stateCard),
    ...list("Fatal moves", "After one of these, no goal can be reached. The soonest come first.", game.fatalMoves, (move) => moveCard(move, `move ${madeBy(move)}`), (move) => game.targets[move]),
    ...list("Hardest states", "These have the most moves left.", game.byMovesLeft.length > 1 ? game.hardest : [], stateCard),
    ...list("Stages", "Within a stage every move can be undone. Each is shown as play first enters it.", game.stageEntries, stageCard),
    ...list("Goals", "The nearest come first.", game.goals, (state) => stateCard(state, `${count(game.movesMade[state], "move")} away`)),
  );
  byId("find").addEventListener("input", find);
  byId("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    byId("found").querySelector("button")?.click();
  });
}
