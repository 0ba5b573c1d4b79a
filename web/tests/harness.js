// Serves target/web on loopback, and plays it in Chromium. Widgets are found as a screen reader finds them, and
// pressed with the real mouse or a finger.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.FREEFIGHT_SITE ?? join(ROOT, "target/web");
const FOLDER = "/some/folder/";
/** The browser is told that this is loopback, but treats it as a classroom's address: not a secure context. */
export const HOST = "classroom.test";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE = 1000 * (process.env.FREEFIGHT_PATIENCE ?? 180);
export const QUICK = { language: "en", speed: 0, "watching-speed": 0, "tutorial-done": true, "reduced-motion": true };

export async function until(what, found) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const result = await found();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function serve(request, response) {
  const path = new URL(request.url, "http://host").pathname;
  const file = path === FOLDER ? "index.html" : path.slice(FOLDER.length);
  const body = path.startsWith(FOLDER) && (await readFile(join(SITE, file)).catch(() => null));
  if (!body) return response.writeHead(404).end();
  const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Content-Length": body.length };
  response.writeHead(200, headers).end(body);
}

/** From a subfolder of a plain web server, or else from the game's own server on `port`. */
export async function openSite({ port } = {}) {
  const server = port ? null : createServer(serve).listen(0, "127.0.0.1");
  if (server) await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
    ],
  });
  const address = server ? `http://${HOST}:${server.address().port}${FOLDER}` : `http://${HOST}:${port}/`;
  return {
    address,
    /** A browser profile of its own, whose storage starts with `settings`. */
    async newProfile({ settings = QUICK, ...options } = {}) {
      const text = JSON.stringify({ format: "freefight-settings", version: 1, ...settings });
      const localStorage = [
        { name: "jumble-jab/settings.json", value: `0 ${deflateRawSync(text).toString("latin1")}` },
      ];
      const storageState = {
        cookies: [],
        origins: settings ? [{ origin: new URL(address).origin, localStorage }] : [],
      };
      const context = await browser.newContext({ viewport: { width: 960, height: 540 }, storageState, ...options });
      context.setDefaultTimeout(PATIENCE);
      return { context, newTab: async () => new Tab(await context.newPage(), address, options.hasTouch) };
    },
    async close() {
      await browser.close();
      server?.close();
    },
  };
}

function setHidden(isHidden) {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: isHidden ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

class Tab {
  errors = [];

  constructor(page, address, hasTouch) {
    Object.assign(this, { page, address, hasTouch });
    // Bevy logs its errors as ordinary messages.
    const isError = (message) => message.type() === "error" || message.text().includes("%cERROR");
    page.on("console", (message) => isError(message) && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(address).origin)
      )
        this.errors.push(request.url());
    });
  }

  async open(link = "") {
    await this.page.goto(this.address + link);
    return this.listen();
  }

  async reload() {
    await this.page.reload();
    return this.listen();
  }

  /** Every tab of a driven browser counts as visible, so this stands in for going to another. */
  async hide() {
    await this.page.evaluate(setHidden, true);
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  }

  async show() {
    await this.devtools.send("Page.setWebLifecycleState", { state: "active" });
    await this.page.evaluate(setHidden, false);
  }

  async shown() {
    await this.until("the game", () => this.page.locator("#curtain").isHidden());
  }

  async listen() {
    await this.shown();
    await this.page.locator("#listen").press("Enter");
    await this.until("the widgets", async () => (await this.widgets()).length > 0);
    return this;
  }

  async until(what, found) {
    const failEarly = async () => {
      assert.ok(!this.errors.some((error) => /panicked|RuntimeError/.test(error)), this.errors.join("\n"));
      return found();
    };
    return until(what, failEarly).catch(async (error) => {
      throw new Error(`${error.message}\n${this.errors.join("\n")}\nThe screen says: ${await this.words()}`);
    });
  }

  widgets() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("#widgets > *")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const isReady = element.ariaDisabled !== "true" && element.ariaBusy !== "true";
        const words = `${element.textContent} ${element.ariaDescription ?? ""}`.trim();
        return { name: element.dataset.name, words, isReady, x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  async words() {
    return (await this.widgets()).map((widget) => widget.words).join(" | ");
  }

  sees(text) {
    return this.until(text, async () => (await this.words()).includes(text));
  }

  /** The first of `names`, each a name or a pattern, that can be pressed now. */
  async find(...names) {
    const ready = (await this.widgets()).filter((widget) => widget.isReady && widget.name);
    const named = (name) => ready.find((widget) => (name.test ? name.test(widget.name) : widget.name === name));
    return names.map(named).find(Boolean);
  }

  waitFor(...names) {
    return this.until(names.join(" or "), () => this.find(...names));
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  async pressAt({ x, y }) {
    if (this.hasTouch) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(1);
      await this.page.mouse.click(x, y);
    }
    await this.frames(3);
  }

  async press(...names) {
    for (const name of names) {
      await this.waitFor(name);
      // A new screen takes a few frames to settle.
      await this.frames(3);
      await this.pressAt(await this.waitFor(name));
    }
  }

  /** Plays the first card there is until the result shows. */
  async playToTheEnd(eachTurn = () => {}) {
    const cards = ["hand-over-ready", "lock-in", "order-done", "order-trainer", /^move-\d$/, /^switch-\d$/];
    for (let turn = 0; ; turn++) {
      const widget = await this.waitFor("result-review", ...cards);
      if (widget.name === "result-review") return;
      await eachTurn(turn);
      await this.pressAt(widget);
    }
  }

  /** The stored files whose paths start so, parsed. */
  async stored(start) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const content = (value) => inflateRawSync(Buffer.from(value.slice(value.indexOf(" ") + 1), "latin1"));
    return entries
      .filter(([key]) => key.startsWith(`jumble-jab/${start}`))
      .map(([, value]) => JSON.parse(content(value)));
  }

  /** Presses `name`, and gives its dialog a file. */
  async upload(name, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(name);
    await (await chooser).setFiles(file);
  }

  async drop(name, text) {
    await this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.getElementById("game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }
}
