// The page round the game: its curtain, address, clipboard and full screen.

let waker = () => {};
let isStirred = false;
let hasCrashed = false;
let hasUnsaved = false;
let wantsFullScreen = false;
let hasLeftFullScreen = false;
let roomFragment = "";

export const canvas = () => document.getElementById("game");

export function watchPage() {
  addEventListener("hashchange", wake);
  addEventListener("keydown", leaveShortcutsToBrowser, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved) event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    hasLeftFullScreen = !document.fullscreenElement;
    wake();
  });
}

/** The canvas would otherwise swallow them. */
function leaveShortcutsToBrowser(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || ["F5", "F6", "F12"].includes(event.key);
  if (isShortcut) event.stopPropagation();
}

export function setWaker(wakeGame) {
  waker = wakeGame;
}

/** An idle game draws no frames, so it must be told when there is news. */
export function wake() {
  isStirred = true;
  if (!hasCrashed) waker();
}

export function takeStirred() {
  const was = isStirred;
  isStirred = false;
  return was;
}

export function showGame() {
  if (hasCrashed) return;
  window.showCurtain(null);
  canvas().focus();
}

export function crash(cause) {
  console.error(cause);
  hasCrashed = true;
  hasUnsaved = false;
  // In a worker, the page hears of it as an error.
  globalThis.showCurtain?.("crashed", { canReload: true });
}

export function setState(language, isUnsaved) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  hasUnsaved = isUnsaved;
}

/** Returns whether it is still wanted: the browser has its own way out, and may refuse. */
export function exchangeFullScreen(isWanted) {
  const wasWanted = wantsFullScreen;
  wantsFullScreen = isWanted && document.fullscreenEnabled === true && !hasLeftFullScreen;
  hasLeftFullScreen = false;
  if (wantsFullScreen && !wasWanted) {
    document.documentElement.requestFullscreen().catch(() => (hasLeftFullScreen = true));
  } else if (!wantsFullScreen && wasWanted && document.fullscreenElement) {
    document.exitFullscreen();
  }
  return wantsFullScreen;
}

export function address() {
  return location.origin + location.pathname;
}

export function hasLink() {
  return location.hash !== "" && location.hash !== roomFragment;
}

/** A link that is waiting to be followed keeps its place in the address. */
export function showRoom(code) {
  const fragment = code ? `#room=${code}` : "";
  if (hasLink()) return;
  roomFragment = fragment;
  if (location.hash !== fragment) history.replaceState(null, "", location.pathname + location.search + fragment);
}

export function goTo(link) {
  location.assign(link);
}

/** What follows the `#`. It leaves the address, so that a reload doesn't ask for it again. */
export function takeLink() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

/** The newer clipboard is only for HTTPS. */
export function copy(text) {
  const source = document.createElement("textarea");
  source.className = "unseen";
  source.readOnly = true;
  source.value = text;
  document.body.append(source);
  // Moving the focus calls the game, which is still in its frame.
  queueMicrotask(() => {
    source.select();
    document.execCommand("copy");
    source.remove();
    canvas().focus();
  });
}
