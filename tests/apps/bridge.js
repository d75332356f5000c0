// A host made only of the official AppBridge. `server(name, arguments)` is the test's way to the household.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.mount = async ({ html, result }) => {
  const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", title: "Card" });
  frame.style.cssText = "width: 440px; height: 0; border: 0";
  document.body.replaceChildren(frame);
  const hostContext = { theme: "light", displayMode: "inline", timeZone: "America/New_York", locale: "en-US" };
  const bridge = new AppBridge(null, { name: "reference", version: "1" }, { serverTools: {} }, { hostContext });
  bridge.onerror = (error) => console.error(error.message);
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
  bridge.oncalltool = ({ name, arguments: args }) => server(name, args);
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
  await initialized;
  await bridge.sendToolInput({ arguments: {} });
  await bridge.sendToolResult(result);

  window.darken = () => bridge.setHostContext({ ...hostContext, theme: "dark" });
  window.unmount = () => bridge.teardownResource({}).finally(() => bridge.close());
};
