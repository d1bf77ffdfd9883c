// The clipboard. Over plain HTTP there is no `navigator.clipboard`, and the last resort is a dialog.

/** @param {string} text */
function copyByCommand(text) {
  const put = (/** @type {ClipboardEvent} */ event) => {
    event.stopPropagation();
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  addEventListener("copy", put, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", put, true);
  return isCopied;
}

/**
 * @param {string} text
 * @param {string} label of the dialog
 */
export async function copy(text, label) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A copy that the keyboard began must end before another may.
    setTimeout(() => copyByCommand(text) || prompt(label, text));
  }
}

/** @param {string} label of the dialog */
export async function paste(label) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt(label);
  }
}
