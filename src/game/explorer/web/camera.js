// Which part of the map is in view, and the gestures that change it. Its sizes are in CSS pixels.

import { byId } from "./dom.js";
import { game, stateCount } from "./game.js";

/** A point of the map at (x, y) is shown at (x * scale + left, y * scale + top). */
export const camera = { scale: 1, left: 0, top: 0, width: 0, height: 0 };

const surface = byId("map");
const bounds = [game.x, game.y].map((all) => [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))]);
/** Room for the tools above the map and the legend below it. */
const MARGINS = { side: 16, top: 52, bottom: 44 };
/** A press that moves no further than this is a click. */
const SLOP = 6;
let onMove = () => {};

function scaleToFit() {
  const [width, height] = bounds.map(([least, most]) => most - least + 1.2 * game.spacing);
  const room = [camera.width - 2 * MARGINS.side, camera.height - MARGINS.top - MARGINS.bottom].map((side) => Math.max(side, 20));
  return Math.min(room[0] / width, room[1] / height, 90 / game.spacing);
}

/**
 * @param {number} x
 * @param {number} y
 */
function centreOn(x, y) {
  camera.left = camera.width / 2 - x * camera.scale;
  camera.top = (camera.height + MARGINS.top - MARGINS.bottom) / 2 - y * camera.scale;
  onMove();
}

export function fit() {
  camera.scale = scaleToFit();
  centreOn((bounds[0][0] + bounds[0][1]) / 2, (bounds[1][0] + bounds[1][1]) / 2);
}

/**
 * @param {number} state
 * @returns {[number, number]}
 */
export function onScreen(state) {
  return [game.x[state] * camera.scale + camera.left, game.y[state] * camera.scale + camera.top];
}

/** @param {number} state */
export function bringIntoView(state) {
  const [x, y] = onScreen(state);
  if (x < 0 || y < 0 || x > camera.width || y > camera.height) centreOn(game.x[state], game.y[state]);
}

/**
 * @param {number} factor
 * @param {number[]} fixed The place on the screen that stays put.
 */
export function zoom(factor, [x, y]) {
  const scale = Math.min(Math.max(camera.scale * factor, scaleToFit() / 2), 400 / game.spacing);
  camera.left = x - ((x - camera.left) * scale) / camera.scale;
  camera.top = y - ((y - camera.top) * scale) / camera.scale;
  camera.scale = scale;
  onMove();
}

/**
 * @param {number} across
 * @param {number} down
 */
export function pan(across, down) {
  camera.left += across;
  camera.top += down;
  onMove();
}

/**
 * The state nearest to a place on the screen, or -1 if none is within `reach`.
 * @param {number[]} place
 * @param {number} reach
 */
function stateAt(place, reach) {
  const [x, y] = [(place[0] - camera.left) / camera.scale, (place[1] - camera.top) / camera.scale];
  let [nearest, least] = [-1, Math.max(reach / camera.scale, 0.6 * game.spacing) ** 2];
  for (let state = 0; state < stateCount; state++) {
    const square = (game.x[state] - x) ** 2 + (game.y[state] - y) ** 2;
    if (square < least) [nearest, least] = [state, square];
  }
  return nearest;
}

/** @param {MouseEvent} event */
function placeOf(event) {
  const box = surface.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** @param {{ moved: () => void, hovered: (state: number) => void, picked: (state: number) => void }} listeners */
export function watchGestures({ moved, hovered, picked }) {
  onMove = moved;
  /** @type {Map<number, number[]>} */
  const pressed = new Map();
  let travelled = 0;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    travelled = pressed.size > 1 ? Infinity : 0;
  });
  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), placeOf(event)];
    if (!before) return hovered(stateAt(now, 10));
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, now);
    travelled += Math.hypot(now[0] - before[0], now[1] - before[1]);
    pan((now[0] - before[0]) / pressed.size, (now[1] - before[1]) / pressed.size);
    if (other) {
      const [was, is] = [before, now].map(([x, y]) => Math.max(Math.hypot(x - other[0], y - other[1]), 1));
      zoom(is / was, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
  });
  surface.addEventListener("pointerup", (event) => {
    const isClick = pressed.delete(event.pointerId) && travelled <= SLOP;
    const state = isClick ? stateAt(placeOf(event), event.pointerType === "touch" ? 24 : 10) : -1;
    if (state >= 0) picked(state);
  });
  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => hovered(-1));
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes with Ctrl, and in small steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), placeOf(event));
  }, { passive: false });

  new ResizeObserver(() => {
    const wasWhole = camera.width === 0 || camera.scale <= scaleToFit();
    [camera.width, camera.height] = [surface.clientWidth, surface.clientHeight];
    if (wasWhole) fit();
    else moved();
  }).observe(surface);
}
