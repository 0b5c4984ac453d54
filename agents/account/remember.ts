import { type Args, exclusions, optional, text } from "@/lib/conversation/coordinator/args";
import { defineSkill, type ReplyContext } from "@/lib/conversation/coordinator/skill";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { formatPreference, PREFERENCES, type PreferenceChange } from "@/lib/conversation/memory/preferences";
import type { Locale, Text } from "@/lib/platform/locale";
import { queryPreferences, updatePreferences } from "./memory-tools";

const WORDS = {
  knows: (list: string): Text => ({ zh: `我记得：${list}。`, en: `I remember: ${list}.` }),
  knowsNothing: {
    zh: "我还没有记下你的任何偏好。可以说“我常住成都”或“以后都给我看一等座”。",
    en: "I remember nothing about you yet. Try “I live in Chengdu” or “Always show me first class trains”.",
  },
  kept: (list: string): Text => ({ zh: `记住了：${list}。`, en: `I'll remember: ${list}.` }),
  forgot: (list: string): Text => ({ zh: `已忘掉：${list}。`, en: `I have forgotten: ${list}.` }),
  same: { zh: "好的，我记得的内容没有变化。", en: "All right. What I remember is unchanged." },
  undo: { zh: "撤销", en: "Undo" },
  and: { zh: "；", en: "; " },
};

function describe({ key, before, after }: PreferenceChange, locale: Locale): string {
  return formatPreference(key, after ?? before, locale);
}

function tell(changes: PreferenceChange[], { args, locale }: ReplyContext): ReplyLines {
  const list = (some: PreferenceChange[]): string =>
    some.map((change) => describe(change, locale)).join(WORDS.and[locale]);
  if (Object.keys(args).length === 0)
    return { lines: [changes.length > 0 ? WORDS.knows(list(changes))[locale] : WORDS.knowsNothing[locale]] };
  if (changes.length === 0) return { lines: [WORDS.same[locale]] };

  const [kept, forgot] = [changes.filter(({ after }) => after), changes.filter(({ after }) => !after)];
  const lines = [
    kept.length > 0 && WORDS.kept(list(kept))[locale],
    forgot.length > 0 && WORDS.forgot(list(forgot))[locale],
  ];
  const undo = undoOf(changes);
  return {
    lines: lines.filter((line) => line !== false),
    answers: undo ? [{ text: WORDS.undo[locale], request: { skill: "remember", args: undo } }] : [],
  };
}

/** The arguments that would undo these changes. One step adds one note, so the loss of several cannot be undone. */
function undoOf(changes: PreferenceChange[]): Args | undefined {
  const restored = changes.flatMap(({ key, before }) => (before ? [[key, before]] : []));
  const forget = changes.flatMap(({ key, before, after }) => (before ? [] : key === "note" ? after : key));
  if (restored.filter(([key]) => key === "note").length > 1) return undefined;
  return { ...Object.fromEntries(restored), ...(forget.length > 0 && { forget }) };
}

export const remember = defineSkill({
  id: "remember",
  title: { zh: "偏好", en: "Preferences" },
  description:
    'Keep lasting facts that the user states of themselves; not a one-off choice, nor one about others. forget takes argument names, words or "all". With no argument, show them.',
  args: {
    ...PREFERENCES,
    note: optional(text("topic", { zh: "备注", en: "Note" })),
    forget: optional({ ...exclusions(), label: { zh: "忘掉", en: "Forget" } }),
  },
  cues: { zh: [], en: [] },
  examples: ["我常住成都", "I always fly business class"],
  tools: [queryPreferences, updatePreferences],
  personal: true,
  call(args) {
    const { note, forget, ...set } = args;
    return Object.keys(args).length === 0
      ? callOf(queryPreferences, {})
      : callOf(updatePreferences, { set, note, forget });
  },
  describe,
  tell,
});
