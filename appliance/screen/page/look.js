// What the page knows of its own look, for cards that were written elsewhere.

const TOKENS = {
  "--color-background-primary": "--surface",
  "--color-background-secondary": "--well",
  "--color-background-danger": "--danger-wash",
  "--color-background-success": "--good-wash",
  "--color-background-warning": "--warning-wash",
  "--color-text-primary": "--ink",
  "--color-text-secondary": "--soft-ink",
  "--color-text-danger": "--danger",
  "--color-text-success": "--good",
  "--color-text-warning": "--warning",
  "--color-border-primary": "--line",
  "--color-ring-primary": "--accent",
  "--font-sans": "--text-face",
};

/** Trivet's tokens, under the names that MCP Apps gives them. */
export function standardStyles() {
  const style = getComputedStyle(document.documentElement);
  const variables = Object.entries(TOKENS).map(([standard, own]) => [standard, style.getPropertyValue(own)]);
  return { variables: { ...Object.fromEntries(variables), "--font-text-md-size": style.fontSize } };
}

export const isKiosk = () => matchMedia("(display-mode: fullscreen)").matches || innerHeight >= screen.height;
