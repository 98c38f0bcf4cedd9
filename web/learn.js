// Learn: the tutorial, with each method at work on a position of the reader's, one step at a time.

import { Board } from "./board.js";
import { field, find, html, setIdle, setOptions, setText } from "./dom.js";
import { enterPlace, fragment, place } from "./places.js";
import { current, failed } from "./screen.js";
import { recall, remember } from "./storage.js";
import { catalogue, say, t } from "./text.js";
import { request } from "./transport.js";

/** @import { Frame, Lesson, Switches } from "./types.js" */

const STEP_MS = 650;
/** Going back, this many earlier steps are fetched along with the one that is wanted. */
const BEHIND = 30;
const SWITCHES = /** @type {const} */ (["pruning", "table", "symmetry"]);

const board = new Board(find("#lesson-board", SVGSVGElement), play, () => {});
const form = find("#lesson-switches", HTMLFormElement);
const [chapters, games] = ["#chapter", "#lesson-game"].map((selector) => find(selector, HTMLSelectElement));

/** The reader's own, or else the chapter's example serves. @type {Lesson["position"] | null} */
let position = recall("lesson", "sessionStorage");
/** @type {Switches | null} */
let switches = null;
/** The steps that have been fetched, and whether they are of what is now chosen. @type {Lesson | null} */
let lesson = null;
let isCurrent = false;
let step = 0;
let isRunning = false;
let timer = 0;
let fetching = new AbortController();

const frame = () => (isCurrent ? lesson?.frames[step - lesson.from] : undefined);

/** @param {number} wanted */
async function goTo(wanted) {
  const isBack = wanted < step;
  step = Math.max(0, Math.min(wanted, lesson && isCurrent ? lesson.total - 1 : 0));
  clearTimeout(timer);
  fetching.abort();
  if (!frame()) {
    const { signal } = (fetching = new AbortController());
    const body = { chapter: fragment().get("learn"), position, switches, from: Math.max(0, step - (isBack ? BEHIND : 0)) };
    try {
      lesson = await request("/ui/lesson", body, { signal, searchMs: 1000 });
      isCurrent = true;
    } catch (error) {
      return failed(error);
    }
  }
  isRunning &&= place === "learn" && step + 1 < (lesson?.total ?? 0);
  if (isRunning) timer = setTimeout(() => void goTo(step + 1), STEP_MS);
  const shown = frame();
  if (lesson && shown) draw(lesson, shown);
}

function restart() {
  isCurrent = isRunning = false;
  void goTo(0);
}

/** @param {Lesson["position"] | null} chosen */
function choose(chosen) {
  remember("lesson", (position = chosen), "sessionStorage");
  restart();
}

/** @param {(moves: string[]) => string[]} change */
function changeMoves(change) {
  const from = position ?? lesson?.position;
  if (from) choose({ ...from, moves: change(from.moves ?? []) });
}

/** @param {string} cell */
function play(cell) {
  if (isCurrent && lesson?.playable.includes(cell)) changeMoves((moves) => [...moves, cell]);
}

/** @param {Lesson} lesson */
function drawChoices({ chapters: all, chapter, text, switches: set }) {
  const questions = [...new Set(all.map(([, question]) => question))];
  const options = (/** @type {string} */ label) => all.flatMap(([value, question, title], at) => (question === label ? [html("option", { value }, `${at + 1}. ${title}`)] : []));
  chapters.replaceChildren(...questions.map((label) => html("optgroup", { label }, ...options(label))));
  chapters.selectedIndex = chapter;
  setIdle("#next-chapter", chapter + 1 === all.length);
  const boards = catalogue.games.map(({ value, title }) => [value, say(title)]);
  setOptions("#lesson-game", [["", t("Position")], ["example", t("Example")], ["study", t("FromStudy")], ...boards]);
  find("#lesson-game option").hidden = true;
  find("#lesson-intro").replaceChildren(html("h2", {}, all[chapter][1]), ...text.split("\n").map((each) => html("p", {}, each)), html("p", { class: "muted" }, t("HowToLearn")));
  form.hidden = !set;
  for (const name of SWITCHES) field(form, name).checked = Boolean(set?.[name]);
}

/**
 * @param {Lesson} lesson
 * @param {Frame} shown
 */
