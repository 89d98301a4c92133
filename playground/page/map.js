import { find, input, keysAsPointer, onButton, show } from "./page.js";
import { Map as HexMap, Tool } from "./playground.js";

/** @param {HTMLElement} tab */
export function startMap(tab) {
  const board = find(tab, ".board", HTMLElement);
  let map = HexMap.valley();
  let drawn = "";

  function draw() {
    const survey = map.survey(input(tab, "points").valueAsNumber);
    const [axial, offset, label, ground] = map.cursor();
    if (survey.picture !== drawn) board.innerHTML = survey.picture;
    drawn = survey.picture;
    show(tab, { axial, offset, label, ground });
    show(tab, { "reach-text": survey.reach, "route-text": survey.route, "sight-text": survey.sight });
    survey.free();
  }

  function press() {
    const { value } = find(tab, "[name=tool]:checked", HTMLInputElement);
    map.press(Tool[/** @type {keyof typeof Tool} */ (value)]);
    draw();
  }

  /** @param {PointerEvent} event */
  function pointAt(event) {
    const toPicture = find(board, "svg", SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    return map.point_at(x, y);
  }

  const release = () => map.release();
  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !pointAt(event)) return;
    board.setPointerCapture(event.pointerId);
    press();
  });
  board.addEventListener("pointermove", (event) => event.isPrimary && pointAt(event) && draw());
  board.addEventListener("lostpointercapture", release);
  keysAsPointer(board, { move: (right, down) => map.step(right, down) && draw(), press, release });
  input(tab, "points").addEventListener("input", draw);
  onButton(tab, "reset", () => {
    map.free();
    map = HexMap.valley();
    draw();
  });
  draw();
}
