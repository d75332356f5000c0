// A link that a card asks to open. The screen itself never goes there: a kiosk has no way back.

import { isKiosk } from "./look.js";
import { byId, write } from "./make.js";

const SHOWN_MS = 60_000;
const dialog = byId("link");
let closing;

/** `code` is the address as a QR code, or null if it is too long for one. */
export function showLink({ url, host, code }) {
  write("link-host", host);
  write("link-hint", code ? "Scan to open it on your phone." : url);
  byId("link-code").hidden = !code;
  if (code) {
    dialog.querySelector("svg").setAttribute("viewBox", `0 0 ${code.size} ${code.size}`);
    dialog.querySelector("path").setAttribute("d", code.path);
  }
  Object.assign(byId("link-tab"), { href: url, hidden: isKiosk() });
  if (!dialog.open) dialog.showModal();
  clearTimeout(closing);
  closing = setTimeout(closeLink, SHOWN_MS);
}

export function closeLink() {
  dialog.close();
}

byId("link-close").onclick = closeLink;
