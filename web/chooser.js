// The dialog for a new game.

import { find, html, setText } from "./dom.js";
import { recall, remember, unfinishedGames } from "./storage.js";
import { gameName, rule, t } from "./text.js";

/**
 * @typedef {import("./text.js").Word} Word
 *
 * @typedef {object} Choice
 * @property {string} game
 * @property {string} opponent A level, `friend`, `online` or `computers`.
 * @property {boolean} otherStarts
 * @property {string} name
 * @property {{ seconds: number, increment: number } | null} clock
 */

/** @type {Record<string, Word[]>} */
const OPTIONS = {
  game: ["3x3-3", "4x4-4", "4x4-square", "5x5-4", "15x15-5", "custom"],
  opponent: ["easy", "medium", "hard", "best", "friend", "online", "computers"],
  starter: ["you", "opponent"],
};
/** Minutes, and seconds added for each move. */
const CLOCKS = [[1, 1], [3, 2], [5, 3], [10, 5]];

export class Chooser {
  #dialog = find("#chooser", HTMLDialogElement);
  #form = find("#choices", HTMLFormElement);
  #resume;

  /**
   * @param {(choice: Choice) => Promise<void>} start
   * @param {(saved: import("./storage.js").Saved) => Promise<void>} resume
   */
  constructor(start, resume) {
    this.#resume = resume;
    for (const [name, values] of Object.entries(OPTIONS)) {
      const option = (/** @type {Word} */ value) =>
        html("label", {}, html("input", { type: "radio", name, value }), html("span", { "data-text": value }));
      find(`#choose-${name} .options`).append(...values.map(option));
    }
    const stored = { game: "3x3-3", opponent: "best", starter: "you", nickname: recall("name") ?? "", ...recall("choice") };
    for (const [name, value] of Object.entries(stored)) this.#field(name).value = value;

    this.#form.addEventListener("input", () => this.#refresh());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      remember("choice", Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, this.#field(name).value])));
      remember("name", this.#field("nickname").value);
      this.#closeAfter(start(this.#choice()));
    });
    find("#close").addEventListener("click", () => this.#dialog.close());
  }

  open() {
    const clocks = CLOCKS.map(([minutes, seconds], at) => html("option", { value: at }, t("timeControl", minutes, seconds)));
    find("[name=clock]").replaceChildren(html("option", { value: "none" }, t("noClock")), ...clocks);
    const current = recall("tab", "sessionStorage")?.id;
    const others = unfinishedGames().filter(({ id }) => id !== current || location.pathname !== "/");
    const buttons = others.map((saved) => {
      const button = html("button", { type: "button" }, t("savedGame", gameName(saved.game), saved.moves));
      button.addEventListener("click", () => this.#closeAfter(this.#resume(saved)));
      return button;
    });
    find("#unfinished .buttons").replaceChildren(...buttons);
    find("#unfinished").hidden = buttons.length === 0;
    this.#refresh();
    this.#dialog.showModal();
    find("#choose-game :checked").focus();
  }

  /** @param {Promise<void>} work */
  #closeAfter(work) {
    work.then(
      () => this.#dialog.close(),
      (error) => setText("#chooser-notice", error.message),
    );
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /** @returns {Choice} */
  #choice() {
    const values = Object.fromEntries(new FormData(this.#form));
    const shape = values.goal === "-square" ? values.goal : `-${values.length}${values.goal}`;
    const custom = `${values.width}x${values.height}${shape}${values.misere ? "-misere" : ""}`;
    const clock = CLOCKS[Number(values.clock)];
    return {
      game: values.game === "custom" ? custom : String(values.game),
      opponent: String(values.opponent),
      otherStarts: values.starter === "opponent",
      name: String(values.nickname),
      clock: clock ? { seconds: clock[0] * 60, increment: clock[1] } : null,
    };
  }

  #refresh() {
    const isCustom = this.#field("game").value === "custom";
    find("#custom").hidden = !isCustom;
    // A hidden field that is out of range would otherwise block the form unseen.
    for (const name of ["width", "height"]) this.#field(name).disabled = !isCustom;
    this.#field("length").disabled = !isCustom || this.#field("goal").value === "-square";
    const { game, opponent } = this.#choice();
    find("#online").hidden = opponent !== "online";
    const isShared = opponent === "friend" || opponent === "computers";
    setText("#choose-starter [value=you] + span", isShared ? "X" : t("you"));
    setText("#choose-starter [value=opponent] + span", isShared ? "O" : t("opponent"));
    setText("#chosen-rule", rule(game));
    setText("#chooser-notice", "");
  }
}
