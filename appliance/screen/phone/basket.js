// The lists as this phone holds them. A change is noted here first, and sent when Trivet can be reached.

import { call, glance } from "./line.js";
import { tell } from "./replies.js";

const WORTH_ANOTHER_TRY = ["storage"];

export const basket = new EventTarget();
const read = (name, otherwise) => JSON.parse(localStorage[name] ?? "null") ?? otherwise;
export const unsent = () => read("unsent", []);

function keep(values) {
  if (!localStorage.token) return; // revoked meanwhile
  for (const [name, value] of Object.entries(values)) localStorage[name] = JSON.stringify(value);
  basket.dispatchEvent(new Event("changed"));
}

/** By name, with what is not yet sent already done. */
export const lists = () => unsent().reduce(applied, read("lists", []));

/** `action` is "add", "tick", "untick" or "remove". An item that was added here has no id yet. */
export function change(list, action, { id, text }) {
  keep({ unsent: [...unsent(), { list, action, id, text, key: Math.random() }] });
  sync().catch(() => {}); // it is kept, and the heading says so
}

function applied(all, { list, action, id, text }) {
  const isIt = (item) => (id ? item.id === id : item.text.toLowerCase() === text.toLowerCase());
  const after = (items) => {
    if (action === "remove") return items.filter((item) => !isIt(item));
    if (action === "add" && !items.some(isIt)) return [...items, { text, ticked: false }];
    return items.map((item) => (isIt(item) ? { ...item, ticked: action === "tick" } : item));
  };
  return all.map((each) => (each.name === list ? { ...each, items: after(each.items) } : each));
}

function stepOf({ list, action, id, text }) {
  if (action === "add") return { tool: "add_to_list", arguments: { list_name: list, items: [text], new_list: true } };
  return { tool: "change_list", arguments: { action, list_name: list, ...(id ? { item_id: id } : { items: [text] }) } };
}

async function sendAll() {
  for (let next; (next = unsent()[0]); ) {
    const result = await call(stepOf(next), "glance");
    // What someone else has removed meanwhile needs no tick, and is no news.
    if (result.status !== "ok" && result.error !== "not_found") tell(`${next.text}: ${result.speech}`, "danger");
    if (WORTH_ANOTHER_TRY.includes(result.error)) return;
    keep({ lists: applied(read("lists", []), next), unsent: unsent().filter(({ key }) => key !== next.key) });
  }
}

async function fetchAll() {
  const look = (list_name) => glance({ tool: "get_list", arguments: { list_name } });
  const first = await look("");
  const others = await Promise.all((first.lists ?? []).filter((name) => name !== first.list).map(look));
  const found = [first, ...others].filter(({ items }) => items);
  if (found.length) keep({ lists: found.map(({ list, items, aisles }) => ({ name: list, items, aisles })) });
}

let syncing, isBehind;

/** One at a time, so that changes arrive in the order in which they were made. */
export function sync() {
  isBehind = true;
  return (syncing ??= (async () => {
    try {
      while (isBehind) {
        isBehind = false;
        await sendAll();
        await fetchAll();
      }
    } finally {
      syncing = null;
    }
  })());
}
