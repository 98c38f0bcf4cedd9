// What the browser remembers. Every key starts with the version of its format.

import { hasServer } from "./host.js";

/**
 * A game at this screen.
 * @typedef {{ id: string, save: string, time: number, isOver?: boolean, summary?: Summaries }} Saved
 *
 * A seat in a network game: its token or, until that has come, the key that it was asked for with.
 * @typedef {{ id: string, time: number, token?: string, key?: string, name?: string, isOver?: boolean, summary?: Summaries }} Seat
 *
 * @typedef {import("./types.js").Both<import("./types.js").Summary>} Summaries
 * @typedef {"localStorage" | "sessionStorage"} Area
 */

/** @param {string} key */
export const fullKey = (key) => `inarow.${["language", "muted"].includes(key) ? 1 : 2}.${key}`;

/**
 * Storage can be switched off or full, and the game then goes on without it.
 * @param {string} key
 * @param {Area} area
 * @returns {any}
 */
function read(key, area) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `null` forgets the key.
 * @param {Area} area
 * @returns {boolean} Whether it worked.
 */
function write(key, value, area) {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string, area?: Area) => any} */
export const recall = (key, area = "localStorage") => read(fullKey(key), area);

/** @type {(key: string, value: unknown, area?: Area) => boolean} */
export const remember = (key, value, area = "localStorage") => write(fullKey(key), value, area);

/** @param {string} prefix */
function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} kind */
const recallAll = (kind) => keysUnder(fullKey(`${kind}.`)).map((key) => read(key, "localStorage"));

/** @returns {Saved[]} The latest first. */
export const savedGames = () => recallAll("game").filter((saved) => saved?.save).sort((a, b) => b.time - a.time);

/** @returns {Seat[]} The latest first. */
export const seats = () => recallAll("seat").filter((seat) => hasServer && seat?.id).sort((a, b) => b.time - a.time);

/** Version 1 kept only unfinished games, bare tokens, and a part of the last choice. */
export function migrate() {
  const move = (/** @type {string} */ key, /** @type {(old: any) => unknown} */ convert, /** @type {Area} */ area = "localStorage") => {
    const old = read(`inarow.1.${key}`, area);
    if (old !== null && remember(key, convert(old), area)) write(`inarow.1.${key}`, null, area);
  };
  for (const key of keysUnder("inarow.1.").map((key) => key.slice("inarow.1.".length))) {
    if (key.startsWith("game.")) move(key, ({ id, save, time }) => ({ id, save, time }));
    if (key.startsWith("seat.")) move(key, ({ token }) => ({ id: key.slice("seat.".length), token, time: Date.now() }));
  }
  move("tab", ({ id, save }) => ({ id, save }), "sessionStorage");
  move("choice", ({ game, opponent, starter }) => ({ ...(game !== "custom" && { game }), opponent, other_starts: starter === "opponent" }));
  const name = read("inarow.1.name", "localStorage");
  if (name !== null && remember("choice", { ...recall("choice"), name })) write("inarow.1.name", null, "localStorage");
}
