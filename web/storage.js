// What the browser remembers. Every key starts with the version of its format.

const PREFIX = "inarow.1.";
const GAME = "game.";
const MOST_GAMES = 12;

/**
 * Storage can be switched off or full, and the game then goes on without it.
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} area
 * @returns {any}
 */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `null` forgets the key.
 * @param {"localStorage" | "sessionStorage"} area
 * @returns {boolean} Whether it worked.
 */
export function remember(key, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @typedef {{ id: string, save: string, game: string, moves: number, time: number }} Saved */

/** @returns {Saved[]} The games that were left unfinished, the latest first. */
export function unfinishedGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + GAME));
    const games = keys.map((key) => recall(key.slice(PREFIX.length))).filter((saved) => saved?.save);
    return games.sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** @param {string} id */
export function forgetGame(id) {
  remember(GAME + id, null);
}

/**
 * Each tab also keeps its own game, so that a reload never brings up another tab's.
 * @param {string} id
 * @param {import("./api.js").LocalView} view
 * @returns {boolean} Whether it worked.
 */
export function keepGame(id, { save, game, moves, to_move }) {
  const saved = { id, save, game, moves: moves.length, time: Date.now() };
  const isKept = remember(GAME + id, to_move && moves.length > 0 ? saved : null);
  for (const old of unfinishedGames().slice(MOST_GAMES)) forgetGame(old.id);
  return remember("tab", saved, "sessionStorage") && isKept;
}
