// Installing the service worker, and offering each new release once all of it has arrived.

import { el } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { onNewDay } from "./calendar.js";

/** Browsers offer one only over HTTPS and on loopback, and not in every private window. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

export const worksOffline = () => Boolean(workers?.controller);

export async function keepOffline() {
  if (!workers) return;
  // One release's page never talks to another's engine, so every tab reloads. Each move is stored
  // as it is made, and a page whose work did not fit in the storage asks before it is left.
  let controlled = worksOffline();
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await workers.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const offer = () => registration.waiting && controlled && offerUpdate(registration);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A browser is slow to look by itself, and an installed site may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => null);
  if (controlled) look();
  document.addEventListener("visibilitychange", look);
  onNewDay(look);
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const onclick = () => registration.waiting?.postMessage("take over");
  // A front page has no game to interrupt, and the new version may bring today's puzzle.
  if (document.querySelector(".front")) return onclick();
  const notice = notify("A new version is ready. Your puzzles will be kept.", true);
  notice.firstChild?.after(el("button", { type: "button", onclick }, "Update"));
}
