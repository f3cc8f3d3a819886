// Requests to the API, and watching for the server to go away and come back.

import { Refusal } from "../ui/notices.js";

const RETRY_MS = 1000;

/** Sends `lost` and `back`. */
export const connection = new EventTarget();
let lost = false;
/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
let deliver = (path, options) => fetch(`api/${path}`, options);

/** Sends every request to something other than a server. @param {typeof deliver} answer */
export function answerWith(answer) {
  deliver = answer;
}

export class NoServer extends Refusal {}

/** @param {string} path @param {RequestInit} [options] */
async function request(path, options) {
  let response;
  try {
    response = await deliver(path, options);
  } catch (error) {
    if (options?.signal?.aborted) throw error;
    awaitReturn();
    throw new NoServer("that needs the server, which is not answering");
  }
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Refusal(refusal?.error ?? `the server answered ${response.status}`);
}

async function awaitReturn() {
  if (lost) return;
  lost = true;
  connection.dispatchEvent(new Event("lost"));
  while (lost) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    lost = await fetch("api/genres").then(
      ({ ok }) => !ok,
      () => true,
    );
  }
  connection.dispatchEvent(new Event("back"));
}

/** @param {string} path @param {Record<string, string>} query @param {AbortSignal} [signal] */
export async function get(path, query = {}, signal) {
  return (await request(`${path}?${new URLSearchParams(query)}`, { signal })).json();
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export function send(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export async function post(path, body, signal) {
  return (await send(path, body, signal)).json();
}

/**
 * The puzzles in a link, some text or a file, in any format.
 * @param {string | Blob} body
 * @param {{ genre?: string, skip?: number, signal?: AbortSignal }} [options]
 * @returns {Promise<Listing>}
 */
export async function read(body, { genre, skip, signal } = {}) {
  const headers = { "Content-Type": "application/octet-stream" };
  const query = new URLSearchParams({ ...(genre && { genre }), ...(skip && { skip: `${skip}` }) });
  const path = query.size ? `read?${query}` : "read";
  return (await request(path, { method: "POST", headers, body, signal })).json();
}
