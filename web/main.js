// Wiring: which game is on the screen, and what each control does to it.

import { Trouble, mover, other, request } from "./api.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { find, html, setText } from "./dom.js";
import { LocalGame } from "./local.js";
import { OnlineGame, keepSeat } from "./online.js";
import { isLiveOnline, isMine, showPanel, standing } from "./panel.js";
import { sceneOf } from "./scene.js";
import * as sound from "./sound.js";
import { recall, remember, unfinishedGames } from "./storage.js";
import { Study } from "./study.js";
import { language, sentence, switchLanguage, t, translatePage } from "./text.js";

/** @typedef {import("./panel.js").Game} Game */

/** @type {Game | null} */
let game = null;
/** The cell that a tap has picked out, and a second will play. @type {string | null} */
let selected = null;
let isResigning = false;
/** What has been announced of the game, so that each change is announced once. */
let announced = { moves: 0, state: "", offer: "" };

const listener = { changed: render, failed };
const study = new Study(listener);
const board = new Board(find("#board", SVGSVGElement), choose);
const chooser = new Chooser(startChosen, resume);

/**
 * @param {string} text
 * @param {boolean} isTrouble
 */
function notify(text, isTrouble = false) {
  setText("#notice", text);
  find("#notice").classList.toggle("trouble", isTrouble);
}

/** @param {unknown} error */
function failed(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Trouble)) throw error;
  render();
  notify(error.message, true);
}

function render() {
  setText("#sound", t(sound.isMuted ? "unmute" : "mute"));
  setText("#language", t("otherLanguage"));
  setText("#resign", t(isResigning ? "reallyResign" : "resign"));
  if (!game) return;
  const { to_move, legal_moves } = game.view;
  if (!game.canMove || !legal_moves.includes(selected ?? "")) selected = null;
  study.follow(game.view);
  const isComputerBusy = to_move !== null && !isMine(game, to_move) && study.lookingAt === null;
  study.analyse(!isLiveOnline(game) && !isComputerBusy);

  const focused = document.activeElement;
  board.show(sceneOf(game, study, selected));
  showPanel(game, study);
  find("#confirm").hidden = selected === null;
  setText("#confirm", t("confirm", selected ?? ""));
  if (focused instanceof HTMLElement && focused.closest("main [hidden]")) board.focus();
  announce(game);
}

/**
 * Plays a sound for what is new, and tells a screen reader.
 * @param {Game} game
 */
function announce(game) {
  const { view, pending } = game;
  const moves = pending ? [...view.moves, pending] : view.moves;
  const [before, offer] = [announced, JSON.stringify(view.offer)];
  announced = { moves: moves.length, state: view.state, offer };
  const side = mover(view, moves.length - 1);
  const played = moves.length > 0 ? t("played", side, moves[moves.length - 1]) : "";
  if (!pending) setText("#announcer", `${played} ${standing(game)}`);
  document.title = game instanceof OnlineGame && game.canMove ? `${t("yourMove")} inarow` : "inarow";

  if (moves.length !== before.moves) notify("");
  if (before.state === "playing" && view.state !== "playing") {
    const winner = view.state === "x_won" ? "X" : "O";
    const hasLost = isMine(game, other(winner)) && !isMine(game, winner);
    sound.play(view.state === "draw" ? "draw" : hasLost ? "loss" : "win");
  } else if (before.state && moves.length > before.moves) {
    sound.play(side);
  } else if (view.offer && offer !== before.offer) {
    sound.play("offer");
  }
}

/**
 * @param {string} cell
 * @param {boolean} needsConfirming
 */
function choose(cell, needsConfirming) {
  if (!game) return;
  if (study.lookingAt !== null || study.lineShown > 0) {
    study.lookAt(Infinity);
  } else if (game.canMove && game.view.legal_moves.includes(cell)) {
    selected = needsConfirming && selected !== cell ? cell : null;
    if (selected === null) void game.play(cell);
  }
  render();
}

/**
 * @param {Game} next
 * @param {string} [replacedId]
 */
function switchTo(next, replacedId) {
  game?.close();
  game = next;
  announced = { ...announced, state: "" };
  const path = next instanceof OnlineGame ? `/g/${next.id}` : "/";
  // Leaving a network game adds to the history, so that Back returns to it.
  if (location.pathname === path) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  notify("");
  next.begin(replacedId);
}

/**
 * @param {Partial<import("./api.js").Place>} place
 * @param {Record<string, string>} levels
 */
async function startLocal(place, levels) {
  switchTo(new LocalGame(await request("/ui/start", { ...place, levels }), listener));
}

/**
 * @param {string} id
 * @param {import("./online.js").Seat} [seat]
 */
async function enter(id, seat) {
  const view = await request(`/api/games/${id}`);
  switchTo(new OnlineGame(view.id, view, listener, seat));
}

/** @param {import("./storage.js").Saved} saved */
async function resume({ id, save }) {
  switchTo(new LocalGame(await request("/ui/command", { save }), listener), id);
}

/** @param {import("./chooser.js").Choice} choice */
async function startChosen({ game, opponent, otherStarts, name, clock }) {
  const starter = otherStarts ? "O" : "X";
  if (opponent === "online") {
    const seat = await request("/api/games", { game, name, clock, seat: starter });
    keepSeat(seat.id, seat);
    await enter(seat.id, seat);
  } else if (opponent === "friend" || opponent === "computers") {
    const level = opponent === "friend" ? "human" : "best";
    await startLocal({ game, first: starter }, { X: level, O: level });
  } else {
    await startLocal({ game }, { [starter]: "human", [other(starter)]: opponent });
  }
}

