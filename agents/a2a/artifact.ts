import { randomUUID } from "node:crypto";
import type { Update } from "@/lib/a2a/executor";
import { dataPart, textPart } from "@/lib/a2a/parts";
import type { Registry } from "@/lib/coordinator/registry";
import type { SkillResult } from "@/lib/coordinator/task";
import type { Locale } from "@/lib/platform/locale";
import { listOf } from "../presenter/list";

/** A result twice: as data for programs, and as text for models. */
export function artifactOf(result: SkillResult, registry: Registry, locale: Locale): Update {
  const parts = [dataPart(result), textPart(listOf(result, registry, locale))];
  return { kind: "artifact", id: randomUUID(), name: result.skill, parts };
}
