// Making and writing elements. Whatever is passed as a string only ever becomes text.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function write(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

/** Only if they have changed: a button replaced between press and release loses the tap. */
export function replace(id, items, draw) {
  const [element, drawn] = [byId(id), JSON.stringify(items)];
  if (element.drawn !== drawn) element.replaceChildren(...items.map(draw));
  element.drawn = drawn;
}
