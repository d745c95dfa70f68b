// Watching a search.

/** @import { Frame } from "./worker.js" */
import { byId, showError, showPicture } from "./dom.js";
import { Engine } from "./engine.js";

const MOST_FRAMES_A_SECOND = 32;
const ENDINGS = {
  searching: "",
  solved: "Solved.",
  stuck: "Stuck: no move is left.",
  filled: "Every row has a queen, but that is no solution yet.",
  exhausted: "Everything has been tried.",
};

const engine = new Engine();
const [board, status, tally, rate] = ["board", "status", "tally", "rate"].map((id) => byId(`watch-${id}`, HTMLElement));
const [size, start, speed] = ["size", "start", "speed"].map((id) => byId(`watch-${id}`, HTMLInputElement));
const [play, step, resetButton] = ["play", "step", "reset"].map((id) => byId(`watch-${id}`, HTMLButtonElement));
const method = byId("watch-method", HTMLSelectElement);
const form = byId("watch-form", HTMLFormElement);

/**
 * Stands for the run that is playing. A run ends when it finds another here.
 * @type {symbol | undefined}
 */
let playing;

/** @returns {number} */
function stepsASecond() {
  return 2 ** speed.valueAsNumber;
}

/**
 * @param {Frame} frame
 * @returns {void}
 */
function show({ svg, state, solutions, tally: work }) {
  showPicture(board, svg);
  status.textContent = ENDINGS[state];
  tally.textContent = `${work}, ${solutions} ${solutions === 1 ? "solution" : "solutions"}`;
  play.disabled = step.disabled = state !== "searching" && state !== "solved";
  if (state !== "searching") pause();
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function fail(error) {
  pause();
  play.disabled = step.disabled = true;
  showError(status, error);
}

/** @returns {void} */
export function pause() {
  playing = undefined;
  play.textContent = "Play";
}

/** @returns {Promise<void>} */
async function run() {
  const self = (playing = Symbol());
  play.textContent = "Pause";
  while (playing === self) {
    const frames = Math.min(stepsASecond(), MOST_FRAMES_A_SECOND);
    const turnIsOver = new Promise((resolve) => setTimeout(resolve, 1000 / frames));
    await engine.call("advance", stepsASecond() / frames).then(show, fail);
    await turnIsOver;
  }
}

/** @returns {void} */
function reset() {
  pause();
  engine.call("startSearch", method.value, size.value, start.value).then(show, fail);
}

/** @returns {void} */
function showRate() {
  rate.textContent = `${stepsASecond().toLocaleString("en")} ${stepsASecond() === 1 ? "step" : "steps"} a second`;
}

/** @returns {void} */
export function open() {
  if (!board.hasChildNodes()) reset();
}

form.addEventListener("change", reset);
resetButton.addEventListener("click", reset);
speed.addEventListener("input", showRate);
play.addEventListener("click", () => (playing ? pause() : run()));
step.addEventListener("click", () => {
  pause();
  engine.call("advance", 1).then(show, fail);
});
showRate();
