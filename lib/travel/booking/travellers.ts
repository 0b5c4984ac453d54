import { randomUUID } from "node:crypto";
import { and, asc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { type StoredTraveller, travellers } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { readDocument, sealDocument } from "@/lib/identity/privacy/documents";
import { parseInput } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { requirePerson } from "./access";
import { NewTraveller, type Traveller, type TravellerInput } from "./order";
import { refuse } from "./wording";

const MAX_SAVED = 50;

export function showTraveller({ id, name, document }: StoredTraveller): Traveller {
  return { id, name, document: document?.masked };
}

/** Drops a traveller's document if it cannot be decrypted, so that the number is asked for again. */
export function withReadable(secret: string, person: StoredTraveller): StoredTraveller {
  return person.document && readDocument(secret, person.document) === undefined
    ? { ...person, document: null }
    : person;
}

/** The caller's saved travellers, oldest first. */
export async function listTravellers({ db, secret }: BaseRuntime, { userId }: Actor): Promise<Traveller[]> {
  return (await savedTravellers(db, userId)).map((person) => showTraveller(withReadable(secret, person)));
}

/** Saves a traveller or, if they are saved already, brings them up to date. */
export async function addTraveller(runtime: BaseRuntime, actor: Actor, given: NewTraveller): Promise<Traveller> {
  requirePerson(actor);
  const person = toStored(runtime.secret, parseInput(NewTraveller, given));
  return runtime.db.transaction(async (tx) => {
    await lockUser(tx, actor.userId);
    const saved = await saveTraveller({ ...runtime, db: tx }, actor, person);
    if (!saved) throw refuse.tooManyTravellers(MAX_SAVED);
    return showTraveller(withReadable(runtime.secret, saved));
  });
}

/**
 * Edits a saved traveller; orders keep their own copy. If no document is given the saved one stays, since pages never
 * see its number.
 */
export async function editTraveller(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: NewTraveller,
): Promise<Traveller> {
  requirePerson(actor);
  const { name, document } = toStored(runtime.secret, parseInput(NewTraveller, given));
  return runtime.db.transaction(async (tx) => {
    await lockUser(tx, actor.userId);
    const saved = await savedTravellers(tx, actor.userId);
    const known = saved.find((one) => one.id === id);
    if (!known) throw refuse.noTraveller();
    const person = { id, name, document: document ?? known.document };
    const others = saved.filter((one) => one !== known);
    if (findSamePerson(others, person)) throw refuse.sameTraveller();
    await tx.update(travellers).set(person).where(eq(travellers.id, id));
    await recordWrite(tx, runtime.now(), actor, { action: "traveller.save", subject: id });
    return showTraveller(withReadable(runtime.secret, person));
  });
}

/** Deletes a saved traveller; orders keep their own copy. */
export async function deleteTraveller(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  requirePerson(actor);
  if (!z.guid().safeParse(id).success) throw refuse.noTraveller();
  await runtime.db.transaction(async (tx) => {
    const isTheirs = and(eq(travellers.id, id), eq(travellers.userId, actor.userId));
    const deleted = await tx.delete(travellers).where(isTheirs).returning({ id: travellers.id });
    if (deleted.length === 0) throw refuse.noTraveller();
    await recordWrite(tx, runtime.now(), actor, { action: "traveller.delete", subject: id });
  });
}

export function savedTravellers(db: Database, userId: string): Promise<StoredTraveller[]> {
  const { id, name, document, position } = travellers;
  return db.select({ id, name, document }).from(travellers).where(eq(travellers.userId, userId)).orderBy(asc(position));
}

/**
 * Saves or updates a traveller, or returns undefined if the list is full. `db` must be a transaction that has locked
 * the user.
 */
export async function saveTraveller(
  { db: tx, secret, now }: BaseRuntime,
  actor: Actor,
  { name, document }: StoredTraveller,
): Promise<StoredTraveller | undefined> {
  const saved = await savedTravellers(tx, actor.userId);
  const same = findSamePerson(
    saved.map((one) => withReadable(secret, one)),
    { name, document },
  );
  const known = saved.find(({ id }) => id === same?.id);
  if (!known && saved.length >= MAX_SAVED) return undefined;
  const person = { id: known?.id ?? randomUUID(), name, document: document ?? known?.document ?? null };
  await tx
    .insert(travellers)
    .values({ ...person, userId: actor.userId })
    .onConflictDoUpdate({ target: travellers.id, set: person });
  await recordWrite(tx, now(), actor, { action: "traveller.save", subject: person.id });
  return person;
}

/** Finds a person by their document or, where either side has none, by name. */
export function findSamePerson(
  people: StoredTraveller[],
  { name, document }: Omit<StoredTraveller, "id">,
): StoredTraveller | undefined {
  const byDocument = document && people.find((other) => other.document?.digest === document.digest);
  const isNamesake = (other: StoredTraveller): boolean => other.name.toLowerCase() === name.toLowerCase();
  return byDocument ?? people.find((other) => isNamesake(other) && !(other.document && document));
}

/** The travellers that a request names, where an id stands for one of those `known`. */
export function resolveTravellers(
  secret: string,
  given: TravellerInput[],
  known: StoredTraveller[],
): StoredTraveller[] {
  const people = given.map((one) => {
    const person = "name" in one ? toStored(secret, one) : known.find(({ id }) => id === one.id);
    if (!person) throw refuse.noTraveller();
    return person;
  });
  const identities = new Set(people.map(({ id, document }) => document?.digest ?? id));
  if (identities.size < people.length) throw refuse.sameTraveller();
  return people;
}

function toStored(secret: string, { name, document }: NewTraveller): StoredTraveller {
  return { id: randomUUID(), name, document: document ? sealDocument(secret, document) : null };
}
