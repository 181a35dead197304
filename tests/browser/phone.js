// Headless Chromium as a phone with no GPU. Touches go in as the screen's own would.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { startHost } from "./host.js";

/** Milliseconds that anything may take on a slow machine. No test waits this long to pass. */
const PATIENCE = 60_000;

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export function phoneContext(browser, options) {
  const phone = { viewport: { width: 393, height: 852 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
  return browser.newContext({ ...phone, ...options });
}

/** A new phone and a host for one test, which fails if the page throws. */
export async function setUp(test, options) {
  const [browser, host] = await Promise.all([launchChromium(), startHost()]);
  const context = await phoneContext(browser, options);
  const thrown = [];
  context.on("weberror", (error) => thrown.push(error.error()));
  test.after(async () => {
    await browser.close();
    host.stop();
    assert.deepEqual(thrown, []);
  });
  return { host, context, phone: await Phone.inNewTab(context, host.address) };
}

/** Asks again until there is an answer. */
export async function eventually(what, ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** One tab. Places are in CSS pixels. */
export class Phone {
  #fingers = new Map();

  static async inNewTab(context, address) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    return Object.assign(new Phone(), { page, address, devtools: await context.newCDPSession(page) });
  }

  async open() {
    await this.page.goto(this.address);
    return this.loaded();
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  async loaded() {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    return this.state();
  }

  /** Runs script lines, to set a scene or skip a wait, and gives the state with its places in CSS pixels. */
  async state(lines = "") {
    const ask = (text) => [window.sparkrink.script(text), devicePixelRatio];
    const [json, density] = await this.page.evaluate(ask, `${lines}\nstate`);
    const isPlace = (key, value) => value && ["screen", "rect"].includes(key) && Array.isArray(value);
    return JSON.parse(json, (key, value) => (isPlace(key, value) ? value.map((it) => it / density) : value));
  }

  until(test) {
    return eventually(test, async () => {
      const state = await this.state();
      return test(state) && state;
    });
  }

  untilScreen(name) {
    return this.until(Object.assign((state) => state.screen === name, { toString: () => `the ${name} screen` }));
  }

  untilShown(text) {
    const shows = (state) => state.labels.some((label) => label.includes(text));
    return this.until(Object.assign(shows, { toString: () => text }));
  }

  /** The middle of a widget, once its screen has settled and is taking touches. */
  async middleOf(id) {
    const state = await this.until((state) => state.widgets.some((widget) => widget.id === id));
    if (!["play", "tutorial"].includes(state.screen)) await this.state("wait 0.6");
    const [x, y, width, height] = (await this.state()).widgets.find((widget) => widget.id === id).rect;
    return [x + width / 2, y + height / 2];
  }

  down(id, place) {
    this.#fingers.set(id, place);
    return this.#send("touchStart", [...this.#fingers]);
  }

  move(id, place) {
    this.#fingers.set(id, place);
    return this.#send("touchMove", [...this.#fingers]);
  }

  up(id) {
    const place = this.#fingers.get(id);
    this.#fingers.delete(id);
    return this.#send("touchEnd", [[id, place]]);
  }

  /** A finger keeps its own time, however long the page takes to answer. */
  async stroke(from, to, milliseconds) {
    const steps = 4;
    const sent = [this.down(0, from)];
    for (let step = 1; step <= steps; step++) {
      await sleep(milliseconds / steps);
      sent.push(this.move(0, from.map((start, axis) => start + ((to[axis] - start) * step) / steps)));
    }
    await Promise.all([...sent, this.up(0)]);
  }

  tap(place) {
    return this.stroke(place, [place[0] + 2, place[1] - 1], 80);
  }

  async press(...ids) {
    for (const id of ids) await this.tap(await this.middleOf(id));
  }

  #send(type, fingers) {
    const touchPoints = fingers.map(([id, [x, y]]) => ({ id, x, y }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
