// The download's size, and the game's speed in Chromium with no GPU.

import { startHost } from "./host.js";
import { Phone, launchChromium, phoneContext } from "./phone.js";
import { gzippedBytes } from "./site.js";

/** Seconds that the game is given to find its quality, and then is timed for. */
const SEARCH = 8;
const TIMED = 15;

/** Runs in the page. Each frame gives its time, its canvas's width and whether it was multisampled. */
async function watch(seconds) {
  const frames = [];
  do frames.push([await new Promise(requestAnimationFrame), document.querySelector("canvas").width]);
  while (frames.at(-1)[0] < frames[0][0] + 1000 * seconds);
  return frames;
}

/** Runs in the page, and leaves the game to find out what its GPU can do. */
function hideGpuName() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  const UNMASKED_RENDERER = 0x9246;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? "A GPU" : getParameter.call(this, name);
  };
}

async function measure(browser, host, density, isNamed) {
  const context = await phoneContext(browser, { deviceScaleFactor: density });
  if (!isNamed) await context.addInitScript(hideGpuName);
  const phone = await Phone.inNewTab(context, host.address);
  await phone.open();
  const loaded = await phone.page.evaluate(() => performance.now());
  await phone.page.keyboard.press("F2");
  await phone.state("start knockout pier");
  const search = await phone.page.evaluate(watch, SEARCH);
  const width = search.at(-1)[1];
  const found = search.findLast((frame) => frame[1] !== width)?.[0] ?? search[0][0];

  // Out of harm's way, so that no hit stops the match's clock.
  const { tick } = await phone.state("start knockout pier\nplace 0 0 -50 0 0 0 0");
  const frames = await phone.page.evaluate(watch, TIMED);
  const ticks = (await phone.state()).tick - tick;
  await context.close();

  const gaps = frames.slice(1).map(([time], index) => time - frames[index][0]);
  const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
  return {
    density,
    "GPU named": isNamed,
    "first frame, s": +(loaded / 1000).toFixed(1),
    "quality found, s": +((found - search[0][0]) / 1000).toFixed(1),
    "canvas width": width,
    "frames a second": +(gaps.length / seconds).toFixed(1),
    "worst frame, ms": Math.round(Math.max(...gaps)),
    "game time / real": +(ticks / 120 / seconds).toFixed(3),
  };
}

const [browser, host] = await Promise.all([launchChromium(), startHost()]);
const rows = [];
for (const [density, isNamed] of [[1, true], [2, true], [3, true], [3, false]]) {
  rows.push(await measure(browser, host, density, isNamed));
}
console.log(`The first download: ${gzippedBytes()} bytes gzipped`);
console.log(`Knockout on the pier at 393 × 852, in Chromium ${browser.version()} on SwiftShader`);
console.table(rows);
await browser.close();
host.stop();
