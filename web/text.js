// The page's language, and the service's catalogue of words.

import { recall, remember } from "./storage.js";

/** @type {"en" | "zh"} */
export let language = String(recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/** Set once, before anything is drawn. @type {import("./types.js").Catalogue} */
export let catalogue;

/** @param {import("./types.js").Catalogue} received */
export function setCatalogue(received) {
  catalogue = received;
  translatePage();
}

/**
 * @template T
 * @param {import("./types.js").Both<T>} both
 */
export const say = (both) => both[language === "zh" ? 1 : 0];

/**
 * @param {string} label
 * @param {(string | number)[]} values
 */
export function t(label, ...values) {
  return say(catalogue.labels[label]).replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  remember("language", language);
  translatePage();
}

function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
}

/**
 * One of the server's clauses as a sentence. A cell's name keeps its lower case.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.replace(/^[a-z](?=[a-z ])/, (initial) => initial.toUpperCase()) + say([".", "。"]);
}
