import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const config: NextConfig = {
  // PGlite finds its WebAssembly beside its own files, so it cannot be bundled.
  serverExternalPackages: ["@electric-sql/pglite", "@electric-sql/pglite-pgvector"],
  // Compression would hold a stream's events back until its buffer is full.
  compress: false,
  // Its ES build lies in a package marked as CommonJS, which Turbopack refuses.
  turbopack: { resolveAlias: { "chinese-days": "chinese-days/dist/index.min.js" } },
  poweredByHeader: false,
  agentRules: false,
  // `npm run check` does this, so that nobody waits for it at start-up.
  typescript: { ignoreBuildErrors: true },
};

export default createNextIntlPlugin("./app/i18n/request.ts")(config);
