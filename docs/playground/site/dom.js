// All text reaches the page through `textContent`, so none of it can become markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is not in the page`);
  return found;
}

/**
 * The library's messages have no capital and no full stop.
 * @param {"p" | "li" | "span"} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
export function sentence(tag, text) {
  const startsWithSquare = /^[a-z]\d/.test(text);
  const first = startsWithSquare ? text.charAt(0) : text.charAt(0).toUpperCase();
  return Object.assign(document.createElement(tag), { textContent: `${first}${text.slice(1)}.` });
}

/**
 * @param {HTMLElement} status
 * @param {unknown} error
 * @returns {void}
 */
export function showError(status, error) {
  const message = sentence("span", error instanceof Error ? error.message : String(error));
  message.className = "error";
  status.replaceChildren(message);
}

/**
 * Puts one of the library's pictures first in `board`, in place of the one before.
 * @param {HTMLElement} board
 * @param {string} source
 * @returns {SVGSVGElement}
 */
export function showPicture(board, source) {
  const picture = new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg");
  if (!picture) throw new Error("the picture is no SVG");
  const { width, height } = picture.viewBox.baseVal;
  picture.setAttribute("aria-label", "The board");
  board.style.setProperty("--aspect", String(width / height));
  board.querySelector("svg")?.remove();
  board.prepend(picture);
  return picture;
}
