import { slotsOf } from "@/agents/situation/slots";
import { isHan } from "@/lib/platform/text/is-han";
import type { Setting } from "./place-setting";
import { isInPosition, isPlaceSubject, takesWords } from "./place-setting";
import type { Term } from "./term";
import { has, isCapitalised, isDate, isUnknown, skillsOf } from "./term";

const MAX_NAME = { characters: 8, words: 4 };
const CHINESE_ENDINGS = "市县区镇乡村州岛山湖城国堡港站";

export function isOneName(previous: Term, term: Term): boolean {
  return isUnknown(previous) && isUnknown(term) && isHan(previous.said) === isHan(term.said);
}

/** Whether unknown words stand where only a place could. */
export function isUnknownName(run: Term[], said: string, setting: Setting): boolean {
  if (!run.every((term) => isUnknown(term) && !has(term, "wish", "other"))) return false;
  return isHan(said) ? isChineseName(run, said, setting) : isEnglishName(run, setting);
}

function isInRoute({ before: [previous, earlier], after: [next, later] }: Setting): boolean {
  return Boolean((has(previous, "to", "dash") && earlier?.place) || (has(next, "to", "dash") && later?.place));
}

function isChineseName(run: Term[], said: string, setting: Setting): boolean {
  if (said.length < 2 || said.length > MAX_NAME.characters) return false;
  const [[previous], [next, later]] = [setting.before, setting.after];
  const isFramed = has(previous, "from", "to") && (has(next, "to", "departs", "cue") || has(later, "cue"));
  // A dictionary has no word for a made-up or rare name, and cuts it into single characters.
  const isNameLike = run.every((term) => term.said.length === 1) || CHINESE_ENDINGS.includes(said.slice(-1));
  return isInRoute(setting) || isFramed || (isNameLike && (isInPosition(setting) || isPlaceSubject(setting)));
}

function isEnglishName(run: Term[], setting: Setting): boolean {
  const [[previous, earlier], [next]] = [setting.before, setting.after];
  const namesSubject = next !== undefined && skillsOf(next, "cue", "hint").some(takesWords);
  if (run.length > MAX_NAME.words || namesSubject) return false;
  if (run.every(isCapitalised)) {
    if (!has(previous, "loose")) return isInPosition(setting) || isPlaceSubject(setting);
    const cued = setting.before.flatMap((term) => skillsOf(term, "cue"));
    return setting.isAnswer || cued.some((skill) => slotsOf(skill).location && !takesWords(skill));
  }
  const endsPhrase = !next || has(next, "pause", "to") || isDate(next);
  const followsCue = has(previous, "at") && !has(previous, "loose") && has(earlier, "cue");
  return endsPhrase && (followsCue || (isInRoute(setting) && run.length === 1 && has(previous, "from", "to")));
}
