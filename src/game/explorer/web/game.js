// The facts that Rust worked out, and ways to look them up. States and moves are numbers, and -1 is none.

import { byId } from "./dom.js";

/**
 * @typedef {object} Game
 * @property {number} start
 * @property {string[]} texts By state.
 * @property {string[]} markup By state. It is empty unless the designer gave pictures.
 * @property {number[]} movesLeft By state.
 * @property {number[]} movesMade By state, the fewest from the start.
 * @property {number[]} lastMoves By state, the last move of a shortest way to it.
 * @property {number[]} bestMoves By state.
 * @property {number[]} stages By state.
 * @property {number[]} stageSizes By stage.
 * @property {number[]} stageEntries The first state of each stage that has more than one.
 * @property {number[]} firstMoves By state, where its moves begin; and then their number.
 * @property {number[]} targets By move.
 * @property {string} verdicts By move, a digit: closer, no closer, fatal, or nothing to say.
 * @property {number[]} moveNames By move, a place in `moveNamesTable`.
 * @property {string[]} moveNamesTable
 * @property {"landscape" | "rows" | "board" | "given"} layout
 * @property {number} spacing About how far apart neighbours are on the map.
 * @property {number[]} x By state.
 * @property {number[]} y By state.
 * @property {number[]} jumps The two ends of each snake and ladder of a board.
 * @property {string[]} shades A ramp of colours.
 * @property {string[]} summary Its sentences.
 * @property {number[]} byMovesLeft How many states in play have so many moves left.
 * @property {number[]} needed
 * @property {number[]} hardest
 * @property {number[]} fatalMoves The soonest first.
 * @property {number[]} goals The nearest first.
 */

/**
 * What a game has besides if it was solved for best play.
 * @typedef {object} Solution
 * @property {string} turns By state: p, o, c, or - where the game is over.
 * @property {boolean} isMinimax
 * @property {number[]} values By state, a place in `valuesTable`.
 * @property {string[]} valuesTable
 * @property {number[]} valueShades By state, a place in `shades`.
 * @property {string[]} valueRange The least and the greatest value.
 * @property {number[]} chances By move, a place in `chancesTable`.
 * @property {string[]} chancesTable
 * @property {number[]} stayStates Those at which a throw may move no token.
 * @property {string[]} stayChances
 */

/** @type {Game & Solution} */
const parsed = JSON.parse(byId("game").textContent ?? "");
byId("game").remove();

/** @type {Game} */
export const game = parsed;
/** @type {Solution | null} */
export const solution = parsed.turns === undefined ? null : parsed;
export const stateCount = game.texts.length;
export const hasOpponent = solution?.turns.includes("o") ?? false;

/** @param {number} state */
export function movesFrom(state) {
  const first = game.firstMoves[state];
  return Array.from({ length: game.firstMoves[state + 1] - first }, (_, offset) => first + offset);
}

/** @param {number} state */
export function movesInto(state) {
  const moves = [];
  for (let move = game.targets.indexOf(state); move >= 0; move = game.targets.indexOf(state, move + 1)) moves.push(move);
  return moves;
}

/** @param {number} move */
export function sourceOf(move) {
  let [low, high] = [0, stateCount];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (game.firstMoves[middle] <= move) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The moves of a shortest way from the start.
 * @param {number} state
 */
export function wayTo(state) {
  const moves = [];
  for (let move = game.lastMoves[state]; move >= 0; move = game.lastMoves[sourceOf(move)]) moves.push(move);
  return moves.reverse();
}

/**
 * The moves of best play, until the game ends or a state comes round again.
 * @param {number} state
 */
export function bestLineFrom(state) {
  const moves = new Set();
  for (let move = game.bestMoves[state]; move >= 0 && !moves.has(move); move = game.bestMoves[game.targets[move]]) moves.add(move);
  return /** @type {number[]} */ ([...moves]);
}

/** @param {(state: number) => boolean} holds */
export function statesWhere(holds) {
  const states = [];
  for (let state = 0; state < stateCount; state++) if (holds(state)) states.push(state);
  return states;
}

/** @param {number} state */
export function valueOf(state) {
  return solution ? solution.valuesTable[solution.values[state]] : "";
}
