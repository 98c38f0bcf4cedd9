// What each button and key does to the game on the screen.

import { find, html } from "./dom.js";
import { home } from "./host.js";
import { openLesson } from "./lesson.js";
import { restyle, toggleNumbers } from "./look.js";
import { listOtherGames, showPosition } from "./import.js";
import { isInStudy } from "./panel.js";
import { choose, current, dropIntent, failed, intent, notify, point, render } from "./screen.js";
import * as sound from "./sound.js";
import { recall, remember } from "./storage.js";
import { switchLanguage, t } from "./text.js";

/** @import { Sitting } from "./sitting.js" */

/**
 * Sends the command that the view gives for a control.
 * @param {import("./types.js").Control} control
 */
const send = (control) => (/** @type {Sitting} */ sitting) => {
  const command = sitting.game.controls[control];
  if (command) sitting.send(command);
};

/** @param {import("./types.js").Tool} tool */
const use = (tool) => (/** @type {Sitting} */ sitting) => sitting.take({ use: tool });

/** On a short phone the coach's words are under the fold until the header has scrolled away. */
function makeRoom() {
  if (matchMedia("(max-width: 760px) and (max-height: 760px)").matches) find("#board", SVGSVGElement).scrollIntoView();
}

/** @param {import("./types.js").Opaque} change */
const edit = (change) => (/** @type {Sitting} */ sitting) => sitting.take({ edit: change });

/**
 * Makes a change after which the service must word everything again.
 * @param {(view: import("./types.js").GameView) => void} change
 */
const rewording = (change) => (/** @type {Sitting} */ sitting) => {
  change(sitting.game);
  sitting.link?.refresh();
  sitting.refresh();
};

/** @param {Sitting} sitting */
async function share(sitting) {
  const view = await sitting.settled();
  const link = sitting.link && view.isPresent ? sitting.link.invitation.url : `${location.origin}${home}?${view.link}`;
  try {
    await navigator.clipboard.writeText(link);
    notify(t("Copied"));
  } catch {
    // Over plain HTTP a page may not use the clipboard.
    notify(link);
    getSelection()?.selectAllChildren(find("#notice"));
  }
}

/** @param {Sitting} sitting */
async function download(sitting) {
  const { save, game } = await sitting.whole();
  html("a", { href: URL.createObjectURL(new Blob([save])), download: `inarow-${game.game}.sgf` }).click();
}

/** @type {Record<string, (current: Sitting, picked: string | null) => unknown>} */
const BUTTONS = {
  confirm: (_, picked) => choose(picked ?? "", false),
  cancel: () => {},
  takeX: send("takeX"),
  takeO: send("takeO"),
  addTwo: send("addTwo"),
  undo: (current) => (isInStudy(current.game, current.view) ? use("undo") : send("undo"))(current),
  rematch: send("rematch"),
  accept: send("accept"),
  decline: send("decline"),
  withdraw: send("withdraw"),
  draw: send("draw"),
  resign: () => (intent.isResigning = true),
  "really-resign": send("resign"),
  hint: use("hint"),
  analysis: (current) => (makeRoom(), use("analysis")(current)),
  review: (current) => (makeRoom(), use("review")(current)),
  "show-line": use("showLine"),
  "try-again": use("tryAgain"),
  promote: use("promote"),
  delete: use("delete"),
  annotate: use("annotate"),
  "set-up": (current) => (scrollTo(0, 0), use("setUp")(current)),
  return: (sitting) => sitting.take({ return: null }),
  "fewer-lines": (sitting) => sitting.take({ lineCount: sitting.view.lineCount - 1 }),
  "more-lines": (sitting) => sitting.take({ lineCount: sitting.view.lineCount + 1 }),
  "brush-X": edit({ brush: "X" }),
  "brush-O": edit({ brush: "O" }),
  "pass-turn": edit("passTurn"),
  clear: edit("clear"),
  "stop-editing": edit("cancel"),
  "finish-editing": edit("done"),
  position: async (sitting) => showPosition(await sitting.settled()),
  lesson: async (sitting) => openLesson(sitting.game, (await sitting.settled()).position),
  "other-games": (sitting) => listOtherGames(sitting).catch(failed),
  first: (sitting) => sitting.lookAt(0),
  back: (sitting) => sitting.lookAt(sitting.view.ply - 1),
  forward: (sitting) => sitting.lookAt(sitting.view.ply + 1),
  last: (sitting) => sitting.lookAt(Infinity),
  share,
  download: (sitting) => download(sitting).catch(failed),
  open: () => find("#file").click(),
  sound: sound.toggleSound,
  language: rewording(switchLanguage),
  pieces: rewording(({ hasStones }) => restyle({ pieces: hasStones ? "marks" : "stones" })),
  rows: rewording(({ rows }) => restyle({ rows: rows === "top" ? "bottom" : "top" })),
  numbers: toggleNumbers,
};

