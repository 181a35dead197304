// What covers the game while it loads, and when it cannot go on.

import { byId } from "./elements.js";

/** A failure that the page has a message for. */
export class Trouble extends Error {
  /**
   * @param {"no-webgl" | "old-browser" | "no-download"} id
   * @param {unknown} [cause]
   */
  constructor(id, cause) {
    super(id, { cause });
  }
}

/** @param {number} bytes How much of the game has come. */
export function showProgress(bytes) {
  byId("progress").setAttribute("value", String(bytes));
}

export function liftCurtain() {
  byId("curtain").hidden = true;
}

/** @param {unknown} error */
export function apologise(error) {
  console.error(error);
  byId("stage").hidden = true;
  byId("progress").hidden = true;
  for (const id of ["curtain", error instanceof Trouble ? error.message : "stopped", "retry"]) {
    byId(id).hidden = false;
  }
}
