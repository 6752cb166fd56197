// Uses the explorer's pages as a person does. tests/explorer/main.rs writes them, with the library's answers, and runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.js";

const browser = await launch();
after(() => browser.close());
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Each test also holds the page to an empty console, and to fetching nothing. */
function onPage(title, name, use, options = {}) {
  test(title, async () => {
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, ...options });
    const [address, noise] = [pathToFileURL(`${process.env.PAGES}/${name}.html`).href, []];
    for (const kind of ["console", "pageerror", "dialog"]) page.on(kind, (event) => noise.push(`${kind}: ${event.text?.() ?? event}`));
    page.on("request", (request) => request.url().startsWith(address) || noise.push(request.url()));
    await page.goto(address);
    await page.waitForSelector("#map[data-in-view]");
    await use(page, JSON.parse(readFileSync(`${process.env.PAGES}/${name}.json`, "utf8")));
    assert.deepEqual(noise, []);
    await page.close();
  });
}

const selected = (page) => page.evaluate(() => Number(location.hash.split("=")[1] ?? 0));
const shownText = (page) => page.locator("#state > .face").textContent();
const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const inView = (page) => drawn(page).then(async () => Number(await page.locator("#map").getAttribute("data-in-view")));
const picture = (page) => drawn(page).then(() => page.evaluate(() => document.getElementById("points").toDataURL()));
const fitsItsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
const jumpTo = (page, state) => page.evaluate((to) => new Promise((done) => {
  addEventListener("hashchange", () => done());
  location.hash = `state=${to}`;
}), state);

async function showsPuzzleState(page, { states }, number) {
  const { text, left, moves, arrivals } = states[number];
  const verdict = ({ to }) => (!left ? "" : states[to].left === null ? "fatal" : states[to].left < left ? "closer" : "no closer");
  assert.equal(await shownText(page), text);
  assert.match(await page.locator("#state .left").textContent(), left === null ? /^A trap/ : left === 0 ? /^A goal/ : new RegExp(`^${left} moves? left`));
  assert.deepEqual(await page.locator("#moves-out .name").allTextContents(), moves.map((move) => move.name));
  assert.deepEqual(await page.locator("#moves-out .verdict").allTextContents(), moves.map(verdict));
  assert.equal(await page.locator("#moves-in .card").count(), arrivals);
}

onPage("each state shows what the library computed", "sokoban", async (page, answers) => {
  for (let state = 1; state < answers.states.length; state += 5) {
    await jumpTo(page, state);
    await showsPuzzleState(page, answers, state);
  }
});

onPage("moves are played by mouse, and back, reload and undo keep the trail", "sokoban", async (page, answers) => {
  const visited = [0];
  for (let turn = 0; turn < 4; turn++) {
    await page.locator("#moves-out .card").last().click();
    visited.push(answers.states[visited.at(-1)].moves.at(-1).to);
    await showsPuzzleState(page, answers, visited.at(-1));
  }
  await page.goBack();
  await page.reload();
  await page.getByText("Your trail has 3 moves").waitFor();
  await showsPuzzleState(page, answers, visited[3]);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await selected(page), visited[2]);
  await jumpTo(page, 99999999);
  await showsPuzzleState(page, answers, 0);
});

onPage("the keyboard alone wins, finds and plays", "sokoban", async (page, answers) => {
  for (let left = answers.states[0].left; left > 0; left--) {
    assert.equal(answers.states[await selected(page)].left, left);
    await page.keyboard.press("n");
  }
  assert.equal(answers.states[await selected(page)].left, 0);
  await page.keyboard.type("s2");
  assert.equal(await selected(page), answers.states[0].moves[1].to);
  await page.keyboard.type(`/${answers.states[9].text.replaceAll("\n", " ")}`);
  await page.keyboard.press("Enter");
  const found = await selected(page);
  assert.equal(answers.states[found].text.replace(/\s+/g, " "), answers.states[9].text.replace(/\s+/g, " "));
  await page.locator("#step").focus();
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  assert.equal(await selected(page), answers.states[answers.states[found].moves[0].to].moves[0].to);
});

onPage("the summary's lists lead to their states", "sokoban", async (page, { states, needed, hardest, fatal }) => {
  for (const [name, expected] of [["Needed states", needed], ["Hardest states", hardest]]) {
    await page.getByText(`${name} (${expected.length})`).click();
    await page.locator("details", { hasText: name }).locator(".card").last().click();
    assert.equal(await selected(page), expected.at(-1));
  }
  await page.getByText(`Fatal moves (${fatal})`).click();
  await page.locator("details", { hasText: "Fatal moves" }).locator(".card").nth(1).click();
  assert.equal(states[await selected(page)].left, null);

  let [frontier, moves] = [[0], 0];
  for (; frontier.every((state) => states[state].left !== null); moves++) frontier = frontier.flatMap((state) => states[state].moves.map((move) => move.to));
  await page.getByRole("button", { name: "quickest way into a trap" }).click();
  assert.equal(await page.locator("#status").textContent(), `Your trail has ${moves} moves. Move ${moves} was fatal.`);
  await page.locator(".histogram button").nth(2).click();
  assert.equal(await page.locator("#found .card").count(), states.filter((state) => state.left === 2).length);
});

