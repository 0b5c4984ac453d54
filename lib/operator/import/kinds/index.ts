import type { FieldInfo, ImportKind } from "../api";
import type { Form } from "./field";
import { flight, train } from "./journeys";
import { concert, tour } from "./outings";
import { sight } from "./sights";
import { car, hotel, insurance } from "./stays";

export const FORMS: Record<ImportKind, Form> = { train, flight, concert, hotel, car, tour, insurance, sight };

export function fieldsOf(kind: ImportKind): FieldInfo[] {
  return Object.entries(FORMS[kind].fields).map(([id, { label, required }]) => ({ id, label, required }));
}
