// The page's side of the storage worker, and what only a page may ask of the browser's storage.

import { showFault } from "./faults.js";
import { startWorker } from "./helper.js";

const TAB_KEY = "gridhall-last-file";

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

let hasAsked = false;

/** Asks the browser not to clear the storage when it runs short of room. Plain HTTP cannot ask. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

/**
 * Keeps a text until the tab is closed, where the browser allows that.
 * @param {string} text
 */
export function keepInTab(text) {
  try {
    sessionStorage.removeItem(TAB_KEY);
    sessionStorage.setItem(TAB_KEY, text);
  } catch {
    // A reload then opens the hall.
  }
}

export function keptInTab() {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
