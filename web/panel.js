// Beside the board: the players, what is happening, the buttons and the moves.

import { mover, other } from "./api.js";
import { find, html, setText, svg } from "./dom.js";
import { OnlineGame } from "./online.js";
import { gameName, rule, t } from "./text.js";

/**
 * @typedef {import("./local.js").LocalGame | OnlineGame} Game
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./api.js").Side} Side
 */

/** @type {Side[]} */
const SIDES = ["X", "O"];
let clockTimer = 0;
let movesShown = "";

/**
 * Whether the side is played from this screen.
 * @param {Game} game
 * @param {Side} side
 */
export const isMine = (game, side) => (game instanceof OnlineGame ? game.side === side : game.view.levels[side] === "human");

/** @param {Game} game */
export const isLiveOnline = (game) => game instanceof OnlineGame && game.view.to_move !== null;

/** @param {Game} game */
export function standing(game) {
  const { to_move, reason, state } = game.view;
  if (game instanceof OnlineGame && !game.isConnected) return t("disconnected");
  if (!to_move) {
    const winner = state === "x_won" ? "X" : "O";
    return t(reason ?? "full", winner, other(winner));
  }
  if (isMine(game, to_move)) return isMine(game, other(to_move)) ? t("toMove", to_move) : t("yourMove");
  return t(game instanceof OnlineGame ? "toMove" : "thinking", to_move);
}

/**
 * @param {Game} game
 * @param {Side} side
 */
function playerName(game, side) {
  if (game instanceof OnlineGame) {
    const player = game.view.players[side];
    if (!player) return t("freeSeat");
    const name = player.name || t("guest");
    if (game.side === side) return t("named", name);
    return player.online ? name : t("away", name);
  }
  const level = game.view.levels[side];
  if (level !== "human") return t("computer", t(level));
  return t(isMine(game, other(side)) ? "player" : "you");
}

/** @param {Game} game */
function showClocks(game) {
  clearTimeout(clockTimer);
  const { clock } = game.view;
  for (const side of SIDES) {
    const isRunning = game instanceof OnlineGame && clock?.running === side;
    const left = Math.max(0, (clock?.left_ms[side] ?? 0) - (isRunning ? performance.now() - game.receivedAt : 0));
    const seconds = Math.ceil(left / 1000);
    setText(`#player-${side} .clock`, clock ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "");
    if (isRunning && left > 0) clockTimer = setTimeout(() => showClocks(game), (left % 1000) + 5);
  }
}

/**
 * @param {Game} game
 * @param {Study} study
 */
function showTalk(game, study) {
  const { view } = game;
  const { review, comment, analysis } = study;
  setText("#status", study.lookingAt === null ? standing(game) : t("lookingAt", study.ply, view.moves.length));
  const isTurningPoint = review && study.ply === (review.turning_point ?? view.moves.length);
  const remarks = [
    view.offer && t(`${view.offer.kind}Offer`, view.offer.by),
    study.isWorking && t("working"),
    study.hint?.text,
    isTurningPoint && review.summary,
    comment?.text,
  ];
  setText("#remark", remarks.filter(Boolean).join("\n"));
  const legends = [
    analysis?.length && t(analysis.some((move) => move.value === "unknown") ? "estimateLegend" : "proofLegend"),
    review?.moves.some(sign) && t("signLegend"),
    game instanceof OnlineGame && !game.side && t("watching"),
    view.draws > 0 && !review && t("draws", view.draws),
  ];
  setText("#legend", legends.filter(Boolean).join(" "));
}

/**
 * @param {Game} game
 * @param {Study} study
 */
