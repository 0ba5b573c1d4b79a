// Needs a site from scripts/build-web.sh, Chromium, and FREEFIGHT set to the desktop's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { openSite, QUICK, ROOT, until } from "./harness.js";

const CODE = "5000-1111-111E";
const site = await openSite();
const scratch = mkdtempSync(join(tmpdir(), "jumble-jab-"));
const profiles = [];

afterEach(() => Promise.all(profiles.splice(0).map((profile) => profile.context.close())));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

async function newTab(options) {
  profiles.push(await site.newProfile(options));
  return profiles.at(-1).newTab();
}

const desktop = (...words) => execFileSync(process.env.FREEFIGHT, words, { encoding: "utf8", cwd: scratch });
const careerOf = async (tab) => (await tab.stored("career.json"))[0];

async function playATurnOfACareer(tab) {
  await tab.press("title-career", "box-1", "order-trainer");
  await until("a turn", async () => JSON.stringify(await careerOf(tab)).includes('"turns":[["trainer"'));
  await tab.waitFor("order-trainer");
}

/** The words of the two corners and the cards. The last turn's story is told only as it happens. */
async function position(tab) {
  await tab.waitFor("order-trainer");
  const widgets = await tab.widgets();
  return widgets.filter(({ name }) => /^(order|corner|plate)-/.test(name ?? "")).map(({ words }) => words);
}

test("a Career is as it was after a reload, over plain HTTP and with no error", async () => {
  const tab = await (await newTab()).open();
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await playATurnOfACareer(tab);
  const [saved, seen] = [await careerOf(tab), await position(tab)];
  assert.match(seen.join(), /\d/);

  await tab.reload();
  await tab.press("title-career", "career-fight");
  assert.deepEqual(await position(tab), seen);
  assert.deepEqual(await careerOf(tab), saved);
  assert.deepEqual(tab.errors, []);
});

test("two tabs never overwrite each other's Career", async () => {
  const first = await (await newTab()).open();
  await first.press("title-career");
  await first.waitFor("box-1");
  const second = await (await profiles[0].newTab()).open();
  await second.press("title-career", "box-2");
  await second.waitFor("order-trainer");
  const saved = await careerOf(second);

  await first.page.bringToFront();
  await first.press("box-1");
  await first.sees("Another running copy");
  assert.deepEqual(await careerOf(first), saved);
});

test("two tabs that continue one battle each keep their own turns", async () => {
  const first = await (await newTab()).open("#rules=original&seed=3");
  await first.press("order-done");
  await first.waitFor("order-trainer");
  const second = await (await profiles[0].newTab()).open();
  await second.press("title-continue", "order-defend");
  await until("a turn", async () => (await second.stored("saves/"))[0].turns.length === 1);
  await first.page.bringToFront();
  await first.press("order-trainer");
  await until("a second save", async () => (await first.stored("saves/")).length === 2);
  assert.deepEqual((await first.stored("saves/")).map((save) => save.turns[0][0]).sort(), ["defend", "trainer"]);
});

for (const [rules, ai] of [
  ["league", "master"],
  ["classic", "improved"],
]) {
  test(`a seed gives the same ${rules} battle as on the desktop`, async () => {
    desktop("simulate", "--rules", rules, "--a", ai, "--b", "random", "--battles", "1", "--seed", "7", "--save", rules);
    const text = readFileSync(join(scratch, rules, readdirSync(join(scratch, rules))[0]), "utf8");
    // It has too many digits for JSON.parse.
    const [, seed] = text.match(/"seed": (\d+)/);
    const tab = await (await newTab()).open(`#rules=${rules}&a=${ai}&b=random&seed=${seed}`);
    const here = await tab.until("the end", async () => (await tab.stored("exhibitions/"))[0]);
    const battleOf = ({ sides, turns, notes }) => ({ teams: sides.map((side) => side.team), turns, notes });
    assert.deepEqual(battleOf(here), battleOf(JSON.parse(text)));
    assert.deepEqual(tab.errors, []);
  });
}

