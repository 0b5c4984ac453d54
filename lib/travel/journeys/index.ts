// For the server only. Pages import their types from ./journey.
export { connects } from "./allowances";
export { findJourneys, storedJourneys } from "./find";
export { Journey, totalFor } from "./journey";
