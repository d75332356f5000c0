// The few pieces of which the phone's own views are made.

import { icon } from "../page/icons.js";
import { make } from "../page/make.js";

export const note = (text) => make("p", { className: "note" }, text);
export const button = (text, onclick, className = "") => make("button", { type: "button", className, onclick }, text);

export function iconButton(name, ariaLabel, properties) {
  return make("button", { className: "quiet icon", ariaLabel, ...properties }, icon(name));
}

/** A line of a menu. */
export function entry({ icon: name, label, about }, onclick) {
  const words = make("span", { className: "grow" }, make("strong", {}, label), about && make("small", {}, about));
  return make("li", {}, make("button", { className: "entry", onclick }, icon(name), words));
}

/** One field and its button. `send` gives false to leave the text where it is. */
export function bar(label, action, send, properties = {}) {
  const input = make("input", { ariaLabel: label, placeholder: label, autocomplete: "off", enterKeyHint: "send", ...properties });
  const submit = make("button", { className: "primary" }, action);
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (text && (await busy(submit, () => send(text))) !== false && input.value.trim() === text) input.value = "";
  }
  return make("form", { className: "bar", onsubmit }, input, submit);
}

/** A control that is at work takes no second tap. */
export async function busy(control, work) {
  if (control.ariaBusy === "true") return false;
  control.ariaBusy = true;
  try {
    return await work();
  } finally {
    control.ariaBusy = false;
  }
}

/** Only if the data has changed: a button replaced between press and release loses the tap. */
export function redraw(element, data, draw) {
  const drawn = JSON.stringify(data);
  if (element.drawn === drawn) return;
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...[draw(data)].flat().filter(Boolean));
  element.drawn = drawn;
  element.hidden = !element.children.length;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
