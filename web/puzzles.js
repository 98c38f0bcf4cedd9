// Puzzles. The service says what is shown and what is judged; this runs its searches, and stores its entries.

import { Board } from "./board.js";
import { find, html, setIdle, setOptions, setText, svg } from "./dom.js";
import { MOST_MEGABYTES } from "./host.js";
import { shownName } from "./look.js";
import { go, linked, present } from "./opening.js";
import { enterPlace, fragment, place } from "./places.js";
import { addEntries, entries } from "./progress.js";
import { failed, notify } from "./screen.js";
import * as sound from "./sound.js";
import { askToKeep, recall, remember } from "./storage.js";
import { language, say, sentence, t } from "./text.js";
import { Trouble, delay, request } from "./transport.js";

/** @import { Opaque, PuzzleReply } from "./types.js" */

const TASK_MS = 20000;

const button = (/** @type {string} */ name, /** @type {string} */ looks = "") => html("button", { id: `puzzle-${name}`, class: looks });
const paragraph = (/** @type {string} */ name, /** @type {string} */ looks = "") => html("p", { id: `puzzle-${name}`, class: looks });
find("#puzzles").append(
  html("div", { id: "puzzle-menu", class: "row" }, html("select", { id: "practice" }), html("select", { id: "family" })),
  svg("svg", { id: "puzzle-board", class: "board", role: "grid" }),
  html(
    "div",
    { id: "puzzle-panel" },
    html("div", { class: "turn" }, html("h2", { id: "puzzle-title", "aria-live": "polite" }), button("confirm", "primary")),
    html("div", { id: "puzzle-words", tabindex: 0 }, html("p", { id: "puzzle-said", role: "status" }), paragraph("terms", "muted"), paragraph("about", "muted")),
    paragraph("standing", "muted"),
  ),
  html("div", { id: "puzzle-bar", class: "row" }, ...["hint", "study", "give-up", "link", "again", "next"].map((name) => button(name))),
  html("input", { id: "book", type: "file", hidden: "" }),
);

const board = new Board(find("#puzzle-board", SVGSVGElement), choose, () => {});
const [practice, family] = ["#practice", "#family"].map((selector) => find(selector, HTMLSelectElement));

/** @type {PuzzleReply | null} */
let reply = null;
/** The reply that is on screen. @type {PuzzleReply | null} */
let shown = null;
/** @type {Opaque | null} */
let trainer = recall("trainer", "sessionStorage");
/** The set-ups and games of a file that are still to come. @type {Opaque[]} */
let book = recall("book", "sessionStorage") ?? [];
/** The cell that a finger has picked, and the foul that was tried. */
let [picked, tried] = ["", ""];
/** Steps go one at a time, since each starts from the result of the last. @type {Promise<unknown>} */
let working = Promise.resolve();
/** How many are on their way. */
let waiting = 0;
let searching = new AbortController();
/** A puzzle from a review, which is opened as the place is. */
let kept = "";

/** @param {Opaque} step */
function take(step) {
  picked = tried = "";
  waiting++;
  working = working.then(() => send(step)).catch(failed).finally(() => --waiting === 0 && show());
}

/** A reply that a later step replaces is never shown, and leaves no entry in the history. */
function show() {
  if (shown === reply) return;
  const isSameStep = !shown?.view.id || !fragment().get(place);
  shown = reply;
  draw();
  if (place === "puzzles" && reply?.view.id) enterPlace(place, { part: reply.view.id, ...(isSameStep && { isSameStep }) });
}

/** @param {Opaque} step */
async function send(step) {
  const time = Date.now();
  const now = { time, day: Math.floor((time / 60000 - new Date().getTimezoneOffset()) / 1440) };
  const late = setInterval(() => delay()?.kind === "unreachable" && notify(t("Unreachable"), true), 500);
  /** @type {PuzzleReply} */
  const answer = await request("/ui/puzzle", { trainer, progress: entries(), now, step }).finally(() => clearInterval(late));
  reply = answer;
  remember("trainer", (trainer = answer.trainer), "sessionStorage");
  remember("puzzle", answer.view.id, "sessionStorage");
  const { view, entry, task, wantsPage } = answer;
  if (entry && addEntries([entry]) === null) notify(t("NotSaved"), true);
  if (entry) void askToKeep();
  if (view.tone !== "plain" && step !== "look") sound.play(view.tone === "bad" ? "loss" : view.isOver ? "win" : "X");
  searching.abort();
  const { signal } = (searching = new AbortController());
  if (task) request("/ui/task", Object(task), { signal, searchMs: TASK_MS }).then((found) => take({ found }), failed);
  if (wantsPage) take({ page: turnPage() });
}

function turnPage() {
  const page = book.shift() ?? null;
  if (!remember("book", book, "sessionStorage")) remember("book", null, "sessionStorage");
  return page;
}

