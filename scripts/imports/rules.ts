// Which way imports may run. Biome's rules see files, but not cycles of folders.
import { posix } from "node:path";

/** From the bottom up. A layer imports only those below it, and those on one line do not import each other. */
const LAYERS = [
  ["db/"],
  ["lib/platform/"],
  ["lib/identity/"],
  ["lib/travel/"],
  ["lib/conversation/"],
  ["lib/protocols/"],
  ["lib/accounts/"],
  ["lib/operator/"],
  ["lib/"],
  ["agents/"],
  ["app/", "cli/"],
];

export const ROOTS = ["db", "lib", "agents", "app", "cli"];

/** Each source file's text, by its path from the project's root. */
export type Sources = Map<string, string>;

interface Import {
  from: string;
  to: string;
}

const IMPORT = /(?:^(?:import|export)\b[^;"]*?\bfrom |^import |\bimport\(\s*)"((?:@\/|\.)[^"]*)"/gm;
const ENDINGS = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"];

/** Every import, those of types included, since either kind ties one folder to another. */
function importsOf(sources: Sources): Import[] {
  return [...sources].flatMap(([from, text]) =>
    [...text.matchAll(IMPORT)].map(([, name = ""]) => {
      const path = name.startsWith("@/") ? name.slice(2) : posix.join(posix.dirname(from), name);
      return {
        from,
        to: ENDINGS.map((ending) => posix.normalize(path + ending)).find((to) => sources.has(to)) ?? path,
      };
    }),
  );
}

const layerOf = (path: string): string | undefined => LAYERS.flat().find((layer) => path.startsWith(layer));
const heightOf = (layer: string): number => LAYERS.findIndex((line) => line.includes(layer));

function unplacedGroups(sources: Sources): string[] {
  const groups = [...sources.keys()].flatMap((path) => (layerOf(path) === "lib/" && path.match(/^lib\/[^/]+\//)) || []);
  return [...new Set(groups)].map((group) => `${group} has no place in LAYERS, in scripts/imports/rules.ts`);
}

function upwardImports(imports: Import[]): string[] {
  return imports.flatMap(({ from, to }) => {
    const [own, other] = [layerOf(from), layerOf(to)];
    if (!own || !other || own === other || heightOf(other) < heightOf(own)) return [];
    return `${from} imports ${to}, but ${other} is not below ${own}`;
  });
}

/** For each entry of a folder, the siblings that it imports, with one import that does so. A folder ends in a slash. */
type Siblings = Map<string, Map<string, Import>>;

function siblingsOf(imports: Import[]): Siblings {
  const siblings: Siblings = new Map();
  for (const one of imports) {
    const [from, to] = [one.from.split(/(?<=\/)/), one.to.split(/(?<=\/)/)];
    const depth = from.findIndex((part, at) => part !== to[at]) + 1;
    const [entry, sibling] = [from.slice(0, depth).join(""), to.slice(0, depth).join("")];
    // A cycle among layers contains an upward import, which is reported by itself and more clearly.
    if (depth === 0 || layerOf(one.from) !== layerOf(one.to)) continue;
    siblings.set(entry, (siblings.get(entry) ?? new Map()).set(sibling, one));
  }
  return siblings;
}

/** The shortest way from an entry back to itself. */
function cycleThrough(start: string, siblings: Siblings): Import[] | undefined {
  const ways = new Map<string, Import[]>([[start, []]]);
  for (const [entry, way] of ways) {
    for (const [sibling, one] of siblings.get(entry) ?? []) {
      if (sibling === start) return [...way, one];
      if (!ways.has(sibling)) ways.set(sibling, [...way, one]);
    }
  }
  return undefined;
}

/** A file beside a folder is its sibling too: it stands above that folder or below it, never both. */
function folderCycles(imports: Import[]): string[] {
  const siblings = siblingsOf(imports);
  return [...siblings.keys()].flatMap((entry) => {
    const cycle = entry.endsWith("/") && cycleThrough(entry, siblings);
    if (!cycle) return [];
    return [`${entry} is in a cycle:`, ...cycle.map(({ from, to }) => `  ${from} imports ${to}`)].join("\n");
  });
}

export function importFaults(sources: Sources): string[] {
  const imports = importsOf(sources);
  return [...unplacedGroups(sources), ...upwardImports(imports), ...folderCycles(imports)];
}
