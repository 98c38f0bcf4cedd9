// Requests to the server, and the shapes of its replies.

import { language, sentence, t } from "./text.js";

/**
 * @typedef {"X" | "O"} Side
 * @typedef {"draw" | "takeback" | "rematch"} Offer
 * @typedef {"human" | "random" | "heuristic" | "easy" | "medium" | "hard" | "best"} Level
 * @typedef {{ game: string, first: Side, setup: string | null, moves: string[] }} Place
 *
 * @typedef {object} Facts
 * @property {number} width
 * @property {number} height
 * @property {"playing" | "x_won" | "o_won" | "draw"} state
 * @property {"shape" | "full" | "resignation" | "timeout" | "agreement" | null} reason
 * @property {Side | null} to_move
 * @property {string[]} legal_moves
 * @property {string[]} winning_cells
 * @property {number} round
 * @property {Record<Side, number>} wins
 * @property {number} draws
 * @property {{ by: Side, kind: Offer } | null} offer
 * @property {{ left_ms: Record<Side, number>, running: Side | null } | null} clock
 *
 * @typedef {Place & Facts} View
 * @typedef {View & { levels: Record<Side, Level>, save: string, notes?: Record<"en" | "zh", string[]> }} LocalView
 * @typedef {View & { players: Record<Side, { name: string, online: boolean } | null> }} OnlineView
 */

export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {boolean} isPassing Whether the same request may succeed later.
   */
  constructor(message, isPassing) {
    super(message);
    this.isPassing = isPassing;
  }
}

/**
 * A POST if there is a body, and otherwise a GET.
 * @param {string} path
 * @param {object} [body]
 * @param {{ signal?: AbortSignal, token?: string }} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, { signal, token } = {}) {
  let response, reply;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal,
    });
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Trouble(t("unreachable"), true);
  }
  signal?.throwIfAborted();
  if (response.ok) return reply;
  throw new Trouble(sentence((language === "zh" && reply.error_zh) || reply.error), response.status === 429);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "X" ? "O" : "X");

/**
 * Who makes the move numbered `ply` from 0.
 * @param {Place} place
 * @param {number} ply
 */
export function mover({ first, setup }, ply) {
  const stones = setup?.match(/[XO]/gi)?.length ?? 0;
  return (stones + ply) % 2 === 0 ? first : other(first);
}