/** Opens what the address names, or else the game that was left, or else a new one. */
async function arrive() {
  const [id, query] = [location.pathname.match(/^\/g\/(\w+)/)?.[1], new URLSearchParams(location.search)];
  try {
    if (id) return await enter(id);
    if (query.has("game") || query.has("moves")) {
      const moves = query.get("moves")?.match(/[a-z]\d+|[^\s,]+/gi) ?? [];
      /** @type {import("./api.js").Place} */
      const place = { game: query.get("game") ?? "3x3", first: query.get("first") === "O" ? "O" : "X", setup: query.get("setup"), moves };
      const side = mover(place, moves.length);
      return await startLocal(place, { [side]: "human", [other(side)]: "best" });
    }
    const saved = recall("tab", "sessionStorage") ?? unfinishedGames()[0];
    if (saved) return await resume(saved);
  } catch (error) {
    // With the server out of reach, a new game would fail too, or hide the one that was wanted.
    if (!(error instanceof Trouble) || error.isPassing) throw error;
    await startLocal({ game: "3x3" }, { X: "human", O: "best" });
    throw id || query.size > 0 ? new Trouble(t("badLink", error.message), false) : error;
  }
  await startLocal({ game: "3x3" }, { X: "human", O: "best" });
}

/** @param {Game} game */
async function share(game) {
  const { game: name, first, setup, moves } = study.place;
  const query = [`game=${name}`, moves.length && `moves=${moves.join("")}`, setup && `setup=${setup}`, first === "O" && "first=O"];
  const link = (game instanceof OnlineGame && game.link?.url) || `${location.origin}/?${query.filter(Boolean).join("&")}`;
  try {
    await navigator.clipboard.writeText(link);
    notify(t("copied"));
  } catch {
    // Over plain HTTP a page may not use the clipboard.
    notify(link);
    getSelection()?.selectAllChildren(find("#notice"));
  }
}

/** @param {Game} game */
function download(game) {
  const href = game instanceof OnlineGame ? `/api/games/${game.id}/record` : URL.createObjectURL(new Blob([game.view.save]));
  html("a", { href, download: `inarow-${game.view.game}.sgf` }).click();
}

async function openFile() {
  const input = find("#file", HTMLInputElement);
  const file = input.files?.[0];
  input.value = "";
  if (!file) return;
  // One byte over the limit is enough for the server to name it.
  const opened = new LocalGame(await request("/ui/open", file.slice(0, 256 * 1024 + 1)), listener);
  const notes = opened.view.notes?.[language] ?? [];
  switchTo(opened);
  notify(notes.map(sentence).join(" "));
}

/** @type {Record<string, (game: Game) => unknown>} */
const CONTROLS = {
  confirm: () => choose(selected ?? "", false),
  undo: (game) => (game instanceof LocalGame ? game.send("undo") : game.act("offer", "takeback")),
  rematch: (game) => (game instanceof LocalGame ? game.send("rematch") : game.act("offer", "rematch")),
  // In a review it is the move shown that is tried again.
  "try-again": (game) => game instanceof LocalGame && game.send({ rewind: study.ply - (study.comment ? 1 : 0) }),
  hint: () => study.askForHint(),
  analysis: () => (study.showsAnalysis = !study.showsAnalysis),
  review: () => study.askForReview(),
  "show-line": () => study.stepLine(),
  first: () => study.lookAt(0),
  back: () => study.lookAt(study.ply - 1),
  forward: () => study.lookAt(study.ply + 1),
  last: () => study.lookAt(Infinity),
  accept: (game) => game instanceof OnlineGame && game.act("accept", game.view.offer?.kind),
  decline: (game) => game instanceof OnlineGame && game.act("decline"),
  draw: (game) => game instanceof OnlineGame && game.act("offer", "draw"),
  resign: (game) => game instanceof OnlineGame && isResigning && game.act("resign"),
  share,
  download,
  open: () => find("#file").click(),
  sound: sound.toggleSound,
  language: switchLanguage,
};

addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.id === "new-game") chooser.open();
  if (game && button?.dataset.ply) study.lookAt(Number(button.dataset.ply));
  if (game && button && button.id in CONTROLS && button.ariaDisabled !== "true") {
    notify("");
    CONTROLS[button.id](game);
  }
  isResigning = button?.id === "resign" && !isResigning;
  render();
});

addEventListener("keydown", ({ key, target, altKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || altKey || (target instanceof Element && target.closest("#board, input, dialog"))) return;
  study.lookAt(study.ply + step);
  render();
});

find("#seat").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = find("#seat-name", HTMLInputElement).value;
  remember("name", name);
  if (game instanceof OnlineGame) game.join(name).catch(failed);
});
find("#seat-name", HTMLInputElement).value = recall("name") ?? "";
find("#link").addEventListener("focus", () => find("#link", HTMLInputElement).select());
find("#file").addEventListener("change", () => openFile().catch(failed));
addEventListener("popstate", () => arrive().catch(failed));

translatePage();
render();
arrive().catch(failed);
