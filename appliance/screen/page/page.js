// The kitchen screen: it mirrors the board, and sends back typing and taps.

import { Deck } from "./deck.js";
import { Keyboard } from "./keyboard.js";
import { Line } from "./line.js";
import { closeLink, showLink } from "./links.js";
import { byId, drawTalk, fitTalk, write } from "./talk.js";

const NIGHT = { from: 21, until: 6 };
const TROUBLE_MS = 8000;
const VOICE_WORDS = {
  away: "Reconnecting…",
  starting: "Starting…",
  off: "Sound is off",
  no_microphone: "No microphone",
  muted: "Microphone off",
  listening: "Listening…",
  thinking: "Thinking…",
  speaking: "Speaking",
};

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let board = null;
let isAway = false;
let isTapping = false;
let ownTrouble = "";
let troubleTimer;

const line = new Line(root.dataset.token, {
  onBoard(latest) {
    if (latest.said !== board?.said) closeLink(); // it must not cover a timer that rings
    [board, isAway] = [latest, false];
    draw();
  },
  onAway() {
    isAway = true;
    drawVoice();
  },
});
const keyboard = new Keyboard();
document.body.append(keyboard.element);
const deck = new Deck(
  { inline: byId("stage"), pip: byId("pinned") },
  {
    sandbox: root.dataset.sandbox,
    server: (method, params) => line.request(method, params),
    openLink: async (url) => showLink(await line.request("trivet/link", { url })),
    edit: (field) => keyboard.edit({ ...field, today: new Date().toLocaleDateString("sv") }),
    onTrouble: complain,
  },
);
deck.adapt({ "trivet/keyboard": navigator.maxTouchPoints > 0 });

function draw() {
  drawClock();
  drawVoice();
  drawTalk(board, tap);
  write("trouble", ownTrouble || board.trouble);
  deck.adapt({ "trivet/asking": Boolean(board.question) });
  deck.show(board);
  document.body.classList.toggle("with-cards", Boolean(board.card || board.pinned.length));
  fitTalk();
}

function drawClock() {
  if (!board) return;
  const [now, timeZone] = [new Date(Date.now() + 1000 * board.clock_shift_seconds), board.zone];
  const parts = new Intl.DateTimeFormat(undefined, { timeZone, timeStyle: "short" }).formatToParts(now);
  const isHalf = (part) => part.type === "dayPeriod";
  write("time", parts.filter((part) => !isHalf(part)).map((part) => part.value).join("").trim());
  write("half", parts.find(isHalf)?.value.toLowerCase() ?? "");
  write("date", now.toLocaleDateString(undefined, { timeZone, weekday: "long", month: "long", day: "numeric" }));

  const hour = Number(now.toLocaleString("en", { timeZone, hour: "numeric", hourCycle: "h23" }));
  const theme = prefersDark.matches || hour >= NIGHT.from || hour < NIGHT.until ? "dark" : "light";
  root.dataset.theme = theme;
  deck.adapt({ theme, timeZone, styles: { variables: { "--font-text-md-size": getComputedStyle(root).fontSize } } });
}

function drawVoice() {
  const voice = isAway ? "away" : board.voice;
  document.body.dataset.voice = voice;
  write("ear", VOICE_WORDS[voice] ?? `Say “${board.wake_word}”`);
  byId("mute").ariaChecked = Boolean(board?.muted);
  write("mute", board?.muted ? "Muted" : "Mute");
  byId("mute").disabled = isAway;
  byId("wake").disabled = isAway || board.muted || !board.microphone;
}

function complain(message) {
  ownTrouble = message;
  write("trouble", ownTrouble || (board?.trouble ?? ""));
  fitTalk();
  clearTimeout(troubleTimer);
  if (message) troubleTimer = setTimeout(() => complain(""), TROUBLE_MS);
}

/** Returns whether the daemon took the request. */
async function ask(method, params) {
  try {
    await line.request(method, params);
    return true;
  } catch (error) {
    complain(error.message);
    return false;
  }
}

async function tap(step) {
  if (isTapping) return; // a wet knuckle lands twice
  isTapping = true;
  await ask("tools/call", { name: step.tool, arguments: step.arguments });
  isTapping = false;
}

const box = byId("text");
box.value = sessionStorage.draft ?? "";
addEventListener("pagehide", () => (sessionStorage.draft = box.value));

byId("typing").onsubmit = async (event) => {
  event.preventDefault();
  const text = box.value.trim();
  box.value = "";
  if (text && !(await ask("trivet/type", { text }))) box.value ||= text;
};
byId("mute").onclick = () => tap({ tool: "set_muted", arguments: { muted: !board?.muted } });
byId("wake").onclick = () => ask("trivet/wake");
addEventListener("resize", () => board && draw());
setInterval(drawClock, 1000);
