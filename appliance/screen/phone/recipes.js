// The recipe book, and a place to paste a link or a whole recipe.

import { make } from "../page/make.js";
import { busy, button } from "./parts.js";
import { act } from "./replies.js";
import { follow, go } from "./route.js";
import { Stage } from "./stage.js";

export function recipesView() {
  const stage = new Stage({ step: { tool: "find_recipes", arguments: {} } });
  const pasted = make("textarea", { ariaLabel: "A link, or a whole recipe", placeholder: "Paste a link, or a whole recipe", rows: 1 });
  const save = make("button", { className: "primary" }, "Save");

  async function onsubmit(event) {
    event.preventDefault();
    const text = pasted.value.trim();
    // Sharing from a browser often puts the page's title before its link.
    const address = text.split("\n").length <= 3 && text.match(/https?:\/\/\S+/i)?.[0];
    if (text) follow(await busy(save, () => act({ tool: "import_recipe", arguments: address ? { address } : { text } })));
  }

  const open = (tool, given = {}) => () => go({ step: { tool, arguments: given } });
  const ways = make("nav", { className: "chips", ariaLabel: "Meals" }, button("Meal plan", open("get_meal_plan")), button("What can we make?", open("find_recipes", { suggest: true })));
  const parts = [make("form", { className: "bar", onsubmit }, pasted, save), ways, stage.element];
  return { title: "Recipes", parts, refresh: () => stage.refresh(), close: () => stage.close() };
}
