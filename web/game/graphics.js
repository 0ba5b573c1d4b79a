// The canvas's pixels, and its WebGL context, which the browser may take away and give back.

import { canvas, showGame, wake } from "./page.js";

let isLost = false;
let isLossKnown = false;
let isRestored = false;

export function watchGraphics() {
  canvas().addEventListener("webglcontextlost", (event) => {
    // This asks to have it back.
    event.preventDefault();
    isLost = true;
    window.showCurtain("graphics-lost", { canReload: true });
    wake();
  });
  canvas().addEventListener("webglcontextrestored", () => {
    isRestored = true;
    showGame();
    wake();
  });
}

/**
 * When Chromium imitates a tablet, it reports that tablet's pixel ratio but this screen's pixels, and presses would
 * land in the wrong place. Without that report, winit works the pixels out from the ratio, as it does in Safari.
 */
export async function checkPixelRatio() {
  const [entry] = await new Promise((resolve) => {
    new ResizeObserver(resolve).observe(canvas().parentElement);
  });
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

export function hasContext() {
  return !canvas().getContext("webgl2").isContextLost();
}

/** A frame may come between the loss and its event. */
export function takeLoss() {
  const isNews = !isLossKnown && (isLost || !hasContext());
  isLossKnown ||= isNews;
  return isNews;
}

export function takeRestored() {
  const was = isRestored;
  isLost = isLossKnown = isRestored = false;
  return was;
}
