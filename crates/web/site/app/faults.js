// Says in words why the page cannot go on. The words are in index.html, since the program may be the fault.

/**
 * Only the first fault is shown: the others follow from it.
 * @param {string} kind the id of a section of the page
 * @param {string} detail for a report
 */
export function showFault(kind, detail) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  if (part("progress").hidden) return;
  part("progress").hidden = true;
  for (const selector of ["main", `#${kind}`, "main button"]) part(selector).hidden = false;
  part("main button").addEventListener("click", () => location.reload());
  part("pre").textContent = detail;
}
