// Wraps a remote A2A agent so that it can be planned and run like a built-in one.

import { MAX_MESSAGE_LENGTH } from "@/lib/conversation/chat/message";
import { text } from "@/lib/conversation/coordinator/args";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Task } from "@/lib/conversation/coordinator/task";
import { SKILL_CALLS } from "@/lib/protocols/a2a/card";
import { dataPart, textPart } from "@/lib/protocols/a2a/parts";
import type { RemoteCard, RemoteMessage, RemoteSkill } from "@/lib/protocols/remote/a2a";
import { briefOf } from "../situation/for-model";
import { outcomeOf } from "./a2a-outcome";
import { wordsFor } from "./cues";
import { ANY_ITEMS, type Remote, type RemotePart, skillIdOf } from "./skill";

const request = text("request", { zh: "问题", en: "Request" });

function skillOf(remote: Remote, { id, name, description, tags, examples }: RemoteSkill): Skill {
  return {
    id: skillIdOf(remote, id),
    title: { zh: name, en: name },
    description: `${description} "request" is all that the user asks of it, in their words.`,
    args: { request },
    ...wordsFor([name, ...tags], examples, id, remote),
    examples,
    ...ANY_ITEMS,
  };
}

/**
 * A stand-in for a replaced skill. The built-in card can draw only its own kind of item, so any other answer is shown
 * as this skill's.
 */
function inWords(remote: Remote, { id, title, description }: Skill): Skill {
  return { ...skillOf(remote, { id, name: "", description, tags: [], examples: [] }), title };
}

/** A replaced skill keeps its declaration, so it is planned as before, even while the remote's card is not known. */
export function a2aAgent(remote: Remote, card: RemoteCard | undefined, replaced: Skill[]): RemotePart {
  const takesCalls = card?.capabilities.extensions.some(({ uri }) => uri === SKILL_CALLS) ?? false;
  const own = [
    ...(card?.skills ?? [])
      .filter(({ id }) => !replaced.some((skill) => skill.id === id))
      .map((skill) => skillOf(remote, skill)),
    ...(card && !takesCalls ? replaced.map((skill) => inWords(remote, skill)) : []),
  ];

  return {
    skills: [...replaced, ...own],
    async dispatch(task, signal) {
      if (!card) throw new Error("its card has not been read");
      const { sendToRemote, isForgotten } = await import("@/lib/protocols/remote/a2a");
      const builtIn = replaced.find(({ id }) => id === task.skill);
      const { skill, args, goal, answer, caller } = task;
      const words = wordsOf(task, builtIn, remote);
      const send = async (errand: Omit<RemoteMessage, "metadata">) =>
        outcomeOf(
          await sendToRemote(
            remote.link,
            card,
            { ...errand, metadata: { locale: caller.locale, timeZone: caller.timeZone } },
            signal,
          ),
          { remote, task, builtIn, takesCalls },
        );
      if (!answer)
        return send({
          parts: [
            builtIn && takesCalls
              ? dataPart({ skill, args, goal: goal && withUpstream(goal, task, remote) })
              : textPart(words),
          ],
        });
      return send({ parts: [textPart(answer.text)], to: answer.ref }).catch((error: unknown) => {
        if (!isForgotten(error)) throw error;
        return send({ parts: [textPart(`${words}\n${answer.text}`)] });
      });
    },
  };
}

/**
 * The text that is sent to a remote agent. It holds only the step: not the rest of the message, the thread or who is
 * asking.
 */
function wordsOf(task: Task, builtIn: Skill | undefined, remote: Remote): string {
  const { args, goal, caller } = task;
  const { locale } = caller;
  const facts = Object.entries(builtIn?.args ?? {}).flatMap(([name, { label, kind }]) => {
    if (!builtIn || args[name] === undefined) return [];
    return `${label[locale]}: ${kind === "day" ? args[name] : formatArg(builtIn.args, name, args[name], locale)}`;
  });
  const lines = builtIn ? [builtIn.title[locale], ...facts] : [args.request];
  return withUpstream([...lines, goal].filter(Boolean).join("\n"), task, remote);
}

/** Adds the results of earlier searches, on which a goal may rest. The user's personal data is never sent. */
function withUpstream(
  words: string,
  { goal, upstream, caller: { locale } }: Task,
  { builtIn: registry }: Remote,
): string {
  const isSearch = (id: string): boolean => registry.skills.some((skill) => skill.id === id && !skill.personal);
  const found = upstream
    .filter(({ skill }) => goal && isSearch(skill))
    .flatMap((result) => briefOf(result, { registry, locale }));
  return [words, ...found].join("\n").slice(0, MAX_MESSAGE_LENGTH);
}
