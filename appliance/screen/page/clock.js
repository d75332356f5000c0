// The household's own time, and what follows from the hour: the theme, and whether it is night.

import { write } from "./make.js";

const DUSK = ["21:00", "06:00"];
export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const isWithin = (time, [from, until]) => (from <= until ? from <= time && time < until : from <= time || time < until);

export const now = (display) => new Date(Date.now() + 1000 * display.clock_shift_seconds);
export const today = (display) => now(display).toLocaleDateString("sv", { timeZone: display.zone }); // Sweden writes ISO dates

export function drawClock(display) {
  const [moment, timeZone] = [now(display), display.zone];
  const parts = new Intl.DateTimeFormat(undefined, { timeZone, timeStyle: "short" }).formatToParts(moment);
  const isHalf = (part) => part.type === "dayPeriod";
  write("time", parts.filter((part) => !isHalf(part)).map((part) => part.value).join("").trim());
  write("half", parts.find(isHalf)?.value.toLowerCase() ?? "");
  write("date", moment.toLocaleDateString(undefined, { timeZone, weekday: "long", month: "long", day: "numeric" }));

  const time = moment.toLocaleTimeString("en-GB", { timeZone });
  const isNight = isWithin(time, display.overview.quiet_hours ?? DUSK);
  return { isNight, theme: prefersDark.matches || isNight || isWithin(time, DUSK) ? "dark" : "light" };
}
