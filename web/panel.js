// Beside the board: the players, what is happening, and the buttons.

import { find, setText, svg } from "./dom.js";
import { hasServer } from "./host.js";
import { shownName, showsNumbers } from "./look.js";
import { OnlineGame } from "./online.js";
import { lineShown } from "./scene.js";
import { t } from "./text.js";
import { delay } from "./transport.js";

/** @import { Control, GameView, Side, StudyView } from "./types.js" */
/** @typedef {import("./local.js").LocalGame | OnlineGame} Game */
/** @typedef {{ picked: string | null, tried: string | null, pointed: string | null, isResigning: boolean }} Intent What the last press began or tried, and the line under the pointer. */

/** @type {Side[]} */
const SIDES = ["X", "O"];
/** @type {Control[]} */
const PICKS = ["takeX", "takeO", "addTwo"];
let clockTimer = 0;

/** What is holding things up, in words. Empty if nothing is. */
export function delayText() {
  const now = delay();
  return !now ? "" : now.kind === "refused" ? now.cause : t(!hasServer ? "Working" : now.kind === "waiting" ? "Waiting" : "Unreachable");
}

/**
 * Whether an undo is meant for the study, and not for the game.
 * @param {GameView} view
 * @param {StudyView} study
 */
export const isInStudy = (view, study) => view.isRecord || (!study.isPresent && study.tools.includes("analysis"));

