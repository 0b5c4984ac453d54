// For the server only: this brings in the whole table. Pages import their types from ./place.
export { distanceKm } from "./distance";
export { cityOf, within } from "./hierarchy";
export { findPlace, placesAt } from "./match";
export type { Location } from "./place";
export { airportByCode, isEverydayWord, placeById, placesNamed } from "./table";
export { toPlace } from "./to-place";
