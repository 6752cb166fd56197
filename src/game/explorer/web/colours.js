// The ways to colour the map, each with its legend.

import { count, element, themeColour } from "./dom.js";
import { game, solution } from "./game.js";

/**
 * @typedef {object} Colouring
 * @property {(state: number) => string} colourOf
 * @property {HTMLElement[]} legend
 */

const STAGE_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#8a6bd1", "#b5a800", "#a2642c"];

export const colouringNames = ["moves left", "moves made", "stage", ...(solution ? ["value"] : [])];

/** The darkest shades cannot be seen on a dark page. */
export function ramp() {
  return matchMedia("(prefers-color-scheme: dark)").matches ? game.shades.slice(game.shades.length / 5) : game.shades;
}

/**
 * @param {string} colour
 * @param {string} name
 */
export function legendEntry(colour, name) {
  const swatch = element("span", "swatch");
  swatch.style.background = colour;
  return element("span", "", swatch, name);
}

/**
 * @param {string[]} colours
 * @param {string} least
 * @param {string} most
 */
function legendRamp(colours, least, most) {
  const swatch = element("span", "swatch ramp");
  swatch.style.background = `linear-gradient(to right, ${colours.join()})`;
  return element("span", "", least, swatch, most);
}

/**
 * @param {string} name
 * @returns {Colouring}
 */
export function colouringBy(name) {
  const [shades, trap, goal] = [ramp(), themeColour("trap"), themeColour("goal")];
  const shade = (/** @type {number} */ share) => shades[Math.round(Math.min(share, 1) * (shades.length - 1))];
  const largest = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => Math.max(a, b), 1);
  const traps = game.movesLeft.includes(-1) ? [legendEntry(trap, "a trap: no goal can be reached")] : [];
  const ends = [...(game.goals.length > 0 ? [legendEntry(goal, "a goal")] : []), ...traps];
  const unlessOver = (/** @type {number} */ state, /** @type {string} */ colour) =>
    game.movesLeft[state] > 0 ? colour : game.movesLeft[state] === 0 ? goal : trap;

  if (name === "value" && solution) {
    const { isMinimax, valueShades, valueRange } = solution;
    const share = (/** @type {number} */ state) => valueShades[state] / (game.shades.length - 1);
    const outcomes = ["#e69f00", trap, themeColour("accent")];
    if (isMinimax) {
      return {
        colourOf: (state) => outcomes[Math.round(2 * share(state))],
        legend: ["the player loses", "a draw", "the player wins"].map((words, place) => legendEntry(outcomes[place], words)),
      };
    }
    const values = valueRange.length > 0 ? [legendRamp(shades, `value ${valueRange[0]}`, valueRange[1])] : [];
    return {
      colourOf: (state) => (valueShades[state] < 0 ? trap : shade(share(state))),
      legend: [...values, ...(valueShades.includes(-1) ? [legendEntry(trap, "no finite value")] : [])],
    };
  }
  if (name === "stage") {
    return {
      colourOf: (state) => unlessOver(state, STAGE_COLOURS[game.stages[state] % STAGE_COLOURS.length] ?? trap),
      legend: [legendRamp(STAGE_COLOURS, count(game.stageSizes.length, "stage"), "within each, moves can be undone"), ...ends],
    };
  }
  if (name === "moves made") {
    const most = largest(game.movesMade);
    return {
      colourOf: (state) => (game.movesMade[state] < 0 ? trap : shade(game.movesMade[state] / most)),
      legend: [legendRamp(shades, "0", `${count(most, "move")} made`), ...(game.movesMade.includes(-1) ? [legendEntry(trap, "never reached")] : [])],
    };
  }
  const most = largest(game.movesLeft);
  return {
    colourOf: (state) => unlessOver(state, shade(Math.max(game.movesLeft[state], 0) / most)),
    legend: [...(game.byMovesLeft.length > 1 ? [legendRamp(shades, "1", `${count(most, "move")} left`)] : []), ...ends],
  };
}
