// Which game is on the screen: the one that the address names, or that is chosen or opened.

import { Chooser, lastChoice } from "./chooser.js";
import { wireControls } from "./controls.js";
import { find, setText } from "./dom.js";
import { Games } from "./games.js";
import { hasServer } from "./host.js";
import { wireLesson } from "./lesson.js";
import { Link, seatAt } from "./online.js";
import { hasOtherGames, wireImport } from "./import.js";
import { delayText } from "./panel.js";
import { guardPresses, settle } from "./presses.js";
import { current, failed, listener, notify, onRender, render, switchTo } from "./screen.js";
import { Sitting } from "./sitting.js";
import { recall, remember, savedGames } from "./storage.js";
import { catalogue, setCatalogue, t } from "./text.js";
import { Trouble, delay, newKey, onDelay, onWorkerFailure, request } from "./transport.js";
import { canRunWorkers } from "./workers.js";

/** @import { Seat } from "./storage.js" */
/** @import { Choice, SittingReply } from "./types.js" */

const chooser = new Chooser(start);
const games = new Games((entry, signal) => ("save" in entry ? resume({ id: entry.id }, signal) : enter(entry.id, entry, signal)), forget);

/** @param {Sitting} sitting */
function show(sitting) {
  switchTo(sitting);
  void games.remind(!sitting.link);
}

/**
 * @param {SittingReply} reply
 * @param {boolean} isVisit
 */
const showNew = (reply, isVisit) => show(new Sitting(reply, { id: newKey(), isVisit }, listener));

/** What is on the screen would only be stored again, so a new game takes its place. @param {string} key */
function forget(key) {
  if (key === `seat.${current?.link?.id}`) listener.deleted();
  else current?.followStorage();
}

/**
 * @param {string} id
 * @param {Seat | null} seat
 * @param {AbortSignal} [signal]
 */
async function enter(id, seat, signal) {
  const [reply, invitation] = await Promise.all([
    request(`/ui/games/${id}`, undefined, { token: seat?.token, signal }),
    request(`/api/games/${id}/link`, undefined, { signal }),
  ]);
  // This machine started the game at another of its addresses, so any seat is remembered there.
  if (!seat && invitation.home) return location.replace(`${invitation.home}/g/${id}`);
  const left = recall("visit", "sessionStorage");
  const notes = Sitting.latest(left?.id === id ? left : { id }) ?? { id };
  show(new Sitting(reply, notes, listener, new Link(id, reply, invitation, seat, listener)));
}

/**
 * @param {import("./sitting.js").Place} place
 * @param {AbortSignal} [signal]
 */
async function resume(place, signal) {
  const latest = Sitting.latest(place);
  if (latest?.save) show(await Sitting.open(latest, listener, signal));
  else await startAfresh();
}

/**
 * @param {Choice} choice
 * @param {AbortSignal} [signal]
 */
async function start(choice, signal) {
  const reply = await request("/ui/start", choice, { signal });
  if (!reply.create) return showNew(reply, false);
  const { id, token } = await request("/api/games", reply.create, { key: newKey(), signal });
  const seat = { id, token, time: Date.now() };
  remember(`seat.${id}`, seat);
  await enter(id, seat, signal);
}

/** The game that was left, or else a new one like the last that was chosen. */
async function goOn() {
  const place = recall("tab", "sessionStorage") ?? recall("latest") ?? savedGames().find((saved) => !saved.isOver);
  try {
    if (place) return await resume(place);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    await startAfresh();
    throw error;
  }
  await startAfresh();
}

async function startAfresh() {
  const choice = lastChoice();
  const isLocal = !["online", "computers"].includes(choice.opponent);
  showNew(await request("/ui/start", isLocal ? choice : catalogue.usualChoice), true);
}

/** Opens what the address names. */
async function arrive() {
  const id = hasServer && location.pathname.match(/^\/g\/([^/]+)/)?.[1].toLowerCase();
  const query = new URLSearchParams(location.search);
  try {
    if (id) return await enter(id, seatAt(id));
    if (["game", "moves", "setup"].some((name) => query.has(name))) {
      return showNew(await request("/ui/link", Object.fromEntries(query)), true);
    }
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    await goOn();
    throw new Trouble(t("BadLink", { cause: error.message }));
  }
  await goOn();
}

function showDelay() {
  find("#stalled").hidden = (delay()?.kind ?? "waiting") === "waiting";
  if (!current) return;
  for (const place of ["#chooser-delay", "#games-delay"]) setText(place, delayText());
  render();
}

async function main() {
  document.documentElement.classList.add("started");
  if (!hasServer && !canRunWorkers()) return find("#too-old").removeAttribute("hidden");
  guardPresses();
  wireControls();
  wireImport();
  wireLesson();
  onDelay(showDelay);
  onWorkerFailure(() => current && notify(t("WorkerFailed"), true));
  onRender((sitting) => (find("#other-games").hidden = !hasOtherGames(sitting)));
  listener.deleted = () => void startAfresh().catch(failed);
  setCatalogue(await request("/ui/catalogue", {}));
  find("#new-game").addEventListener("click", () => chooser.open());
  find("#my-games").addEventListener("click", () => void games.open());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => settle(find("#board", SVGSVGElement)));
  }
  addEventListener("popstate", () => arrive().catch(failed));
  await arrive().catch(failed);
  // Only now, so that storing the site does not hold its first move up. Plain HTTP allows none.
  if (!hasServer) await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

if (!document.documentElement.classList.contains("broken")) void main();
