// The cards that are up: one on the stage, and the rest pinned below it. A card keeps its frame while it stays up.

import { CardFrame } from "./host.js";

export class Deck {
  #places;
  #host;
  #held = new Map();
  #context = {
    availableDisplayModes: ["inline", "pip", "fullscreen"],
    locale: navigator.language,
    platform: "web",
    deviceCapabilities: { touch: navigator.maxTouchPoints > 0 },
    "trivet/live": true,
  };

  /** `places` has an element for each display mode; `host` has `sandbox`, `server`, `onTrouble`, `openLink` and `edit`. */
  constructor(places, host) {
    [this.#places, this.#host] = [places, host];
  }

  show({ card, pinned }, mode = "inline") {
    const cards = card ? [...pinned, card] : pinned;
    for (const [uri, { frame }] of this.#held) {
      if (cards.some((each) => each.uri === uri)) continue;
      this.#held.delete(uri);
      frame.element.hidden = true;
      frame.close();
    }
    for (const each of cards) this.#put(each, each === card ? mode : "pip");
  }

  adapt(context) {
    Object.assign(this.#context, context);
    for (const { frame } of this.#held.values()) frame.adapt(context);
  }

  #put({ uri, call, result }, displayMode) {
    const held = this.#held.get(uri) ?? this.#open(uri, displayMode);
    const [place, { element }] = [this.#places[displayMode], held.frame];
    if (element.parentNode !== place) {
      if (element.isConnected && place.moveBefore) place.moveBefore(element, null); // append would reload it
      else place.append(element);
      place.scrollTop = 0;
    }
    held.frame.adapt({ displayMode });
    // The same data again would set a countdown back to where it was.
    const data = JSON.stringify(result);
    if (data === held.data) return;
    held.data = data;
    const content = [{ type: "text", text: result.speech }];
    held.frame.show(call.arguments, { content, structuredContent: result, isError: result.status === "error" });
  }

  #open(uri, displayMode) {
    const { onTrouble, ...host } = this.#host;
    const frame = new CardFrame({ ...host, uri, context: { ...this.#context, displayMode } });
    frame.element.addEventListener("failed", ({ detail }) => onTrouble(`A card could not be shown: ${detail}`));
    // The shortest comes first, so that a tall pinned card cannot push the timers out of sight.
    frame.element.addEventListener("sized", ({ detail }) => (frame.element.style.order = Math.round(detail)));
    return this.#held.set(uri, { frame }).get(uri);
  }
}
