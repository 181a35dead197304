// Joins the room that the page's link names, and the same one again after a reload. A link may
// hold an arena's code instead.

/** @import { Game } from "./game.js" */

const ITEM = "sparkrink-room";

/**
 * Gives a function to call after each frame.
 * @param {Game} game
 * @param {() => void} wake
 */
export function followRoom(game, wake) {
  /** @type {string | undefined} */
  let kept;

  /** The code leaves the address, or going Back to it would join again. */
  function followLink() {
    const code = location.hash.slice(1);
    if (!code) return false;
    history.replaceState(history.state, "", location.pathname + location.search);
    game.join(code);
    wake();
    return true;
  }

  addEventListener("hashchange", followLink);
  if (!followLink()) {
    kept = withStorage((storage) => storage.getItem(ITEM)) ?? undefined;
    if (kept) game.join(kept);
  }
  return () => {
    const code = game.roomCode;
    if (code !== kept) withStorage((storage) => (code ? storage.setItem(ITEM, code) : storage.removeItem(ITEM)));
    kept = code;
  };
}

/**
 * A browser that refuses storage throws.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
