// Plays the game's mixer through Web Audio, as short buffers laid end to end.
//
// The mixer shares a thread with the frames, so the slower they come, the further ahead it works.
// An AudioWorklet would not help with that, and a page on plain HTTP has none.

/** @import { Game } from "./game.js" */

/** Milliseconds between top-ups, besides those after frames. */
const INTERVAL = 20;
/** The least and the most seconds that are mixed ahead, and the share of that kept at each top-up. */
const LEAST_LEAD = 0.05;
const MOST_LEAD = 0.35;
const LEAD_KEPT = 0.995;
/** Seconds that the browser needs between being given a buffer and starting it. */
const NOTICE = 0.015;

/** Milliseconds for which a context's clock may stand still before the context is given up. */
const STALL = 1500;

/** A change of state fails if the context is closed before it is made, and play goes on. */
function ignore() {}

/** @param {Game} game */
export function playSound(game) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {number | undefined} Set for as long as the game is to be heard. */
  let timer;
  let lead = LEAST_LEAD;
  let toppedUpAt = 0;
  /** When the context's clock was last seen to move, or was asked to, on the page's clock. */
  let movedAt = 0;
  /** Where the next buffer starts, in samples on the context's clock. */
  let cursor = 0;

  function topUp() {
    if (context?.state !== "running") return;
    const { currentTime: now, sampleRate: rate } = context;
    const gap = now - toppedUpAt;
    toppedUpAt = now;
    if (gap > 0) movedAt = performance.now();
    lead = Math.min(Math.max(LEAST_LEAD, lead * LEAD_KEPT, 1.5 * gap + NOTICE), MOST_LEAD);
    // After a stall it leaves a gap, and does not hurry through what was missed.
    if (cursor < now * rate) cursor = Math.ceil((now + NOTICE) * rate);
    const length = Math.ceil((now + lead) * rate) - cursor;
    if (length <= 0) return;
    const buffer = context.createBuffer(2, length, rate);
    game.mix(buffer.getChannelData(0), buffer.getChannelData(1));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(cursor / rate);
    cursor += length;
  }

  function updateSound() {
    if (!context) return;
    if (game.isActive && timer === undefined) {
      game.openSound(context.sampleRate);
      timer = setInterval(topUp, INTERVAL);
      movedAt = performance.now();
      context.resume().catch(ignore);
    } else if (!game.isActive && timer !== undefined) {
      stopSound();
      game.closeSound();
    }
    if (timer !== undefined) topUp();
  }

  function stopSound() {
    clearInterval(timer);
    timer = undefined;
    context?.suspend().catch(ignore);
  }

  /** Only a gesture may start sound, or start it again after a telephone call. */
  function onGesture() {
    if (timer !== undefined) topUp();
    // After an interruption, Safari may leave a context that nothing will move again.
    if (timer !== undefined && performance.now() - movedAt > STALL) {
      stopSound();
      void context?.close();
      [context, cursor, toppedUpAt] = [undefined, 0, 0];
    }
    context ??= new AudioContext();
    if (timer !== undefined && context.state !== "running") context.resume().catch(ignore);
    updateSound();
  }

  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, onGesture, { capture: true });
  }
  return { updateSound, stopSound };
}
