// The screen: its size, density, safe area and rate.

import { byId } from "./elements.js";
import { Layout } from "./game.js";

/** @import { Game } from "./game.js" */

export function measureLayout() {
  const { width, height } = byId("stage").getBoundingClientRect();
  const style = getComputedStyle(byId("safe-area"));
  const scale = devicePixelRatio;
  const [top, right, bottom, left] = ["top", "right", "bottom", "left"].map(
    (side) => parseFloat(style.getPropertyValue(`padding-${side}`)) * scale,
  );
  const [across, down] = [width, height].map((length) => Math.round(length * scale));
  return new Layout(across, down, scale, top, right, bottom, left);
}

/**
 * @param {Game} game
 * @param {() => void} wake
 */
export function watchLayout(game, wake) {
  function update() {
    game.resize(measureLayout());
    wake();
  }

  function watchDensity() {
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", watchDensity, { once: true });
    update();
  }

  // What is inside the safe area changes size with the page and with the insets...
  new ResizeObserver(update).observe(byId("safe-area"));
  // ...except when a half turn only swaps them.
  addEventListener("orientationchange", () => setTimeout(update, 300));
  watchDensity();
}

/** The milliseconds between the browser's frames while it has nothing to draw. */
export async function measureIdlePeriod() {
  let last = -Infinity;
  let shortest = Infinity;
  for (let frames = 0; frames < 8; frames++) {
    const time = await new Promise(requestAnimationFrame);
    shortest = Math.min(shortest, time - last);
    last = time;
  }
  return shortest;
}
