// Fetches the game's WebAssembly, showing how much has come, and starts it.

import { Trouble, showProgress } from "./curtain.js";
import { byId } from "./elements.js";
import instantiate from "./game.js";

/** Milliseconds without a byte after which the download is given up. */
const PATIENCE = 30_000;

export async function download() {
  if (typeof WebAssembly !== "object") throw new Trouble("old-browser");
  const abandon = new AbortController();
  const giveUpLater = () => setTimeout(() => abandon.abort(), PATIENCE);
  let timer = giveUpLater();
  let bytes = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = giveUpLater();
      showProgress((bytes += chunk.length));
      onward.enqueue(chunk);
    },
  });
  let isWhole = false;
  try {
    const address = new URL("game_bg.wasm", import.meta.url);
    const { ok, status, body } = await fetch(address, { signal: abandon.signal });
    if (!ok || !body) throw new Error(`the host answered ${status}`);
    // Read whole first, so that a file that is cut short is not taken for one that is not understood.
    const module = await new Response(body.pipeThrough(counter)).arrayBuffer();
    isWhole = String(bytes) === byId("progress").getAttribute("max");
    await instantiate({ module_or_path: module });
  } catch (error) {
    throw new Trouble(isWhole ? "old-browser" : "no-download", error);
  } finally {
    clearTimeout(timer);
  }
}
