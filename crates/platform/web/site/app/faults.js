// The modules' way to guard.js.

/**
 * @param {string} kind the id of a section of the page
 * @param {string} detail for a report
 */
export function showFault(kind, detail) {
  dispatchEvent(new CustomEvent("fault", { detail: { kind, detail } }));
}
