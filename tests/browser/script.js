// `node script.js script FILE` is `sparkrink script FILE` in the browser's WebAssembly.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { SITE, VERSION } from "./site.js";

const read = (file) => readFileSync(join(SITE, VERSION, file));

// Node would take the file itself for CommonJS, as the site has no package.json.
const { initSync, runScript } = await import(`data:text/javascript;base64,${read("game.js").toString("base64")}`);
initSync({ module: read("game_bg.wasm") });
process.stdout.write(runScript(readFileSync(process.argv[3], "utf8"), 1080, 2400));
