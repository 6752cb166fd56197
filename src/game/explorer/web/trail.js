// Where the visitor is and how they came there. The address names the state, and the history keeps the moves.

import { game, sourceOf, stateCount, wayTo } from "./game.js";

/** The trail is a shortest way to `anchor`, and then the moves `played`. */
let position = { anchor: game.start, played: /** @type {number[]} */ ([]) };
let onChange = () => {};

export function currentState() {
  const last = position.played.at(-1);
  return last === undefined ? position.anchor : game.targets[last];
}

export function trailMoves() {
  return wayTo(position.anchor).concat(position.played);
}

/** @param {() => void} listener It is called at once, and after each change. */
export function followTrail(listener) {
  onChange = listener;
  addEventListener("popstate", readAddress);
  readAddress();
}

function readAddress() {
  const named = Number(/^#state=(\d+)$/.exec(location.hash)?.[1] ?? game.start);
  const state = named < stateCount ? named : game.start;
  // The history may be that of an older page of the same name, whose moves lead elsewhere.
  const kept = history.state;
  const end = kept?.played.reduce(
    (/** @type {number} */ at, /** @type {number} */ move) => (sourceOf(move) === at ? game.targets[move] : -1),
    kept.anchor,
  );
  position = end === state ? kept : { anchor: state, played: [] };
  onChange();
}

/**
 * @param {number} anchor
 * @param {number[]} played
 */
export function goTo(anchor, played = []) {
  const isSame = anchor === position.anchor && played.join() === position.played.join();
  position = { anchor, played };
  if (!isSame) history.pushState(position, "", `#state=${currentState()}`);
  onChange();
}

/** @param {number} move One that leaves another state is played from there. */
export function play(move) {
  if (sourceOf(move) === currentState()) goTo(position.anchor, [...position.played, move]);
  else goTo(sourceOf(move), [move]);
}

export function undo() {
  const last = game.lastMoves[position.anchor];
  if (position.played.length > 0) goTo(position.anchor, position.played.slice(0, -1));
  else if (last >= 0) goTo(sourceOf(last));
}
