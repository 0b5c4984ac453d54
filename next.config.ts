import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

/** For every response. A page's Content Security Policy has a nonce, and so comes from proxy.ts. */
const SECURITY_HEADERS = {
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
};

const config: NextConfig = {
  // PGlite finds its WebAssembly beside its own files, and BullMQ its scripts for child processes, so neither is bundled.
  // The rest are large, and a bundle would hold each twice.
  serverExternalPackages: [
    "@electric-sql/pglite",
    "@electric-sql/pglite-pgvector",
    "bullmq",
    "jschardet",
    "alipay-sdk",
    "stripe",
    "unpdf",
    "nodemailer",
  ],
  // What Vercel puts in a function. It has no use for the embedded database, checks the schema's version at start,
  // and reads the large tables and a PDF's character maps by their path.
  outputFileTracingExcludes: { "/**": ["**/@electric-sql/**"] },
  outputFileTracingIncludes: {
    "/**": [
      "db/migrations/**",
      "lib/**/data/*.json",
      "node_modules/pdfjs-dist/package.json",
      "node_modules/pdfjs-dist/cmaps/**",
    ],
    "/mcp": ["dist/cards/index.html"],
  },
  // Compression would hold a stream's events back until its buffer is full.
  compress: false,
  // Its ES build lies in a package marked as CommonJS, which Turbopack refuses.
  turbopack: { resolveAlias: { "chinese-days": "chinese-days/dist/index.min.js" } },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
    // This header can name no origin, so the one page that may be framed has only its policy's `frame-ancestors`.
    { source: "/((?!embed$).*)", headers: [{ key: "x-frame-options", value: "DENY" }] },
  ],
  // Otherwise a page's metadata may come after its head, where the link previews of WeChat and others do not look.
  htmlLimitedBots: /./,
  poweredByHeader: false,
  agentRules: false,
  // `npm run check` does this, so that nobody waits for it at start-up.
  typescript: { ignoreBuildErrors: true },
};

export default createNextIntlPlugin("./app/i18n/request.ts")(config);
