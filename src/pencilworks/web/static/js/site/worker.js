// An engine: Python and the kernel under Pyodide, answering one request at a time.

const ROOT = new URL("../../../", import.meta.url);
const ENGINE = new URL("engine/", ROOT);

const START = `
import gc, json, site, zipfile
gc.disable()
for archive in ("/pencilworks.bin", "/genres.zip"):
    zipfile.ZipFile(archive).extractall(site.getsitepackages()[0])

from pencilworks.service import collection, direct, playing, puzzles
from pyodide.ffi import to_js
collection.own.set(json.load(open("/collection.json")))
gc.freeze()
gc.enable()

def answer(method, address, body, cancelled):
    status, headers, content = direct.answer(method, address, body.to_bytes(), cancelled)
    return to_js([status, list(headers.items()), content])

answer
`;

const fetchPlainly = fetch.bind(self);

/** @param {string} name */
async function download(name) {
  const response = await fetchPlainly(new URL(name, ROOT));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  if (!name.endsWith(".bin")) return response;
  const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function load() {
  // Pyodide fetches these two by names of its own, and takes WebAssembly only with the right type.
  const renamed = new Map([
    [`${ENGINE}pyodide.asm.wasm`, download("engine/python.bin")],
    [`${ENGINE}python_stdlib.zip`, download("engine/library.bin")],
  ]);
  self.fetch = (url, options) => renamed.get(`${url}`) ?? fetchPlainly(url, options);
  const names = ["engine/pencilworks.bin", "genres.zip", "collection.json"];
  const [pyodide, contents] = await Promise.all([
    import(`${ENGINE}pyodide.js`).then((x) => x.loadPyodide({ indexURL: ENGINE.href })),
    Promise.all(names.map(async (name) => (await download(name)).arrayBuffer())),
    ...renamed.values(),
  ]);
  contents.forEach((content, n) =>
    pyodide.FS.writeFile(`/${names[n].split("/").at(-1)}`, new Uint8Array(content)),
  );
  return pyodide.runPython(START);
}

/** The one way to hear from the page without returning to the event loop. @param {string} token */
function isRevoked(token) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  postMessage({ broken: true });
}

// Pyodide only logs a failure to get its WebAssembly or its library, and then waits for ever.
const warn = console.warn;
console.warn = giveUp;
addEventListener("unhandledrejection", ({ reason }) => giveUp(reason));

load().then((answer) => {
  console.warn = warn;
  addEventListener("message", ({ data: { method, address, body, token } }) => {
    try {
      const [status, headers, content] = answer(method, address, body, () => isRevoked(token));
      postMessage({ status, headers, content });
    } catch (error) {
      giveUp(error);
    }
  });
  postMessage({ ready: true });
}, giveUp);
