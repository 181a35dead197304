// Playing with no finger: by keyboard, and as a screen reader does.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, setUp } from "./phone.js";

const DESK = { viewport: { width: 700, height: 400 }, isMobile: false, hasTouch: false };

/** Goes through the buttons with one key until this one has the focus, and then presses another. */
async function choose({ page }, name, moving, pressing) {
  const button = page.getByRole("button", { name }).or(page.getByRole("switch", { name }));
  await button.waitFor();
  await eventually(name, async () => {
    await page.keyboard.press(moving);
    return button.evaluate((it) => it === document.activeElement);
  });
  await page.keyboard.press(pressing);
}

test("the keyboard works the menus, scrolls their lists, and drives", async (t) => {
  const { phone } = await setUp(t, DESK);
  const { page } = phone;
  await phone.open();
  await choose(phone, "Settings", "Tab", "Enter");
  const readout = page.getByRole("switch", { name: "Frame stats" });
  assert.equal(await readout.getAttribute("aria-checked"), "false");
  await choose(phone, "Frame stats", "ArrowDown", "Space");
  await page.getByRole("switch", { name: "Frame stats", checked: true }).waitFor();
  assert.ok((await readout.boundingBox()).height > 40);
  await page.keyboard.press("Escape");
  await choose(phone, "Quick Play", "ArrowUp", "Enter");
  await choose(phone, "Livewire", "Tab", "Enter");
  await page.getByRole("button", { name: "Livewire", pressed: true }).waitFor();
  await choose(phone, "Start", "Tab", "Space");

  await phone.untilShown("WASD");
  const { view } = await phone.state("ticks 400");
  await page.keyboard.press("Space");
  await phone.until((state) => state.events.some((it) => it.kind === "dashed" && it.cars[0] === 0));
  await phone.state("start classic rink cars=1");
  await page.keyboard.down("KeyA");
  const { cars } = await phone.state("wait 0.1");
  await phone.until((state) => state.cars[0].screen[0] < cars[0].screen[0] - 30);
  await page.keyboard.up("KeyA");
  await phone.state("start livewire rink");
  await page.keyboard.press("KeyV");
  await phone.until((state) => state.view !== view);
  await page.keyboard.press("KeyP");
  await phone.untilScreen("paused");
});

test("every menu is mirrored by name and in place, and a screen reader's click or the mouse's presses once", async (t) => {
  const { phone } = await setUp(t, DESK);
  const { page } = phone;
  const click = (id) => page.locator(`[data-widget=${id}]`).evaluate((button) => button.click());
  await phone.open();
  const route = { career: "career", "event-first-bump": "briefing", start: "play", pause: "paused", settings: "settings" };
  for (const [id, screen] of Object.entries(route)) {
    await click(id);
    await phone.untilScreen(screen);
    const { tree } = await phone.state("wait 0.5");
    assert.ok(!tree.some((widget) => widget.label.includes("WASD")), "no key has been pressed");
    for (const { id, label, rect } of tree.filter((widget) => widget.id && widget.role !== "list")) {
      const element = page.locator(`[data-widget=${id}]`);
      assert.ok(label && (await element.getAttribute("aria-label")).startsWith(label), id);
      if (rect) await eventually(`${id} in its place`, async () => Math.abs((await element.boundingBox()).x - rect[0]) < 2);
    }
  }
  await page.getByRole("switch", { name: "Music", checked: true }).click();
  await page.getByRole("switch", { name: "Music", checked: false }).waitFor();
  assert.equal((await phone.state("wait 0.5")).tree.find((widget) => widget.id === "music").value, false);
});
