import type { Text } from "../locale";

/** One value of a closed set. Its labels and its other `words`, in either language, all name it. */
export interface Choice {
  label: Text;
  words?: readonly string[];
}

export type Choices<Id extends string = string> = Record<Id, Choice>;

export function choiceIds<Id extends string>(choices: Choices<Id>): Id[] {
  return Object.keys(choices) as Id[];
}

/** The choice that has this id, label or word. */
export function findChoice<Id extends string>(choices: Choices<Id>, name: string): Id | undefined {
  const wanted = name.trim().toLowerCase();
  return choiceIds(choices).find((id) => {
    const { label, words = [] } = choices[id];
    return [id, label.zh, label.en, ...words].some((word) => word.toLowerCase() === wanted);
  });
}
