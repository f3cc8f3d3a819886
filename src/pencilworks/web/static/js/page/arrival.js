// Which address a visit begins at.

import { settings } from "../ui/settings.js";

/**
 * With no address, go back to the last. So does a reload that met an edit: it comes back with the
 * address from before the edit, and is known by having lost the state of its history entry.
 */
export function settleAddress() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const outdated = visit?.type === "reload" && history.state === null;
  const last = (outdated || !location.hash) && settings.address;
  history.replaceState(history.state ?? {}, "", last || location.href);
}
