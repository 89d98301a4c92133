import { find, input } from "./page.js";
import { Panel } from "./playground.js";
import { connect } from "./screen.js";
import { Synth } from "./synth.js";

/** @param {HTMLElement} tab */
export function startKeyboard(tab) {
  const panel = Panel.keyboard();
  /** @type {Synth | undefined} */
  let synth;
  for (const name of ["pointerdown", "pointerup", "keydown"]) {
    const wakeSound = () => {
      synth ??= new Synth();
      synth.resume();
    };
    tab.addEventListener(name, wakeSound, { capture: true });
  }
  const wake = connect(tab, panel, (line) => synth?.play(line));

  function set() {
    const [notes, mode] = ["notes", "mode"].map((name) => find(tab, `[name=${name}]`, HTMLSelectElement).value);
    panel.set(notes, mode, input(tab, "tilt").valueAsNumber, input(tab, "size").valueAsNumber);
    wake();
  }
  tab.addEventListener("input", set);
  set();
}
