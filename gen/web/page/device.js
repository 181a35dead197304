// Vibration, and keeping the screen on, in the browsers that offer them.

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
    if (game.staysAwake) {
      // A phone that is saving power refuses, and play goes on.
      lock ??= navigator.wakeLock?.request().catch(() => {});
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
}
