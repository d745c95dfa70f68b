// Counting queens.

import { byId, showError } from "./dom.js";
import { Engine } from "./engine.js";

const engine = new Engine();
const status = byId("count-status", HTMLElement);
const progress = byId("count-progress", HTMLProgressElement);
const stop = byId("count-stop", HTMLButtonElement);

engine.onProgress = (fraction) => (progress.value = fraction);

byId("count-form", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  engine.stop();
  progress.value = 0;
  status.textContent = "Counting…";
  stop.disabled = false;
  const started = performance.now();
  try {
    const count = BigInt(await engine.call("countQueens", byId("count-size", HTMLInputElement).value));
    const seconds = ((performance.now() - started) / 1000).toFixed(2);
    progress.value = 1;
    status.textContent = `${count.toLocaleString("en")} ${count === 1n ? "solution" : "solutions"}, in ${seconds} s.`;
  } catch (error) {
    showError(status, error);
  }
  stop.disabled = true;
});

stop.addEventListener("click", () => {
  engine.stop();
  stop.disabled = true;
  status.textContent = `Stopped at ${Math.floor(100 * progress.value)}%.`;
});
