// Days by the reader's own calendar, written as in a record: 2027-01-31.

export function today() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {{ date?: string }} record */
export function isDue({ date = "" }) {
  return date <= today();
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export function spoken(date, parts = { dateStyle: "full" }) {
  return new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
}

/**
 * Calls back when the day changes. A sleeping device skips timers, so the clock is polled.
 * @param {() => void} changed @param {AbortSignal} [signal]
 */
export function onNewDay(changed, signal) {
  let shown = today();
  const check = () => shown !== (shown = today()) && changed();
  const timer = setInterval(check, 10_000);
  document.addEventListener("visibilitychange", check, { signal });
  signal?.addEventListener("abort", () => clearInterval(timer));
}