test("a finger alone gives a name, plays a battle with a hint, and opens its review", async () => {
  const tab = await (await newTab({ hasTouch: true, isMobile: true, deviceScaleFactor: 1.25 })).open();
  assert.equal(await tab.page.evaluate(() => document.getElementById("game").width), 1200);
  await tab.press("title-play", "rules-original", "a-name");
  await tab.page.locator("#inputs :focus").waitFor();
  await tab.page.keyboard.insertText("Zoé");
  await until("the name", async () => (await tab.stored("settings.json"))[0].names?.[0] === "Zoé");
  await tab.press("fight", "order-done", "action-hint");
  await tab.sees("Hint: ");
  await tab.playToTheEnd();
  await tab.press("result-review");
  await tab.sees("Zoé");
  await tab.sees("%");
  assert.equal((await tab.stored("replays/"))[0].sides[0].name, "Zoé");
  assert.deepEqual(tab.errors, []);
});

test("links open a challenge and a run, and name what is wrong with them", async () => {
  const tab = await (await newTab()).open("#challenge=first-strike");
  await tab.press("debrief", "spoiler-go-on");
  await tab.until("the tally", async () => /\d of 1,?000/.test(await tab.words()));
  await tab.page.goto(`${site.address}#a=cmd:bot`);
  await tab.sees("cmd:bot");
  await tab.press("ok");
  await tab.page.goto(`${site.address}#run=${CODE}`);
  await tab.waitFor("box-1");
  assert.equal((await careerOf(tab)).run.code, CODE);
  assert.equal(tab.page.url(), site.address);
  assert.deepEqual(tab.errors, []);
});

test("blocked storage is marked, and a backup takes its Career to the desktop and another browser", async () => {
  const tab = await newTab({ settings: null, locale: "en" });
  await tab.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await tab.open(`#run=${CODE}`);
  await tab.sees("Not saved");
  await tab.waitFor("box-1");
  await tab.press("back", "title-settings");
  const download = tab.page.waitForEvent("download");
  await tab.press("backup-export");
  const backup = join(scratch, "backup.jsonl");
  await (await download).saveAs(backup);
  await tab.sees("Not saved");
  assert.deepEqual(tab.errors, []);
  assert.match(desktop("--lang", "en", "check", backup), /A backup of 3/);

  const other = await (await newTab()).open();
  await other.press("title-settings");
  await other.upload("backup-import", backup);
  await other.press("backup-add", "ok");
  assert.equal((await careerOf(other)).run.code, CODE);
});

test("full storage is marked until there is room again, and then nothing is missing", async () => {
  const tab = await (await newTab()).open();
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`other/${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.press("title-career");
  await tab.sees("no more room");
  await tab.sees("Not saved");
  await tab.page.evaluate(() => localStorage.removeItem("other/0"));
  await tab.until("the mark to go", async () => !(await tab.words()).includes("Not saved"));
  assert.ok((await careerOf(tab)).run);
});

test("a dropped replay plays on through a new size and a lost graphics context", async () => {
  const tab = await (await newTab({ settings: { ...QUICK, "watching-speed": 4 } })).open();
  await tab.drop("old.json", readFileSync(join(ROOT, "tests/fixtures/91d7184/replays/the-cast.json"), "utf8"));
  await tab.press("viewer-pause");
  await tab.page.setViewportSize({ width: 1024, height: 600 });
  await tab.page.waitForFunction(() => document.getElementById("game").width === 1024);
  await tab.page.evaluate(() => {
    window.loss = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loss.loseContext();
  });
  await tab.page.getByText("Waiting for them to come back").waitFor();
  await tab.page.evaluate(() => window.loss.restoreContext());
  await tab.shown();
  // A blank canvas, or one with only the cards, packs into far less than the hall does.
  await tab.until("the picture", async () => (await tab.page.screenshot()).length > 200_000);
  await tab.press("viewer-pause");
  await tab.sees("Turn | 9");
  assert.ok(await tab.page.locator("#curtain").isHidden());
});

test("a tab that is hidden in the middle of a battle plays on afterwards", async () => {
  const tab = await (await newTab()).open("#rules=original&b=master&seed=3");
  await tab.press("order-done", "order-trainer");
  await tab.hide();
  await tab.page.waitForTimeout(2000);
  await tab.show();
  await until("a turn", async () => (await tab.stored("saves/"))[0].turns.length === 1);
  await tab.press("order-defend");
  await until("another", async () => (await tab.stored("saves/"))[0].turns.length === 2);
  assert.deepEqual(tab.errors, []);
});

test("a browser without WebGL 2 is told so in its own language", async () => {
  const tab = await newTab({ locale: "fr" });
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(site.address);
  assert.match(await tab.page.locator("#message").innerText(), /a besoin de WebGL 2/);
});