onPage("the map is hovered, clicked, zoomed, dragged and coloured", "field", async (page, answers) => {
  assert.equal(await inView(page), 5400);
  await page.mouse.move(700, 400);
  const hovered = await shownText(page);
  assert.notEqual(hovered, "0 0");
  assert.equal(await selected(page), 0);
  await page.mouse.click(700, 400);
  const picked = await selected(page);
  assert.equal(answers.states[picked].text, hovered);
  await page.mouse.wheel(0, -800);
  await page.waitForFunction(() => document.getElementById("map").dataset.inView < 1000);
  const pictures = [await picture(page)];
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 3 });
  await page.mouse.up();
  assert.equal(await selected(page), picked);
  pictures.push(await picture(page));
  for (const colouring of ["moves made", "stage"]) {
    await page.getByLabel("Colour by").selectOption(colouring);
    pictures.push(await picture(page));
  }
  assert.equal(new Set(pictures).size, 4);
  await page.getByRole("button", { name: "Fit" }).click();
  assert.equal(await inView(page), 5400);
});

onPage("a phone taps and pinches, in the dark", "field", async (page, answers) => {
  assert.ok(await fitsItsWindow(page));
  assert.match(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), /^rgb\(\d\d, \d\d, \d\d\)/);
  await page.touchscreen.tap(195, 185);
  const picked = await selected(page);
  assert.ok(picked > 0);
  await page.locator("#moves-out .card").first().tap();
  await showsPuzzleState(page, answers, answers.states[picked].moves[0].to);
  await page.evaluate(() => scrollTo(0, 0));
  const session = await page.context().newCDPSession(page);
  const fingers = (type, gap) => session.send("Input.dispatchTouchEvent", { type, touchPoints: gap ? [-gap, gap].map((x, id) => ({ x: 195 + x, y: 185, id })) : [] });
  for (const [type, gap] of [["touchStart", 20], ["touchMove", 60], ["touchMove", 120], ["touchEnd", 0]]) await fingers(type, gap);
  assert.ok((await inView(page)) < 2000);
  assert.equal(await selected(page), answers.states[picked].moves[0].to);
}, { ...PHONE, colorScheme: "dark" });

onPage("against an opponent, best play keeps the outcome", "opponent", async (page, { states }) => {
  await page.keyboard.type("52");
  const { value } = states[await selected(page)];
  assert.equal(value, "win");
  while (states[await selected(page)].moves.length > 0) {
    assert.match(await page.locator("#state .value").textContent(), new RegExp(`^${value}`));
    await page.getByRole("button", { name: "Best move" }).click();
  }
  assert.equal(states[await selected(page)].left, 0);
});

onPage("a game of chance shows its values and its chances", "chance", async (page, { states }) => {
  for (const square of [38, 64, 99]) {
    await jumpTo(page, square);
    const shown = Number((await page.locator("#state .value").textContent()).split(" ")[1]);
    assert.ok(Math.abs(shown - states[square].value) < 0.006, `${shown}`);
    assert.equal(await page.locator("#moves-out").getByText("chance 0.167").count(), states[square].moves.length);
  }
  await page.getByText("With chance 0.833, the throw moves nothing").waitFor();
});

onPage("names stay text", "hostile", async (page, answers) => {
  assert.equal(await page.title(), answers.states[0].text);
  for (let move = 0; move < answers.states.length; move++) {
    await page.keyboard.press(`${move + 1}`);
    await showsPuzzleState(page, answers, answers.states[0].moves[move].to);
  }
  await page.getByRole("searchbox").fill(".*(");
  assert.equal(await page.locator("#found .card").count(), 1);
  assert.equal(await page.locator("img").count(), 0);
});

for (const [name, words] of [["one", "The start is a goal"], ["unwinnable", "cannot be won"]]) {
  onPage(`the game "${name}" has a page`, name, async (page, answers) => {
    await page.getByText(words).waitFor();
    await page.keyboard.type("nu+-0");
    for (const colouring of ["moves left", "moves made", "stage"]) await page.getByLabel("Colour by").selectOption(colouring);
    assert.equal(await inView(page), answers.states.length);
    await showsPuzzleState(page, answers, 0);
  });
}

onPage("thousands of moves are listed a few at a time", "hub", async (page) => {
  assert.equal(await page.locator("#moves-out .card").count(), 24);
  await page.getByRole("button", { name: "Show more (4,976 left)" }).click();
  assert.equal(await page.locator("#moves-out .card").count(), 72);
  await page.keyboard.press("n");
  assert.equal(await shownText(page), "5000");
});

onPage("very long texts leave the moves within reach", "long", async (page) => {
  for (const next of [1, 2]) {
    const card = page.locator("#moves-out .card");
    assert.ok((await fitsItsWindow(page)) && (await card.boundingBox()).y < 1200 && (await card.boundingBox()).height < 300);
    await card.tap();
    assert.equal(await selected(page), next);
  }
}, PHONE);

onPage("a designer's markup is drawn", "markup", async (page) => {
  await page.keyboard.press("n");
  assert.equal(await page.locator("#state > .face circle").getAttribute("r"), "2");
  assert.equal(await inView(page), 3);
});
