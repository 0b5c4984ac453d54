import { randomUUID } from "node:crypto";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { SkillResult } from "@/lib/conversation/coordinator/task";
import type { Locale } from "@/lib/platform/locale";
import type { Update } from "@/lib/protocols/a2a/executor";
import { dataPart, textPart } from "@/lib/protocols/a2a/parts";
import { showsApart } from "@/lib/travel/catalogue/unpriced-show";
import { listOf } from "../presenter/list";

/** A result as an A2A artifact with two parts: the data for programs, and the same as text for models. */
export function artifactOf(result: SkillResult, registry: Registry, locale: Locale): Update {
  const parts = [dataPart(showsApart(result)), textPart(listOf(result, registry, locale))];
  return { kind: "artifact", id: randomUUID(), name: result.skill, parts };
}
