// What every dialog does: closing, copying, and giving the focus back.

import { find } from "./dom.js";
import { t } from "./text.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} selector */
export function openDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  for (const notice of dialog.querySelectorAll(".foot p")) notice.textContent = "";
  if (!dialog.open) dialog.showModal();
}

/** If what had the focus is gone, the board takes it, or else the place's heading. */
export function keepFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused?.getClientRects().length) return;
  const cell = document.querySelector('#table:not([hidden]) .cell[tabindex="0"]');
  (cell instanceof SVGElement ? cell : find("#place")).focus({ preventScroll: true });
}

/**
 * @param {HTMLInputElement} field
 * @param {Element | null} notice
 */
async function copy(field, notice) {
  field.select();
  // Over plain HTTP a page has only the older way to the clipboard.
  const isCopied = await (navigator.clipboard?.writeText(field.value).then(() => true, () => false) ?? document.execCommand("copy"));
  if (notice) notice.textContent = t(isCopied ? "Copied" : "CopyByHand");
}

export function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", keepFocus);
    dialog.addEventListener("submit", (event) => event.preventDefault());
    dialog.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement)) return;
      if ("closes" in target.dataset) dialog.close();
      if (target.dataset.copies) void copy(find(`#${target.dataset.copies}`, HTMLInputElement), dialog.querySelector(".foot p"));
    });
  }
  for (const field of document.querySelectorAll("input[readonly]")) {
    field.addEventListener("focus", () => field instanceof HTMLInputElement && field.select());
  }
}
