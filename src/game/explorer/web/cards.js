// States and moves as things to click on, and lists of them that grow on request.

import { button, count, element } from "./dom.js";
import { game, hasOpponent, solution, sourceOf, valueOf } from "./game.js";
import { goTo, play } from "./trail.js";

const FIRST_CARDS = 24;
const LONGEST_ON_A_CARD = 400;
const VERDICTS = ["closer", "no closer", "fatal", ""];

/**
 * A state's picture, or the start of its text.
 * @param {number} state
 * @param {number} longest
 */
export function face(state, longest) {
  const text = game.texts[state];
  const shown = element("div", text.trim().includes("\n") ? "face" : "face prose");
  if (game.markup[state]) shown.innerHTML = game.markup[state];
  else shown.append(text.length > longest ? `${text.slice(0, longest)}…` : text || `State ${state}`);
  return shown;
}

/** @param {number} state */
export function outlook(state) {
  const left = game.movesLeft[state];
  if (hasOpponent) return valueOf(state);
  return left > 0 ? `${count(left, "move")} left` : left === 0 ? "a goal" : "a trap";
}

/** @param {number} move */
function nameOf(move) {
  return element("span", "name", game.moveNamesTable[game.moveNames[move]].slice(0, LONGEST_ON_A_CARD));
}

/**
 * @param {number} state
 * @param {string} note
 */
export function stateCard(state, note = outlook(state)) {
  return button("card", () => goTo(state), face(state, LONGEST_ON_A_CARD), element("small", "", note));
}

/**
 * It shows where the move leads, and plays it.
 * @param {number} move
 * @param {string} note
 */
export function moveCard(move, note = "") {
  const [from, to] = [sourceOf(move), game.targets[move]];
  // With an opponent, "closer" would count on their help.
  const verdict = hasOpponent ? "" : VERDICTS[Number(game.verdicts[move])];
  const chance = solution?.chancesTable[solution.chances[move]];
  const isBest = game.bestMoves[from] === move && !chance;
  const notes = [isBest && solution && "best", chance && `chance ${chance}`, valueOf(to), note].filter(Boolean);
  const lines = [element("span", `verdict ${verdict === "no closer" ? "" : verdict}`, verdict), ...notes.map((words) => element("small", "", `${words}`))];
  return button(isBest ? "card best" : "card", () => play(move), nameOf(move), face(to, LONGEST_ON_A_CARD), ...lines);
}

/**
 * It shows where the move comes from, and goes there.
 * @param {number} move
 */
export function arrivalCard(move) {
  const card = stateCard(sourceOf(move));
  card.prepend(nameOf(move));
  return card;
}

/**
 * @param {number[]} items
 * @param {(item: number) => HTMLElement} card
 */
export function cardList(items, card) {
  const cards = element("div", "cards");
  const showMore = () => {
    const added = items.slice(cards.childElementCount, Math.max(3 * cards.childElementCount, FIRST_CARDS)).map((item) => card(item));
    added.forEach((made) => cards.append(made));
    const rest = items.length - cards.childElementCount;
    [more.hidden, more.textContent] = [rest === 0, `Show more (${rest.toLocaleString("en")} left)`];
    return added;
  };
  const more = button("wide", () => showMore()[0].focus());
  showMore();
  return element("div", "", cards, more);
}
