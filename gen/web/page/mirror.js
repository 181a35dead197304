// The game's widgets as real elements, each lying unseen over its picture, for screen readers and keys.

import { byId } from "./elements.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Widget
 * @property {string | null} id
 * @property {"text" | "picture" | "button" | "switch" | "choice" | "list"} role
 * @property {string} label
 * @property {boolean | number | null} value
 * @property {boolean} enabled
 * @property {number | null} parent
 * @property {number[] | null} rect
 */

/** Milliseconds between updates of a screen that stays the same one. */
const INTERVAL = 250;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * Gives a function to call after each frame.
 * @param {Game} game
 * @param {() => void} wake
 */
export function keepMirror(game, wake) {
  const mirror = byId("mirror");
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  let screen = "";
  let updatedAt = -Infinity;

  /** Elements are kept from one update to the next, and so is the focus on them. */
  function update() {
    const widgets = spoken(JSON.parse(game.tree()));
    /** @type {Map<string, HTMLElement>} */
    const wanted = new Map();
    let texts = 0;
    for (const widget of widgets) {
      const key = widget.id ?? `text ${texts++}`;
      const element = elements.get(key) ?? document.createElement(widget.id ? "button" : "p");
      describe(element, widget, key === "text 0" && !game.showsMatch);
      wanted.set(key, element);
    }
    for (const [key, element] of elements) {
      if (!wanted.has(key)) element.remove();
    }
    [...wanted.values()].forEach((element, index) => {
      const present = mirror.children[index] ?? null;
      // Moving an element takes its focus, so the others move round the one that has it.
      if (present !== element && element !== document.activeElement) mirror.insertBefore(element, present);
    });
    elements = wanted;
  }

  mirror.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.widget) return;
    game.reveal(target.dataset.widget);
    update();
    wake();
  });
  mirror.addEventListener("click", () => (updatedAt = -Infinity));
  addEventListener("keydown", (event) => {
    const { key, repeat, target } = event;
    const step = key === "Enter" && target === mirror ? 1 : STEPS[key];
    // An arrow that repeats was most likely steering when the match ended.
    if (!step || repeat || game.showsMatch) return;
    // Enter only shows where the focus starts, and must not press what it finds there.
    event.preventDefault();
    const buttons = [...mirror.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((Math.max(index, -Math.max(step, 0)) + step) % buttons.length)?.focus();
  });

  /**
   * @param {number} time
   * @param {boolean} isLast Whether the frames are about to stop.
   */
  return (time, isLast) => {
    const previous = screen;
    screen = game.screen;
    if (screen === previous && !isLast && time - updatedAt < INTERVAL) return;
    updatedAt = time;
    if (screen !== previous) {
      // A match's clock and scores would never stop talking.
      mirror.setAttribute("aria-live", game.showsMatch ? "off" : "polite");
      mirror.classList.toggle("over-a-match", game.showsMatch);
      mirror.focus({ preventScroll: true });
    }
    update();
  };
}

/**
 * The widgets worth an element. The words and pictures on a button become part of its name.
 * @param {Widget[]} tree
 */
function spoken(tree) {
  return tree.filter((widget) => {
    const parent = widget.parent === null ? null : tree[widget.parent];
    if (widget.id || !parent || parent.role === "list") return widget.role !== "list";
    if (!parent.label.includes(widget.label)) parent.label += `, ${widget.label}`;
    return false;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @param {boolean} isHeading
 */
function describe(element, { id, role, label, value, enabled, rect }, isHeading) {
  const [left, top, width, height] = rect?.map((it) => Math.round(it / devicePixelRatio)) ?? [0, 0, 1, 1];
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  const attributes = {
    class: rect ? null : "out-of-sight",
    role: role === "switch" ? role : isHeading ? "heading" : null,
    "data-widget": id,
    "aria-label": id && label,
    "aria-checked": role === "switch" ? String(value) : null,
    "aria-pressed": role === "choice" ? String(value) : null,
    "aria-disabled": enabled ? null : "true",
  };
  for (const [name, wanted] of Object.entries(attributes)) {
    if (wanted === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== wanted) element.setAttribute(name, wanted);
  }
  if (!id && element.textContent !== label) element.textContent = label;
}
