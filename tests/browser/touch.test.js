// Real touches, on a screen with two pixels to the dp.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, setUp } from "./phone.js";

const DENSE = { deviceScaleFactor: 2 };

/** Where a point of the scene is drawn, on a page of this size. */
function drawnAt({ view_projection: matrix }, point, [width, height]) {
  const [x, y, , w] = [0, 1, 2, 3].map((row) => [...point, 1].reduce((sum, it, column) => sum + it * matrix[4 * column + row], 0));
  return [((x / w + 1) / 2) * width, ((1 - y / w) / 2) * height];
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The pier, with one rival who sits still. */
const TABLE = "start knockout pier cars=2\nticks 400\nplace 0 0 0 0 0 0 0.01\nplace 1 0 0 -7 0 0 0.01 coast\nwait 0.1";

test("a first launch is driving after one tap, with sound, and takes taps on the floor and on a car", async (t) => {
  const { phone, context } = await setUp(t, DENSE);
  await context.addInitScript(() => {
    Object.assign(window, { loudest: 0, pulses: [] });
    navigator.vibrate = (length) => window.pulses.push(length);
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      const isPlaying = this.context.state === "running";
      if (isPlaying) window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  assert.equal((await phone.open()).screen, "title");
  await phone.press("play");
  await phone.untilShown("Tap the floor");
  await eventually("sound", () => phone.page.evaluate(() => window.loudest > 0.01));
  await eventually("a vibration", () => phone.page.evaluate(() => window.pulses.length));

  await phone.tap([120, 480]);
  await phone.untilShown("Off you go!");
  const lesson = await phone.untilShown("Tap the other car");
  await phone.tap((await phone.state("wait 0.3")).cars[1].screen);
  assert.equal(lesson.selected, null);
  await phone.until((state) => state.selected === 1 || state.labels.includes("Bump!"));
});

test("a tap lands where it was made, and a swipe turns the view and steers nothing, at ten frames a second", async (t) => {
  const { phone, context } = await setUp(t, DENSE);
  await context.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        frame(time);
        while (performance.now() < time + 90);
      });
  });
  await phone.open();
  const { view } = await phone.state("start classic rink cars=1\nwait 1\npress slow\npress slow\npress slow");
  await phone.stroke([300, 300], [120, 310], 200);
  const swiped = await phone.until((state) => state.view !== view);
  assert.equal(swiped.floor_target, null);

  await phone.state("wait 1\nplace 0 4 0 4 0 0 0.01");
  await phone.tap([130, 330]);
  const tapped = await phone.until((state) => state.floor_target);
  assert.equal(tapped.view, swiped.view);
  assert.ok(distance(drawnAt(tapped, tapped.floor_target, [393, 852]), [130, 330]) < 25);
});

test("a drag from Dash aims, and letting go shoots", async (t) => {
  const { phone } = await setUp(t, DENSE);
  await phone.open();
  await phone.state(TABLE);
  const [x, y] = await phone.middleOf("dash");
  await phone.down(1, [x, y]);
  await phone.move(1, [x - 70, y]);
  const aiming = await phone.until((state) => state.aim);
  const [from, to] = aiming.aim.path.map((point) => drawnAt(aiming, point, [393, 852]));
  assert.ok(to[0] < from[0] && Math.abs(to[1] - from[1]) < 0.1 * (from[0] - to[0]), `${from} to ${to}`);
  await phone.up(1);
  await phone.until((state) => !state.aim && state.events.some((it) => it.kind === "dashed" && it.cars[0] === 0));
});

test("one finger steers while another braces, and the page neither scrolls, zooms nor selects", async (t) => {
  const { phone } = await setUp(t, DENSE);
  await phone.open();
  await phone.state(TABLE);
  await phone.down(1, [200, 300]);
  await phone.until((state) => state.floor_target);
  await phone.down(2, await phone.middleOf("brace"));
  await phone.until((state) => state.fingers === 2 && state.events.some((it) => it.kind === "braced" && it.cars[0] === 0));
  for (const spread of [30, 60, 120]) await phone.move(1, [200 - spread, 300 - 2 * spread]);
  await phone.up(2);
  await phone.until((state) => state.fingers === 1);
  await phone.up(1);
  await phone.until((state) => state.fingers === 0);
  await phone.stroke([200, 600], [200, 100], 200);
  await phone.stroke([200, 55], [202, 55], 900);
  const page = await phone.page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]);
  assert.deepEqual(page, [0, 1, ""]);
});
