// For the server only. Pages import their types from ./journey.
export { connectionMinutes, connects } from "./allowances";
export { findJourneys, storedJourneys } from "./find";
export { Journey, type JourneyQuery, Leg, type Mode, modeOf, totalFor } from "./journey";
