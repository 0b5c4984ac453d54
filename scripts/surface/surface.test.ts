import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { surfaceFacts } from "./facts";
import { FILES } from "./files";
import { PROTOCOL_ROUTES, ROUTES } from "./routes";

const releases = readdirSync("test/released").filter((name) => /^\d/.test(name));
const NEEDS = " needs no more than: ";

/** The promises that these facts do not keep. A call that now needs fewer inputs breaks no promise. */
function broken(promised: string[], facts: string[]) {
  const known = new Set(facts);
  return promised.filter((promise) => {
    const [what, needed] = promise.split(NEEDS);
    const now = needed && facts.find((fact) => fact.startsWith(what + NEEDS))?.split(NEEDS)[1];
    return now
      ? !now.split(", ").every((name) => name === "nothing" || needed.split(", ").includes(name))
      : !known.has(promise);
  });
}

describe("the public surface", () => {
  it.each(releases)("keeps all that %s promised", (release) => {
    const promised = readFileSync(`test/released/${release}/surface.txt`, "utf8").trim().split("\n");
    expect(promised.length).toBeGreaterThan(500);
    expect(broken(promised, surfaceFacts())).toEqual([]);
  });

  it("counts a removal and a new required input as breaks, and an addition as none", () => {
    const promised = ["tool a input.x: string", `tool a input${NEEDS}x, y`];
    expect(broken(promised, ["tool a input.x: string", "tool b", `tool a input${NEEDS}x`])).toEqual([]);
    expect(broken(promised, ["tool a input.x: number", `tool a input${NEEDS}x, z`])).toEqual(promised);
  });

  it.each(Object.keys({ ...ROUTES, ...PROTOCOL_ROUTES }))("has a handler for %s", (name) => {
    const [method, path] = name.split(" ");
    expect(readFileSync(`app${path.replace(/\{(\w+)\}/g, "[$1]")}/route.ts`, "utf8")).toContain(
      `export const ${method}`,
    );
  });

  it.each(Object.entries(FILES))("is what %s says; if not, run `npm run reference`", (path, text) => {
    expect(readFileSync(path, "utf8")).toBe(text);
  });
});
