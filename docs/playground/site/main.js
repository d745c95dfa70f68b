// Shows the view that the address names: #watch, #count, #play or #play=CODE.

import "./count.js";
import { byId } from "./dom.js";
import * as play from "./play.js";
import * as watch from "./watch.js";

const VIEWS = ["watch", "play", "count"];

/** @returns {void} */
function route() {
  const [name, code] = location.hash.slice(1).split("=");
  const shown = VIEWS.includes(name) ? name : VIEWS[0];
  for (const view of VIEWS) {
    byId(`${view}-view`, HTMLElement).hidden = view !== shown;
    const link = document.querySelector(`nav a[href="#${view}"]`);
    if (link) link.ariaCurrent = view === shown ? "page" : null;
  }
  watch.pause();
  if (shown === "watch") watch.open();
  if (shown === "play") play.open(code);
}

addEventListener("hashchange", route);
route();
