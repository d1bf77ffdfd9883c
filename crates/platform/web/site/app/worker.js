// A worker: it does the page's tasks one after the other.

import { Rows } from "./database.js";
import { fetchBytes } from "./files.js";
import init, {
  StorageWorker,
  decodePicture,
  missingFile,
  readStudies,
  renderMusic,
  runJob,
  supplyFile,
} from "./gridhall.js";

/** @typedef {{ news?: string, output?: unknown }} Report */

const RETRY = 3000;

/** @type {{ worker: StorageWorker, rows: Rows } | undefined} */
let storage;
let retry = 0;
let queue = Promise.resolve();

/** @param {string} news */
const tell = (news) => postMessage({ news });

/** @param {string} [player] */
async function open(player) {
  const worker = new StorageWorker();
  storage = { worker, rows: new Rows(() => worker.forgetRows()) };
  await store();
  postMessage({ output: worker.opening(player, storage.rows.refusal?.name) });
}

/** @param {string} [request] */
async function store(request) {
  if (!storage) throw new Error("storage is not open");
  const { worker, rows } = storage;
  worker.take(request);
  try {
    await rows.change((theirs) => JSON.parse(worker.draft(JSON.stringify(theirs), tell)));
    tell(worker.commit());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    tell(worker.fail(error.name, error.message));
  }
  clearTimeout(retry);
  if (worker.isBehind() && !rows.refusal) retry = setTimeout(() => enqueue(store), RETRY);
}

/**
 * Waits for as long as it takes to fetch what the job needs. News with no answer tells of the wait.
 * @param {string} job
 */
async function work(job) {
  const delay = setTimeout(() => tell("null"), RETRY);
  for (let name, tries = 0; (name = missingFile(job)); tries++) {
    if (tries > 0) await new Promise((resolve) => setTimeout(resolve, RETRY));
    supplyFile(name, await fetchBytes(name).catch(() => new Uint8Array()));
  }
  clearTimeout(delay);
  postMessage({ output: runJob(job, tell) });
}

/** @type {Record<string, (input: never) => unknown>} */
const tasks = {
  start: (/** @type {WebAssembly.Module} */ program) => init({ module_or_path: program }),
  job: work,
  music: (/** @type {string} */ piece) => postMessage({ output: renderMusic(piece) }),
  picture: (/** @type {Uint8Array} */ bytes) => postMessage({ output: decodePicture(bytes) }),
  studies: (/** @type {[string, Uint8Array]} */ [how, bytes]) =>
    postMessage({ output: readStudies(how, bytes, tell) }),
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
