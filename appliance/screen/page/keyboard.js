// The on-screen keyboard: one field at a time, with the keys that its type needs. A real keyboard works in it too.

import { icon } from "./icons.js";
import { make } from "./make.js";
import { PADS } from "./pads.js";

const FORGOTTEN_MS = 120_000;

export class Keyboard {
  element = make("section", { id: "keyboard", hidden: true, ariaLabel: "Keyboard" });
  #finish = () => {};
  #timer;

  constructor() {
    this.element.addEventListener("mousedown", (event) => event.target.matches("input") || event.preventDefault());
    for (const kind of ["click", "keydown"]) this.element.addEventListener(kind, () => this.#wait());
  }

  /**
   * `field` has `label`, `type`, `value` and `action`, and perhaps `placeholder`, `digits`, `options` and `today`.
   * Resolves with the `value`, and with `done` false if the keyboard was put away instead.
   */
  edit(field) {
    this.close();
    const { label, type, value, placeholder, action } = field;
    const pad = PADS[field.digits ? "digits" : type] ?? PADS.text;
    const input = make("input", { value: value ?? "", placeholder: placeholder ?? "", inputMode: "none", autocomplete: "off" });
    Object.assign(input, { type: type === "password" ? type : "text", spellcheck: false, hidden: Boolean(pad.picks) });
    const finish = (done) => this.#finish(done);
    input.onkeydown = ({ key }) => ["Enter", "Escape"].includes(key) && finish(key === "Enter");

    const keys = make("div", { className: "keys" });
    const show = (...rows) => keys.replaceChildren(...rows.map((row) => make("div", {}, ...row)));
    pad({ field, input, show, finish, action: action || "Done" });
    const away = make("button", { className: "quiet", ariaLabel: "Put the keyboard away", onclick: () => finish(false) }, icon("close"));
    this.element.replaceChildren(make("div", { className: "entry" }, make("label", {}, make("span", {}, label ?? ""), input), away), keys);
    Object.assign(this.element, { hidden: false }).dataset.pad = pad.name;
    input.focus({ preventScroll: true });
    input.setSelectionRange(type === "number" ? 0 : input.value.length, input.value.length);
    this.#wait();

    return new Promise((resolve) => {
      this.#finish = (done) => {
        this.#finish = () => {};
        clearTimeout(this.#timer);
        this.element.hidden = true;
        this.element.replaceChildren(); // it may have held a secret
        resolve({ value: input.value, done });
      };
    });
  }

  close() {
    this.#finish(false);
  }

  #wait() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), FORGOTTEN_MS);
  }
}
