// All that an unpaired browser is shown.

import { byId, write } from "../page/make.js";
import { pair } from "./line.js";
import { busy } from "./parts.js";

const HOW = {
  scanned: "It will be able to see and change everything in Trivet.",
  typed: "Say “pair my phone” in the kitchen, or tap Phones in the screen's menu. Then scan the code, or enter it here.",
};

/** The code comes after the #, which a browser sends to nobody, and does not stay in the history. */
export function takeScannedCode() {
  const code = location.hash.match(/^#pair=(\w+)$/)?.[1];
  if (location.hash) history.replaceState(null, "", "/phone/");
  return code;
}

export function offerPairing(scanned, onPaired) {
  const form = byId("pairing-form");
  const { code, phone } = form.elements;
  const askFor = () => {
    write("pairing-how", scanned ? HOW.scanned : HOW.typed);
    byId("pairing-code").hidden = code.disabled = Boolean(scanned);
  };
  askFor();
  phone.value ||= navigator.userAgent.match(/iPhone|iPad/)?.[0] ?? (/Android/.test(navigator.userAgent) ? "Android phone" : "Browser");
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      if ((await busy(form.querySelector("button"), () => pair(scanned ?? code.value, phone.value))) !== false) onPaired();
    } catch (error) {
      write("pairing-trouble", error.message);
      if (error.constructor === Error) scanned = null; // it was refused, not lost on the way
      askFor();
    }
  };
  byId("pairing").hidden = false;
}
