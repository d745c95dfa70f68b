// The built page in headless Chromium, as a person with a phone or a keyboard uses it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";

const server = createServer(sirv("site", { dev: true }));
let browser;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** A phone of its own, which must get through the test with no uncaught error. */
async function open(context, hash) {
  const page = await browser.newPage({ viewport: { width: 300, height: 700 }, hasTouch: true });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
  context.after(async () => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 300);
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/${hash}`);
  return page;
}

const says = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
const labels = (page) => page.locator(".squares button").evaluateAll((all) => all.map((it) => it.ariaLabel));
const square = (page, index) => page.locator(".squares button").nth(index);

/** Does something, and waits for the picture that answers it. */
async function move(page, act) {
  const before = await page.locator("#play-board svg").elementHandle();
  await act();
  await page.waitForFunction((picture) => !picture.isConnected, before);
}

async function newGame(context, game, size, level) {
  const page = await open(context, "#play");
  await page.locator("#play-board svg").waitFor();
  await page.selectOption("#play-game", game);
  await page.fill("#play-size", size);
  await page.selectOption("#play-level", level);
  await move(page, () => page.tap("#play-form button"));
  await page.locator("#play-board svg").waitFor();
  return page;
}

/** Follows the hints to the end, notes the solution, and clears the board. */
async function learnSolution(page) {
  while (!(await page.locator("#play-board.solved").count())) {
    await move(page, () => page.tap("#play-hint"));
    assert.match(await page.textContent("#play-status"), /\w+ \w+ \w+/);
    assert.ok(await page.locator("#play-board .result").count());
    await move(page, () => page.tap("#play-hint"));
  }
  const solution = await labels(page);
  await move(page, () => page.tap("#play-clear"));
  return solution;
}

for (const [game, size] of [["regions", "6"], ["queens", "8"]]) {
  test(`${game} are played to the end by touch`, async (context) => {
    const page = await newGame(context, game, size, "easy");
    for (const [index, label] of (await learnSolution(page)).entries()) {
      if (!label.endsWith(", queen")) continue;
      assert.equal(await page.locator("#play-board.solved").count(), 0);
      await move(page, () => square(page, index).tap());
      await move(page, () => square(page, index).tap());
    }
    await says(page, "#play-status", /solved/i);
  });
}

test("a tour is played to the end by keyboard", async (context) => {
  const page = await newGame(context, "tour", "5", "easy");
  const solution = await learnSolution(page);
  await square(page, 0).focus();
  for (const [index, label] of solution.entries()) {
    const number = label.match(/, (\d+)$/)?.[1];
    for (const key of number ? [...number, "Enter"] : []) await move(page, () => page.keyboard.press(key));
    const onward = index % 5 < 4 ? ["ArrowRight"] : ["ArrowDown", ...Array(4).fill("ArrowLeft")];
    for (const key of onward) await page.keyboard.press(key);
  }
  await says(page, "#play-status", /solved/i);
});

test("mistakes are marked, and a game survives a reload and can be undone and shared", async (context) => {
  const page = await newGame(context, "regions", "7", "medium");
  const empty = await labels(page);
  for (const index of [0, 0, 1, 1]) await move(page, () => square(page, index).tap());
  assert.equal(await page.locator("#play-board .fault").count(), 2);
  const played = await labels(page);

  await page.reload();
  await page.locator("#play-board svg").waitFor();
  assert.deepEqual(await labels(page), played);
  await move(page, () => page.tap("#play-undo"));
  assert.equal(await page.locator("#play-board .fault").count(), 0);

  const friend = await open(context, new URL(page.url()).hash);
  await friend.locator("#play-board svg").waitFor();
  assert.deepEqual(await labels(friend), empty);
});

test("bad input gets a message, and text from the address stays text", async (context) => {
  const page = await open(context, "#play=<img/src/onerror>");
  await says(page, "#play-status .error", "holds no whole puzzle");
  assert.equal(await page.locator("img").count(), 0);
  await page.fill("#play-size", "99");
  await page.tap("#play-form button");
  await says(page, "#play-status .error", "too large");

  await page.tap("nav a[href='#watch']");
  await page.fill("#watch-start", "<b>z9");
  await page.keyboard.press("Tab");
  await says(page, "#watch-status .error", "<b>z9");
});

test("a search can be stepped, played and paused on a centred board", async (context) => {
  const page = await open(context, "#watch");
  await page.selectOption("#watch-method", "avoid-attacks");
  await page.tap("#watch-step");
  await says(page, "#watch-tally", "1 placement, 0 take-backs");
  const { x, width } = await page.locator("#watch-board .frame").boundingBox();
  assert.ok(Math.abs(x + width / 2 - 150) < 1);
  await page.fill("#watch-speed", "20");
  await page.tap("#watch-play");
  await says(page, "#watch-tally", "113 placements, 105 take-backs, 1 solution");

  await page.selectOption("#watch-method", "backtrack");
  await page.fill("#watch-speed", "0");
  await page.tap("#watch-play");
  await says(page, "#watch-tally", "2 placements");
  await page.tap("#watch-play");
  const paused = await page.textContent("#watch-tally");
  await page.waitForTimeout(2500);
  assert.equal(await page.textContent("#watch-tally"), paused);
});

test("a count shows its progress, can be stopped, and leaves the page alive", async (context) => {
  const page = await open(context, "#count");
  await page.fill("#count-size", "21");
  await page.tap("#count-form .main");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  await page.tap("#count-stop");
  await says(page, "#count-status", "Stopped at");
  await page.fill("#count-size", "12");
  await page.tap("#count-form .main");
  await says(page, "#count-status", "14,200 solutions");
});
