import { find, input, onButton, paint, pixelOf, show } from "./page.js";
import { Bins } from "./playground.js";

const SYNTHETIC_POINTS = 1_000_000;
const MAX_MEGABYTES = 200;

/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString("en");

/** @param {HTMLElement} tab */
export function startBins(tab) {
  const canvas = find(tab, "canvas", HTMLCanvasElement);
  /** @type {Bins} */
  let bins;
  /** @type {File | undefined} The last one given, so that it can be read again by other columns. */
  let file;

  function count() {
    const start = performance.now();
    const points = bins.count(input(tab, "radius").valueAsNumber);
    const time = `${(performance.now() - start).toFixed(1)} ms`;
    paint(canvas, bins.draw());
    show(tab, { time, points: grouped(points), occupied: grouped(bins.occupied()), most: grouped(bins.most()) });
  }

  /** @type {(message: string, isBad: boolean) => void} */
  function tell(message, isBad) {
    show(tab, { message });
    find(tab, ".message", HTMLElement).classList.toggle("bad", isBad);
  }

  /** @type {(next: Bins, source: string) => void} */
  function use(next, source) {
    bins?.free();
    bins = next;
    show(tab, { source });
    tell(bins.notes().join("\n"), false);
    count();
  }

  /** @param {ArrayLike<File> | null | undefined} files */
  async function open(files) {
    if (!files?.length) return;
    const chosen = files[0];
    file = chosen;
    try {
      if (files.length > 1) throw new Error("give one file at a time");
      if (chosen.size > MAX_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
      const bytes = new Uint8Array(await chosen.arrayBuffer());
      use(Bins.read(bytes, input(tab, "x").value.trim(), input(tab, "y").value.trim()), chosen.name);
    } catch (error) {
      tell(`Cannot read ${chosen.name}: ${error instanceof Error ? error.message : error}`, true);
    }
  }

  function reset() {
    file = undefined;
    use(Bins.synthetic(SYNTHETIC_POINTS), "synthetic");
  }

  input(tab, "radius").addEventListener("input", count);
  const picker = input(tab, "file");
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    // So that choosing the same file again, once it is mended, is a change.
    picker.value = "";
  });
  for (const name of ["x", "y"]) input(tab, name).addEventListener("change", () => open(file && [file]));
  tab.addEventListener("dragover", (event) => {
    event.preventDefault();
    tab.classList.add("dropping");
  });
  tab.addEventListener("dragleave", () => tab.classList.remove("dropping"));
  tab.addEventListener("drop", (event) => {
    event.preventDefault();
    tab.classList.remove("dropping");
    open(event.dataTransfer?.files);
  });
  canvas.addEventListener("pointermove", (event) => {
    show(tab, { under: grouped(bins.count_at(...pixelOf(canvas, event)) ?? 0) });
  });
  onButton(tab, "reset", reset);
  reset();
}
