// The dialog for a new game.

import { find, html, setText } from "./dom.js";
import { hasServer } from "./host.js";
import { style } from "./look.js";
import { recall, remember } from "./storage.js";
import { catalogue, say, t } from "./text.js";
import { Trouble, request } from "./transport.js";

/** @import { Choice } from "./types.js" */

/** These take no length. */
const FIXED_GOALS = ["-square", "-renju"];
const CUSTOM_FIELDS = ["width", "height", "length", "goal"];

/** @param {string} opponent */
const isOffered = (opponent) => hasServer || opponent !== "online";

/** @returns {Choice} */
export function lastChoice() {
  const choice = { ...catalogue.usualChoice, ...recall("choice") };
  return isOffered(choice.opponent) ? choice : { ...choice, opponent: catalogue.usualChoice.opponent };
}

export class Chooser {
  #dialog = find("#chooser", HTMLDialogElement);
  #form = find("#choices", HTMLFormElement);
  #describing = new AbortController();
  /** While a game is being started. @type {AbortController | null} */
  #starting = null;

  /** @param {(choice: Choice, signal: AbortSignal) => Promise<void>} start */
  constructor(start) {
    this.#form.addEventListener("input", () => this.#refresh());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#starting) void this.#submit(start);
    });
    this.#dialog.addEventListener("close", () => this.#starting?.abort());
    find("#close").addEventListener("click", () => this.#dialog.close());
  }

  open() {
    const fill = (/** @type {string} */ name, /** @type {string[][]} */ options) => {
      const option = (/** @type {string[]} */ [value, text]) => html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, text));
      find(`#choose-${name} .options`).replaceChildren(...options.map(option));
    };
    const { games, fives, opponents, clocks } = catalogue;
    fill("game", [...games.map(({ value, name }) => [value, say(name)]), ["custom", t("Custom")]]);
    fill("rule", fives.map(({ value, name }) => [value, say(name)]));
    fill("opening", [["free", t("FreeOpening")], ["swap2", t("Swap2")]]);
    fill("opponent", opponents.filter(({ value }) => isOffered(value)).map(({ value, name }) => [value, say(name)]));
    fill("starter", [["you", ""], ["opponent", ""]]);
    find("[name=clock]").replaceChildren(...clocks.map(({ name }, at) => html("option", { value: at }, say(name))));

    const choice = lastChoice();
    const { misere = false, ...custom } = recall("custom") ?? {};
    const five = fives.find(({ value }) => value === choice.game);
    const values = {
      ...custom,
      rule: (five ?? fives[0]).value,
      opening: choice.opening ?? "free",
      game: five ? fives[0].value : games.some(({ value }) => value === choice.game) ? choice.game : "custom",
      opponent: choice.opponent,
      starter: choice.other_starts ? "opponent" : "you",
      clock: Math.max(0, clocks.findIndex(({ value }) => JSON.stringify(value) === JSON.stringify(choice.clock))),
      nickname: choice.name,
      friend: choice.other_name,
    };
    for (const [name, value] of Object.entries(values)) this.#field(name).value = String(value);
    this.#field("misere").checked = misere;
    this.#refresh();
    this.#dialog.showModal();
    find("#choose-game :checked").focus();
  }

  /** @param {(choice: Choice, signal: AbortSignal) => Promise<void>} start */
  async #submit(start) {
    this.#starting = new AbortController();
    find("#start").ariaDisabled = "true";
    const choice = this.#choice();
    const custom = Object.fromEntries(CUSTOM_FIELDS.map((name) => [name, this.#field(name).value]));
    try {
      await start(choice, this.#starting.signal);
      remember("choice", choice);
      remember("custom", { ...custom, misere: this.#field("misere").checked });
      this.#dialog.close();
    } catch (error) {
      this.#complain(error);
    } finally {
      this.#starting = null;
      find("#start").ariaDisabled = "false";
    }
  }

  /** @param {unknown} error */
  #complain(error) {
    if (error instanceof Trouble) setText("#chooser-notice", error.message);
    else if (!(error instanceof DOMException)) throw error;
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #isGomoku() {
    return this.#field("game").value === catalogue.fives[0].value;
  }

  #isFiveInARow() {
    const [game, goal, length] = ["game", "goal", "length"].map((name) => this.#field(name).value);
    return game === "custom" ? goal === "-renju" || (goal !== "-square" && length === "5") : this.#isGomoku();
  }

  /** @returns {Choice} */
  #choice() {
    const values = Object.fromEntries(new FormData(this.#form));
    const shape = FIXED_GOALS.includes(String(values.goal)) ? values.goal : `-${values.length}${values.goal}`;
    const custom = `${values.width}x${values.height}${shape}${values.misere ? "-misere" : ""}`;
    return {
      game: values.game === "custom" ? custom : String(this.#isGomoku() ? values.rule : values.game),
      opening: values.opening === "swap2" && this.#isFiveInARow() ? "swap2" : null,
      opponent: String(values.opponent),
      other_starts: values.starter === "opponent",
      clock: catalogue.clocks[Number(values.clock)].value,
      name: String(values.nickname),
      other_name: String(values.friend),
    };
  }

  #refresh() {
    const isCustom = this.#field("game").value === "custom";
    find("#custom").hidden = !isCustom;
    // A hidden field that is out of range would otherwise block the form unseen.
    for (const name of ["width", "height"]) this.#field(name).disabled = !isCustom;
    this.#field("length").disabled = !isCustom || FIXED_GOALS.includes(this.#field("goal").value);
    const choice = this.#choice();
    find("#people").hidden = !["online", "friend"].includes(choice.opponent);
    find("#friend-field").hidden = choice.opponent !== "friend";
    find("#clock-field").hidden = choice.opponent !== "online";
    find("#choose-rule").hidden = !this.#isGomoku();
    find("#choose-opening").hidden = !this.#isFiveInARow();
    find("#choose-starter").hidden = choice.opening !== null && ["friend", "computers"].includes(choice.opponent);
    const opponent = catalogue.opponents.find(({ value }) => value === choice.opponent) ?? catalogue.opponents[0];
    const starters = this.#isFiveInARow() && style.pieces !== "marks" ? opponent.stoneStarters : opponent.starters;
    setText("#choose-starter [value=you] + span", say(starters[0]));
    setText("#choose-starter [value=opponent] + span", say(starters[1]));
    setText("#chooser-notice", "");
    void this.#describe(choice);
  }

  /** @param {Choice} choice */
  async #describe({ game, opening }) {
    this.#describing.abort();
    this.#describing = new AbortController();
    const preset = [...catalogue.games, ...catalogue.fives].find(({ value }) => value === game);
    if (preset) return setText("#chosen-rule", say(preset.rule) + (opening ? say([" ", ""]) + say(catalogue.swap2) : ""));
    // While a number is being typed, the browser's own check speaks for it.
    if (!this.#form.checkValidity()) return;
    try {
      setText("#chosen-rule", (await request("/ui/describe", { game, opening }, { signal: this.#describing.signal })).rule);
    } catch (error) {
      this.#complain(error);
    }
  }
}
