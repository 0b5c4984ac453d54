import { afterAll, beforeAll, expect, it } from "vitest";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";
import type { Runtime } from "../runtime";
import { ImportKind } from "./api";
import { EXAMPLES } from "./examples";
import { templateFor } from "./template";

let runtime: Runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
});
afterAll(() => runtime.close());

it.each(ImportKind.options)("the %s template imports whole in both languages", async (kind) => {
  for (const locale of ["zh", "en"] as const) {
    const template = templateFor(kind, locale, "2027-01-08");
    expect(template).toMatch(/^\ufeff.*\r\n/);
    const report = await importText(runtime, kind, template);
    expect(report).toMatchObject({ faults: [], ignoredColumns: [], loaded: EXAMPLES[kind].length });
  }
});
