// The lists, by aisle. This view is the phone's own, not a card, as it must work where Trivet cannot be reached.

import { make } from "../page/make.js";
import { basket, change, lists, unsent } from "./basket.js";
import { bar, button, iconButton, redraw } from "./parts.js";
import { act, tell } from "./replies.js";

export function listsView() {
  const names = make("nav", { className: "chips", ariaLabel: "Lists" });
  const waiting = make("p", { className: "warning", role: "status" });
  const aisles = make("div", { className: "stack" });
  const chosen = () => lists().find(({ name }) => name === localStorage.list) ?? lists()[0];

  function add(text) {
    const list = chosen();
    // A task may have a comma in it, and so may "1,5 kg".
    const things = list?.name === "to-do" ? [text] : text.split(/,(?!\d)/).map((each) => each.trim());
    if (list) for (const thing of things.filter(Boolean)) change(list.name, "add", { text: thing });
    return Boolean(list);
  }

  function chip({ name, left, isChosen }) {
    const onclick = () => ((localStorage.list = name), draw());
    const words = [make("span", { className: "sentence" }, name), left > 0 && make("small", {}, `${left}`)];
    return make("button", { id: `list-${name}`, ariaPressed: isChosen, onclick }, ...words);
  }

  function draw() {
    const [list, count] = [chosen(), unsent().length];
    const described = ({ name, items }) => ({ name, left: items.filter(({ ticked }) => !ticked).length, isChosen: name === list.name });
    redraw(names, lists().map(described), (all) => all.map(chip));
    waiting.textContent = `${count} ${count === 1 ? "change is" : "changes are"} kept on this phone until Trivet can be reached.`;
    waiting.hidden = !count;
    redraw(aisles, list ?? null, (shown) => shown && drawList(shown));
  }

  basket.addEventListener("changed", draw);
  draw();
  const parts = [names, bar("Add to the list", "Add", add, { maxLength: 500 }), aisles, Object.assign(waiting, { id: "unsent" })];
  return { title: "Lists", parts, worksAway: true, refresh: draw, close: () => basket.removeEventListener("changed", draw) };
}

function drawList({ name, items, aisles = [] }) {
  if (!items.length) return make("p", { className: "empty" }, "Nothing on this list.");
  const groups = aisles.map(({ aisle, item_ids }) => [aisle, items.filter(({ id }) => item_ids.includes(id))]);
  const placed = groups.flatMap(([, held]) => held);
  groups.push([aisles.length ? "other" : "", items.filter((item) => !placed.includes(item))]);
  const clear = () => act({ tool: "change_list", arguments: { action: "clear_ticked", list_name: name } });
  return [
    ...groups.filter(([, held]) => held.length).map(([aisle, held]) => {
      const rows = make("ul", { className: "panel rows" }, ...held.map((item) => row(name, item)));
      return make("section", {}, aisle && make("h2", { className: "label" }, aisle), rows);
    }),
    items.some(({ ticked }) => ticked) && button("Clear what is ticked", clear, "quiet needs-trivet"),
  ];
}

function row(list, item) {
  const tick = make(
    "button",
    { id: `item-${item.id ?? item.text}`, className: "check grow", role: "checkbox", ariaChecked: item.ticked },
    make("span", { className: "sentence" }, item.text),
  );
  tick.onclick = () => change(list, item.ticked ? "untick" : "tick", item);
  function onclick({ detail }) {
    if (detail > 1) return; // a second tap must not take the item that has moved up under the finger
    change(list, "remove", item);
    tell(`Removed ${item.text}.`, "", item.ticked ? null : () => change(list, "add", { text: item.text }));
  }
  return make("li", {}, tick, iconButton("close", `Remove ${item.text}`, { onclick }));
}
