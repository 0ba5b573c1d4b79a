// Downloads the game, showing how far it has got, and starts it.

import { watchDrops, recallSprites } from "./files.js";
import init from "./freefight.js";
import { checkPixelRatio, watchGraphics } from "./graphics.js";
import { shareProgram } from "./jobs.js";
import { crash, watchPage } from "./page.js";
import { offerScreenReader } from "./screen-reader.js";
import { watchForSound } from "./sound.js";

export async function load() {
  const [program] = await Promise.all([download(), recallSprites(), checkPixelRatio()]);
  window.showCurtain("starting");
  shareProgram(program);
  watchPage();
  watchGraphics();
  watchDrops();
  watchForSound();
  offerScreenReader();
  await init({ module_or_path: program }).catch(crash);
}

async function download() {
  const response = await fetch(new URL("freefight.bin", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const bytes = response.body
    .pipeThrough(showingProgress(Number(response.headers.get("Content-Length"))))
    .pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

function showingProgress(size) {
  let received = 0;
  return new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (size > 0) document.getElementById("progress").value = received / size;
      output.enqueue(chunk);
    },
  });
}
