// What the board should show of a game that is being played or studied.

import { showsNumbers } from "./look.js";

/**
 * @param {import("./panel.js").Game} game
 * @param {import("./study.js").Study} study
 * @param {import("./panel.js").Intent} intent
 * @returns {import("./board.js").Scene}
 */
export function sceneOf(game, study, { picked, tried }) {
  const { view } = game.reply;
  const { ply, line, notes, advised, forbidden } = study.view;
  const { isPresent } = study;
  const sent = game.pending instanceof Object && "move" in game.pending ? game.pending.move : null;
  const unconfirmed = isPresent && sent?.ply === ply && view.toMove ? [{ cell: sent.cell, side: view.toMove }] : [];
  const played = [...view.moves.slice(0, ply), ...line, ...unconfirmed];
  const numbered = line.length > 0 ? line : showsNumbers ? played : [];
  const steps = line.map(({ cell }, at) => ({ cell, kind: "step", label: String(at + 1), spoken: "" }));
  const mayPlay = isPresent && game.isConnected && !game.pending;
  return {
    width: view.width,
    height: view.height,
    hasStones: view.hasStones,
    rows: view.rows,
    starPoints: view.starPoints,
    sideNames: { X: view.players.X.side, O: view.players.O.side },
    numbers: new Map(view.hasStones ? numbered.map(({ cell }, at) => [cell, at + 1]) : []),
    forbidden: new Set(forbidden.map(({ cell }) => cell).filter((cell) => cell !== sent?.cell)),
    foulLines: forbidden.find(({ cell }) => cell === tried)?.lines ?? [],
    stones: new Map([...view.setup, ...played].map(({ cell, side }) => [cell, side])),
    imagined: new Set(line.map(({ cell }) => cell)),
    legal: new Set(mayPlay ? view.playable : []),
    toMove: view.toMove,
    last: played.at(-1)?.cell,
    completed: isPresent ? view.completed : [],
    isShapeLost: view.isShapeLost,
    advised: sent ? null : advised,
    picked,
    notes: new Map([...(sent ? [] : notes), ...steps].map((note) => [note.cell, note])),
  };
}
