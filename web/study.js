// Looking at a game: stepping through it, hints, the analysis overlay and the review.

import { request } from "./api.js";
import { language } from "./text.js";

/**
 * @typedef {object} RatedMove
 * @property {string} cell
 * @property {"win" | "draw" | "loss" | "unknown"} value
 * @property {number | null} plies
 * @property {{ score: number }} [estimate]
 *
 * @typedef {object} Comment
 * @property {"best" | "slower" | "mistake" | "unknown"} verdict
 * @property {{ mistake: boolean } | null} estimate
 * @property {string | null} better
 * @property {string[]} line
 * @property {string} text
 *
 * @typedef {{ moves: Comment[], turning_point: number | null, summary: string }} Review
 */

export class Study {
  /** How many moves are shown, while looking back. @type {number | null} */
  lookingAt = null;
  /** How many moves of the punishing line are shown after those. */
  lineShown = 0;
  showsAnalysis = false;
  isWorking = false;
  /** @type {RatedMove[] | null} */
  analysis = null;
  /** @type {Record<"en" | "zh", { cell: string, text: string }> | null} */
  #hint = null;
  /** @type {Record<"en" | "zh", Review> | null} */
  #review = null;
  /** @type {import("./api.js").Place} */
  #game = { game: "", first: "X", setup: null, moves: [] };
  #coaching = new AbortController();
  #analysing = new AbortController();
  /** The position that `analysis` is, or will be, about. */
  #analysed = "";
  #listener;

  /** @param {import("./local.js").Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get hint() {
    return this.#hint?.[language] ?? null;
  }

  get review() {
    return this.#review?.[language] ?? null;
  }

  get ply() {
    return this.lookingAt ?? this.#game.moves.length;
  }

  /** The review's comment on the last move shown. */
  get comment() {
    return this.review?.moves[this.ply - 1] ?? null;
  }

  /** The position on the board. */
  get place() {
    const line = this.comment?.line.slice(0, this.lineShown) ?? [];
    return { ...this.#game, moves: [...this.#game.moves.slice(0, this.ply), ...line] };
  }

  /**
   * Forgets what was about another game, or an earlier state of this one.
   * @param {import("./api.js").Place} place
   */
  follow({ game, first, setup, moves }) {
    const latest = { game, first, setup, moves };
    if (JSON.stringify(latest) === JSON.stringify(this.#game)) return;
    const hasGrown = game === this.#game.game && moves.length === this.#game.moves.length + 1;
    this.#game = latest;
    this.stopCoaching();
    this.#review = null;
    this.lookAt(hasGrown ? (this.lookingAt ?? Infinity) : Infinity);
  }

  stopCoaching() {
    this.#coaching.abort();
    this.isWorking = false;
    this.#hint = null;
  }

  /** @param {number} ply */
  lookAt(ply) {
    this.lookingAt = ply < this.#game.moves.length ? Math.max(ply, 0) : null;
    this.lineShown = 0;
  }

  stepLine() {
    this.lineShown = (this.lineShown + 1) % ((this.comment?.line.length ?? 0) + 1);
  }

  /**
   * Keeps the overlay in step with the position shown.
   * @param {boolean} isAllowed
   */
  analyse(isAllowed) {
    const wanted = isAllowed && this.showsAnalysis ? JSON.stringify(this.place) : "";
    if (wanted === this.#analysed) return;
    this.#analysed = wanted;
    this.analysis = null;
    this.#analysing.abort();
    if (!wanted) return;
    this.#analysing = new AbortController();
    request("/ui/analysis", this.place, { signal: this.#analysing.signal }).then(({ moves }) => {
      this.analysis = moves;
      this.#listener.changed();
    }, this.#listener.failed);
  }

  askForHint() {
    this.lookAt(Infinity);
    void this.#ask("/ui/hint", (hint) => (this.#hint = hint));
  }

  askForReview() {
    void this.#ask("/ui/review", (review) => {
      this.#review = review;
      this.lookAt(this.review?.turning_point ?? Infinity);
    });
  }

  /**
   * @param {string} path
   * @param {(reply: any) => void} take
   */
  async #ask(path, take) {
    this.stopCoaching();
    this.#coaching = new AbortController();
    const { signal } = this.#coaching;
    this.isWorking = true;
    try {
      take(await request(path, this.#game, { signal }));
    } catch (error) {
      this.#listener.failed(error);
    }
    if (signal.aborted) return;
    this.isWorking = false;
    this.#listener.changed();
  }
}
