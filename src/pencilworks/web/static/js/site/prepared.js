// Replies that the build worked out in advance, for use until the engine has loaded.

/** As in `web/site/prepared.py`. */
const FILES = 32;

/** Null if there is none. @param {string} address @param {BodyInit | null} [body] */
export async function prepared(address, body = "") {
  const [path, query] = address.split("?");
  if (!["genres", "bank", "read"].includes(path) || typeof body !== "string") return null;
  const sorted = new URLSearchParams(query);
  sorted.sort();
  const key = `${path}?${sorted} ${body}`;
  const sum = new TextEncoder().encode(key).reduce((a, b) => a + b, 0);
  const replies = await fetch(`prepared/${sum % FILES}.json`)
    .then((response) => response.json())
    .catch(() => ({}));
  return key in replies ? Response.json(replies[key]) : null;
}
