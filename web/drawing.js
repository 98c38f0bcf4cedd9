// The parts of the board's picture. A cell is 100 units wide.

import { svg } from "./dom.js";
import { shownName } from "./look.js";

/** @import { Scene } from "./board.js" */
/** @import { Note, Side } from "./types.js" */

/** @typedef {Pick<Scene, "width" | "height" | "hasStones" | "rows" | "starPoints">} Layout */

const MARKS = { X: "M27 27L73 73M73 27L27 73", O: "M50 23a27 27 0 1 0 0.01 0" };

/** @type {(column: number, row: number) => string} */
export const cellName = (column, row) => String.fromCharCode(97 + column) + (row + 1);

/** @type {(cell: string) => [number, number]} */
export const coordinates = (cell) => [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];

/** @param {string} cell */
const centre = (cell) => coordinates(cell).map((at) => at * 100 + 50);

/**
 * A stroke through a straight run of cells, or round a block of four.
 * @param {string[]} cells In reading order.
 */
export function strikePath(cells) {
  const points = cells.map(centre);
  const [[left, top], [right, bottom]] = [points[0], points[points.length - 1]];
  if (points.every(([x, y]) => (x - left) * (bottom - top) === (y - top) * (right - left))) {
    const [dx, dy] = [Math.sign(right - left) * 36, Math.sign(bottom - top) * 36];
    return `M${left - dx} ${top - dy}L${right + dx} ${bottom + dy}`;
  }
  // Several shapes at once, or a square: a frame round each cell is true of them all.
  const isSquare = cells.length === 4 && right - left === 100 && bottom - top === 100;
  const frame = (/** @type {number[]} */ [x, y], /** @type {number} */ side) => `M${x - 43} ${y - 43}h${side}v${side}h${-side}z`;
  return isSquare ? frame(points[0], 186) : points.map((point) => frame(point, 86)).join("");
}

/** @param {Layout} scene */
function wood({ width, height, starPoints }) {
  const [right, bottom] = [width * 100 - 50, height * 100 - 50];
  let lines = "";
  for (let x = 150; x < right; x += 100) lines += `M${x} 50V${bottom}`;
  for (let y = 150; y < bottom; y += 100) lines += `M50 ${y}H${right}`;
  return [
    svg("path", { class: "grid", d: lines }),
    svg("path", { class: "grid border", d: `M50 50H${right}V${bottom}H50z` }),
    ...starPoints.map(centre).map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 10 })),
  ];
}

/**
 * A small board has only its inner lines, as on paper.
 * @param {Layout} scene
 * @param {boolean} isLarge
 */
function squares({ width, height }, isLarge) {
  const [from, more, inset] = isLarge ? [0, 1, 0] : [1, 0, 6];
  let lines = "";
  for (let x = from; x < width + more; x++) lines += `M${x * 100} ${inset}V${height * 100 - inset}`;
  for (let y = from; y < height + more; y++) lines += `M${inset} ${y * 100}H${width * 100 - inset}`;
  return [svg("path", { class: "grid", d: lines })];
}

/**
 * What lies under the cells, and the box that holds it. The letters stand beside row 1.
 * @param {Layout} scene
 * @param {boolean} isLarge
 */
export function paper(scene, isLarge) {
  const { width, height, hasStones, rows } = scene;
  const longest = Math.max(width, height);
  const [margin, edge] = hasStones ? [10 + longest * 3.2, 8 + longest] : [12 + longest * 3.6, 6 + longest * 2];
  const away = hasStones ? margin * 0.36 : margin / 2;
  const lettersAt = rows === "top" ? -away : height * 100 + away;
  const letters = Array.from({ length: width }, (_, column) => svg("text", { x: column * 100 + 50, y: lettersAt }, cellName(column, 0)[0]));
  const numbers = Array.from({ length: height }, (_, row) => svg("text", { x: -away, y: row * 100 + 50 }, shownName(cellName(0, row), scene).slice(1)));
  const lines = hasStones ? wood(scene) : squares(scene, isLarge);
  return {
    element: svg("g", { class: "paper", "aria-hidden": "true", "font-size": 2 + longest * 2.5 }, ...lines, ...letters, ...numbers),
    box: [-margin, rows === "top" ? -margin : -edge, width * 100 + margin + edge, height * 100 + margin + edge],
  };
}

/**
 * @param {Side} side
 * @param {boolean} isStone
 * @param {string} looks
 */
export function piece(side, isStone, looks) {
  if (!isStone) return svg("path", { class: `${looks} ${side}`, d: MARKS[side], pathLength: 1 });
  const disc = { cx: 50, cy: 50, r: 46 };
  return svg("g", { class: `${looks} ${side}` }, svg("circle", { ...disc, class: "shade", cx: 53, cy: 55 }), svg("circle", { ...disc, fill: side === "X" ? "url(#black)" : "url(#white)" }));
}

/** @type {(number: number, side: Side) => SVGElement} */
export const moveNumber = (number, side) => svg("text", { class: `ply on-${side}`, x: 50, y: 50, "font-size": number > 99 ? 42 : 52 }, String(number));

export const lastDot = () => svg("circle", { class: "dot", cx: 50, cy: 50, r: 13 });

/** The road sign, since a cross would look like an X. */
export const noEntry = () => svg("g", { class: "no-entry" }, svg("circle", { cx: 50, cy: 50, r: 30 }), svg("rect", { x: 30, y: 44, width: 40, height: 12 }));

export const cursor = () => svg("g", { class: "cursor" }, ...[0, 1].map(() => svg("rect", { x: 1, y: 1, width: 98, height: 98, rx: 14 })));

/**
 * @param {Note} note
 * @param {Scene} scene
 */
export function pill({ kind, label }, { width, height }) {
  const half = Math.min(16 + Math.max(width, height) * 2.2, 48);
  const rim = svg("rect", { x: 50 - half, y: 50 - half * 0.66, width: 2 * half, height: half * 1.32, rx: half * 0.66 });
  return svg("g", { class: `note ${kind}` }, rim, svg("text", { x: 50, y: 50 }, label));
}
