// Prints how long a page takes to open, to draw a frame and to find a text, in milliseconds. The benchmark runs it.

import { pathToFileURL } from "node:url";
import { launch } from "./chromium.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
await page.addInitScript(() => {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      window.frameTimes.push(performance.now() - began);
      if (document.getElementById("map")?.dataset.inView) window.opened ??= performance.now();
    });
});
await page.goto(pathToFileURL(process.argv[2]).href, { timeout: 0 });
const times = await page.evaluate(async () => {
  const pause = () => new Promise((done) => setTimeout(done, 100));
  while (!window.opened) await pause();
  window.frameTimes = [];
  for (const key of Array(8).fill(["ArrowLeft", "ArrowRight"]).flat()) {
    document.getElementById("map").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await pause();
  }
  const [find, began] = [document.getElementById("find"), performance.now()];
  find.value = "77, 5";
  find.dispatchEvent(new Event("input"));
  return [window.opened, window.frameTimes.sort((a, b) => a - b)[window.frameTimes.length >> 1], performance.now() - began];
});
console.log(times.join(" "));
await browser.close();
