// Vibration, sharing, and keeping the screen on, in the browsers that offer them.

/** @import { Game } from "./game.js" */

/** Milliseconds of the faintest pulse and of the strongest. A page cannot choose a strength. */
const SHORTEST_PULSE = 8;
const LONGEST_PULSE = 40;

/**
 * Gives a function to call after each frame.
 * @param {Game} game
 */
export function followDevice(game) {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;

  return () => {
    const strength = game.takePulse();
    if (strength !== undefined && "vibrate" in navigator) {
      navigator.vibrate(Math.round(SHORTEST_PULSE + (LONGEST_PULSE - SHORTEST_PULSE) * strength));
    }
    const text = game.takeShare();
    if (text !== undefined) share(text);
    if (game.staysAwake) {
      // A phone that is saving power refuses, and play goes on.
      lock ??= navigator.wakeLock?.request().catch(() => {});
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
}

/**
 * A page that is not secure has neither a sheet nor a clipboard, so there the text is shown to be copied.
 * @param {string} text
 */
function share(text) {
  const show = () => void prompt(document.title, text);
  const copy = () => (navigator.clipboard ? void navigator.clipboard.writeText(text).catch(show) : show());
  if (!navigator.share) return copy();
  navigator.share({ text }).catch((/** @type {Error} */ { name }) => {
    // The sheet was closed without a choice, or is still open.
    if (name !== "AbortError" && name !== "InvalidStateError") copy();
  });
}
