// The panel that shows one state, with its moves out and in.

import { byId, count, element } from "./dom.js";
import { game, hasOpponent, movesFrom, movesInto, solution, valueOf } from "./game.js";
import { arrivalCard, cardList, face, moveCard } from "./cards.js";

const LONGEST_TEXT = 100_000;
/** @type {Record<string, string>} */
const TURNS = { p: "The player moves", o: "The opponent moves", c: "Chance moves", "-": "The game is over" };

/** @param {number} state */
function facts(state) {
  const [left, made, stage] = [game.movesLeft[state], game.movesMade[state], game.stages[state]];
  const lines = [];
  if (solution) lines.push(element("p", "facts", `${TURNS[solution.turns[state]]}: `, element("b", "value", valueOf(state)), "."));
  if (left < 0) lines.push(element("p", hasOpponent ? "hint left" : "facts left fatal", "A trap: no goal can be reached from here."));
  else if (left === 0) lines.push(element("p", "facts left closer", "A goal."));
  else if (solution) lines.push(element("p", "hint left", `${count(left, "move")} left, if all goes the player's way.`));
  else lines.push(element("p", "facts left", element("b", "", `${count(left, "move")} left`), "."));

  const notes = [made < 0 ? "Play never comes here." : made === 0 ? "The start." : `${count(made, "move")} from the start.`];
  if (hasOpponent) notes.push("Each value is the player's.");
  if (game.needed.includes(state)) notes.push("Every win passes through it.");
  if (game.stageSizes[stage] > 1) notes.push(`Stage ${stage + 1}, which has ${count(game.stageSizes[stage], "state")}.`);
  const stay = solution?.stayChances[solution.stayStates.indexOf(state)];
  if (stay) notes.push(`With chance ${stay}, the throw moves nothing.`);
  return [...lines, element("p", "hint", notes.join(" "))];
}

/** @param {number} state */
export function showState(state) {
  const [panel, out, into] = [byId("state"), movesFrom(state), movesInto(state)];
  const hadFocus = panel.contains(document.activeElement);
  const [outList, inList] = [cardList(out, moveCard), cardList(into, arrivalCard)];
  [outList.id, inList.id] = ["moves-out", "moves-in"];
  panel.replaceChildren(
    face(state, LONGEST_TEXT),
    ...facts(state),
    element("h2", "", `${count(out.length, "move")} from here`),
    outList,
    element("h2", "", `${count(into.length, "move")} to here`),
    inList,
  );
  // The card that had the focus is gone, and a keyboard would be sent back to the top of the page.
  if (hadFocus) (out.length > 0 ? outList.getElementsByTagName("button")[0] : byId("undo")).focus({ preventScroll: true });
}
