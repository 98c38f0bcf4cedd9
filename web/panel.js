// Beside the board: the players, what is happening, and the buttons.

import { find, setText, svg } from "./dom.js";
import { hasServer } from "./host.js";
import { shownName, showsNumbers } from "./look.js";
import { lineShown } from "./scene.js";
import { t } from "./text.js";
import { delay } from "./transport.js";

/** @import { Control, GameView, Side, Shown } from "./types.js" */
/** @import { Sitting } from "./sitting.js" */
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
 * @param {GameView} game
 * @param {Shown} study
 */
export const isInStudy = (game, study) => game.isRecord || (!study.isPresent && study.mayStudy);

/** @param {Sitting} sitting */
function showClocks(sitting) {
  clearTimeout(clockTimer);
  for (const side of SIDES) {
    const { msLeft, isClockRunning } = sitting.game.players[side];
    const left = Math.max(0, (msLeft ?? 0) - (isClockRunning ? performance.now() - (sitting.link?.receivedAt ?? 0) : 0));
    const seconds = Math.ceil(left / 1000);
    setText(`#player-${side} .clock`, msLeft === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    if (isClockRunning && left > 0) clockTimer = setTimeout(() => showClocks(sitting), (left % 1000) + 5);
  }
}

/**
 * @param {Sitting} sitting
 * @param {Intent} intent
 */
function showTalk(sitting, intent) {
  const { game, view: study } = sitting;
  const { offer, guidance, footnotes } = game;
  const inTheGame = game.isRecord ? "" : t("InTheGame", { status: game.status });
  const [headline, status] = study.isPresent ? [game.headline, game.status] : [study.status, inTheGame];
  const trouble = sitting.isConnected ? delayText() : t("Disconnected");
  const isLong = delay()?.kind === "refused";
  setText("#headline", trouble ? (isLong ? t("Waiting") : trouble) : headline || status);
  setText("#standing", !trouble && headline && status ? ` ${status}` : "");
  find("#status").classList.toggle("trouble", trouble !== "");
  setText("#delay", isLong ? trouble : "");
  setText("#remark", [offer, guidance, study.remark, study.editor ? "" : study.line[study.ply].remark].filter(Boolean).join("\n").trim());
  const { remark } = study.line[study.ply];
  setText("#echo", study.review?.isDone === false ? study.review.summary : remark ? "" : study.comment);
  setText("#legend", [...study.legends, ...footnotes].join(" "));
  setText("#caption", lineShown(study, intent)?.title ?? study.caption);
}

/**
 * Buttons that belong to a kind of game keep their places in it, and are dimmed when they do not apply.
 * @param {Sitting} sitting
 * @param {Intent} intent
 */
function showButtons(sitting, { picked, isResigning }) {
  const { game, view: study } = sitting;
  const { controls, outcome, isRecord } = game;
  const { tools, ply, line, showsAnalysis } = study;
  const isOnline = sitting.link !== null;
  const isWaiting = sitting.pending !== null || !sitting.isConnected;
  const hasCoach = study.mayStudy;
  const shown = {
    confirm: picked !== null,
    "really-resign": isResigning,
    cancel: picked !== null || isResigning,
    ...Object.fromEntries(PICKS.map((pick) => [pick, pick in controls && !isResigning && !isWaiting])),
    pieces: game.allowsStones,
    numbers: game.hasStones,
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
    ...(isInStudy(game, study) && { undo: !tools.includes("undo") }),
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
  setText("#confirm", t("Confirm", { cell: picked ? shownName(picked, game) : "" }));
  for (const pick of PICKS) setText(`#${pick}`, game.pickLabels[pick] ?? "");
  find("#status").classList.toggle("unseen", "takeX" in controls && !isResigning && !isWaiting);
  find("#pieces").ariaPressed = String(game.hasStones);
  find("#numbers").ariaPressed = String(showsNumbers);
  setText("#try-again", t(study.retryLabel));
}

/**
 * @param {GameView} game
 * @param {Shown} study
 */
function showEditor(game, { editor }) {
  find("#editor").hidden = !editor;
  find(".panel").classList.toggle("editing", editor !== null);
  if (!editor) return;
  for (const side of SIDES) {
    setText(`#brush-${side}`, game.players[side].side);
    find(`#brush-${side}`).ariaPressed = String(editor.brush === side);
  }
  setText("#pass-turn", editor.turn);
  setText("#editor-advice", editor.advice);
  find("#editor-advice").classList.toggle("trouble", !editor.isPosition);
  find("#finish-editing").ariaDisabled = String(!editor.isPosition);
}

/** @param {Sitting} sitting */
function showInvitation(sitting) {
  const { vacancy } = sitting.game;
  find("#seat").hidden = vacancy !== "take";
  find("#invitation").hidden = vacancy !== "invite";
  if (!sitting.link || vacancy !== "invite") return;
  const { url, qr, is_private } = sitting.link.invitation;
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
 * @param {Sitting} sitting
 * @param {Intent} intent
 */
export function showPanel(sitting, intent) {
  const { game, view: study } = sitting;
  setText("#game-name", game.name);
  setText("#rule", game.rule);
  find("main").classList.toggle("studying", study.showsAnalysis || study.review !== null);
  find("main").classList.toggle("stones", game.hasStones);
  find(".players").classList.toggle("undecided", !game.hasSides);
  for (const side of SIDES) {
    find(`#player-${side}`).classList.toggle("to-move", game.players[side].hasTurn);
    setText(`#player-${side} .mark`, game.hasSides ? game.players[side].side : "?");
    setText(`#player-${side} .name`, game.players[side].name);
    setText(`#player-${side} .wins`, game.isRecord ? "" : t("Wins", { count: game.players[side].wins }));
  }
  showClocks(sitting);
  showTalk(sitting, intent);
  showButtons(sitting, intent);
  showEditor(game, study);
  showInvitation(sitting);
}
