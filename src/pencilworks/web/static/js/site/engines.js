// The workers that answer requests. One does it all, until a long job keeps another waiting.
//
// A busy worker takes no messages, and shared memory needs headers that a static host may not
// send. So each job has a blob URL, which the page revokes to cancel it and the worker polls.

import { el } from "../ui/dom.js";

const MOST_ENGINES = 2;
/** How long a job may keep another waiting before a second engine starts. */
const PATIENCE_MS = 500;
/** How long a cancelled job may run on before its worker is replaced. */
const GRACE_MS = 3000;
const UNLOADED = "the solver could not be loaded; check your connection, and try again";
const CRASHED = "the solver stopped, perhaps for lack of memory; your work is safe";

/**
 * @typedef {{ method: string, address: string, body: ArrayBuffer, token: string }} Question
 * @typedef {{ question: Question, reply: (response: Response) => void }} Job
 */

/** @type {Job[]} */
const waiting = [];
/** @type {Set<Engine>} */
const engines = new Set();
const starting = el("p", { class: "starting", role: "status" }, "Loading the solver…");
let impatience = 0;

class Engine {
  ready = false;
  /** @type {Job | null} */
  job = null;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  constructor() {
    /** Settles once it has loaded, or has failed to. @type {Promise<unknown>} */
    this.loaded = new Promise((done) => {
      for (const type of ["message", "error"]) this.#worker.addEventListener(type, done);
    });
    this.#worker.addEventListener("error", () => this.#fail());
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.broken) return this.#fail();
      this.job?.reply(new Response(data.content, data));
      [this.ready, this.job] = [true, null];
      dispatch();
    });
  }

  /** @param {Job} job */
  run(job) {
    this.job = job;
    this.#worker.postMessage(job.question, [job.question.body]);
  }

  stop() {
    this.#worker.terminate();
    engines.delete(this);
    dispatch();
  }

  #fail() {
    this.job?.reply(refusal(500, CRASHED));
    if (!this.ready && engines.size === 1)
      for (const job of waiting.splice(0)) job.reply(refusal(503, UNLOADED));
    this.stop();
  }
}

export const isReady = () => [...engines].some(({ ready }) => ready);

export async function start() {
  if (!engines.size) engines.add(new Engine());
  dispatch();
  await Promise.race([...engines].map(({ loaded }) => loaded));
}

/** As `fetch` would. @param {string} address @param {RequestInit} options */
export async function ask(address, { method = "GET", body, signal }) {
  const bytes = await new Response(body).arrayBuffer();
  signal?.throwIfAborted();
  const token = URL.createObjectURL(new Blob());
  /** @type {Promise<Response>} */
  const response = new Promise((resolve, reject) => {
    /** @type {Job} */
    const job = {
      question: { method, address, body: bytes, token },
      reply(found) {
        signal?.removeEventListener("abort", cancel);
        resolve(found);
      },
    };
    const cancel = () => {
      reject(signal?.reason);
      if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
      setTimeout(() => [...engines].find((each) => each.job === job)?.stop(), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel);
    waiting.push(job);
    dispatch();
  });
  return response.finally(() => URL.revokeObjectURL(token));
}

function dispatch() {
  if (waiting.length && !engines.size) engines.add(new Engine());
  for (const engine of engines) {
    const job = engine.ready && !engine.job && waiting.shift();
    if (!job) continue;
    engine.run(job);
    clearTimeout(impatience);
    impatience = 0;
  }
  if (waiting.length && isReady()) impatience ||= setTimeout(reinforce, PATIENCE_MS);
  if (engines.size && !isReady()) document.body.append(starting);
  else starting.remove();
}

function reinforce() {
  impatience = 0;
  if (waiting.length && engines.size < MOST_ENGINES) engines.add(new Engine());
}

/** @param {number} status @param {string} error */
function refusal(status, error) {
  return Response.json({ status: "error", error }, { status });
}
