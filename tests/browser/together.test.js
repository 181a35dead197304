// The page as a guest of a native host, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { eventually, setUp } from "./phone.js";
import { SITE } from "./site.js";

/** The desktop game under a script, kept running between its orders. */
function launchNative(t) {
  const game = spawn(process.env.SPARKRINK_BINARY, ["script", "-", "--fps", "20", "--site", `${SITE}.bundle`], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(game.stdout)[Symbol.asyncIterator]();
  let queue = Promise.resolve();
  let isBusy = false;
  const run = (lines = "") =>
    (queue = queue.then(async () => {
      isBusy = true;
      game.stdin.write(`${lines}\nstate\n`);
      const { value } = await answers.next();
      isBusy = false;
      return value && JSON.parse(value);
    }));
  const pump = setInterval(() => isBusy || run("wait 0.2"), 10);
  t.after(async () => {
    clearInterval(pump);
    await queue;
    game.kill();
  });
  const until = (wanted) =>
    eventually(wanted, async () => {
      const state = await run();
      return wanted(state) && state;
    });
  return { run, until, press: (...ids) => run(ids.map((id) => `press ${id}`).join("\n")) };
}

test("a native host, a native guest and the page that the host serves finish a match together, through a reload", async (t) => {
  const [host, guest] = [launchNative(t), launchNative(t)];
  const { phone } = await setUp(t);
  const everyone = [host, guest, phone];
  const warnings = [];
  phone.page.on("console", (message) => message.text().includes("left the host's") && warnings.push(message.text()));
  await host.press("together", "host-nearby");
  const { link, code } = (await host.until((state) => state.room?.link)).room;
  await host.press("terms", "next-mode", "short-rounds", "back");
  await guest.press("together", "join", "code", ...[...code].map((letter) => `letter-${letter}`), "done");
  await phone.page.goto(link);
  await phone.page.waitForFunction("window.sparkrink");
  await phone.until((state) => state.room?.players.length === 3);

  await Promise.all(everyone.map((player) => player.press("ready")));
  const { player } = await phone.until((state) => state.screen === "play" && state.tick > 400);
  await Promise.all([host.run("tap 540 1000\npress dash"), guest.run("tap 400 1400")]);
  await phone.page.reload();
  await phone.page.waitForFunction("window.sparkrink");
  assert.equal((await phone.until((state) => state.room?.settled_tick > 400)).player, player);
  await phone.tap([200, 400]);

  const ends = await Promise.all(everyone.map((it) => it.untilScreen?.("round") ?? it.until((state) => state.screen === "round")));
  assert.equal(ends[0].room.standings.length, 5);
  for (const { room } of ends) assert.deepEqual(room.standings, ends[0].room.standings);
  assert.deepEqual(warnings, []);

  await Promise.all(everyone.map((it) => it.press("rematch")));
  await phone.untilScreen("play");
  await host.press("pause", "quit");
  await phone.untilShown("The host left");
});
