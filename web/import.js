// Records and positions, coming and going: a file, a paste, a list to choose from, text and a picture.

import { find, html, setText } from "./dom.js";
import { hasServer, home } from "./host.js";
import { showsNumbers } from "./look.js";
import { current, listener, notify, switchTo } from "./screen.js";
import { Sitting } from "./sitting.js";
import { recall, remember } from "./storage.js";
import { say, sentence, t } from "./text.js";
import { Trouble, newKey, request } from "./transport.js";

/** @import { Listed } from "./types.js" */

/** One byte over the service's limit is enough for it to name that. */
const MOST_FILE_BYTES = (hasServer ? 256 << 10 : 64 << 20) + 1;
/** Of a picture, to the unit of its drawing. */
const PIXELS = 2;

/** The games of the last file that had several. @type {Listed[]} */
let lastList = recall("list", "sessionStorage") ?? [];

const dialog = (/** @type {string} */ selector) => find(selector, HTMLDialogElement);
const spoken = (/** @type {Listed["notes"]} */ notes) => notes.map((note) => sentence(say(note))).join(" ");

/**
 * Shows a refusal in the dialog that it concerns.
 * @param {string} place
 */
const tellIn = (place) => (/** @type {unknown} */ error) => {
  if (!(error instanceof Trouble)) throw error;
  setText(place, error.message);
};

/** @param {Listed} listed */
async function openRecord(listed) {
  const id = listed.id ?? newKey();
  const place = Sitting.latest({ id, save: listed.save, isVisit: true }) ?? { id };
  switchTo(await Sitting.open(place, listener));
  notify([spoken(listed.notes), place.seen ? t("WithYourNotes") : ""].join(" ").trim());
}

/**
 * @param {import("./types.js").Summary[]} summaries
 * @param {string} notes
 * @param {(at: number) => Promise<unknown>} open
 */
function choose(summaries, notes, open) {
  const row = (/** @type {typeof summaries[0]} */ { game, opponent, result }, /** @type {number} */ at) => {
    const opener = html("button", { class: "entry" }, html("strong", {}, `${at + 1}. ${opponent}`), html("span", { class: "muted" }, `${game} · ${result}`));
    opener.addEventListener("click", () => open(at).then(() => dialog("#records").close(), tellIn("#records-notice")));
    return html("li", {}, opener);
  };
  setText("#records-notes", notes);
  setText("#records-notice", "");
  find("#record-list").replaceChildren(...summaries.map(row));
  dialog("#records").showModal();
}

/** @param {Listed[]} games */
async function offer(games) {
  if (games.length === 1) return openRecord(games[0]);
  lastList = games.map((game) => ({ ...game, id: game.id ?? newKey() }));
  // A list that is too long to keep must not leave an older one in its place.
  if (!remember("list", lastList, "sessionStorage")) remember("list", null, "sessionStorage");
  choose(games.map(({ summary }) => say(summary)), spoken(games[0].notes), (at) => openRecord(lastList[at]));
}

/** @param {Blob} file */
async function openFile(file) {
  const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
  await offer((await request("/ui/open", new Blob([bytes]))).games);
}

/** @param {Sitting} sitting */
const isSeries = ({ link, reply }) => reply.view.mayStudy && (reply.games.length > 1 || Number(link?.reply.game.round) > 0);

/** @param {Sitting} sitting */
export const hasOtherGames = (sitting) => isSeries(sitting) || (!sitting.link && lastList.length > 0);

/**
 * The games of this series, or else the last file's again.
 * @param {Sitting} sitting
 */
export async function listOtherGames(sitting) {
  if (!isSeries(sitting)) return offer(lastList);
  choose((await sitting.whole()).games, "", (game) => (sitting.take({ game }), sitting.settled()));
}

/** @param {import("./types.js").Shown} study */
export function showPosition({ text, link }) {
  find("#as-text", HTMLInputElement).value = text;
  find("#as-link", HTMLInputElement).value = `${location.origin}${home}?${link}`;
  setText("#paste-notice", "");
  dialog("#position-box").showModal();
}

/** Chat programs take PNG, but few take SVG. */
async function savePicture() {
  if (!current) return;
  const { position, ply, mainPlies } = current.view;
  const { svg } = await request("/ui/picture", { position, numbers: showsNumbers || ply > mainPlies });
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS, image.height * PIXELS);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  html("a", { href: URL.createObjectURL(await canvas.convertToBlob()), download: `inarow-${current.game.game}.png` }).click();
}

async function openPasted() {
  const field = find("#pasted", HTMLTextAreaElement);
  const { games } = await request("/ui/paste", { text: field.value, game: current?.game.game });
  field.value = "";
  dialog("#position-box").close();
  await offer(games);
}

export function wireImport() {
  find("#close-records").addEventListener("click", () => dialog("#records").close());
  find("#close-position").addEventListener("click", () => dialog("#position-box").close());
  find("#picture").addEventListener("click", () => savePicture().catch(tellIn("#paste-notice")));
  find("#pasting").addEventListener("submit", (event) => {
    event.preventDefault();
    openPasted().catch(tellIn("#paste-notice"));
  });
  const input = find("#file", HTMLInputElement);
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) openFile(file).catch(listener.failed);
  });
}
