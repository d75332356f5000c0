// One of the features' cards, kept up to date. They are the very cards that the kitchen screen shows.

import { Deck } from "../page/deck.js";
import { make } from "../page/make.js";
import { call, glance, readCard } from "./line.js";
import { note } from "./parts.js";
import { show, tell } from "./replies.js";
import { follow } from "./route.js";

export class Stage {
  element = make("section", { className: "stage" });
  #words = Object.assign(note(""), { hidden: true });
  #deck;
  #step;
  #result;
  #stays;
  #turn = 0;

  /** `step` is the reading call to show, or `result` a reply with none. One that `stays` leads to no other card. */
  constructor({ step, result, stays = false }) {
    [this.#step, this.#result, this.#stays] = [step, result, stays];
    this.element.append(this.#words);
    this.#deck = new Deck(
      { inline: this.element, pip: this.element },
      {
        sandbox: "/phone/sandbox",
        server: (method, params) => (method === "tools/call" ? this.#call(params) : readCard(params.uri)),
        openLink: (url) => open(url, "_blank", "noopener,noreferrer"),
        onTrouble: (message) => tell(message, "danger"),
      },
    );
    this.#deck.adapt({
      platform: "mobile",
      timeZone: localStorage.zone,
      styles: { variables: { "--font-text-md-size": getComputedStyle(document.documentElement).fontSize } },
      "trivet/files": true,
    });
  }

  async refresh(step = this.#step) {
    const turn = ++this.#turn;
    this.#step = step;
    const result = step ? await glance(step) : this.#result;
    if (turn === this.#turn) this.#draw(result);
  }

  close() {
    this.#turn++;
    this.#deck.show({ pinned: [] });
  }

  #draw(result) {
    this.#result = result;
    Object.assign(this.#words, { textContent: result.speech, hidden: Boolean(result.card) });
    this.#deck.show({ card: result.card && { uri: result.card, call: this.#step ?? { arguments: {} }, result }, pinned: [] });
  }

  async #call({ name, arguments: given }) {
    if (Object.values(given ?? {}).some((value) => value instanceof File)) tell("Sending the file. Keep this page open.");
    const result = await call({ tool: name, arguments: given });
    const [isOwn, isRead] = [result.card === this.#result.card, result.view?.tool === name];
    // Browsing needs no words, but a verdict such as `check_food`'s is nowhere else. The card shows errors itself.
    const isBrowsing = isRead && result.status === "ok" && /^(get|find)_/.test(name);
    if (result.status !== "error" && !isBrowsing) show(result);
    if (isOwn && result.status === "ok" && (isRead || !this.#stays)) {
      this.#turn++;
      this.#step = result.view;
      this.#draw(result);
    } else if (!isOwn && (isRead || !this.#stays)) {
      follow(result);
    } else if (isOwn) {
      this.#draw(result);
      setTimeout(() => this.refresh().catch(() => {})); // back to its own view, once the card has had this answer
    }
    const content = [{ type: "text", text: result.speech }];
    return { content, structuredContent: result, isError: result.status === "error" };
  }
}

export function cardView({ title, ...shown }) {
  const stage = new Stage(shown);
  return { title: title ?? "", parts: [stage.element], refresh: () => stage.refresh(), close: () => stage.close() };
}
