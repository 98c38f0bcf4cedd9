// A network game. The server decides; this mirrors it, and reconnects by itself.

import { Trouble, other, pause, request } from "./api.js";
import { recall, remember } from "./storage.js";

/** @typedef {{ token: string, seat: import("./api.js").Side, round: number }} Seat */

/** A silent line is tested this often, and given up if the next test finds it still silent. */
const HEARTBEAT_MS = 12000;
const RETRY_MS = 500;

/**
 * @param {string} id
 * @param {Seat} seat
 */
export function keepSeat(id, { token, seat, round }) {
  remember(`seat.${id}`, { token, seat, round });
}

export class OnlineGame {
  /** A move that is shown before the server has answered. @type {string | null} */
  pending = null;
  isConnected = true;
  /** When `view` arrived, which is what its clocks count from. */
  receivedAt = performance.now();
  /** @type {{ url: string, qr: string[] } | null} */
  link = null;
  /** @type {Seat | null} */
  #seat;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #closed = new AbortController();
  #listener;

  /**
   * @param {string} id
   * @param {import("./api.js").OnlineView} view
   * @param {import("./local.js").Listener} listener
   * @param {Seat} [seat]
   */
  constructor(id, view, listener, seat) {
    this.id = id;
    this.view = view;
    this.#listener = listener;
    this.#seat = seat ?? recall(`seat.${id}`);
  }

  begin() {
    const { signal } = this.#closed;
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    // A phone that wakes up may hold a socket that died while it slept.
    addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    this.#connect();
    this.#listener.changed();
    request(`/api/games/${this.id}/link`, undefined, { signal }).then((link) => {
      this.link = link;
      this.#listener.changed();
    }, this.#listener.failed);
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  /** The players change sides with each round. */
  get side() {
    if (!this.#seat) return null;
    return (this.view.round - this.#seat.round) % 2 === 0 ? this.#seat.seat : other(this.#seat.seat);
  }

  get canMove() {
    return this.isConnected && this.pending === null && this.side !== null && this.view.to_move === this.side;
  }

  /** @param {string} name */
  async join(name) {
    const seat = await request(`/api/games/${this.id}/join`, { name });
    keepSeat(this.id, seat);
    this.#seat = seat;
    this.#connect();
    this.#listener.changed();
  }

  /**
   * Sending a move twice is harmless, so it is sent until the server has answered.
   * @param {string} cell
   */
  async play(cell) {
    const move = { cell, ply: this.view.moves.length, round: this.view.round };
    this.pending = cell;
    this.#listener.changed();
    while (this.pending === cell && !this.#closed.signal.aborted) {
      try {
        await request(`/api/games/${this.id}/moves`, move, { token: this.#seat?.token });
        return;
      } catch (error) {
        if (error instanceof Trouble && error.isPassing) {
          await pause(RETRY_MS);
        } else {
          this.pending = null;
          this.#listener.failed(error);
        }
      }
    }
  }

  /**
   * @param {"resign" | "offer" | "accept" | "decline"} action
   * @param {import("./api.js").Offer} [kind]
   */
  act(action, kind) {
    const body = { action, kind, round: this.view.round };
    request(`/api/games/${this.id}/actions`, body, { token: this.#seat?.token }).catch(this.#listener.failed);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    const socket = this.#socket;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening would be logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
    this.#socket = null;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${this.id}/events`);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), HEARTBEAT_MS);
    socket.onopen = () => this.#seat && socket.send(JSON.stringify({ token: this.#seat.token }));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        socket.send("{}");
        this.#timer = setTimeout(() => this.#retry(), HEARTBEAT_MS);
      }, HEARTBEAT_MS);
      this.#take(JSON.parse(data));
    };
  }

  #retry() {
    this.#hangUp();
    // The spread keeps a whole class from returning in the same instant.
    const delay = (1 + Math.random()) * 100 * 2 ** Math.min(this.#failures++, 4);
    this.#timer = setTimeout(() => this.#connect(), delay);
    this.isConnected = false;
    this.#listener.changed();
  }

  /** @param {import("./api.js").OnlineView} view */
  #take(view) {
    if (view.moves.length !== this.view.moves.length || view.to_move === null) this.pending = null;
    this.view = view;
    this.receivedAt = performance.now();
    this.isConnected = true;
    this.#failures = 0;
    this.#listener.changed();
  }
}
