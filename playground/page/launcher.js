import { find } from "./page.js";
import { Panel } from "./playground.js";
import { connect, now } from "./screen.js";

/** Two pointers that no device has, and how far each starts from the middle. */
const PINCHERS = [-3, -4];
const PINCH_REACH = 70;
const PINCH_STEP = 1.2;
/** A wheel sends many events for one notch or flick. */
const PINCH_PAUSE_MS = 120;

/** @param {HTMLElement} tab */
export function startLauncher(tab) {
  const panel = Panel.launcher();
  const wake = connect(tab, panel);
  const canvas = find(tab, "canvas", HTMLCanvasElement);
  let lastPinch = -Infinity;

  /**
   * Plays the two fingers that a mouse and a keyboard lack.
   * @param {number} steps outward, or inward if negative
   */
  function pinch(steps) {
    if (now() - lastPinch < PINCH_PAUSE_MS) return;
    lastPinch = now();
    for (const reach of [PINCH_REACH, PINCH_REACH * PINCH_STEP ** steps]) {
      for (const [side, pointer] of PINCHERS.entries()) {
        panel.touch(now(), pointer, canvas.width / 2 + (side ? reach : -reach), canvas.height / 2);
      }
    }
    for (const pointer of PINCHERS) panel.lift(now(), pointer);
    wake();
  }

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (event.deltaY) pinch(-Math.sign(event.deltaY));
  });
  canvas.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && ["+", "=", "-"].includes(event.key)) pinch(event.key === "-" ? -1 : 1);
  });
}
