// Starts the page, and follows its address.

import { wireControls } from "./controls.js";
import { wireDialogs } from "./dialogs.js";
import { find, setText } from "./dom.js";
import { embedded, hasServer } from "./host.js";
import { later } from "./later.js";
import { arrive, go, startAfresh } from "./opening.js";
import { delayText } from "./panel.js";
import { wirePlaces } from "./places.js";
import { guardPresses } from "./presses.js";
import { current, failed, listener, notify, render } from "./screen.js";
import { setCatalogue, t } from "./text.js";
import { delay, onDelay, onWorkerFailure, request } from "./transport.js";
import { canRunWorkers } from "./workers.js";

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
  wireDialogs();
  wireControls();
  wirePlaces((name) => void go(name).catch(failed));
  onDelay(showDelay);
  onWorkerFailure(() => current && notify(t("WorkerFailed"), true));
  listener.deleted = () => void startAfresh().catch(failed);
  setCatalogue(await request("/ui/catalogue", {}));
  addEventListener("popstate", () => arrive().catch(failed));
  await arrive().catch(failed);
  // Only now, so that storing the site does not hold its first move up.
  if (!hasServer && !embedded("worker.js")) await (await later("install")).install();
}

if (!document.documentElement.classList.contains("broken")) void main();
