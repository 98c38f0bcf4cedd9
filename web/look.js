// How this person likes a board. The service words its sentences to match.

import { recall, remember } from "./storage.js";

/** @import { GameView } from "./types.js" */

/** @type {{ pieces?: "marks" | "stones", rows?: "top" | "bottom" }} */
export const style = { ...recall("style") };
export let showsNumbers = recall("numbers") === true;

/** @param {typeof style} change */
export function restyle(change) {
  remember("style", Object.assign(style, change));
}

/** @param {boolean} isOn */
export function showNumbers(isOn) {
  remember("numbers", (showsNumbers = isOn));
}

/**
 * What the person calls a cell. Everything else on the page counts rows from the top.
 * @param {string} cell
 * @param {Pick<GameView, "rows" | "height">} board
 */
export const shownName = (cell, { rows, height }) => (rows === "top" ? cell : cell[0] + (height + 1 - Number(cell.slice(1))));
