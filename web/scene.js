// What the board should show of a game that is being played or studied.

import { mover } from "./api.js";
import { cellName } from "./board.js";
import { t } from "./text.js";

/** @typedef {import("./board.js").Note} Note */

/**
 * @param {import("./study.js").RatedMove} move
 * @param {number} topScore
 * @returns {Note}
 */
function note({ value, plies, estimate }, topScore) {
  if (value === "draw") return { kind: value, label: "=", spoken: t(value) };
  if (value !== "unknown") {
    const spoken = plies === null ? t(value) : t(value === "win" ? "winIn" : "lossIn", plies);
    return { kind: value, label: value[0].toUpperCase() + (plies ?? ""), spoken };
  }
  if (!estimate) return { kind: "estimate", label: "?", spoken: "" };
  const behind = topScore - estimate.score;
  const kind = behind < 0.1 ? "estimate top" : behind < 0.4 ? "estimate" : "estimate poor";
  return { kind, label: `~${Math.floor((estimate.score + 1) * 5)}`, spoken: t("estimate", estimate.score) };
}

/**
 * @param {import("./panel.js").Game} game
 * @param {import("./study.js").Study} study
 * @param {string | null} selected The cell that a tap has picked out, and a second will play.
 * @returns {import("./board.js").Scene}
 */
export function sceneOf(game, study, selected) {
  const { view } = game;
  const isPresent = study.lookingAt === null && study.lineShown === 0;
  const moves = [...study.place.moves, ...(isPresent && game.pending ? [game.pending] : [])];
  /** @type {Map<string, import("./api.js").Side>} */
  const stones = new Map(moves.map((cell, ply) => [cell, mover(view, ply)]));
  for (const [row, marks] of (view.setup?.split("/") ?? []).entries()) {
    for (const [column, mark] of [...marks].entries()) {
      if (mark === "X" || mark === "O") stones.set(cellName(column, row), mark);
    }
  }

  const line = study.place.moves.slice(study.ply);
  const rated = game.pending ? [] : (study.analysis ?? []);
  const topScore = Math.max(...rated.map((move) => move.estimate?.score ?? -1));
  const notes = new Map(rated.map((move) => [move.cell, note(move, topScore)]));
  for (const [at, cell] of line.entries()) notes.set(cell, { kind: "step", label: String(at + 1), spoken: "" });

  return {
    width: view.width,
    height: view.height,
    stones,
    imagined: new Set(line),
    legal: new Set(isPresent && game.canMove ? view.legal_moves : []),
    toMove: view.to_move,
    last: moves.at(-1),
    winning: isPresent ? view.winning_cells : [],
    advised: (isPresent && study.hint?.cell) || (line.length === 0 && study.comment?.better) || null,
    selected,
    notes,
  };
}