/** @param {Game} game */
function showClocks(game) {
  clearTimeout(clockTimer);
  for (const side of SIDES) {
    const { msLeft, isClockRunning } = game.reply.view.players[side];
    const left = Math.max(0, (msLeft ?? 0) - (isClockRunning ? performance.now() - game.receivedAt : 0));
    const seconds = Math.ceil(left / 1000);
    setText(`#player-${side} .clock`, msLeft === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    if (isClockRunning && left > 0) clockTimer = setTimeout(() => showClocks(game), (left % 1000) + 5);
  }
}

/**
 * @param {Game} game
 * @param {StudyView} study
 * @param {Intent} intent
 */
function showTalk(game, study, intent) {
  const { view } = game.reply;
  const { offer, guidance, footnotes } = view;
  // While a game goes on, its own turn matters more than that of the position looked at.
  const isElsewhere = study.ply > study.mainPlies || (view.isRecord && !study.isPresent);
  const [headline, status] = isElsewhere ? [study.status, t("InTheGame", { status: view.status })] : [view.headline, view.status];
  const trouble = game.isConnected ? delayText() : t("Disconnected");
  const isLong = delay()?.kind === "refused";
  setText("#headline", trouble ? (isLong ? t("Waiting") : trouble) : headline || status);
  setText("#standing", !trouble && headline && !(view.isRecord && isElsewhere) ? ` ${status}` : "");
  find("#status").classList.toggle("trouble", trouble !== "");
  setText("#delay", isLong ? trouble : "");
  setText("#remark", [offer, guidance, study.remark, study.line[study.ply]?.remark].filter(Boolean).join("\n").trim());
  const { remark, comment = "" } = study.line[study.ply] ?? {};
  setText("#echo", study.review?.isDone === false ? study.review.summary : remark ? "" : comment);
  setText("#legend", [...study.legends, ...footnotes].join(" "));
  setText("#caption", lineShown(study, intent)?.title ?? study.caption);
}

/**
 * Buttons that belong to a kind of game keep their places in it, and are dimmed when they do not apply.
 * @param {Game} game
 * @param {StudyView} study
 * @param {Intent} intent
 */
function showButtons(game, study, { picked, isResigning }) {
  const { view } = game.reply;
  const { controls, outcome, isRecord } = view;
  const { tools, ply, line, showsAnalysis } = study;
  const isOnline = game instanceof OnlineGame;
  const isWaiting = game.pending !== null || !game.isConnected;
  const hasCoach = !isOnline || outcome !== null;
  const shown = {
    confirm: picked !== null,
    "really-resign": isResigning,
    cancel: picked !== null || isResigning,
    ...Object.fromEntries(PICKS.map((pick) => [pick, pick in controls && !isResigning && !isWaiting])),
    pieces: view.allowsStones,
    numbers: view.hasStones,
    rematch: "rematch" in controls,
    accept: "accept" in controls,
    decline: "decline" in controls,
    withdraw: "withdraw" in controls,
    "show-line": study.coachsLine !== null,
    "try-again": tools.includes("tryAgain"),
    return: ply > study.mainPlies || line.length - 1 > study.mainPlies,
    "set-up": hasCoach,
    lesson: hasCoach,
    hint: hasCoach,
    draw: isOnline && outcome === null,
    analysis: hasCoach,
    review: hasCoach,
    resign: !isRecord && (!isOnline || outcome === null),
  };
  for (const [id, isShown] of Object.entries(shown)) find(`#${id}`).hidden = !isShown;

  /** @type {Control[]} */
  const commands = ["accept", "decline", "withdraw", "rematch", "undo", "draw", "resign"];
  const idle = {
    ...Object.fromEntries(commands.map((control) => [control, isWaiting || !(control in controls)])),
    ...(isInStudy(view, study) && { undo: !tools.includes("undo") }),
    hint: isWaiting || !tools.includes("hint"),
    review: !tools.includes("review"),
    first: ply === 0,
    back: ply === 0,
    forward: ply === line.length - 1,
    last: ply === line.length - 1,
  };
  // Not `disabled`, which would throw a keyboard's focus off the button.
  for (const [id, isIdle] of Object.entries(idle)) find(`#${id}`).ariaDisabled = String(isIdle);
  find("#analysis").ariaPressed = String(showsAnalysis);
  setText("#confirm", t("Confirm", { cell: picked ? shownName(picked, view) : "" }));
  for (const pick of PICKS) setText(`#${pick}`, view.pickLabels[pick] ?? "");
  find("#status").classList.toggle("unseen", "takeX" in controls && !isResigning && !isWaiting);
  find("#pieces").ariaPressed = String(view.hasStones);
  find("#numbers").ariaPressed = String(showsNumbers);
  setText("#try-again", t(study.retryLabel));
}

/**
 * @param {GameView} view
 * @param {StudyView} study
 */
function showEditor(view, { editor }) {
  find("#editor").hidden = !editor;
  find(".panel").classList.toggle("editing", editor !== null);
  if (!editor) return;
  for (const side of SIDES) {
    setText(`#brush-${side}`, view.players[side].side);
    find(`#brush-${side}`).ariaPressed = String(editor.brush === side);
  }
  setText("#pass-turn", editor.turn);
  setText("#editor-advice", editor.advice);
  find("#editor-advice").classList.toggle("trouble", !editor.save);
  find("#finish-editing").ariaDisabled = String(!editor.save);
}

/** @param {Game} game */
function showInvitation(game) {
  const { vacancy } = game.reply.view;
  find("#seat").hidden = vacancy !== "take";
  find("#invitation").hidden = vacancy !== "invite";
  if (!(game instanceof OnlineGame) || vacancy !== "invite") return;
  const { url, qr, is_private } = game.invitation;
  setText("#link-note", is_private ? t("OnlyHere") : "");
  const field = find("#link", HTMLInputElement);
  if (field.value === url) return;
  field.value = url;
  const squares = qr.flatMap((row, y) => [...row].map((dot, x) => (dot === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = find("#qr", SVGSVGElement);
  code.setAttribute("viewBox", `-3 -3 ${qr.length + 6} ${qr.length + 6}`);
  code.replaceChildren(svg("path", { d: squares.join("") }));
}

/**
 * @param {Game} game
 * @param {StudyView} study
 * @param {Intent} intent
 */
export function showPanel(game, study, intent) {
  const { view } = game.reply;
  setText("#game-name", view.name);
  setText("#rule", view.rule);
  find("main").classList.toggle("studying", study.showsAnalysis || study.review !== null);
  find("main").classList.toggle("stones", view.hasStones);
  find(".players").classList.toggle("undecided", !view.hasSides);
  for (const side of SIDES) {
    find(`#player-${side}`).classList.toggle("to-move", view.players[side].hasTurn);
    setText(`#player-${side} .mark`, view.hasSides ? view.players[side].side : "?");
    setText(`#player-${side} .name`, view.players[side].name);
    setText(`#player-${side} .wins`, view.isRecord ? "" : t("Wins", { count: view.players[side].wins }));
  }
  showClocks(game);
  showTalk(game, study, intent);
  showButtons(game, study, intent);
  showEditor(view, study);
  showInvitation(game);
}
