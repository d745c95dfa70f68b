// Playing a puzzle. The address holds the puzzle, and the browser's storage the moves.

/** @import { View } from "./worker.js" */
import { byId, sentence, showError, showPicture } from "./dom.js";
import { Engine } from "./engine.js";
import { Squares } from "./squares.js";

const RULES = {
  regions: "Put one queen in each row, column and region, so that no two touch. Tap once for a cross, twice for a queen.",
  queens: "Put one queen in each row, so that no two attack each other. Tap once for a cross, twice for a queen.",
  tour: "Number every square, each a knight's move from the one before. Tap a square to write the next number, or to pick its number up.",
};
/** Digits that are typed this close together make one number. */
const MILLISECONDS_BETWEEN_DIGITS = 1000;

const engine = new Engine();
const [board, status, rules, controls, hand] = ["board", "status", "rules", "controls", "hand"].map((id) => byId(`play-${id}`, HTMLElement));
const [hint, undo, clear] = ["hint", "undo", "clear"].map((id) => byId(`play-${id}`, HTMLButtonElement));
const [size, number] = ["size", "number"].map((id) => byId(`play-${id}`, HTMLInputElement));
const [game, level] = ["game", "level"].map((id) => byId(`play-${id}`, HTMLSelectElement));
const squares = new Squares((action, row, col) => update(engine.call("onSquare", action, row, col)));

/** The puzzle that is open, or was last. */
let code = "";
let canApply = false;
let typed = { digits: "", at: 0 };

/**
 * A browser may forbid storage. The game then goes on without.
 * @param {(storage: Storage) => string | null | void} use
 * @returns {string}
 */
function withStorage(use) {
  try {
    return use(localStorage) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {View} view
 * @returns {void}
 */
function show(view) {
  squares.cover(showPicture(board, view.svg), view.cols, view.squares);
  board.classList.toggle("solved", view.isSolved);
  const chains = view.chains.map((links) => {
    const list = document.createElement("ol");
    list.append(...links.map((link) => sentence("li", link)));
    return list;
  });
  status.replaceChildren(...view.sentences.map((text) => sentence("p", text)), ...chains);
  rules.textContent = RULES[view.game];
  controls.hidden = false;
  hand.hidden = view.game !== "tour";
  number.value = String(view.number);
  canApply = view.canApply;
  hint.textContent = canApply ? "Apply" : "Hint";
  undo.disabled = clear.disabled = !view.canUndo;
  withStorage((storage) => (view.canUndo ? storage.setItem(`moves ${code}`, view.saved) : storage.removeItem(`moves ${code}`)));
}

/**
 * @param {Promise<View>} answer
 * @returns {Promise<void>}
 */
function update(answer) {
  return answer.then(show, (error) => showError(status, error));
}

/**
 * @param {string} message
 * @returns {void}
 */
function close(message) {
  engine.stop();
  board.replaceChildren();
  controls.hidden = true;
  rules.textContent = "";
  status.textContent = message;
}

/** @returns {Promise<string | undefined>} The new address. */
async function generate() {
  close("Making a puzzle…");
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  try {
    return `#play=${await engine.call("generate", game.value, size.value, level.value, seed)}`;
  } catch (error) {
    showError(status, error);
  }
}

/**
 * @param {string | undefined} asked The code in the address.
 * @returns {Promise<void>}
 */
export async function open(asked) {
  if (!asked) {
    const address = code ? `#play=${code}` : await generate();
    if (address && location.hash === "#play") location.replace(address);
    return;
  }
  close("");
  const opened = engine.call("openGame", asked, withStorage((storage) => storage.getItem(`moves ${asked}`)));
  await update(
    opened.then((view) => {
      code = asked;
      game.value = view.game;
      size.value = view.rows === view.cols ? `${view.rows}` : `${view.rows}x${view.cols}`;
      return view;
    }),
  );
}

byId("play-form", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const address = await generate();
  // A small board may give the puzzle that is open again.
  if (address === location.hash) open(code);
  else if (address && location.hash.startsWith("#play")) location.assign(address);
});
hint.addEventListener("click", () => update(engine.call("onBoard", canApply ? "apply" : "hint")));
undo.addEventListener("click", () => update(engine.call("onBoard", "undo")));
clear.addEventListener("click", () => update(engine.call("onBoard", "clear")));
number.addEventListener("change", () => update(engine.call("choose", number.value)));
board.addEventListener("keydown", ({ key, timeStamp, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  if (key.toLowerCase() === "h") hint.click();
  if (key.toLowerCase() === "u") undo.click();
  const isDigit = /^\d$/.test(key) && !hand.hidden;
  const earlier = timeStamp - typed.at < MILLISECONDS_BETWEEN_DIGITS ? typed.digits : "";
  typed = { digits: isDigit ? earlier + key : "", at: timeStamp };
  if (isDigit) update(engine.call("choose", typed.digits));
});
