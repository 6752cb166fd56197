// Draws the map on two canvases: the states and moves below, and above them what changes as one plays.

import { byId, themeColour } from "./dom.js";
import { bestLineFrom, game, movesFrom, sourceOf, stateCount } from "./game.js";
import { camera, onScreen } from "./camera.js";

/** With more states in view, they are written straight into pixels. */
const MOST_DISCS = 3000;
/** More moves than this cannot be told apart. */
const MOST_LINES = 6000;
const MOST_RINGS = 1500;

/** @type {string[]} */
let colours = [];
/** The same, as the bytes of a pixel. */
let pixels = new Uint32Array(0);
/** What comes later is drawn on top: the traps first, and the goals last. */
const drawingOrder = new Uint32Array(stateCount);
{
  let next = 0;
  for (const sign of [-1, 1, 0]) {
    for (let state = 0; state < stateCount; state++) if (Math.sign(game.movesLeft[state]) === sign) drawingOrder[next++] = state;
  }
}
const inView = new Uint32Array(stateCount);

/** @param {(state: number) => string} colourOf It gives colours as #rrggbb. */
export function setColours(colourOf) {
  /** @type {Map<string, number>} */
  const known = new Map();
  colours = game.texts.map((_, state) => colourOf(state));
  pixels = new Uint32Array(stateCount);
  colours.forEach((colour, state) => {
    let pixel = known.get(colour);
    if (pixel === undefined) {
      const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
      pixel = new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
      known.set(colour, pixel);
    }
    pixels[state] = pixel;
  });
}

/**
 * A clean context that draws in CSS pixels.
 * @param {string} id
 */
function cleared(id) {
  const [canvas, density] = [/** @type {HTMLCanvasElement} */ (byId(id)), Math.min(devicePixelRatio, 2)];
  [canvas.width, canvas.height] = [camera.width, camera.height].map((side) => Math.max(Math.round(side * density), 1));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(density, density);
  context.lineCap = context.lineJoin = "round";
  return context;
}

function radius() {
  const room = camera.scale * game.spacing;
  return game.layout === "board" ? room * 0.47 : Math.min(Math.max(room * (game.layout === "rows" ? 0.3 : 0.2), 1.2, 60 / Math.sqrt(stateCount + 100)), 13);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} state
 * @param {number} size
 */
function outline(context, state, size) {
  const [x, y] = onScreen(state);
  context.beginPath();
  if (game.layout === "board") context.roundRect(x - size, y - size, 2 * size, 2 * size, size / 5);
  else context.arc(x, y, size, 0, 2 * Math.PI);
}

/**
 * Adds a line between two states to the path, with a head of that size.
 * @param {CanvasRenderingContext2D} context
 * @param {number} from
 * @param {number} to
 * @param {number} head
 */
