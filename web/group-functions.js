// Usage: node group-functions.js MODULE
// gzip looks back only 32 KB, so it gains much if similar functions stand side by side. This names
// each function of a module that has no names after its place in such an order, for wasm-opt to sort by.

import { appendFileSync, readFileSync } from "node:fs";
import { argv } from "node:process";

const [HEADER_BYTES, CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [8, 0, 10, 1];
/** A run of bytes that more functions have says nothing of any. */
const MOST_SHARERS = 300;

/** @param {Uint8Array} module */
function bodiesOf(module) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    let [number, shift] = [0, 0];
    do {
      number |= (module[at] & 127) << shift;
      shift += 7;
    } while (module[at++] & 128);
    return number;
  };
  while (module[at++] !== CODE_SECTION) {
    const length = readNumber();
    at += length;
  }
  readNumber();
  return Array.from({ length: readNumber() }, () => {
    const length = readNumber();
    return module.subarray(at, (at += length));
  });
}

/** @param {Uint8Array} body It gives the hashes of a quarter of its runs of eight bytes. */
function runsOf(body) {
  /** @type {Set<number>} */
  const runs = new Set();
  const view = new DataView(body.buffer, body.byteOffset);
  for (let at = 0; at + 8 <= body.length; at++) {
    const hash = Math.imul(Math.imul(view.getInt32(at, true), 0x9e3779b1) ^ view.getInt32(at + 4, true), 0x85ebca6b);
    if (hash >>> 30 === 0) runs.add(hash);
  }
  return [...runs];
}

/** @param {number[][]} runs Each function is followed by the one that shares the most rare runs with it. */
function placesOf(runs) {
  /** @type {Map<number, number[]>} */
  const sharers = new Map();
  runs.forEach((own, index) => own.forEach((run) => sharers.get(run)?.push(index) ?? sharers.set(run, [index])));
  const places = runs.map(() => -1);
  let [current, firstLeft] = [0, 0];
  for (let place = 0; place < runs.length; place++) {
    places[current] = place;
    /** @type {Map<number, number>} */
    const shared = new Map();
    for (const others of runs[current].map((run) => sharers.get(run) ?? []).filter((it) => it.length <= MOST_SHARERS)) {
      const weight = 1 / Math.log2(others.length + 1);
      for (const other of others) if (places[other] < 0) shared.set(other, (shared.get(other) ?? 0) + weight);
    }
    while (places[firstLeft] >= 0) firstLeft++;
    let best = 0;
    current = firstLeft;
    for (const [other, weight] of shared) {
      const likeness = weight / Math.sqrt(runs[other].length + 4);
      if (likeness > best) [best, current] = [likeness, other];
    }
  }
  return places;
}

/** @type {(number: number) => number[]} */
const numberBytes = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...numberBytes(number >>> 7)]);
/** @param {number[]} bytes */
const withLength = (bytes) => numberBytes(bytes.length).concat(bytes);
/** @param {string} text */
const textBytes = (text) => withLength([...new TextEncoder().encode(text)]);

const path = argv[2];
const module = readFileSync(path);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter((it) => it.kind === "function").length;
const places = placesOf(bodiesOf(module).map(runsOf));
const names = places.flatMap((place, index) => [...numberBytes(imported + index), ...textBytes(`f${1e7 + place}`)]);
const section = textBytes("name").concat(FUNCTION_NAMES, withLength(numberBytes(places.length).concat(names)));
appendFileSync(path, new Uint8Array([CUSTOM_SECTION].concat(withLength(section))));
