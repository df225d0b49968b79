// The page's one Python. It lives in a worker, so that an endless loop can be ended from outside.
import { html, lang } from "../dom.js";
import { MOST_CHARACTERS } from "./limits.js";
import { loadParts } from "./parts.js";

/**
 * @typedef {object} Result How a run ended.
 * @property {string} [error]
 * @property {[number, string][]} [lines] The reader's own lines that led to the error.
 * @property {string} [picture] SVG text.
 * @property {string} [verdict] On a coding task.
 * @property {boolean} [passed]
 * @property {boolean} [absent] A module is not available.
 * @property {boolean} [memory]
 * @property {boolean} [flooded]
 * @property {boolean} [stopped]
 * @property {boolean} [crashed]
 * @property {string} [unloaded] Why Python could not be loaded.
 *
 * @typedef {{loading: (fraction: number) => void, started: () => void, printed: (text: string) => void}} Listener
 */

// A worker inherits this from the frame that makes it, so the reader's code cannot reach the network.
const POLICY =
  "default-src 'none'; script-src blob: 'unsafe-eval'; worker-src data:; connect-src blob:";

/** @type {Promise<typeof globalThis> | undefined} */
let frame;
/** A worker that has finished a run and is ready for the next. @type {Worker | undefined} */
let idle;
/** Ends the run that is under way. @type {((result: Result) => void) | undefined} */
let endCurrent;

/** @param {Record<string, Blob>} parts */
async function newWorker(parts) {
  frame ??= new Promise((resolve) => {
    const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    const element = html("iframe", { hidden: "", srcdoc });
    element.addEventListener("load", () => resolve(/** @type {any} */ (element.contentWindow)));
    document.body.append(element);
  });
  const address = `data:text/javascript,${encodeURIComponent(await parts.worker.text())}`;
  return new (await frame).Worker(address, { type: "module" });
}

/**
 * Runs the code, after stopping any run that is under way.
 * @param {string} code @param {string} task @param {AbortSignal} stop @param {Listener} listener
 * @returns {Promise<Result>}
 */
export function runPython(code, task, stop, listener) {
  endCurrent?.({ stopped: true });
  return new Promise((resolve) => {
    let worker = idle;
    let room = MOST_CHARACTERS;
    idle = undefined;

    /** @param {Result} result */
    function end(result) {
      if (endCurrent !== end) return;
      endCurrent = undefined;
      // WebAssembly never gives memory back, so running out of it also calls for a new worker.
      const { stopped, flooded, memory, crashed, unloaded } = result;
      if (stopped || flooded || memory || crashed || unloaded) worker?.terminate();
      else idle = worker;
      resolve(result);
    }

    /** @param {MessageEvent} message */
    function receive({ data }) {
      if (endCurrent !== end) return;
      if (data.started) listener.started();
      if (data.result) end(data.result);
      if (data.text) {
        listener.printed(data.text.slice(0, room));
        if ((room -= data.text.length) < 0) end({ flooded: true });
      }
    }

    async function begin() {
      // The last fifth of the bar stands for Python starting up.
      const parts = worker ? {} : await loadParts((fraction) => listener.loading(0.8 * fraction));
      worker ??= await newWorker(parts);
      if (endCurrent !== end) return worker.terminate();
      worker.onmessage = receive;
      worker.onerror = () => end({ crashed: true });
      worker.postMessage({ parts, code, task, lang });
    }

    endCurrent = end;
    stop.addEventListener("abort", () => end({ stopped: true }));
    begin().catch((error) => end({ unloaded: error.message }));
  });
}
