// Where on the phone one is. It lives in the history's state, so that no search or name shows in an address.

export const here = () => history.state ?? { tab: localStorage.tab ?? "today" };

/** A tab alone is a fresh start. Anything deeper can be left with Back. */
export function go(route) {
  if (route.tab) history.replaceState({ tab: (localStorage.tab = route.tab) }, "");
  else history.pushState({ tab: here().tab, isDeep: true, ...route }, "");
  dispatchEvent(new Event("popstate"));
}

/** Bring forward the card of a reply. */
export function follow(result) {
  if (result?.card && result.status === "ok") go(result.view ? { step: result.view } : { result });
}
