// An assistant that shows MCP Apps, made of the official client and the official host bridge.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { getToolUiResourceUri } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";

/**
 * The Content Security Policy that the MCP Apps specification has a host enforce on a page that names no other
 * hosts.
 */
const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

const ABLE = { openLinks: {}, message: { text: {} }, updateModelContext: { text: {} } };

/** The frame may only run scripts: it has no origin, forms or windows. The theme follows the browser's. */
const HOST = buildSync({
  bundle: true,
  write: false,
  stdin: {
    resolveDir: process.cwd(),
    contents: `import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
    const dark = matchMedia("(prefers-color-scheme: dark)");
    window.show = async ({ html, abilities, locale }) => {
      const frame = Object.assign(document.createElement("iframe"), { title: "Card", sandbox: "allow-scripts" });
      document.querySelector("main").replaceChildren(frame);
      const theme = () => ({ theme: dark.matches ? "dark" : "light" });
      await window.bridge?.close();
      const bridge = new AppBridge(null, { name: "assistant", version: "1" }, abilities, { hostContext: { ...theme(), locale } });
      Object.assign(window, { bridge, heard: [], refuses: false });
      dark.onchange = () => bridge.sendHostContextChange(theme());
      const hear = (words) => (heard.push(words), refuses ? { isError: true } : {});
      bridge.onmessage = async ({ content }) => hear(content[0].text);
      bridge.onupdatemodelcontext = async ({ content }) => hear(content[0].text);
      bridge.onopenlink = async ({ url }) => hear(url);
      bridge.onsizechange = ({ height }) => (frame.style.height = height + "px");
      const started = new Promise((resolve, reject) => {
        bridge.oninitialized = resolve;
        setTimeout(reject, 20000, new Error("The card did not start"));
      });
      await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
      frame.srcdoc = html;
      await started;
    };`,
  },
}).outputFiles[0].text;

export async function assistantOn(page: Page, url: string, key?: string) {
  const client = new Client({ name: "assistant", version: "1" });
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit: { headers } }));
  const { tools } = await client.listTools();
  await page.goto("about:blank");
  await page.setContent(`<!doctype html><html lang="en"><title>Assistant</title>
    <style>html { color-scheme: light dark } main { max-width: 760px; margin: auto } iframe { width: 100%; border: 0 }</style>
    <main></main>`);
  await page.addScriptTag({ content: HOST });

  /** Opens a tool's card, which then waits for the result. */
  async function open(name: string, input: object, { locale = "en-US", abilities = ABLE as object } = {}) {
    const { contents } = await client.readResource({
      uri: getToolUiResourceUri(tools.find((tool) => tool.name === name)),
    });
    const html = contents[0].text.replace(
      "<head>",
      `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    );
    await page.evaluate((given) => show(given), { html, abilities, locale });
    await page.evaluate((input) => bridge.sendToolInput({ arguments: input }), input);
  }
  const give = (result: object) => page.evaluate((result) => bridge.sendToolResult(result), result);

  return {
    client,
    card: page.frameLocator("iframe"),
    open,
    give,
    /** Calls a tool and shows its card. */
    async use(name: string, input: Record<string, unknown>, options?: Parameters<typeof open>[2]) {
      const [result] = await Promise.all([client.callTool({ name, arguments: input }), open(name, input, options)]);
      await give(result);
      return result.structuredContent;
    },
    /** The last message, link or note that the card has sent. */
    lastHeard: (): Promise<string | undefined> => page.evaluate(() => heard.at(-1)),
    refuse: () => page.evaluate("refuses = true"),
  };
}
