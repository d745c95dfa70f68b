// A clear button over each square of a picture, for fingers, keys and screen readers.

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Squares {
  #grid = Object.assign(document.createElement("div"), { className: "squares" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #cols = 0;
  #act;

  /** @param {(action: "tap" | "erase", row: number, col: number) => void} act */
  constructor(act) {
    this.#act = act;
  }

  /**
   * @param {SVGSVGElement} picture
   * @param {number} cols
   * @param {string[]} labels One for each square, row by row.
   * @returns {void}
   */
  cover(picture, cols, labels) {
    // The buttons stay while the board does, and so does the focus.
    if (cols !== this.#cols || labels.length !== this.#buttons.length) {
      this.#cols = cols;
      this.#buttons = labels.map((_, index) => this.#button(Math.floor(index / cols), index % cols));
      this.#grid.replaceChildren(...this.#buttons);
    }
    this.#buttons.forEach((button, index) => button.setAttribute("aria-label", labels[index]));

    // The squares are in the middle of a picture that has no caption.
    const first = /** @type {SVGRectElement} */ (picture.querySelector(".square"));
    const { width, height } = picture.viewBox.baseVal;
    this.#grid.style.inset = `${(100 * first.y.baseVal.value) / height}% ${(100 * first.x.baseVal.value) / width}%`;
    this.#grid.style.gridTemplateColumns = `repeat(${cols}, 1fr)`;
    if (!this.#grid.isConnected) picture.after(this.#grid);
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {HTMLButtonElement}
   */
  #button(row, col) {
    const button = document.createElement("button");
    // Tab stops at one square, and the arrows reach the others.
    button.tabIndex = row + col === 0 ? 0 : -1;
    button.addEventListener("focus", () => this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
    button.addEventListener("click", () => this.#act("tap", row, col));
    button.addEventListener("keydown", (event) => {
      if (event.key === "Delete" || event.key === "Backspace") this.#act("erase", row, col);
      const [down, right] = ARROWS[event.key] ?? [0, 0];
      if (down === 0 && right === 0) return;
      event.preventDefault();
      if (col + right >= 0 && col + right < this.#cols) this.#buttons[(row + down) * this.#cols + col + right]?.focus();
    });
    return button;
  }
}
