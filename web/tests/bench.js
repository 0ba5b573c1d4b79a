// Measures the site in target/web: its size, the time to the title, and the longest frames.
// Usage, after scripts/build-web.sh: node web/tests/bench.js

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { openSite, QUICK, SITE } from "./harness.js";

const LOADS = 5;
const viewport = { width: 1280, height: 720 };
const site = await openSite();

function megabytes() {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const fetched = files.map((file) => join(file.parentPath, file.name));
  const size = (path) => (path.endsWith(".bin") ? readFileSync(path) : gzipSync(readFileSync(path))).length;
  return fetched.map(size).reduce((sum, bytes) => sum + bytes) / 1e6;
}

async function secondsToTitle() {
  const profile = await site.newProfile({ viewport, settings: null });
  const tab = await profile.newTab();
  const began = performance.now();
  await tab.page.goto(site.address);
  await tab.shown();
  await tab.frames(1);
  const seconds = (performance.now() - began) / 1000;
  await profile.context.close();
  return seconds;
}

/** Times each call of the page's frame callback during `play`. Drawing, which is in another process, isn't in it. */
async function frames(what, link, play, prepare = () => {}) {
  const profile = await site.newProfile({ viewport, settings: { ...QUICK, "watching-speed": 4 } });
  const tab = await profile.newTab();
  await tab.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.times = [];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const began = performance.now();
        callback(time);
        if (performance.now() - began > 0.5) window.times.push(performance.now() - began);
      });
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  await tab.open(link);
  // The first press starts the sound, which is no part of what is measured.
  await tab.page.keyboard.press("Shift");
  await prepare(tab);
  await tab.frames(30);
  await tab.page.evaluate(() => Object.assign(window, { times: [], longest: 0 }) && null);
  await play(tab);
  const { times, longest } = await tab.page.evaluate(() => ({ times: window.times, longest: window.longest }));
  times.sort((one, other) => one - other);
  const median = times[times.length >> 1].toFixed(0);
  const figures = `median ${median} ms, longest ${times.at(-1).toFixed(0)} ms, longest task of any kind ${longest} ms`;
  console.log(`${what}: ${times.length} frames, ${figures}`, ...tab.errors);
  await profile.context.close();
}

async function review(tab) {
  await tab.press("result-review");
  await tab.waitFor("review-watch");
  await tab.until("the review", async () => !(await tab.words()).includes("The coach is"));
  const remarks = (await tab.widgets()).filter((widget) => widget.name?.startsWith("remark-"));
  for (const remark of remarks.slice(0, 4)) await tab.pressAt(remark);
}

console.log(`size: ${megabytes().toFixed(2)} MB gzipped`);
const loads = [];
for (let load = 0; load < LOADS; load++) loads.push((await secondsToTitle()).toFixed(1));
console.log(`seconds to the title, with nothing cached: ${loads.join(", ")}`);
const begin = (tab) => tab.waitFor("order-done", "move-1");
await frames(
  "league against random, with no search",
  "#rules=league&b=random&seed=1",
  (tab) => tab.playToTheEnd(),
  begin,
);
for (const rules of ["league", "classic"]) {
  const link = `#rules=${rules}&b=master&seed=1`;
  await frames(`${rules} against master`, link, (tab) => tab.playToTheEnd(), begin);
  await frames(`its review`, link, review, (tab) => tab.playToTheEnd());
}
await frames("a debrief's 2,000 battles", "#challenge=final", async (tab) => {
  await tab.press("debrief", "spoiler-go-on");
  await tab.until("the tally", async () => /\d of 1,?000/.test(await tab.words()));
});
await site.close();