/**
 * Goes where a button of the move list, the best lines or the review leads.
 * @param {Sitting} sitting
 * @param {DOMStringMap} place
 */
function navigate(sitting, { ply, from, cell, moment, points }) {
  const line = sitting.view.lines.find(({ stones }) => stones[0].cell === points);
  if (ply) sitting.lookAt(Number(ply));
  if (from) sitting.take({ goTo: [...sitting.view.line.slice(1, Number(from) + 1).map(({ cell }) => cell), cell] });
  if (moment) sitting.take({ goTo: sitting.view.review?.moves.slice(0, Number(moment)) });
  if (line) sitting.take({ follow: line.stones.map(({ cell }) => cell) });
}

function wireStudy() {
  const pointAt = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element) || target.closest("#board")) return;
    point(target.closest("[data-points]")?.getAttribute("data-points") || null);
  };
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && pointAt(event));
  addEventListener("focusin", (event) => event.target instanceof Element && event.target.matches(":focus-visible") && pointAt(event));

  const graph = find("#graph", SVGSVGElement);
  graph.addEventListener("click", ({ clientX }) => {
    const moves = current?.view.review?.moves ?? [];
    const { left, width } = graph.getBoundingClientRect();
    current?.take({ goTo: moves.slice(0, Math.max(0, Math.round(((clientX - left) / width) * moves.length))) });
  });

  // A comment goes to the position that it was begun in, wherever the board is by then.
  const field = find("#comment", HTMLTextAreaElement);
  let keep = () => {};
  field.addEventListener("focus", () => {
    const sitting = current;
    const path = sitting?.view.path ?? [];
    keep = () => sitting?.take({ comment: [path, field.value] });
  });
  field.addEventListener("input", () => keep());

  for (const readOnly of document.querySelectorAll("input[readonly]")) {
    readOnly.addEventListener("focus", () => readOnly instanceof HTMLInputElement && readOnly.select());
  }
}

export function wireControls() {
  wireStudy();
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!current || !button || button.ariaDisabled === "true") return;
    const { picked } = intent;
    dropIntent();
    navigate(current, button.dataset);
    if (button.id in BUTTONS) {
      notify("");
      BUTTONS[button.id](current, picked);
    }
    render();
  });

  addEventListener("keydown", ({ key, target, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isElsewhere = altKey || (target instanceof Element && target.closest("#board, input, textarea, dialog"));
    if (key === "Escape") dropIntent();
    else if (step && !isElsewhere) current?.lookAt(current.view.ply + step);
    else return;
    render();
  });

  const nameField = find("#seat-name", HTMLInputElement);
  nameField.value = recall("choice")?.name ?? "";
  find("#seat").addEventListener("submit", (event) => {
    event.preventDefault();
    remember("choice", { ...recall("choice"), name: nameField.value });
    void current?.link?.join(nameField.value);
  });
}
