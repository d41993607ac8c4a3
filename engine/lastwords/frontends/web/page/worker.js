// The worker: starts Pyodide, gives it the engine, and passes each of the page's calls to worker/bridge.py.

import { loadModel } from "./scoring.js";

/** @typedef {import("./types.js").Files} Files */

const fetchFromHost = self.fetch.bind(self);

/** @type {Promise<(name: string, json: string) => string>} */
let started;

self.onmessage = async ({ data }) => {
  if (data.start) {
    started = start(data.start);
    started.catch(report);
    return;
  }
  try {
    if (data.name === "use_model") await fetchModel(data.fields);
    const answer = await started;
    self.postMessage({ id: data.id, json: answer(data.name, JSON.stringify(data.fields, wellFormed)) });
  } catch (failure) {
    self.postMessage({ id: data.id, failure: String(failure) });
  }
};

/** Leaves it where worker/model.py looks for it. @param {import("./types.js").ModelFiles} files */
async function fetchModel(files) {
  const model = await loadModel(files, fetchFromHost, (done) => self.postMessage({ modelProgress: done }));
  Object.assign(self, { model });
}

/** @param {unknown} failure */
function report(failure) {
  self.postMessage({ broken: String(failure) });
}

/** Half an emoji, as a cut paste can leave, is not text to Python. @param {string} _ @param {unknown} value */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** @param {Files} files */
async function start(files) {
  self.fetch = watchedFetch(files.bytes);
  // Pyodide only logs a browser that cannot run it, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const made = instantiate(source, imports);
    made.catch(report);
    return made;
  };
  const downloads = Promise.all(
    Object.entries(files.python).map(async ([path, address]) => {
      const response = await fetch(address);
      return /** @type {const} */ ([path, new Uint8Array(await response.arrayBuffer())]);
    }),
  );
  const [pyodide, downloaded] = await Promise.all([startPyodide(files), downloads]);
  for (const [path, bytes] of downloaded) pyodide.FS.writeFile(path, bytes, { canOwn: true });
  return pyodide.runPython(`
import sys, zipfile

zipfile.ZipFile("/engine.zip").extractall("/engine")
sys.path[:0] = ["/engine", "/libraries.zip"]
from lastwords.frontends.web.worker.bridge import in_worker

in_worker()
`);
}

/** @param {Files} files */
async function startPyodide(files) {
  // Named .js, since some hosts do not know that .mjs is JavaScript.
  const [loader, module] = await Promise.all([
    import(`${files.pyodide}pyodide.js`),
    import(`${files.pyodide}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({
    indexURL: files.pyodide,
    createPyodideModule: module.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  });
}

/**
 * Reports progress and failures, which Pyodide would only log, and names WebAssembly for hosts that do not.
 * @param {number} total
 * @returns {typeof fetch}
 */
function watchedFetch(total) {
  let bytes = 0;
  let reported = 0;

  /** @param {ReadableStream<Uint8Array>} body */
  async function count(body) {
    const reader = body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes += chunk.value.length;
      if (bytes - reported > total / 50 || bytes >= total) {
        reported = bytes;
        self.postMessage({ progress: bytes / total });
      }
    }
  }

  return async (address) => {
    try {
      const response = await fetchFromHost(address);
      if (!response.ok) throw new Error(`${response.status} ${response.url}`);
      const copy = response.clone().body;
      if (copy) count(copy).catch(report);
      const wasm = "application/wasm";
      const isMisnamed = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== wasm;
      return isMisnamed ? new Response(response.body, { headers: { "Content-Type": wasm } }) : response;
    } catch (failure) {
      report(failure);
      throw failure;
    }
  };
}
