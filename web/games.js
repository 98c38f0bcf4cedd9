// My games: every game played in this browser, here or by link, to open or delete.

import { find, html, setText } from "./dom.js";
import { byRecency, recall, remember, savedGames, seats } from "./storage.js";
import { language, say, t } from "./text.js";
import { Trouble, request } from "./transport.js";

/** @import { Saved, Seat } from "./storage.js" */

/** How many unfinished network games the front page points to. */
const MOST_REMINDERS = 2;
/** How many network games are brought up to date at a time. */
const MOST_REFRESHED = 20;

/** @param {Saved | Seat} entry */
const keyOf = (entry) => `${"save" in entry ? "game" : "seat"}.${entry.id}`;

/**
 * Asks how a game stands: one that an earlier version stored, or one that goes on elsewhere.
 * @param {Saved | Seat} entry
 * @param {AbortSignal} signal
 */
async function refresh(entry, signal) {
  try {
    const { summary, game } = await ("save" in entry
      ? request("/ui/steps", { save: entry.save }, { signal })
      : request(`/ui/games/${entry.id}`, undefined, { token: entry.token, signal }));
    const stored = recall(keyOf(entry));
    if (stored && stored.time === entry.time) remember(keyOf(entry), { ...stored, summary, isOver: game.outcome !== null || game.isRecord });
  } catch (error) {
    // One that cannot be opened stays in the list as it is, and says why when it is tried.
    if (!(error instanceof Trouble) && !signal.aborted) throw error;
  }
}

const staleSeats = () => seats().filter((seat) => !seat.isOver).slice(0, MOST_REFRESHED);

/** @param {Saved | Seat} entry */
const summaryOf = (entry) => (entry.summary ? say(entry.summary) : { game: entry.id, opponent: "", result: "" });

export class Games {
  #dialog = find("#games", HTMLDialogElement);
  #work = new AbortController();
  #reminding = new AbortController();
  /** The game that one more press will delete. */
  #doomed = "";
  #open;
  #deleted;

  /**
   * @param {(entry: Saved | Seat, signal: AbortSignal) => Promise<void>} open
   * @param {(key: string) => void} deleted
   */
  constructor(open, deleted) {
    this.#open = open;
    this.#deleted = deleted;
    this.#dialog.addEventListener("close", () => this.#work.abort());
    find("#close-games").addEventListener("click", () => this.#dialog.close());
  }

  async open() {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#doomed = "";
    setText("#games-notice", "");
    this.#show();
    this.#dialog.showModal();
    const stale = [...savedGames().filter((saved) => !saved.summary), ...staleSeats()];
    await Promise.all(stale.map((entry) => refresh(entry, signal)));
    if (stale.length > 0 && !signal.aborted) this.#show();
  }

  /**
   * Points to the network games that are waiting, whose clocks may be running.
   * @param {boolean} isWanted
   */
  async remind(isWanted) {
    this.#reminding.abort();
    this.#reminding = new AbortController();
    const { signal } = this.#reminding;
    const waiting = () => (isWanted ? staleSeats().slice(0, MOST_REMINDERS) : []);
    const show = () => {
      const link = (/** @type {Seat} */ seat) => {
        const { game, opponent } = summaryOf(seat);
        return html("a", { href: `/g/${seat.id}` }, t("GoBack", { game, opponent }));
      };
      find("#reminders").replaceChildren(...waiting().map(link));
    };
    show();
    // It stays on the screen, so that nothing moves, but is not shown again if it has ended.
    await Promise.all(waiting().map((seat) => refresh(seat, signal)));
  }

  #show() {
    const entries = [...savedGames(), ...seats()].sort(byRecency);
    find("#no-games").hidden = entries.length > 0;
    find("#game-list").replaceChildren(...entries.map((entry) => this.#row(entry)));
  }

  /** @param {Saved | Seat} entry */
  #row(entry) {
    const { game, opponent, result } = summaryOf(entry);
    const date = new Date(entry.time).toLocaleString(language === "zh" ? "zh-CN" : navigator.language, { dateStyle: "medium", timeStyle: "short" });
    const details = [opponent, "save" in entry ? "" : t("ByLink"), date].filter(Boolean).join(" · ");
    const opener = html("button", { class: "entry" }, html("strong", {}, game), html("span", { class: "result" }, result), html("span", { class: "muted" }, details));
    opener.addEventListener("click", () => {
      this.#open(entry, this.#work.signal).then(
        () => this.#dialog.close(),
        (error) => error instanceof Trouble && setText("#games-notice", error.message),
      );
    });
    const remover = html("button", { class: "quiet delete" }, t("Delete"));
    remover.addEventListener("click", () => {
      if (this.#doomed === keyOf(entry)) {
        remember(keyOf(entry), null);
        if (recall("latest")?.id === entry.id) remember("latest", null);
        this.#deleted(keyOf(entry));
        this.#show();
        find("#close-games").focus();
        return;
      }
      this.#doomed = keyOf(entry);
      for (const button of this.#dialog.querySelectorAll(".delete")) {
        button.textContent = t(button !== remover ? "Delete" : "save" in entry ? "ReallyDelete" : "ReallyGiveUpSeat");
        button.classList.toggle("trouble", button === remover);
      }
    });
    return html("li", {}, opener, remover);
  }
}
