// The page's side of the storage worker.

import { showFault } from "./faults.js";
import { startWorker } from "./helper.js";

/** @type {Worker | undefined} */
let worker;

/**
 * @param {(replies: string) => void} answer
 * @returns {Promise<unknown>} the opening
 */
export function openStorage(answer) {
  return new Promise((resolve) => {
    worker = startWorker(
      ({ news, output }) => (news === undefined ? resolve(output) : answer(news)),
      (cause) => showFault("crash", cause),
    );
    worker.postMessage({ task: "open" });
  });
}

/** @param {string} request */
export function store(request) {
  worker?.postMessage({ task: "store", input: request });
}
