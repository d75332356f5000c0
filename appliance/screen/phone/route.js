// Where on the phone one is. It lives in the history's state, so that no search or name shows in an address.

export const here = () => history.state ?? { tab: localStorage.tab ?? "today" };

/** A tab alone is a fresh start. Anything deeper can be left with Back. */
export function go(route) {
  if (route.tab) history.replaceState({ tab: (localStorage.tab = route.tab) }, "");
  else history.pushState({ tab: here().tab, isDeep: true, ...route }, "");
  dispatchEvent(new Event("popstate"));
}

/** Show a reading call's card. The lists have a tab instead. */
export function look(step) {
  if (step.tool !== "get_list") return go({ step });
  localStorage.list = step.arguments?.list_name ?? "";
  go({ tab: "lists" });
}

/** Bring forward the card of a reply. */
export function follow(result) {
  if (!result?.card || result.status !== "ok") return;
  if (result.view) look(result.view);
  else go({ result });
}