function draw() {
  if (!reply) return;
  const { view, menu } = reply;
  const labels = { hint: t("Hint"), study: t("Study"), link: t("CopyLink"), ...Object.fromEntries(menu.labels) };
  const listed = JSON.stringify([language, menu.practices]);
  // A list that is open would close if it were filled again.
  if (practice.dataset.listed !== listed) {
    practice.dataset.listed = listed;
    setOptions("#practice", menu.practices);
    setOptions("#family", menu.families);
  }
  [practice.value, family.value] = [menu.practice, menu.family];
  family.disabled = ["daily", "failed", "own", "book"].includes(menu.practice);
  for (const [name, label] of Object.entries(labels)) {
    if (name === "practice") practice.setAttribute("aria-label", label);
    else setText(`#puzzle-${name}`, label);
  }
  family.setAttribute("aria-label", t("Board"));
  setText("#puzzle-title", view.title);
  setText("#puzzle-said", view.words);
  find("#puzzle-said").className = view.tone;
  setText("#puzzle-terms", view.terms.join(" "));
  setText("#puzzle-about", view.about);
  setText("#puzzle-standing", view.standing);
  find("#puzzle-words").scrollTop = 0;
  const isHidden = { confirm: !picked, hint: view.isOver, "give-up": view.isOver, study: !view.isOver, link: !view.isOver };
  for (const [name, is] of Object.entries(isHidden)) find(`#puzzle-${name}`).hidden = is;
  const isIdle = { hint: !view.mayHint, "give-up": !view.game || reply.task !== null, again: !view.mayTryAgain };
  for (const [name, is] of Object.entries(isIdle)) setIdle(`#puzzle-${name}`, is);
  find("#puzzle-next").classList.toggle("primary", view.isOver);
  find("#puzzle-again").classList.toggle("primary", view.mayTryAgain && !view.isOver);
  find("#puzzle-board", SVGSVGElement).toggleAttribute("hidden", !view.game);
  if (view.game) drawBoard(view, view.game);
}

/**
 * @param {PuzzleReply["view"]} view
 * @param {import("./types.js").GameView} game
 */
function drawBoard({ line, playable, forbidden, marked, advised, completed, isOver }, game) {
  const numbered = line.length > 1 ? line : isOver && game.moves.length > 1 ? game.moves : [];
  setText("#puzzle-confirm", t("Confirm", { cell: picked && shownName(picked, game) }));
  find("#puzzle-board", SVGSVGElement).setAttribute("aria-label", t("Board"));
  board.show({
    ...game,
    sideNames: { X: game.players.X.side, O: game.players.O.side },
    stones: new Map([...game.setup, ...game.moves, ...line].map(({ cell, side }) => [cell, side])),
    numbers: new Map(game.hasStones ? numbered.map(({ cell }, at) => [cell, at + 1]) : []),
    notes: new Map(game.hasStones || line.length < 2 ? [] : line.map(({ cell }, at) => [cell, { cell, kind: "step", label: String(at + 1), spoken: "" }])),
    imagined: new Set(line.map(({ cell }) => cell)),
    forbidden: new Set(forbidden.map(({ cell }) => cell)),
    foulLines: forbidden.find(({ cell }) => cell === tried)?.lines ?? [],
    marked: new Set(marked),
    legal: new Set(playable),
    last: game.moves.at(-1)?.cell,
    completed,
    advised,
    picked: picked || null,
  });
}

/**
 * @param {string} cell
 * @param {boolean} needsConfirming
 */
function choose(cell, needsConfirming) {
  if (!reply || waiting > 0) return;
  const { playable, forbidden, mayTryAgain, isOver } = reply.view;
  if (mayTryAgain && !isOver) return take("tryAgain");
  if (playable.includes(cell) && (!needsConfirming || picked === cell)) return take({ play: cell });
  [picked, tried] = [playable.includes(cell) ? cell : "", cell];
  draw();
  const foul = forbidden.find((each) => each.cell === cell);
  if (foul) notify(foul.why, true);
}

/** The puzzle is the one that the address names, or else the one that was left. */
export function showPuzzles() {
  const id = fragment().get("puzzles");
  if (!trainer) take({ practise: ["mixed", recall("family") ?? "all"] });
  if (kept) take({ keep: kept });
  else if (id && id !== (reply ? reply.view.id : recall("puzzle", "sessionStorage"))) take({ open: id });
  else take("look");
  kept = "";
}

/** @param {string} id Of a win or a defence that a game has missed. */
export function keep(id) {
  kept = id;
  return go("puzzles");
}

/** @param {File} file */
async function openBook(file) {
  if (file.size > MOST_MEGABYTES << 20) throw new Trouble(t("UploadTooLarge", { megabytes: MOST_MEGABYTES }));
  const { pages, notes } = await request("/ui/book", new Blob([await file.arrayBuffer()]));
  book = pages;
  take({ practise: ["book", family.value] });
  await working;
  if (notes.length > 0) notify(notes.map((/** @type {[string, string]} */ note) => sentence(say(note))).join(" "));
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  confirm: () => choose(picked, false),
  hint: () => take("hint"),
  "give-up": () => take("giveUp"),
  again: () => take("tryAgain"),
  next: () => take("next"),
  study: async () => present(await linked(reply?.view.study ?? "", true), "study"),
  link: async () => notify((await navigator.clipboard?.writeText(location.href).then(() => t("Copied"), () => "")) || location.href),
};
for (const [name, press] of Object.entries(BUTTONS)) {
  const control = find(`#puzzle-${name}`);
  control.addEventListener("click", () => control.matches("[aria-disabled=true]") || Promise.resolve(press()).catch(failed));
}
find("#puzzle-hint").toggleAttribute("data-undoes");
find("#puzzle-menu").addEventListener("change", ({ target }) => {
  remember("family", family.value);
  if (target !== practice || practice.value !== "book") return take({ practise: [practice.value, family.value] });
  // Until a file is chosen, the old practice stands.
  draw();
  find("#book").click();
});
const input = find("#book", HTMLInputElement);
input.addEventListener("change", () => {
  const file = input.files?.[0];
  input.value = "";
  if (file) openBook(file).catch(failed);
});
