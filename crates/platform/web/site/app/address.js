// The address bar and the Back button. The history has an entry for each screen, menu and dialog
// above the hall, so that Back closes one. An entry's state is its depth.

/** The page itself is moving through the history. */
let isTravelling = false;
let lastDepth = 0;
/** The depth from which the player has gone back, until they next touch the page. */
let leftDepth = 0;

const entryDepth = () => Number(history.state ?? 0);

/**
 * A link that has led nowhere stays in the bar, so that a reload tries it again.
 * @param {number} depth
 * @param {string} fragment what leads back to the player's place, if anything does
 */
export function showPlace(depth, fragment) {
  if (isTravelling) return;
  const hall = location.pathname + location.search;
  const place = fragment ? `${hall}#${fragment}` : hall;
  // After Back, Chrome skips the entries that a page adds unasked. So a screen that stays, as a
  // room does to ask "Leave?", returns to its old entry.
  const goal = leftDepth > 0 ? Math.min(depth, leftDepth) : depth;
  if (entryDepth() > goal || (entryDepth() < goal && leftDepth > 0)) {
    isTravelling = true;
    history.go(goal - entryDepth());
  } else if (goal > 0) {
    if (entryDepth() === 0) history.replaceState(null, "", hall);
    for (let at = entryDepth(); at < goal; at++) history.pushState(at + 1, "", place);
    if (location.hash.slice(1) !== fragment) history.replaceState(goal, "", place);
  }
  lastDepth = entryDepth();
}

/** @param {(steps: number) => void} tell hears of each change, and how far the player went back */
export function watchHistory(tell) {
  lastDepth = entryDepth();
  for (const gesture of ["pointerdown", "keydown", "drop"])
    addEventListener(gesture, () => (leftDepth = 0), true);
  addEventListener("popstate", () => {
    const steps = isTravelling ? 0 : lastDepth - entryDepth();
    const isLink = history.state === null && location.hash !== "";
    if (isLink || steps < 0) return location.reload();
    if (steps > 0) leftDepth = lastDepth;
    [isTravelling, lastDepth] = [false, entryDepth()];
    tell(steps);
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
