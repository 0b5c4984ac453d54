import type { FieldInfo, ImportKind } from "../api";
import { concert } from "./concerts";
import type { Form } from "./field";
import { flight, train } from "./journeys";
import { sight } from "./sights";
import { car, hotel, insurance } from "./stays";
import { tour } from "./tours";

export const FORMS: Record<ImportKind, Form> = { train, flight, concert, hotel, car, tour, insurance, sight };

export function fieldsOf(kind: ImportKind): FieldInfo[] {
  return Object.entries(FORMS[kind].fields).map(([id, { label, required }]) => ({ id, label, required }));
}
