// What the board should show of a game that is being played or studied.

import { showsNumbers } from "./look.js";

/** @import { Intent } from "./panel.js" */
/** @import { StudyView } from "./types.js" */

/**
 * The line that is pointed at, or whose first move a finger has picked.
 * @param {StudyView} study
 * @param {Intent} intent
 */
export function lineShown({ lines, coachsLine }, { pointed, picked }) {
  return pointed === "coach" ? coachsLine : lines.find(({ stones }) => stones[0].cell === (pointed ?? picked));
}

/**
 * @param {import("./panel.js").Game} game
 * @param {StudyView} study
 * @param {Intent} intent
 * @returns {import("./board.js").Scene}
 */
export function sceneOf(game, study, intent) {
  const { view } = game.reply;
  const { ply, mainPlies, isPlaying, toMove, editor } = study;
  const sent = game.pending instanceof Object && "move" in game.pending ? game.pending.move : null;
  const unconfirmed = isPlaying && sent?.ply === ply && view.toMove ? [{ cell: sent.cell, side: view.toMove }] : [];
  const played = [...study.line.slice(1, ply + 1), ...unconfirmed];
  const line = sent ? null : lineShown(study, intent);
  const imagined = line?.stones ?? [];
  // A variation's stones count from where it leaves the game.
  const numbered = line ? imagined : ply > mainPlies ? played.slice(mainPlies) : showsNumbers ? played : [];
  const steps = imagined.map(({ cell }, at) => ({ cell, kind: "step", label: String(at + 1), spoken: "" }));
  const isBare = Boolean(sent || line);
  const mayPlay = game.isConnected && !game.pending;
  const scene = {
    width: view.width,
    height: view.height,
    hasStones: view.hasStones,
    rows: view.rows,
    starPoints: view.starPoints,
    sideNames: { X: view.players.X.side, O: view.players.O.side },
    numbers: new Map(view.hasStones ? numbered.map(({ cell }, at) => [cell, at + 1]) : []),
    forbidden: new Set(study.forbidden.map(({ cell }) => cell).filter((cell) => cell !== sent?.cell && !line)),
    foulLines: study.forbidden.find(({ cell }) => cell === intent.tried)?.lines ?? [],
    stones: new Map([...view.setup, ...played, ...imagined].map(({ cell, side }) => [cell, side])),
    imagined: new Set(imagined.map(({ cell }) => cell)),
    marked: new Set(isBare ? [] : study.marked),
    legal: new Set(isPlaying ? (mayPlay ? view.playable : []) : study.playable),
    toMove,
    last: played.at(-1)?.cell,
    completed: line?.completed ?? (study.isPresent && !view.isRecord ? view.completed : study.completed),
    isShapeLost: view.isShapeLost,
    advised: isBare ? null : study.advised,
    picked: intent.picked,
    notes: new Map((isBare ? steps : study.notes).map((note) => [note.cell, note])),
  };
  if (!editor) return scene;
  const stones = new Map(editor.stones.map(({ cell, side }) => [cell, side]));
  const none = new Set();
  return { ...scene, stones, toMove: editor.brush, numbers: new Map(), notes: new Map(), forbidden: none, marked: none, legal: none, completed: [], last: undefined, advised: null };
}
