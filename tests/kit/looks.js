// What is wrong with how a document looks: small targets, and anything cut off that cannot be scrolled to.
() => {
  const faults = [];
  const named = (element) => `<${element.localName}> ${(element.ariaLabel || element.id || element.textContent).trim().slice(0, 40)}`;
  const shown = [...document.querySelectorAll("body, body *:not(svg *, option)")].filter((each) => each.checkVisibility());
  for (const element of shown) {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (!box.width || !box.height) continue;
    if (element.matches("button, input, select, textarea, a[href]") && Math.min(box.width, box.height) < 47.9) {
      faults.push(`${named(element)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    const isEllipsed = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
    if (isEllipsed || element.matches("input, select, textarea")) continue;
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${named(element)} is off the side`);
    const mayBleed = style.overflowX === "visible" && element.childElementCount > 0;
    if (!mayBleed && element.clientWidth && element.scrollWidth > element.clientWidth + 2) faults.push(`${named(element)} is too wide`);
    if (style.overflowY === "hidden" && element.scrollHeight > element.clientHeight + 1) faults.push(`${named(element)} is cut off`);
  }
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push("the document is taller than its frame");
  return faults;
}