function showButtons(game, study) {
  const { view } = game;
  const [isOnline, isOver, plays] = [game instanceof OnlineGame, view.to_move === null, SIDES.some((side) => isMine(game, side))];
  const isAsked = view.offer !== null && isMine(game, other(view.offer.by));
  const isStudying = study.lookingAt !== null || study.review !== null;
  const line = study.comment?.line ?? [];
  const shown = {
    accept: isAsked,
    decline: isAsked,
    "show-line": line.length > 0,
    "try-again": !isOnline && plays && (study.lookingAt !== null || study.comment !== null),
    rematch: isOver && (plays || !isOnline) && !view.offer,
    review: isOver && !study.review && view.moves.length > 0,
    undo: plays && !isStudying && !(isOnline && (isOver || isAsked)),
    hint: !isOnline && plays && !isOver && !isStudying,
    analysis: !isLiveOnline(game),
    draw: isOnline && plays && !isOver && !isAsked,
    resign: isOnline && plays && !isOver && !isAsked,
  };
  for (const [id, isShown] of Object.entries(shown)) find(`#${id}`).hidden = !isShown;
  // Not `disabled`, which would throw a keyboard's focus off the button.
  const idle = {
    undo: !view.moves.some((_, ply) => isMine(game, mover(view, ply))),
    hint: !game.canMove,
    first: study.ply === 0,
    back: study.ply === 0,
    forward: study.lookingAt === null,
    last: study.lookingAt === null,
  };
  for (const [id, isIdle] of Object.entries(idle)) find(`#${id}`).ariaDisabled = String(isIdle);
  find("#rematch").classList.toggle("primary", !isStudying);
  find("#analysis").ariaPressed = String(study.showsAnalysis);
  const step = study.lineShown;
  setText("#show-line", step === 0 ? t("showLine") : step < line.length ? t("nextInLine", step + 1, line.length) : t("hideLine"));
}

/** @param {import("./study.js").Comment} [comment] */
function sign(comment) {
  if (comment?.verdict === "mistake") return "??";
  if (comment?.verdict === "slower") return "?!";
  return comment?.estimate?.mistake ? "~?" : "";
}

/**
 * @param {import("./api.js").View} view
 * @param {Study} study
 */
function showMoves(view, study) {
  const list = find("#moves");
  const entries = view.moves.map((cell, ply) => [mover(view, ply), cell, sign(study.review?.moves[ply])]);
  if (entries.join() !== movesShown) {
    movesShown = entries.join();
    const items = entries.map(([side, cell, mark], ply) => {
      const parts = [html("span", { class: "number" }, `${ply + 1}.`), html("span", { class: side }, side), cell];
      return html("li", {}, html("button", { "data-ply": ply + 1 }, ...parts, html("span", { class: "sign" }, mark)));
    });
    list.replaceChildren(...items);
  }
  for (const [ply, button] of list.querySelectorAll("button").entries()) {
    const isCurrent = ply + 1 === study.ply;
    if (isCurrent && !button.ariaCurrent) list.scrollTop = button.offsetTop - list.clientHeight / 2;
    button.ariaCurrent = isCurrent ? "step" : null;
    button.tabIndex = ply + 1 === Math.max(study.ply, 1) ? 0 : -1;
  }
}

/** @param {Game} game */
function showInvitation(game) {
  const hasFreeSeat = game instanceof OnlineGame && SIDES.some((side) => !game.view.players[side]);
  const link = hasFreeSeat && game.side ? game.link : null;
  find("#seat").hidden = !hasFreeSeat || game.side !== null;
  find("#invitation").hidden = !link;
  if (!link) return;
  find("#link", HTMLInputElement).value = link.url;
  setText("#link-note", /\/\/(localhost|127\.|\[::1)/.test(link.url) ? t("onlyHere") : "");
  const squares = link.qr.flatMap((row, y) => [...row].map((dot, x) => (dot === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = find("#qr", SVGSVGElement);
  code.setAttribute("viewBox", `-3 -3 ${link.qr.length + 6} ${link.qr.length + 6}`);
  code.replaceChildren(svg("path", { d: squares.join("") }));
}

/**
 * @param {Game} game
 * @param {Study} study
 */
export function showPanel(game, study) {
  const { view } = game;
  setText("#game-name", gameName(view.game));
  setText("#rule", rule(view.game));
  for (const side of SIDES) {
    find(`#player-${side}`).classList.toggle("to-move", view.to_move === side);
    setText(`#player-${side} .name`, playerName(game, side));
    setText(`#player-${side} .wins`, t("wins", view.wins[side]));
  }
  showClocks(game);
  showTalk(game, study);
  showButtons(game, study);
  showMoves(view, study);
  showInvitation(game);
}
