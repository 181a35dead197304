// The server that `scripts/web` starts.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { setUp } from "./phone.js";
import { FILES } from "./site.js";

test("it serves the game on loopback at the address that it prints, and nothing but the game", async (t) => {
  const server = spawn("scripts/web", ["--port", "0"], { detached: true, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => process.kill(-server.pid));
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [address, port] = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//);

  // A browser asks for its files all at once, over connections that it keeps open.
  const statuses = await Promise.all([...FILES, "Cargo.toml"].map(async (file) => (await fetch(address + file, { method: "HEAD" })).status));
  assert.deepEqual(statuses, [...FILES.map(() => 200), 404]);
  const { phone } = await setUp(t);
  phone.address = address;
  assert.equal((await phone.open()).screen, "title");

  for (const [wanted, cause] of [[port, /cannot listen on .* another --port/], ["many", /--port needs a number/]]) {
    const { status, stderr } = spawnSync("scripts/web", ["--port", wanted], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
