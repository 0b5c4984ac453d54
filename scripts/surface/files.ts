import { openApi } from "./openapi";
import { reference } from "./reference";

/** The generated files, by their path. */
export const FILES = {
  "docs/reference.md": reference(),
  "docs/openapi.json": `${JSON.stringify(openApi(), null, 2)}\n`,
};
