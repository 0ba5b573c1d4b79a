// An unseen element for each of the game's widgets. They cost time on every frame, so they have to be asked for.

import { placeElement } from "./inputs.js";
import { canvas, wake } from "./page.js";

const ROLES = { Button: "button", Slider: "slider", Status: "status", TextInput: "textbox" };

let listening = false;
let pressed;
let shown = "";
let elements = new Map();

export function offerScreenReader() {
  const button = document.getElementById("listen");
  button.hidden = false;
  button.onclick = () => {
    listening = true;
    button.hidden = true;
    canvas().focus();
    wake();
  };
}

export function isListening() {
  return listening;
}

export function takePressed() {
  const id = pressed;
  pressed = undefined;
  return id;
}

export function showWidgets(json, scale) {
  if (shown === json + scale) return;
  shown = json + scale;
  const widgets = JSON.parse(json);
  const before = elements;
  elements = new Map(widgets.map(({ id }) => [id, before.get(id) ?? newElement(id)]));
  for (const [id, element] of before) {
    if (!elements.has(id)) element.remove();
  }
  const parent = document.getElementById("widgets");
  widgets.forEach((widget, place) => {
    const element = elements.get(widget.id);
    describe(element, widget, scale);
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
  });
  const focused = widgets.find((widget) => widget.focused);
  canvas().setAttribute("aria-activedescendant", focused ? elements.get(focused.id).id : "");
}

function newElement(id) {
  const element = document.createElement("div");
  element.id = `widget-${id}`;
  element.onclick = () => {
    pressed = BigInt(id);
    wake();
  };
  return element;
}

function describe(element, widget, scale) {
  if (element.textContent !== (widget.label ?? "")) element.textContent = widget.label;
  if (widget.name) element.dataset.name = widget.name;
  if (widget.box) placeElement(element, widget.box, scale);
  element.role = ROLES[widget.role] ?? null;
  element.ariaDescription = widget.description;
  element.ariaValueNow = widget.number;
  element.ariaDisabled = widget.disabled;
  element.ariaBusy = widget.busy;
  element.ariaPressed = widget.pressed || null;
}
