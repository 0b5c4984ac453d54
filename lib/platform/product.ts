import manifest from "@/package.json" with { type: "json" };

export const PRODUCT = { name: manifest.name, version: manifest.version };
