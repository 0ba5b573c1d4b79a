// The real inputs that lie over the game's text boxes. They can't be seen until they have the focus.

import { canvas, wake } from "./page.js";

const inputs = new Map();

class Input {
  isUsed = true;
  #isEdited = false;
  #wasPointedAt = false;

  constructor(isMultiline, label, longest) {
    this.element = document.createElement(isMultiline ? "textarea" : "input");
    Object.assign(this.element, { ariaLabel: label, placeholder: label, autocomplete: "off", spellcheck: false });
    this.element.setAttribute("autocorrect", "off");
    if (longest < 2 ** 30) this.element.maxLength = longest;
    this.element.addEventListener("input", () => {
      this.#isEdited = true;
      wake();
    });
    this.element.addEventListener("focus", () => {
      this.#wasPointedAt = true;
      wake();
    });
    const gameKeys = isMultiline ? ["Tab", "Escape"] : ["Tab", "Escape", "Enter", "ArrowUp", "ArrowDown"];
    for (const type of ["keydown", "keyup"]) {
      this.element.addEventListener(type, (event) => passOn(event, gameKeys));
    }
    document.getElementById("inputs").append(this.element);
  }

  place(left, top, width, height, scale) {
    placeElement(this.element, [left, top, width, height], scale);
    // Safari would zoom in on anything smaller.
    this.element.style.fontSize = `${16 * Math.max(scale, 1)}px`;
  }

  /** Returns what has been typed, or else shows the game's text. */
  exchangeText(text) {
    if (!this.#isEdited && this.element.value !== text) this.element.value = text;
    this.#isEdited = false;
    return this.element.value;
  }

  /** Returns whether the user has just given it the focus, or else follows the game's. */
  exchangeFocus(hasFocus) {
    const isActive = document.activeElement === this.element;
    const isNews = this.#wasPointedAt && isActive;
    this.#wasPointedAt = false;
    if (!isNews && hasFocus !== isActive && hasFocus !== this.hadFocus) moveFocus(hasFocus ? this.element : canvas());
    this.hadFocus = hasFocus || isNews;
    return isNews;
  }
}

/** Moving the focus calls the game, so it waits until the frame is over. */
function moveFocus(element) {
  queueMicrotask(() => element.focus({ preventScroll: true }));
}

function passOn(event, gameKeys) {
  event.stopPropagation();
  if (!gameKeys.includes(event.key) || event.isComposing) return;
  event.preventDefault();
  canvas().focus({ preventScroll: true });
  // A tablet's keyboard gives no code.
  const key = { key: event.key, code: event.code || event.key, shiftKey: event.shiftKey };
  if (event.type !== "keydown") return;
  requestAnimationFrame(() => {
    for (const type of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(type, key));
  });
}

export function placeElement(element, box, scale) {
  const [left, top, width, height] = box.map((length) => `${length * scale}px`);
  Object.assign(element.style, { left, top, width, height });
}

export function inputFor(id, isMultiline, label, longest) {
  if (!inputs.has(id)) inputs.set(id, new Input(isMultiline, label, longest));
  inputs.get(id).isUsed = true;
  return inputs.get(id);
}

export function removeUnusedInputs() {
  for (const [id, input] of inputs) {
    if (!input.isUsed) {
      if (document.activeElement === input.element) moveFocus(canvas());
      input.element.remove();
      inputs.delete(id);
    }
    input.isUsed = false;
  }
}
