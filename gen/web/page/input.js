// Fingers, the mouse and keys.

import { byId } from "./elements.js";
import { TouchPhase } from "./game.js";

/** @import { Game } from "./game.js" */

/** Milliseconds after a pointer lifts within which a click is only its echo. */
const ECHO = 400;

/**
 * Pointers are heard through the mirror, whose elements a screen reader must be able to find by touch.
 * @param {Game} game
 * @param {() => void} wake
 */
export function hearPointers(game, wake) {
  const stage = byId("stage");
  /** @type {Set<number>} */
  const down = new Set();
  let liftedAt = -Infinity;
  let isReading = false;

  /**
   * @param {PointerEvent} event
   * @param {TouchPhase} phase
   */
  function send({ pointerId, clientX, clientY }, phase) {
    wake();
    game.touch(pointerId >>> 0, phase, clientX * devicePixelRatio, clientY * devicePixelRatio);
  }

  stage.addEventListener("pointerdown", (event) => {
    isReading = isFromScreenReader(event);
    if (event.button !== 0 || isReading) return;
    down.add(event.pointerId);
    send(event, TouchPhase.Down);
  });
  // The mouse can leave the page, and a widget can leave the mirror, with a pointer still down.
  addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId)) send(event, TouchPhase.Move);
  });
  addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    liftedAt = event.timeStamp;
    send(event, TouchPhase.Up);
  });
  addEventListener("pointercancel", (event) => {
    if (down.delete(event.pointerId)) send(event, TouchPhase.Cancel);
  });

  stage.addEventListener("click", ({ target, timeStamp }) => {
    const id = target instanceof HTMLElement && target.dataset.widget;
    if (!id || timeStamp - liftedAt < ECHO) return;
    wake();
    game.activate(id);
  });

  // Safari scrolls, zooms and magnifies whatever the style sheet says.
  for (const type of ["touchstart", "gesturestart", "wheel", "contextmenu", "mousedown"]) {
    stage.addEventListener(type, (event) => isReading || event.preventDefault(), { passive: false });
  }
}

/**
 * A screen reader's press comes as a pointer, whose place may be wrong, and then as a click.
 * @param {PointerEvent} event
 */
function isFromScreenReader({ target, width, height }) {
  // VoiceOver's pointers have no size. On Android, some real fingers have none either.
  const isVoiceOver = width === 0 && height === 0 && navigator.vendor.startsWith("Apple");
  return isVoiceOver || (target instanceof Element && target.matches(".out-of-sight"));
}

/**
 * @param {Game} game
 * @param {() => void} wake
 */
export function hearKeys(game, wake) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    wake();
    if (event.key === "Escape") {
      if (!event.repeat) game.back();
    } else if (game.key(event.code, true)) {
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => {
    wake();
    if (game.key(event.code, false)) event.preventDefault();
  });
}
