// Uploads, drops and downloads. The game reads an upload by the path that it is given here.

import { wake } from "./page.js";

// One byte past the game's largest limit is enough for it to refuse a file.
const MOST_BYTES = 64 * 2 ** 20 + 1;
const MOST_SPRITE_BYTES = 16 * 2 ** 20 + 1;

let upload = null;
/** The sprite pack's files, by path. It is kept in IndexedDB, which has room for pictures. */
let sprites = new Map();
let dialogs = 0;
let chosen = null;
let dropped;

export function readUpload(path) {
  return upload?.path === path ? upload.bytes : sprites.get(path);
}

async function read(file, most) {
  return new Uint8Array(await file.slice(0, most).arrayBuffer());
}

/** One that can't be read, such as a folder, is then not found. */
async function keepFile([file]) {
  upload = { path: file.name, bytes: await read(file, MOST_BYTES).catch(() => undefined) };
  return file.name;
}

async function keepSprites(files) {
  const folder = `${Date.now()}/sprites`;
  const entry = async (file) => [`${folder}/${file.name}`, await read(file, MOST_SPRITE_BYTES)];
  sprites = new Map(await Promise.all(files.map(entry)));
  await useDatabase("readwrite", (store) => store.put(sprites, "sprites"));
  return folder;
}

export async function recallSprites() {
  sprites = (await useDatabase("readonly", (store) => store.get("sprites"))) ?? sprites;
}

/** Gives nothing if storage is blocked. */
async function useDatabase(mode, use) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  try {
    const opening = indexedDB.open("jumble-jab");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const database = await done(opening);
    return await done(use(database.transaction("files", mode).objectStore("files")));
  } catch {
    return undefined;
  }
}

function choose(options, keep) {
  const dialog = ++dialogs;
  const input = Object.assign(document.getElementById("chooser"), { value: "" }, options);
  input.onchange = async () => {
    if (input.files.length === 0) return;
    chosen = { dialog, path: await keep([...input.files]) };
    wake();
  };
  input.click();
  return dialog;
}

export function chooseFile() {
  return choose({ multiple: false, accept: "" }, keepFile);
}

export function chooseSprites() {
  return choose({ multiple: true, accept: "image/png" }, keepSprites);
}

export function takeChosen(dialog) {
  return chosen?.dialog === dialog ? chosen.path : undefined;
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    dropped = await keepFile(event.dataTransfer.files);
    wake();
  });
}

export function takeDropped() {
  const path = dropped;
  dropped = undefined;
  return path;
}

export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
