import type { Wording } from "./wording";

const ABLE =
  "I can plan a whole trip, check the weather, and find trains, flights, concerts, hotels, cars, tours and travel insurance.";

const list = new Intl.ListFormat("en");
const quoted = (wishes: string[]): string => list.format(wishes.map((wish) => `“${wish}”`));
const lower = (text: string): string => text.replace(/^[A-Z](?![A-Z\d])/, (letter) => letter.toLowerCase());
const upper = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const en: Wording = {
  subject({ title, artist, from, to, city, date, endDate }) {
    const days = endDate ? `${date ? `from ${date} ` : ""}until ${endDate}` : date && `on ${date}`;
    return [
      title,
      artist && `featuring ${artist}`,
      from && `from ${from}`,
      to && `to ${to}`,
      city && `in ${city}`,
      days,
    ]
      .filter(Boolean)
      .join(" ");
  },
  best: (subject, item, rank) => `${subject}. ${rank ?? "Top result"}: ${item}.`,
  sameAsBefore: (row) => `The same one as before, now No. ${row}`,
  summary: (subject, summary) => `${subject}: ${summary}.`,
  picked: (pick, item) => `${pick}: ${item}.`,
  nothing: (subject) => `I found no match for ${lower(subject)}.`,
  noData: (subject) => `I have no data on the ${lower(subject)}.`,
  failed: (subject, reason) => `I couldn't look up ${lower(subject)}: ${reason}.`,
  notDone: (reason) => `I couldn't do that: ${lower(reason)}.`,
  canceled: (subject) => `I stopped looking up ${lower(subject)}.`,
  refused: (reason) => `${upper(reason)}.`,
  triedInstead: (changes) => `So I searched again with a change (${changes.map(lower).join("; ")}).`,
  withChanges: "Journeys with a change",
  triedChanges: "So I looked for journeys with a change.",
  without: (labels) => `Drop the limit: ${labels.map(lower).join(", ")}`,
  switchTo: (value) => `Try ${value}`,
  setting: (label, value) => `${label}: ${value}`,
  asking: (subject, question) => `I can look up ${lower(subject)}. ${question}`,
  relayed: (subject, question) => `${subject}: ${question}`,
  askFor: (label) => `Please tell me: ${lower(label)}.`,
  impossibleDate: (said) => `There is no such day as “${said}”.`,
  unclearDate: (said) => `I'm not sure which day “${said}” is.`,
  notHeld: "Nothing is held yet: read this first, then say “book it”, or give a row's number.",
  holdStands: "Your hold is as it was. Pick one of these, and it will take its place.",
  whatChanges:
    "Nothing has been changed. Tell me a new day, departure, class, type of room or number of people. For another hotel, car or tour, book that first, and then have me cancel this one.",
  notApplied: (wishes) => `I couldn't apply ${quoted(wishes)}, so the results may not fit.`,
  leftOut: (wishes) => `I couldn't apply ${quoted(wishes)}.`,
  buyByLink: (titles) => `Not in this hold, and to be bought separately, from the trip's card: ${list.format(titles)}.`,
  atGate: (sum) =>
    `The trip's total also counts ${sum} of admissions, which are paid at the gate and are not in the order.`,
  nothingHeld: "No part of the trip is held.",
  replaceSoldOut: "Replace what is no longer on sale",
  tryThese: "One of the suggestions below may do.",
  sample: "These offers and prices are sample data, not real ones.",
  largeParty: (most) => `A party of more than ${most} cannot be booked online; please contact the shop.`,
  onlySample:
    "I searched only sample data, which covers larger Chinese cities and a few abroad, so real offers may exist.",
  elsewhere: (links) => `The same search is filled in for you on ${list.format(links)}.`,
  stopped: "Stopped.",
  noAdvice: `I can't give a reliable answer to that just now. ${ABLE}`,
  chat: {
    greeting: `Hello, I'm SmartVoyage. ${ABLE} Where are you off to?`,
    help: `${ABLE} You can ask for several at once: “Trains from Beijing to Shanghai tomorrow, and the weather there”.`,
    thanks: "You're welcome. Have a good trip!",
    dismissal: "All right. I'm here if you need me.",
    "off-topic": `I can't help with that. ${ABLE}`,
  },
};