function draw(lesson, shown) {
  if (step === 0) drawChoices(lesson);
  drawBoard(lesson, shown);
  find("#learn").classList.toggle("stepping", step > 0 || lesson.total === 1);
  find("#lesson-words").scrollTop *= Number(step > 1);
  setText("#lesson-about", lesson.about);
  setText("#lesson-text", shown.text);
  find("#lesson-text").className = "";
  setText("#lesson-place", t("StepOf", { step: (step + 1).toLocaleString(), count: lesson.total.toLocaleString() }));
  setText("#lesson-run", t(isRunning ? "Pause" : "Run"));
  find("#lesson-text").setAttribute("aria-live", isRunning ? "off" : "polite");
  find("#lesson-over").hidden = !lesson.switches;
  setIdle("#lesson-over", shown.end === null);
  const pair = (/** @type {string} */ name, /** @type {(Node | string)[]} */ ...value) => html("div", {}, html("dt", {}, name), html("dd", {}, ...value));
  find("#lesson-work").replaceChildren(...shown.work.map(([name, value]) => pair(name, value)));
  find("#lesson-counts").replaceChildren(...lesson.totals.map(([name, total], at) => pair(name, html("b", {}, shown.counts[at].toLocaleString()), " ", t("OfTotal", { count: total.toLocaleString() }))));
  const level = (/** @type {Frame["levels"][number]} */ { side, heading, moves }) =>
    html("li", {}, html("strong", { class: side }, `${lesson.game.players[side].side} ${heading}`), ...moves.map(([text, kind]) => html("span", { class: kind }, text)));
  find("#lesson-levels").replaceChildren(...shown.levels.map(level));
}

/**
 * @param {Lesson} lesson
 * @param {Frame} frame
 */
function drawBoard({ game, stones, playable, switches }, { line, marked, notes }) {
  board.show({
    ...game,
    sideNames: { X: game.players.X.side, O: game.players.O.side },
    stones: new Map([...stones, ...line].map(({ cell, side }) => [cell, side])),
    imagined: new Set(line.map(({ cell }) => cell)),
    last: (switches ? line : game.moves).at(-1)?.cell,
    marked: new Set(marked),
    legal: new Set(playable),
    notes: new Map(notes.map(([cell, label]) => [cell, { cell, label, kind: switches ? "tally" : "tally corner", spoken: "" }])),
    numbers: new Map(),
    forbidden: new Set(),
    foulLines: [],
    completed: [],
    advised: null,
    picked: null,
  });
}

/** The chapter is the one that the address names. */
export function showLesson() {
  switches = null;
  restart();
}

/** @param {number} at */
function turnTo(at) {
  const name = lesson?.chapters[at]?.[0];
  if (!name) return;
  enterPlace("learn", { part: name });
  showLesson();
}

/** @type {Record<string, () => number>} */
const TARGETS = { first: () => 0, back: () => step - 1, next: () => step + 1, over: () => frame()?.end ?? step, last: () => Infinity };

/** @param {string} name */
function jump(name) {
  isRunning = false;
  void goTo(TARGETS[name]());
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  ...Object.fromEntries(Object.keys(TARGETS).map((name) => [`lesson-${name}`, () => jump(name)])),
  "lesson-run"() {
    isRunning = !isRunning;
    void goTo(isRunning && lesson ? (step + 1) % lesson.total : step);
  },
  "lesson-undo": () => changeMoves((moves) => moves.slice(0, -1)),
  "lesson-clear": () => lesson && choose({ game: lesson.game.game }),
  "next-chapter": () => turnTo(++chapters.selectedIndex),
};
for (const [id, press] of Object.entries(BUTTONS)) {
  find(`#${id}`).addEventListener("click", () => find(`#${id}`).matches("[aria-disabled=true]") || press());
}
chapters.addEventListener("change", () => turnTo(chapters.selectedIndex));
games.addEventListener("change", () => choose(games.value === "example" ? null : games.value === "study" ? Object(current?.reply.view.here.position) : { game: games.value }));
form.addEventListener("change", () => {
  switches = { pruning: field(form, "pruning").checked, table: field(form, "table").checked, symmetry: field(form, "symmetry").checked };
  restart();
});
addEventListener("keydown", ({ key, target, altKey }) => {
  const name = { ArrowLeft: "back", ArrowRight: "next" }[key];
  if (name && place === "learn" && !altKey && !(target instanceof Element && target.closest("svg, select, dialog"))) jump(name);
});
