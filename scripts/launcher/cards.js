// Builds app/mcp/cards into one page with its script and styles inside, as an assistant that shows MCP Apps needs it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import tailwind from "@tailwindcss/postcss";
import { build, stop } from "esbuild";
import postcss from "postcss";
import { ROOT } from "./shell.js";

const SOURCE = join(ROOT, "app", "mcp", "cards");

/** The modules that cannot work in that page, each with what takes its place from stand-ins.tsx. */
const STAND_INS = [
  [/^next\/dynamic$/, "dynamic as default"],
  [/^next\/link$/, "Link as default"],
  [/\/map\/stop-map$/, "StopMap"],
];

const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    for (const [filter, path] of STAND_INS) onResolve({ filter }, () => ({ path, namespace: "stand-in" }));
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
      contents: `export { ${path} } from "./stand-ins";`,
      resolveDir: SOURCE,
    }));
  },
};

/** zod's messages in every language would be a fifth of the page, which shows none of them. */
const withoutZodLocales = {
  name: "without-zod-locales",
  setup({ onLoad }) {
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
  },
};

async function script() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(SOURCE, "main.tsx")],
    plugins: [standIns, withoutZodLocales],
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    charset: "utf8",
    logLevel: "warning",
  }).finally(stop);
  // esbuild escapes `</script`, but a comment's opening would confuse the HTML parser too.
  return outputFiles[0].text.replaceAll("<!--", "\\x3C!--");
}

async function styles() {
  const from = join(SOURCE, "cards.css");
  const { css } = await postcss([tailwind({ base: ROOT, optimize: true })]).process(readFileSync(from), { from });
  return css;
}

export async function writeCardsPage(path) {
  const [js, css] = await Promise.all([script(), styles()]);
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>SmartVoyage</title>
<style>${css}</style>
</head>
<body><main></main><script type="module">${js}</script></body>
</html>
`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, page);
}
