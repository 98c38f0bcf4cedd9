// What each button and key does to the game on the screen.

import { find, html } from "./dom.js";
import { restyle, toggleNumbers } from "./look.js";
import { OnlineGame } from "./online.js";
import { choose, current, dropIntent, intent, notify, render } from "./screen.js";
import * as sound from "./sound.js";
import { recall, remember } from "./storage.js";
import { switchLanguage, t } from "./text.js";

/** @typedef {NonNullable<typeof current>} Current */

/**
 * Sends the command that the view gives for a control.
 * @param {import("./types.js").Control} control
 */
const send = (control) => (/** @type {Current} */ { game }) => {
  const command = game.reply.view.controls[control];
  if (command) void game.send(command);
};

/**
 * Makes a change after which the service must word everything again.
 * @param {(view: import("./types.js").GameView) => void} change
 */
const rewording = (change) => (/** @type {Current} */ { game, study }) => {
  change(game.reply.view);
  game.refresh();
  study.refresh();
};

/** @param {Current} current */
async function share({ game, study }) {
  const link = game instanceof OnlineGame ? game.invitation.url : `${location.origin}/?${study.view.link}`;
  try {
    await navigator.clipboard.writeText(link);
    notify(t("copied"));
  } catch {
    // Over plain HTTP a page may not use the clipboard.
    notify(link);
    getSelection()?.selectAllChildren(find("#notice"));
  }
}

/** @param {Current} current */
function download({ game }) {
  const { save, view } = game.reply;
  const href = game instanceof OnlineGame ? `/api/games/${game.id}/record` : URL.createObjectURL(new Blob([save]));
  html("a", { href, download: `inarow-${view.game}.sgf` }).click();
}

/** @type {Record<string, (current: Current, picked: string | null) => unknown>} */
const BUTTONS = {
  confirm: (_, picked) => choose(picked ?? "", false),
  cancel: () => {},
  takeX: send("takeX"),
  takeO: send("takeO"),
  addTwo: send("addTwo"),
  undo: send("undo"),
  rematch: send("rematch"),
  accept: send("accept"),
  decline: send("decline"),
  withdraw: send("withdraw"),
  draw: send("draw"),
  resign: () => (intent.isResigning = true),
  "really-resign": send("resign"),
  "try-again": ({ game, study }) => study.view.retry && game.send(study.view.retry),
  hint: ({ study }) => study.take("hint"),
  analysis: ({ study }) => study.take("analysis"),
  review: ({ study }) => study.take("review"),
  "show-line": ({ study }) => study.take("showLine"),
  first: ({ study }) => study.lookAt(0),
  back: ({ study }) => study.lookAt(study.view.ply - 1),
  forward: ({ study }) => study.lookAt(study.view.ply + 1),
  last: ({ study }) => study.lookAt(Infinity),
  share,
  download,
  open: () => find("#file").click(),
  sound: sound.toggleSound,
  language: rewording(switchLanguage),
  pieces: rewording(({ hasStones }) => restyle({ pieces: hasStones ? "marks" : "stones" })),
  rows: rewording(({ rows }) => restyle({ rows: rows === "top" ? "bottom" : "top" })),
  numbers: toggleNumbers,
};

export function wireControls() {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!current || !button || button.ariaDisabled === "true") return;
    const { picked } = intent;
    dropIntent();
    if (button.dataset.ply) current.study.lookAt(Number(button.dataset.ply));
    if (button.id in BUTTONS) {
      notify("");
      BUTTONS[button.id](current, picked);
    }
    render();
  });

  addEventListener("keydown", ({ key, target, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isElsewhere = altKey || (target instanceof Element && target.closest("#board, input, dialog"));
    if (key === "Escape") dropIntent();
    else if (step && !isElsewhere) current?.study.lookAt(current.study.view.ply + step);
    else return;
    render();
  });

  const nameField = find("#seat-name", HTMLInputElement);
  nameField.value = recall("choice")?.name ?? "";
  find("#seat").addEventListener("submit", (event) => {
    event.preventDefault();
    remember("choice", { ...recall("choice"), name: nameField.value });
    if (current?.game instanceof OnlineGame) void current.game.join(nameField.value);
  });
  find("#link").addEventListener("focus", () => find("#link", HTMLInputElement).select());
}
