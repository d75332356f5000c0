// The PIN pad. Its digits go straight to the tool that asked, and never through the conversation.

export const isPin = (blank) => ["pin", "new_pin"].includes(blank?.reader);

export class PinPad {
  #keyboard;
  #call;
  #asked = null;

  /** `call(tool, arguments)` resolves with the tool's result. */
  constructor(keyboard, call) {
    [this.#keyboard, this.#call] = [keyboard, call];
  }

  /** The pad comes up with its question, and goes with it. */
  follow(blank) {
    const asked = isPin(blank) ? JSON.stringify(blank) : null;
    if (asked && asked !== this.#asked) this.open(blank);
    else if (this.#asked && !asked) this.#keyboard.close();
    this.#asked = asked;
  }

  async open(blank, label = blank.reader === "pin" ? "PIN" : "New PIN") {
    const pin = await this.#read(label);
    const again = pin && blank.reader === "new_pin" ? await this.#read("Once more") : pin;
    if (!again) return;
    if (again !== pin) return this.open(blank, "They differ. New PIN");
    const result = await this.#call(blank.call.tool, { ...blank.call.arguments, [blank.argument]: pin });
    if (result?.structuredContent.wrong_pin && result.structuredContent.question) this.open(blank);
  }

  async #read(label) {
    const { value, done } = await this.#keyboard.edit({ label, type: "password", digits: true, action: "Enter" });
    return done && value;
  }
}
