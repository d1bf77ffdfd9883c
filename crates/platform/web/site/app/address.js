// The address bar and the Back button. The history has an entry for each screen above the hall, so
// that Back closes one. An entry's state is its depth.

let isReturning = false;
let shownDepth = 0;

const entryDepth = () => Number(history.state ?? 0);

/**
 * A link that has led nowhere stays in the bar, so that a reload tries it again.
 * @param {number} depth
 * @param {string} fragment what leads back to the player's place, if anything does
 */
export function showPlace(depth, fragment) {
  shownDepth = depth;
  if (isReturning) return;
  const hall = location.pathname + location.search;
  const place = fragment ? `${hall}#${fragment}` : hall;
  if (entryDepth() > depth) {
    isReturning = true;
    history.go(depth - entryDepth());
  } else if (depth > 0) {
    if (entryDepth() === 0) history.replaceState(null, "", hall);
    for (let at = entryDepth(); at < depth; at++) history.pushState(at + 1, "", place);
    if (location.hash.slice(1) !== fragment) history.replaceState(depth, "", place);
  }
}

/** @param {(steps: number) => void} tell hears of each change, and how far the player went back */
export function watchHistory(tell) {
  addEventListener("popstate", () => {
    const isLink = history.state === null && location.hash !== "";
    if (isLink || (!isReturning && entryDepth() > shownDepth)) return location.reload();
    tell(isReturning ? 0 : shownDepth - entryDepth());
    isReturning = false;
  });
}

/**
 * @param {string} title
 * @param {string} language
 */
export function showTitle(title, language) {
  document.title = title;
  document.documentElement.lang = language;
}
