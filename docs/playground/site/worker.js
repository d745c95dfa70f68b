// The only file that calls the library. It runs in a worker, so that no search can freeze the page.

import init, { Game, Search, countQueens, generate } from "./pkg/playground.js";

/**
 * @typedef {object} Frame
 * @property {string} svg
 * @property {"searching" | "solved" | "stuck" | "filled" | "exhausted"} state
 * @property {string} tally
 * @property {number} solutions
 */

/**
 * @typedef {object} View
 * @property {"regions" | "queens" | "tour"} game
 * @property {number} rows
 * @property {number} cols
 * @property {string} svg
 * @property {string[]} squares
 * @property {string[]} sentences
 * @property {string[][]} chains
 * @property {number} number
 * @property {boolean} isSolved
 * @property {boolean} canUndo
 * @property {boolean} canApply
 * @property {string} saved
 */

/** @type {Search} */
let search;
/** @type {Game} */
let game;

const calls = {
  countQueens,
  generate,

  /** @type {(method: string, size: string, start: string) => Frame} */
  startSearch: (method, size, start) => JSON.parse((search = new Search(method, size, start)).advance(0)),
  /** @type {(steps: number) => Frame} */
  advance: (steps) => JSON.parse(search.advance(steps)),

  /** @type {(code: string, saved: string) => View} */
  openGame: (code, saved) => JSON.parse((game = new Game(code, saved)).look()),
  /** @type {(action: "tap" | "erase", row: number, col: number) => View} */
  onSquare: (action, row, col) => JSON.parse(game[action](row, col)),
  /** @type {(action: "hint" | "apply" | "undo" | "clear") => View} */
  onBoard: (action) => JSON.parse(game[action]()),
  /** @type {(number: string) => View} */
  choose: (number) => JSON.parse(game.choose(number)),
};

/** @typedef {typeof calls} Calls */

const ready = init();

addEventListener("message", async (/** @type {MessageEvent<[keyof Calls, unknown[]]>} */ { data: [name, args] }) => {
  try {
    await ready;
    postMessage({ value: Reflect.apply(calls[name], undefined, args) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