function arrow(context, from, to, head) {
  const [[x, y], [toX, toY]] = [onScreen(from), onScreen(to)];
  const [angle, clear] = [Math.atan2(toY - y, toX - x), game.layout === "board" ? 0 : radius() + 1];
  const hasHead = head > 0 && Math.hypot(toX - x, toY - y) > 2 * clear + 2 * head;
  const tip = hasHead ? [toX - clear * Math.cos(angle), toY - clear * Math.sin(angle)] : [toX, toY];
  context.moveTo(x, y);
  context.lineTo(tip[0], tip[1]);
  for (const turn of hasHead ? [-0.45, 0.45] : []) {
    context.moveTo(tip[0], tip[1]);
    context.lineTo(tip[0] - head * Math.cos(angle + turn), tip[1] - head * Math.sin(angle + turn));
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} moves
 * @param {string} colour
 * @param {number} width
 */
function strokeMoves(context, moves, colour, width) {
  context.beginPath();
  const head = moves.length < 600 ? 4 + 1.5 * width : 0;
  for (const move of moves) arrow(context, sourceOf(move), game.targets[move], head);
  [context.strokeStyle, context.lineWidth] = [colour, width];
  context.stroke();
}

/** Gives the number of states in view. */
export function drawPoints() {
  const [context, { x, y }, { scale, left, top, width, height }, margin] = [cleared("points"), game, camera, radius() + 2];
  let found = 0;
  // These loops run a million times a frame, where an iterator or a pair would double their time.
  for (let place = 0; place < stateCount; place++) {
    const state = drawingOrder[place];
    const across = x[state] * scale + left;
    const down = y[state] * scale + top;
    if (across > -margin && down > -margin && across < width + margin && down < height + margin) inView[found++] = state;
  }
  const states = inView.subarray(0, found);
  if (found > MOST_DISCS) {
    drawPixels(context, states);
    return found;
  }
  if (game.layout !== "board") drawMoves(context, states);
  for (const state of states) {
    outline(context, state, radius());
    context.fillStyle = colours[state];
    context.fill();
  }
  drawJumps(context);
  drawTexts(context, states);
  return found;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Uint32Array} states
 */
function drawPixels(context, states) {
  const { width, height } = context.canvas;
  const [image, density] = [context.createImageData(width, height), width / camera.width];
  const [out, { x, y }] = [new Uint32Array(image.data.buffer), game];
  const size = Math.max(Math.round(2 * density * (states.length > 200_000 ? 0.6 : radius())), 1);
  const [scale, left, top] = [camera.scale * density, camera.left * density - size / 2, camera.top * density - size / 2];
  for (let place = 0; place < states.length; place++) {
    const state = states[place];
    const across = Math.floor(x[state] * scale + left + 0.5);
    const down = Math.floor(y[state] * scale + top + 0.5);
    const lastColumn = Math.min(across + size, width);
    for (let row = Math.max(down, 0); row < down + size && row < height; row++) {
      for (let column = Math.max(across, 0); column < lastColumn; column++) out[row * width + column] = pixels[state];
    }
  }
  context.putImageData(image, 0, 0);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Uint32Array} states
 */
function drawMoves(context, states) {
  const lines = states.reduce((sum, state) => sum + game.firstMoves[state + 1] - game.firstMoves[state], 0);
  if (lines > MOST_LINES) return;
  context.globalAlpha = Math.min(Math.max(7 / Math.sqrt(lines + 1), 0.14), 0.55);
  strokeMoves(context, [...states].flatMap(movesFrom), themeColour("soft"), 1);
  context.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} context */
function drawJumps(context) {
  const width = Math.min(radius() / 6, 4);
  for (let place = 0; place < game.jumps.length && game.jumps.length <= MOST_LINES; place += 2) {
    const [from, to] = game.jumps.slice(place, place + 2);
    context.beginPath();
    arrow(context, from, to, 3 * width);
    for (const [colour, extra] of /** @type {const} */ ([["paper", 2.5], [to > from ? "good" : "bad", 0]])) {
      [context.strokeStyle, context.lineWidth] = [themeColour(colour), width + extra];
      context.stroke();
    }
  }
}

/**
 * Writes the first line of each text beside its state, where there is room. One of three lines or more is a picture.
 * @param {CanvasRenderingContext2D} context
 * @param {Uint32Array} states
 */
function drawTexts(context, states) {
  const [room, isBoard] = [camera.scale * game.spacing, game.layout === "board"];
  if (room < (isBoard ? 20 : 40) || game.markup.length > 0) return;
  const longest = Math.floor(room / 4.6);
  [context.font, context.textAlign, context.textBaseline] = [`${room < 34 ? 9 : 12}px system-ui, sans-serif`, isBoard ? "left" : "center", "top"];
  [context.fillStyle, context.strokeStyle, context.lineWidth] = [themeColour("ink"), themeColour("paper"), 3];
  for (const state of states) {
    const [[text, , third], [x, y], size] = [game.texts[state].trim().split("\n", 3), onScreen(state), radius()];
    if (third !== undefined) continue;
    const shown = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
    const [across, down] = isBoard ? [x - size + 3, y - size + 3] : [x, y + size + 9];
    context.strokeText(shown, across, down);
    context.fillText(shown, across, down);
  }
}

/** @param {{ selected: number, hovered: number, trail: number[], listed: number[] }} marks */
export function drawMarks({ selected, hovered, trail, listed }) {
  const [context, ink, paper] = [cleared("marks"), themeColour("ink"), themeColour("paper")];
  const ring = (/** @type {number} */ state, /** @type {number} */ gap, /** @type {string} */ colour, /** @type {number} */ width) => {
    outline(context, state, game.layout === "board" ? Math.max(radius(), gap) : radius() + gap);
    [context.strokeStyle, context.lineWidth] = [colour, width];
    context.stroke();
  };
  for (const state of listed.slice(0, MOST_RINGS)) ring(state, 2, ink, 1);
  context.setLineDash([2, 5]);
  strokeMoves(context, bestLineFrom(selected).slice(0, MOST_LINES), ink, 2);
  context.setLineDash([]);
  strokeMoves(context, movesFrom(hovered < 0 ? selected : hovered).slice(0, MOST_RINGS), themeColour("accent"), 1.5);
  strokeMoves(context, trail.slice(-MOST_LINES), paper, 5);
  strokeMoves(context, trail.slice(-MOST_LINES), themeColour("trail"), 2.5);
  ring(game.start, 3, ink, 2);
  if (game.layout !== "board") {
    const [x, y] = onScreen(game.start);
    [context.font, context.textAlign] = ["600 12px system-ui, sans-serif", "center"];
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [ink, paper, 3];
    context.strokeText("start", x, y - radius() - 11);
    context.fillText("start", x, y - radius() - 11);
  }
  ring(selected, 6, paper, 6);
  ring(selected, 6, themeColour("trail"), 3);
  if (hovered >= 0) ring(hovered, 5, themeColour("accent"), 2);
}
