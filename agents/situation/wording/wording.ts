import type { Locale } from "@/lib/platform/locale";
import { en } from "./en";
import { zh } from "./zh";

/** What a step is about, with each part already in words. */
interface Subject {
  title: string;
  artist?: string;
  from?: string;
  to?: string;
  city?: string;
  date?: string;
  endDate?: string;
}

/** All that the template says. A subject and a reason have no final stop; each whole sentence has. */
export interface Wording {
  subject(parts: Subject): string;
  /** `rank` is the order that the user asked for, such as "Cheapest". */
  best(subject: string, item: string, rank?: string): string;
  sameAsBefore(row: number): string;
  summary(subject: string, summary: string): string;
  picked(pick: string, item: string): string;
  nothing(subject: string): string;
  /** As `nothing`, for facts such as a forecast, which do not match or fail to. */
  noData(subject: string): string;
  failed(subject: string, reason: string): string;
  /** Of a step that was to do something, not to look it up. */
  notDone(reason: string): string;
  canceled(subject: string): string;
  refused(reason: string): string;
  triedInstead(changes: string[]): string;
  withChanges: string;
  triedChanges: string;
  without(labels: string[]): string;
  switchTo(value: string): string;
  setting(label: string, value: string): string;
  asking(subject: string, question: string): string;
  /** A remote agent's own question. */
  relayed(subject: string, question: string): string;
  askFor(label: string): string;
  impossibleDate(said: string): string;
  unclearDate(said: string): string;
  notHeld: string;
  holdStands: string;
  whatChanges: string;
  notApplied(wishes: string[]): string;
  /** As `notApplied`, when there are no results to speak of. */
  leftOut(wishes: string[]): string;
  /** These four are for the booking of a whole trip. */
  buyByLink(titles: string[]): string;
  atGate(sum: string): string;
  nothingHeld: string;
  replaceSoldOut: string;
  tryThese: string;
  sample: string;
  onlySample: string;
  elsewhere(links: string[]): string;
  largeParty(most: number): string;
  stopped: string;
  noAdvice: string;
  chat: Record<"greeting" | "help" | "thanks" | "dismissal" | "off-topic", string>;
}

export const WORDING: Record<Locale, Wording> = { zh, en };
