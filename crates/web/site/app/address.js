// The address bar and the Back button. The history has one entry for the hall, and one for wherever
// else the player is, so that Back leaves a game and not the site.

const INSIDE = "inside";

let isReturning = false;

/** @param {string} [fragment] what leads back to the player's place; nothing in the hall */
export function showPlace(fragment) {
  if (isReturning) return;
  const hall = location.pathname + location.search;
  const place = fragment ? `${hall}#${fragment}` : hall;
  if (history.state !== INSIDE) {
    if (location.hash) history.replaceState(null, "", hall);
    if (fragment !== undefined) history.pushState(INSIDE, "", place);
  } else if (fragment === undefined) {
    isReturning = true;
    history.back();
  } else if (location.hash.slice(1) !== fragment) {
    history.replaceState(INSIDE, "", place);
  }
}

/** @param {(byPlayer: boolean) => void} tell hears of each return to the hall's entry */
export function watchHistory(tell) {
  addEventListener("popstate", () => {
    const isLink = location.hash !== "" && !isReturning;
    if (isLink) return location.reload();
    tell(!isReturning && history.state !== INSIDE);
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
