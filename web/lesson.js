// The lesson: a search or a win detector at work on the position, one step at a time.

import { find, html, setText, svg } from "./dom.js";
import { coordinates, paper, piece } from "./drawing.js";
import { t } from "./text.js";
import { Trouble, request } from "./transport.js";

/** @import { Frame, GameView, Lesson, Opaque } from "./types.js" */

const STEP_MS = 650;
/** Going back, this many earlier steps are fetched along with the one that is wanted. */
const BEHIND = 30;

/** @type {{ view: GameView, position: Opaque } | null} */
let subject = null;
/** The steps that have been fetched. @type {Lesson | null} */
let lesson = null;
let step = 0;
let isRunning = false;
let timer = 0;
let fetching = new AbortController();

const form = () => find("#lesson-choices", HTMLFormElement);
const frame = () => lesson?.frames[step - lesson.from];

function topic() {
  const chosen = new FormData(form());
  const isSearch = chosen.get("topic") === "search";
  find("#lesson-switches").hidden = !isSearch;
  find("#lesson-detectors").hidden = isSearch;
  const search = { pruning: chosen.has("pruning"), table: chosen.has("table"), symmetry: chosen.has("symmetry") };
  return isSearch ? { search } : { detector: chosen.get("detector") };
}

/** @param {number} wanted */
async function goTo(wanted) {
  const isBack = wanted < step;
  step = Math.max(0, Math.min(wanted, lesson ? lesson.total - 1 : 0));
  clearTimeout(timer);
  fetching.abort();
  if (!frame()) {
    const { signal } = (fetching = new AbortController());
    const body = { position: subject?.position, topic: topic(), from: Math.max(0, step - (isBack ? BEHIND : 0)) };
    try {
      lesson = await request("/ui/lesson", body, { signal, searchMs: 1000 });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Trouble)) throw error;
      return setText("#lesson-text", error.message);
    }
  }
  isRunning &&= step + 1 < (lesson?.total ?? 0);
  if (isRunning) timer = setTimeout(() => void goTo(step + 1), STEP_MS);
  draw();
}

function restart() {
  lesson = null;
  void goTo(0);
}

function draw() {
  const shown = frame();
  if (!subject || !lesson || !shown) return;
  drawBoard(subject.view, lesson, shown);
  setText("#lesson-about", lesson.about);
  setText("#lesson-text", shown.text);
  setText("#lesson-place", t("StepOf", { step: (step + 1).toLocaleString(), count: lesson.total.toLocaleString() }));
  setText("#lesson-run", t(isRunning ? "Pause" : "Run"));
  find("#lesson-text").ariaLive = isRunning ? "off" : "polite";
  find("#lesson-over").ariaDisabled = String(shown.end === null);
  const count = (/** @type {[string, number]} */ [name, total], /** @type {number} */ at) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, html("b", {}, shown.counts[at].toLocaleString()), " ", t("OfTotal", { count: total.toLocaleString() })));
  find("#lesson-counts").replaceChildren(...lesson.totals.map(count));
  const { players } = subject.view;
  const level = (/** @type {Frame["levels"][number]} */ { side, heading, moves }) =>
    html("li", {}, html("strong", { class: side }, `${players[side].side} ${heading}`), ...moves.map(([text, kind]) => html("span", { class: kind }, text)));
  find("#lesson-levels").replaceChildren(...shown.levels.map(level));
}

/**
 * @param {GameView} view
 * @param {Lesson} lesson
 * @param {Frame} frame
 */
function drawBoard(view, { stones }, { line, marked, notes }) {
  const isLarge = Math.max(view.width, view.height) > 6;
  const { element, box } = paper(view, isLarge);
  const on = (/** @type {string} */ cell, /** @type {SVGElement} */ content) =>
    svg("g", { transform: `translate(${coordinates(cell).map((at) => at * 100)})` }, content);
  const taken = new Set([...stones, ...line].map(({ cell }) => cell));
  const note = (/** @type {[string, string]} */ [cell, text]) =>
    on(cell, svg("text", taken.has(cell) && !isLarge ? { class: "tally corner", x: 86, y: 86 } : { class: "tally", x: 50, y: 50 }, text));
  const square = (/** @type {string} */ looks) => (/** @type {string} */ cell) => on(cell, svg("rect", { class: looks, x: 5, y: 5, width: 90, height: 90, rx: 10 }));
  const board = find("#lesson-board", SVGSVGElement);
  board.setAttribute("viewBox", box.join(" "));
  board.classList.toggle("large", isLarge);
  board.classList.toggle("wood", view.hasStones);
  board.replaceChildren(
    element,
    ...line.slice(-1).map(({ cell }) => square("newest")(cell)),
    ...stones.map(({ cell, side }) => on(cell, piece(side, view.hasStones, "stone"))),
    ...line.map(({ cell, side }) => on(cell, piece(side, view.hasStones, "stone imagined"))),
    ...marked.map(square("read")),
    ...notes.map(note),
  );
}

/**
 * @param {GameView} view
 * @param {Opaque} position
 */
export function openLesson(view, position) {
  subject = { view, position };
  isRunning = false;
  find("#lesson-box", HTMLDialogElement).showModal();
  restart();
}

export function wireLesson() {
  const dialog = find("#lesson-box", HTMLDialogElement);
  /** @type {Record<string, () => number>} */
  const targets = {
    first: () => 0,
    back: () => step - 1,
    next: () => step + 1,
    over: () => frame()?.end ?? step,
    last: () => Infinity,
  };
  const jump = (/** @type {string} */ name) => {
    isRunning = false;
    void goTo(targets[name]());
  };
  for (const name of Object.keys(targets)) find(`#lesson-${name}`).addEventListener("click", () => jump(name));
  find("#lesson-run").addEventListener("click", () => {
    isRunning = !isRunning;
    void goTo(isRunning && lesson ? (step + 1) % lesson.total : step);
  });
  dialog.addEventListener("keydown", ({ key, target }) => {
    const name = { ArrowLeft: "back", ArrowRight: "next" }[key];
    if (name && !(target instanceof HTMLInputElement && target.type === "radio")) jump(name);
  });
  form().addEventListener("change", restart);
  find("#close-lesson").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => (clearTimeout(timer), fetching.abort()));
}
