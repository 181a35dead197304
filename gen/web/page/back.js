// Makes the browser's Back the game's.
//
// The page has two entries in the history. It rests on the first at the title, where Back leaves, and
// on the second everywhere else. After a Back it goes forward again rather than adding an entry,
// because Chrome skips over entries that were added with no touch.

/** @import { Game } from "./game.js" */

const TITLE = "title";
const INSIDE = "inside";

/**
 * Gives a function to call after each frame.
 * @param {Game} game
 * @param {() => void} wake
 */
export function followBack(game, wake) {
  /** Whether the entry after this one is known to be the page's own. */
  let leadsInside = false;
  let isMoving = false;

  function update() {
    if (history.state === null) {
      history.replaceState(TITLE, "");
      leadsInside = false;
    }
    if (isMoving || game.canGoBack === (history.state === INSIDE)) return;
    if (game.canGoBack && !leadsInside) return history.pushState(INSIDE, "");
    isMoving = true;
    history.go(game.canGoBack ? 1 : -1);
  }

  addEventListener("popstate", ({ state }) => {
    wake();
    leadsInside = state === TITLE;
    if (leadsInside && !isMoving) game.back();
    isMoving = false;
  });
  addEventListener("pagehide", () => (leadsInside = isMoving = false));
  return update;
}
