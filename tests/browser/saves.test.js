// Saves in the browser's storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { WIN_TEST_TRACK, storedResults, winLivewire } from "./career.js";
import { Phone, setUp } from "./phone.js";

test("an event is played to its result, and a reload keeps the medal", async (t) => {
  const { phone } = await setUp(t);
  await phone.open();
  await phone.press("career", "event-first-bump", "start");
  await phone.untilScreen("play");
  const { result } = await winLivewire(phone);
  assert.ok(result.medal, JSON.stringify(result));
  assert.match((await storedResults(phone)).header, /^sparkrink \w+ progress 1$/);

  assert.equal((await phone.reload()).screen, "title");
  await phone.press("career");
  await phone.page.getByRole("button", { name: new RegExp(`First Bump.*${result.medal}`, "i") }).waitFor();
});

test("two tabs lose no medals", async (t) => {
  const { phone, context, host } = await setUp(t);
  const other = await Phone.inNewTab(context, host.address);
  for (const tab of [phone, other]) {
    await tab.open();
    // A still screen leaves the processor to the other tab.
    await tab.state("press career");
  }
  await phone.state("event first-bump");
  await winLivewire(phone);
  const { result } = await other.state(WIN_TEST_TRACK);
  assert.ok(result.medal);
  await phone.state("event first-bump\nticks 5400\nwait 2");

  await other.reload();
  await other.press("career");
  for (const name of [/^First Bump.*(Bronze|Silver|Gold)/, /^Test Track.*(Bronze|Silver|Gold)/]) {
    await other.page.getByRole("button", { name }).waitFor();
  }
});

test("the files that 0.1.0 stored on a phone open here, and a damaged one is kept and reported", async (t) => {
  const { phone, context } = await setUp(t);
  const files = ["match", "progress"].map((name) => [name, readFileSync(`tests/fixtures/saves/0.1.0/${name}.save`, "base64")]);
  await context.addInitScript((files) => {
    for (const [name, text] of [...files, ["settings", "not a save"]]) localStorage[`sparkrink/${name}.save`] = text;
  }, files);
  assert.equal((await phone.open()).screen, "paused");
  await phone.press("quit");
  await phone.state("back");
  await phone.untilShown("A save was damaged");
  assert.equal(await phone.page.evaluate(() => localStorage["sparkrink/settings.damaged-1"]), "not a save");
  await phone.press("career");
  await phone.page.getByRole("button", { name: /^Test Track.*Gold/ }).waitFor();
});

test("full storage is reported, play goes on, and the save is made once there is room", async (t) => {
  const { phone } = await setUp(t);
  await phone.open();
  await phone.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage[`junk${count++}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  assert.ok((await phone.state(WIN_TEST_TRACK)).result.medal);
  await phone.untilShown("could not save");
  await phone.page.evaluate(() => localStorage.clear());
  await phone.press("dismiss", "retry");
  await phone.untilScreen("play");
  await phone.press("pause");
  await phone.untilScreen("paused");
  assert.match(JSON.stringify(await storedResults(phone)), /test-track/);
});

test("refused storage is reported, and play goes on", async (t) => {
  const { phone, context } = await setUp(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await phone.open();
  await phone.untilShown("does not let the game save");
  await phone.press("dismiss", "classic");
  await phone.until((state) => state.screen === "play" && state.tick > 30);
});
