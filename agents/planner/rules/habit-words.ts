import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import type { Stretch } from "@/lib/conversation/language/span";
import { HABITS, type Habit } from "@/lib/conversation/language/words/habits";
import { normalise } from "@/lib/platform/text/normalise";

const LEXICON = createLexicon<Habit>(Object.entries(HABITS).map(([habit, words]) => [words, habit as Habit]));

/** The words of a text by which its writer speaks of themselves. */
export interface HabitWords {
  says(...habits: Habit[]): boolean;
  of(...habits: Habit[]): Stretch[];
}

export function findHabitWords(text: string): HabitWords {
  const all = findPhrases(LEXICON, normalise(text));
  const of = (...habits: Habit[]): Stretch[] =>
    all.filter(({ senses }) => habits.some((habit) => senses.includes(habit)));
  return { of, says: (...habits) => of(...habits).length > 0 };
}
