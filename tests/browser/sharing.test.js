// Codes in the page: by a link, and through the clipboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { eventually, setUp } from "./phone.js";

const message = (name) => readFileSync(new URL(`../fixtures/codes/${name}.txt`, import.meta.url), "utf8");

test("a link opens a challenge, a pasted message opens an arena, and a copied code is a link", async (t) => {
  const { host, phone } = await setUp(t, { permissions: ["clipboard-read", "clipboard-write"] });
  phone.address = `${host.address}#${message("1-run").trim().split("\n").at(-1)}`;
  await phone.open();
  await phone.untilShown("Beat ");
  assert.equal(new URL(phone.page.url()).hash, "");

  await phone.page.evaluate((text) => navigator.clipboard.writeText(text), message("1-arena"));
  await phone.press("back", "create", "paste");
  await phone.untilShown("Ready for Knockout");
  await phone.press("share", "copy");
  await eventually("a link on the clipboard", async () => {
    const copied = await phone.page.evaluate(() => navigator.clipboard.readText());
    return copied.includes(`${host.address}#SPK1-`);
  });
  await phone.press("back", "play");
  assert.equal((await phone.untilScreen("play")).arena, "My Island");
});
