// The settings, drawn from what the features declare. Nothing here knows any one of them.

import { make } from "../page/make.js";
import { call, glance } from "./line.js";
import { busy, button, entry, note, redraw } from "./parts.js";
import { show, tell } from "./replies.js";
import { go } from "./route.js";
import { Stage } from "./stage.js";

const INPUTS = { integer: { type: "number" }, number: { type: "number", step: "any" }, time: { type: "time" } };
const VERBATIM = { autocapitalize: "none", autocomplete: "off", spellcheck: false };

async function pagesWith(title) {
  const { pages, speech } = await glance({ tool: "get_setting_pages", arguments: { title } });
  if (!pages) throw new Error(speech);
  return pages;
}

export function settingsView() {
  const menu = make("ul", { className: "panel rows" });
  const line = ({ title, icon, about }) => entry({ label: title, icon: icon || "sliders", about }, () => go({ page: title }));
  return { title: "Settings", parts: [menu], refresh: async () => redraw(menu, await pagesWith(""), (all) => all.map(line)) };
}

export function pageView({ page: title }) {
  const [about, verdict] = [note(""), make("p", { role: "status", hidden: true })];
  const form = make("form", { className: "panel fields", hidden: true, noValidate: true });
  const [save, test] = [make("button", { className: "primary", hidden: true }, "Save"), button("Test", tryOut)];
  const actions = make("div", { className: "actions", hidden: true }, test);
  const place = make("div", { hidden: true });
  const fields = new Map();
  let page, stage;

  async function refresh() {
    page = (await pagesWith(title)).find((each) => each.title === title);
    if (!page) return go({ tab: "settings" });
    about.textContent = page.about;
    for (const described of page.fields) {
      if (!fields.has(described.name)) save.before(fields.set(described.name, field(described, put)).get(described.name).element);
      fields.get(described.name).update(described);
    }
    [form.hidden, actions.hidden, place.hidden] = [!fields.size, !page.test, !page.card];
    form.oninput();
    if (page.card && !stage) place.append((stage = new Stage({ step: page.card, stays: true })).element);
    await stage?.refresh();
  }

  /** Trivet knows a setting by its name, and this page by its label. */
  function labelled(speech) {
    const labels = new Map(page.fields.map(({ name, label }) => [name, `“${label}”`]));
    return speech.replace(/^[a-z]+\b|\b[a-z]+(_[a-z]+)+\b/g, (word) => labels.get(word) ?? word);
  }

  /** Gives whether it was taken. A refusal stays beside its field. */
  async function put(name, value) {
    const result = await call({ tool: "set_setting", arguments: { name, value } }).catch((error) => ({ speech: error.message }));
    fields.get(name).settle(result.status === "ok" ? "" : labelled(result.speech));
    return result.status === "ok";
  }

  async function saveAll() {
    const taken = [];
    for (const [name, each] of fields) if (each.isEdited()) taken.push(await put(name, each.value()));
    await refresh().catch(() => {});
    if (taken.length) tell(...(taken.every(Boolean) ? ["Saved."] : ["Not everything was saved.", "danger"]));
    return taken.every(Boolean);
  }

  /** What is tested is what is on the page, so that is saved first. */
  function tryOut() {
    return busy(test, async () => {
      verdict.hidden = true;
      if (!(await saveAll())) return;
      const result = await call(page.test).catch((error) => ({ status: "error", speech: error.message }));
      if (result.question) return show(result);
      tell("");
      Object.assign(verdict, { textContent: labelled(result.speech), className: result.status === "error" || result.failed ? "danger" : "good", hidden: false });
      verdict.scrollIntoView({ block: "nearest" });
    });
  }

  form.append(save);
  form.oninput = () => (save.hidden = ![...fields.values()].some((each) => each.isEdited()));
  form.onsubmit = (event) => (event.preventDefault(), busy(save, saveAll));
  return { title, parts: [about, place, form, actions, verdict], refresh, close: () => stage?.close() };
}

function field({ name, label, description, kind, options, secret }, put) {
  const input = control(kind, options, secret);
  const trouble = make("p", { className: "danger", role: "alert", hidden: true });
  const help = make("small", { id: `about-${name}` });
  const remove = secret && button("Remove", () => put(name, ""));
  const value = () => (kind === "boolean" ? input.checked : input.value);
  let saved = value();
  input.id = `setting-${name}`;
  input.setAttribute("aria-describedby", help.id);
  if (remove) remove.ariaLabel = `Remove ${label}`;
  const words = make("div", { className: "grow" }, make("label", { htmlFor: input.id }, label), help);
  const element = make("div", { className: `field ${kind}` }, words, make("div", { className: "bar" }, input, remove), trouble);

  /** What is being typed is left alone. A secret's value says only whether there is one. */
  function update({ value: latest, fixed_by }) {
    help.textContent = fixed_by ? `Fixed by the variable ${fixed_by}.` : description;
    input.disabled = Boolean(fixed_by);
    if (secret) [input.placeholder, remove.hidden] = [latest ? "Saved, and never shown" : "Not set", !latest || input.disabled];
    if (secret || value() !== saved) return;
    if (kind === "boolean") input.checked = latest;
    else input.value = kind === "time" ? latest.slice(0, 5) : latest;
    saved = value();
  }

  function settle(refusal) {
    Object.assign(trouble, { textContent: refusal, hidden: !refusal });
    if (refusal) return trouble.scrollIntoView({ block: "center" });
    if (secret) input.value = "";
    saved = value();
  }

  return { element, value, update, settle, isEdited: () => value() !== saved };
}

function control(kind, options, secret) {
  if (options) return make("select", {}, ...options.map((each) => new Option(`${each}`.replaceAll("_", " ") || "Automatic", each)));
  if (kind === "boolean") return make("input", { type: "checkbox", role: "switch" });
  if (kind === "lines") return make("textarea", { rows: 4, ...VERBATIM });
  return make("input", { ...VERBATIM, ...(secret ? { type: "password", autocomplete: "new-password" } : INPUTS[kind]) });
}
