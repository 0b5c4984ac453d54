import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { PreferenceKey, Preferences } from "@/lib/conversation/memory/preferences";
import { placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Situation } from "../situation/situation";
import { isJourney, isSameCity, slotsOf } from "../situation/slots";

/**
 * Fills the arguments that the message left unsaid from the user's preferences, including any that this message states.
 */
export function withPreferences(steps: Step[], { registry, locale, preferences, brief }: Situation): Step[] {
  if (!preferences) return steps;
  const known: Preferences = Object.assign(
    {},
    preferences,
    ...steps.filter(({ skill }) => skill === "remember").map(({ args }) => args),
  );
  const home = placeById(known.home?.id ?? "");
  const values = { ...known, home: home && toPlace(home, locale) };

  return steps.map((step) => {
    const skill = registry.skill(step.skill);
    // A journey that starts at the trip's destination is the way back, so the home city fills its end, not its start.
    const { origin = "", destination = "" } = slotsOf(skill);
    const start = step.args[origin] as Place | undefined;
    const isBack =
      isJourney(skill) &&
      [brief.to, ...steps.map(({ args }) => args[destination] as Place | undefined)].some((end) =>
        isSameCity(end, start),
      );
    const filled = Object.entries(skill.args).flatMap(([name, { preference: own, unless = "" }]) => {
      const preference =
        isBack && name === destination && !isSameCity(start, values.home) ? skill.args[origin]?.preference : own;
      const value = values[preference as PreferenceKey];
      const isOpen =
        step.args[name] === undefined &&
        !step.picks?.[name] &&
        !step.lifted?.includes(name) &&
        step.args[unless] === undefined;
      return value && isOpen && !goesAgainst(step.args, preference as PreferenceKey, value)
        ? [[name, value] as const]
        : [];
    });
    if (filled.length === 0) return step;
    const args = { ...step.args, ...Object.fromEntries(filled) };
    return { ...step, args, missing: missingArgs(skill, { ...step, args }), fromMemory: filled.map(([name]) => name) };
  });
}

/** Whether a preference conflicts with what the message says, in which case the message wins. */
function goesAgainst(said: Args, key: PreferenceKey, value: unknown): boolean {
  switch (key) {
    case "home":
      return isSameCity(said.to as Place | undefined, value as Place);
    case "trainSeat":
    case "cabin":
    case "hotelStars":
      return said.sort === "cheapest" || said.maxPrice !== undefined || [said.exclude].flat().includes(value);
    case "budget":
    case "nightlyBudget":
      return said.minPrice !== undefined || said.stars !== undefined;
    default:
      return false;
  }
}
