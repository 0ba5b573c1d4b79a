// Needs what game.test.js needs. The site comes from `freefight serve`, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { HOST, openSite, SITE } from "./harness.js";

const scratch = mkdtempSync(join(tmpdir(), "jumble-jab-"));
const children = [];

function run(...words) {
  const options = {
    cwd: scratch,
    env: { ...process.env, FREEFIGHT_HOME: scratch },
    stdio: ["ignore", "pipe", "ignore"],
  };
  const child = spawn(process.env.FREEFIGHT, words, options);
  children.push(child);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, nextLine: async () => (await lines.next()).value };
}

async function serve(port) {
  const server = run("serve", "--listen", `127.0.0.1:${port}`, "--web", SITE, "--host", HOST);
  return { ...server, port: new URL((await server.nextLine()).split(" ")[0]).port };
}

let server = await serve(0);
const site = await openSite({ port: server.port });

after(async () => {
  await site.close();
  children.forEach((child) => child.kill("SIGKILL"));
  rmSync(scratch, { recursive: true, maxRetries: 3 });
});

test("a link leads to a battle that outlives a killed server and a reload", async () => {
  const name = "<b>Bot</b>";
  const bot = run("join", `127.0.0.1:${server.port}`, "--a", "simple", "--name", name, "--json");
  const { hash } = new URL(JSON.parse(await bot.nextLine()).link);
  const profile = await site.newProfile();
  const tab = await (await profile.newTab()).open(hash);
  await tab.press("join-play", "order-done", "order-defend");
  await tab.sees(name);
  await tab.waitFor("order-trainer");

  server.child.kill("SIGKILL");
  await once(server.child, "exit");
  await tab.sees("Trying again");
  await tab.press("order-defend");
  server = await serve(server.port);
  await tab.waitFor("order-trainer");
  await tab.reload();
  await tab.playToTheEnd();

  const [replay] = await tab.stored("replays/");
  assert.deepEqual(
    replay.turns.slice(0, 3).map((turn) => turn[1]),
    ["defend", "defend", "trainer"],
  );
  assert.equal(JSON.parse(await bot.nextLine()).battle.turns, replay.turns.length);
  assert.deepEqual(
    tab.errors.filter((error) => !error.includes("WebSocket connection")),
    [],
  );
  await profile.context.close();
});

test("a page hosts, keeps its seat while hidden, and lets a second tab in as someone else", async () => {
  const profile = await site.newProfile();
  const host = await (await profile.newTab()).open();
  await host.press("title-two-players", "place-host", "host-open");
  await host.waitFor("link-copy");
  const { hash } = new URL(host.page.url());
  await host.hide();

  const guest = await (await profile.newTab()).open(hash);
  await guest.press("room-as-another");
  await guest.sees("to come back");
  await host.show();
  await guest.press("order-done");
  await host.press("order-done");
  await host.waitFor("order-trainer");
  assert.deepEqual([...host.errors, ...guest.errors], []);
  await profile.context.close();
});
