// @ts-check
// Runs a probe that was built for WebAssembly: `node wasm_host.mjs FILE.wasm [ARGUMENT]`.
import { readFileSync, writeSync } from "node:fs";
import process from "node:process";

const [file = "", argument = ""] = process.argv.slice(2);

/** @type {(start: number, length: number) => Uint8Array} */
const bytes = (start, length) => new Uint8Array(probe.memory.buffer, start, length);

const host = {
  /** @type {(start: number, capacity: number) => number} */
  argument: (start, capacity) => new TextEncoder().encodeInto(argument, bytes(start, capacity)).written,
  /** @type {(stream: number, start: number, length: number) => number} */
  print: (stream, start, length) => writeSync(stream, bytes(start, length)),
};

const { instance } = await WebAssembly.instantiate(new Uint8Array(readFileSync(file)), { host });
const probe = /** @type {{ memory: WebAssembly.Memory, main: () => number }} */ (instance.exports);
process.exitCode = probe.main();
