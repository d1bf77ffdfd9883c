// A worker: it does the page's tasks one after the other.

import { Rows } from "./database.js";
import init, { StorageWorker, decodePicture, runJob } from "./gridhall.js";

/** @typedef {{ news?: string, output?: unknown }} Report */

const RETRY = 3000;

/** @type {{ storage: StorageWorker, rows: Rows } | undefined} */
let storage;
let retry = 0;
let queue = Promise.resolve();

/** @param {string} news */
const tell = (news) => postMessage({ news });

async function open() {
  const storage = new StorageWorker();
  storage = { storage, rows: new Rows(() => storage.forgetRows()) };
  await store();
  postMessage({ output: storage.opening(storage.rows.refusal?.name) });
}

/** @param {string} [request] */
async function store(request) {
  if (!storage) throw new Error("storage is not open");
  const { storage, rows } = storage;
  storage.take(request);
  try {
    await rows.change((theirs) => JSON.parse(storage.draft(JSON.stringify(theirs))));
    tell(storage.commit());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    tell(storage.fail(error.name, error.message));
  }
  clearTimeout(retry);
  if (storage.isBehind() && !rows.refusal) retry = setTimeout(() => enqueue(store), RETRY);
}

/** @type {Record<string, (input: never) => unknown>} */
const tasks = {
  start: (/** @type {WebAssembly.Module} */ program) => init({ module_or_path: program }),
  job: (/** @type {string} */ job) => postMessage({ output: runJob(job, tell) }),
  picture: (/** @type {Uint8Array} */ bytes) => postMessage({ output: decodePicture(bytes) }),
  open,
  store,
};

/** @param {() => unknown} task */
function enqueue(task) {
  queue = queue.then(task).then(
    () => undefined,
    (error) => postMessage({ fault: String(error) }),
  );
}

addEventListener("message", ({ data }) =>
  enqueue(() => tasks[data.task](/** @type {never} */ (data.input))),
);
