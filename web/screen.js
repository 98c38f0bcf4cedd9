// The game that is on the screen: drawing it, announcing it, and the press that is half made.

import { Board } from "./board.js";
import { find, setText } from "./dom.js";
import { home } from "./host.js";
import { showInsight } from "./insight.js";
import { showPanel } from "./panel.js";
import { settle, settleMovedButtons } from "./presses.js";
import { sceneOf } from "./scene.js";
import * as sound from "./sound.js";
import { t } from "./text.js";
import { Trouble } from "./transport.js";
import { showTree } from "./tree.js";

/** @import { Sitting } from "./sitting.js" */

/** @type {Sitting | null} */
export let current = null;

/** @type {import("./panel.js").Intent} */
export const intent = { picked: null, tried: null, pointed: null, isResigning: false };

/** @type {import("./types.js").Listener} */
export const listener = { changed: render, failed, deleted() {} };

const board = new Board(find("#board", SVGSVGElement), choose, pointOnBoard);
/** What has been announced of the game, so that each change is announced once. */
let announced = { stones: 0, outcome: /** @type {string | null} */ (null), offer: "" };
/** The network game that the address names. @type {Sitting["link"]} */
let addressed = null;
/** The position in which `intent` was formed. */
let intendedIn = "";
/** @type {(sitting: Sitting) => void} */
let rendered = () => {};

/** @param {typeof rendered} listener */
export function onRender(listener) {
  rendered = listener;
}

/**
 * @param {string} text
 * @param {boolean} isTrouble
 */
export function notify(text, isTrouble = false) {
  setText("#notice", text);
  find("#notice").classList.toggle("trouble", isTrouble);
}

/** @param {unknown} error */
export function failed(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Trouble)) throw error;
  render();
  notify(error.message, true);
}

export function dropIntent() {
  intent.picked = null;
  intent.tried = null;
  intent.pointed = null;
  intent.isResigning = false;
}

/** @param {Sitting} sitting */
function showAddress({ link }) {
  const path = link ? `/g/${link.id}` : home;
  // Leaving a network game adds to the history, so that Back returns to it.
  if (location.pathname === path) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  addressed = link;
}

/** @param {Sitting} sitting */
export function switchTo(sitting) {
  current?.close();
  current = sitting;
  const { moves, outcome, offer } = sitting.game;
  announced = { stones: moves.length, outcome, offer };
  showAddress(sitting);
  dropIntent();
  notify("");
  scrollTo(0, 0);
  if (!find("main").hidden) settle(find("#board", SVGSVGElement));
  find("#loading").hidden = true;
  find("header").hidden = find("main").hidden = false;
  sitting.begin();
}

export function render() {
  if (!current) return;
  const { game, view } = current;
  if (current.link !== addressed) showAddress(current);
  const { legal } = sceneOf(current, intent);
  const position = `${game.round} ${game.moves.length} ${view.path}`;
  if (position !== intendedIn || !legal.has(intent.picked ?? "")) intent.picked = null;
  if (position !== intendedIn) intent.tried = intent.pointed = null;
  if (!game.controls.resign || current.pending || !current.isConnected) intent.isResigning = false;
  intendedIn = position;

  const focused = document.activeElement;
  board.show(sceneOf(current, intent));
  showPanel(current, intent);
  showInsight(view);
  showTree(game, view, current.takenUp);
  rendered(current);
  setText("#sound", t(sound.isMuted ? "Unmute" : "Mute"));
  if (focused instanceof HTMLElement && focused.closest("main [hidden]")) board.focus();
  settleMovedButtons();
  announce(current);
}

/**
 * Plays a sound for what is new, and tells a screen reader.
 * @param {Sitting} sitting
 */
function announce({ game, link, pendingMove }) {
  const { moves, toMove, lastMove, status, headline, outcome, offer, playable, controls } = game;
  const isMoving = pendingMove?.ply === moves.length;
  const before = announced;
  announced = { stones: moves.length + Number(isMoving), outcome, offer };
  if (!isMoving) setText("#announcer", `${lastMove} ${status} ${headline}`);
  document.title = link && (playable.length > 0 || controls.takeX) ? `${headline} inarow` : "inarow";

  const mover = isMoving ? toMove : moves.at(-1)?.side;
  if (outcome && !before.outcome) sound.play(outcome);
  else if (mover && announced.stones > before.stones) sound.play(mover);
  else if (offer && offer !== before.offer) sound.play("offer");
}

/** @param {string | null} line The first cell of a best line, or "coach". */
export function point(line) {
  if (line === intent.pointed) return;
  intent.pointed = line;
  render();
}

/**
 * On a small board the values of the other cells say more than one line.
 * @param {string} cell
 */
function pointOnBoard(cell) {
  const { width = 0, height = 0 } = current?.game ?? {};
  point(width * height > 64 && current?.view.lines.some(({ stones }) => stones[0].cell === cell) ? cell : null);
}

/**
 * @param {string} cell
 * @param {boolean} needsConfirming
 */
export function choose(cell, needsConfirming) {
  if (!current) return;
  const { game, view } = current;
  const wasPicked = intent.picked === cell;
  dropIntent();
  const { editor, isPresent, isPlaying, mayStudy } = view;
  if (editor) {
    current.play(cell);
  } else if (!isPresent && !mayStudy) {
    current.lookAt(Infinity);
  } else if (sceneOf(current, intent).legal.has(cell)) {
    notify("");
    if (needsConfirming && !wasPicked) intent.picked = cell;
    else if (isPlaying) current.send({ move: { cell, ply: game.moves.length } });
    else current.play(cell);
  } else {
    intent.tried = cell;
    const foul = view.forbidden.find((each) => each.cell === cell);
    if (foul) notify(foul.why, true);
  }
  render();
}
