// The device's screen: whether it is touched, how much of it a keyboard leaves, and its sleep.

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/**
 * Safari lays its keyboard over the page, where Chrome makes the page shorter.
 * @param {HTMLElement} canvas
 */
export function keepAboveKeyboard(canvas) {
  const view = visualViewport;
  const fit = () => {
    const isCovered = view?.scale === 1 && view.height < innerHeight - 1;
    canvas.style.top = isCovered ? `${view.offsetTop}px` : "";
    canvas.style.height = isCovered ? `${view.height}px` : "";
  };
  for (const change of ["resize", "scroll"]) view?.addEventListener(change, fit);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let isAwake = false;

/** Only a secure context has wake locks, and a page loses its own when it goes out of sight. */
function renewLock() {
  lock?.then((old) => old?.release());
  const isWanted = isAwake && !document.hidden;
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} isWanted */
export function stayAwake(isWanted) {
  if (isWanted === isAwake) return;
  isAwake = isWanted;
  document.addEventListener("visibilitychange", renewLock);
  renewLock();
}
