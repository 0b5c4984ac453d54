import { describe, expect, it } from "vitest";
import { importFaults } from "./rules";

const faultsIn = (files: Record<string, string>): string[] => importFaults(new Map(Object.entries(files)));
const importing = (...names: string[]): string => names.map((name) => `import { a } from "${name}";\n`).join("");

describe("the order of layers", () => {
  it("lets imports run down", () => {
    expect(
      faultsIn({
        "cli/ask.ts": importing("@/agents/turn/run", "@/lib/runtime", "zod"),
        "lib/runtime.ts": importing("./operator/desk", "@/db/client"),
        "lib/travel/search.ts": importing("../platform/time"),
      }),
    ).toEqual([]);
  });

  it.each([
    ["lib/platform/log.ts", "@/lib/travel/search"],
    ["lib/platform/log.ts", "../travel/search"],
    ["lib/operator/desk.ts", "@/lib/runtime"],
    ["lib/runtime.ts", "@/agents"],
    ["db/client.ts", "@/lib/platform/log"],
    ["app/page.tsx", "@/cli/ask"],
    ["cli/ask.ts", "@/app/viewer"],
  ])("keeps %s from importing %s", (path, name) => {
    expect(faultsIn({ [path]: importing(name), "agents/index.ts": "" })).toEqual([
      expect.stringMatching(`^${path} imports .* is not below`),
    ]);
  });

  it.each([
    'import type { A } from "@/app/viewer";',
    'import {\n  a,\n  b,\n} from "@/app/viewer";',
    'export * from "@/app/viewer";',
    'import "@/app/viewer";',
    'const load = () =>\n  import(\n    "@/app/viewer"\n  );',
  ])("sees %j", (text) => {
    expect(faultsIn({ "db/client.ts": text })).toHaveLength(1);
  });

  it("wants a place for each group of lib", () => {
    expect(faultsIn({ "lib/extras/a.ts": "" })).toEqual([expect.stringContaining("lib/extras/ has no place")]);
  });
});

describe("cycles", () => {
  it("names the imports that tie folders, though no file imports itself", () => {
    const faults = faultsIn({
      "app/ui/a/one.ts": importing("../b"),
      "app/ui/b/index.ts": "",
      "app/ui/b/deep/two.ts": importing("@/app/ui/c/three"),
      "app/ui/c/three.ts": "",
      "app/ui/c/four.ts": importing("../a/five"),
      "app/ui/a/five.ts": "",
    });
    expect(faults).toHaveLength(3);
    expect(faults[0]?.split("\n")).toEqual([
      "app/ui/a/ is in a cycle:",
      "  app/ui/a/one.ts imports app/ui/b/index.ts",
      "  app/ui/b/deep/two.ts imports app/ui/c/three.ts",
      "  app/ui/c/four.ts imports app/ui/a/five.ts",
    ]);
  });

  it("lets a file stand above the folder beside it or below it, but not both", () => {
    const files = { "cli/top.ts": importing("./parts/a"), "cli/parts/a.ts": importing("../base"), "cli/base.ts": "" };
    expect(faultsIn(files)).toEqual([]);
    expect(faultsIn({ ...files, "cli/base.ts": importing("./top") })).toEqual([
      expect.stringContaining("cli/parts/ is in a cycle"),
    ]);
  });

  it("leaves the files of one folder to themselves", () => {
    expect(faultsIn({ "db/a.ts": importing("./b"), "db/b.ts": importing("./a") })).toEqual([]);
  });
});
