// The canvas, which is replaced when its context is lost. A browser need not ever restore one.

import { byId } from "./elements.js";

/** @import { Game } from "./game.js" */

/** Milliseconds between tries for a new context, and the tries. A GPU takes a while to restart. */
const RETRY = 400;
const TRIES = 20;

/** @type {WebGL2RenderingContext | null} */
let context = null;

/** Puts a new canvas on the page, and says whether it has WebGL 2. */
export function placeCanvas() {
  const canvas = document.createElement("canvas");
  canvas.dataset.rawHandle = "1";
  canvas.setAttribute("aria-hidden", "true");
  // The first to ask chooses the options. The game only copies finished frames here.
  context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) return false;
  document.querySelector("canvas")?.remove();
  byId("stage").prepend(canvas);
  return true;
}

/**
 * Gives a function that says whether the game can draw.
 * @param {Game} game
 * @param {() => void} onChange
 * @param {(error: unknown) => void} onFailure
 */
export function keepCanvas(game, onChange, onFailure) {
  let isRebuilding = false;

  async function rebuild() {
    game.loseContext();
    onChange();
    for (let tries = 0; tries < TRIES; tries++) {
      await new Promise((done) => setTimeout(done, RETRY));
      // This waits for as long as the page is hidden, which is when phones take contexts away.
      await new Promise(requestAnimationFrame);
      isRebuilding = !placeCanvas();
      if (!isRebuilding) return onChange();
    }
    throw new Error("the browser gives no new WebGL 2 context");
  }

  /** It does not rely on the event, which may have come while the game was being downloaded. */
  function hasContext() {
    if (!isRebuilding && context?.isContextLost()) {
      isRebuilding = true;
      rebuild().catch(onFailure);
    }
    return !isRebuilding;
  }

  byId("stage").addEventListener("webglcontextlost", hasContext, true);
  return hasContext;
}
