// What was heard and said, the open question, and the standing alerts. All of it is only ever text.

import { byId, make, replace, write } from "./make.js";

const FITS = ["roomy", "snug", "tight", "crowded", "cleared", "packed"];
const ALWAYS = 4;
const NEVER_MIND = { label: "never mind", call: { tool: "drop_question", arguments: {} }, look: "quiet" };
const CLOSE_QUESTION = { tool: "note_exchange", arguments: { speech: "Okay.", closes_question: true } };

/** Each thing is shown once: a reply's question has a place of its own, and so has an alert with a button. */
export function drawTalk({ heard, said, question, alerts, undoable }, { tap, answer }) {
  let statement = question && said.endsWith(question.prompt) ? said.slice(0, -question.prompt.length) : said;
  const standing = alerts.filter((alert) => alert.acknowledge || !said.includes(alert.statement));
  for (const alert of standing) statement = statement.replace(alert.statement, "");
  write("heard", heard);
  write("said", statement.trim());
  byId("undo").hidden = !undoable || Boolean(question);

  write("prompt", question?.prompt ?? "");
  byId("question").hidden = !question;
  const options = question ? question.options.filter(({ unlisted }) => !unlisted) : [];
  const { blank } = question ?? {};
  if (blank) options.push({ label: blank.reader.endsWith("pin") ? "enter the PIN" : "type it", blank, look: options.length ? "" : "primary" });
  if (question && !options.some(({ label }) => label === "no")) options.push(NEVER_MIND);
  replace("options", options, ({ label, call, look, blank }) => {
    return button(label, look ?? (label === "yes" ? "primary" : ""), () => (blank ? answer(blank) : tap(call ?? CLOSE_QUESTION)));
  });

  byId("alerts").hidden = !standing.length;
  replace("alerts", standing, (alert) => {
    const item = make("li", { className: alert.urgency === ALWAYS ? "urgent" : "" });
    item.append(make("p", { textContent: alert.statement }));
    if (alert.acknowledge) item.append(button(alert.rings ? "stop" : "done", "primary", () => tap(alert.acknowledge)));
    return item;
  });
}

/** Use the largest type at which all of it shows. What does not fit at the smallest scrolls. */
export function fitTalk() {
  const parts = ["talk", "words", "prompt", "options", "alerts"].map(byId);
  for (const fit of FITS) {
    byId("talk").dataset.fit = fit;
    if (parts.every((part) => part.scrollHeight <= part.clientHeight + 1)) return;
  }
}

function button(label, look, onclick) {
  return make("button", { textContent: label, className: `sentence ${look}`, onclick });
}
