import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { cachedPlans, profiles } from "@/db/schema/memory";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { changesBetween, edited } from "./edit";
import { MAX_NOTES, type PreferenceChange, type PreferenceEdit, type Preferences } from "./preferences";

export interface Profile {
  preferences: Preferences;
  /** When off, nothing is learnt, applied or added to the history. */
  remembers: boolean;
}

/** The profile in a row, or the default one for a user who has no row yet. */
export function toProfile(row?: { preferences: unknown; remembers: boolean | null }): Profile {
  return { preferences: (row?.preferences ?? {}) as Preferences, remembers: row?.remembers ?? true };
}

export async function readProfile(db: Database, userId: string): Promise<Profile> {
  const [row] = await db.select().from(profiles).where(eq(profiles.userId, userId));
  return toProfile(row);
}

/** Makes the row if need be, and locks it until the transaction ends. */
async function lockProfile(tx: Database, userId: string): Promise<Profile> {
  const [row] = await tx
    .insert(profiles)
    .values({ userId, preferences: {} })
    .onConflictDoUpdate({ target: profiles.userId, set: { userId } })
    .returning();
  return toProfile(row);
}

export function editPreferences(runtime: BaseRuntime, actor: Actor, edit: PreferenceEdit): Promise<PreferenceChange[]> {
  const note = edit.note && redactDocuments(edit.note);
  return changePreferences(runtime, actor, (before) => edited(before, { ...edit, note }));
}

/**
 * Changes a user's preferences and returns what changed, which is nothing for a repeat. With memory off, things can
 * only be forgotten.
 */
export function changePreferences(
  { db, now }: BaseRuntime,
  actor: Actor,
  change: (before: Preferences) => Preferences,
): Promise<PreferenceChange[]> {
  const { userId } = actor;
  return db.transaction(async (tx) => {
    const { preferences: before, remembers } = await lockProfile(tx, userId);
    const preferences = change(before);
    const changes = changesBetween(before, preferences);
    if (!remembers && changes.some(({ after }) => after !== undefined)) {
      throw new AppError("conflict", {
        zh: "记忆已关闭，可以在设置里打开",
        en: "Memory is off; turn it on in Settings",
      });
    }
    if (changes.length === 0) return changes;
    await tx.update(profiles).set({ preferences }).where(eq(profiles.userId, userId));
    // The cached plans could never match again, and may contain what was just forgotten.
    await tx.delete(cachedPlans).where(eq(cachedPlans.userId, userId));
    const details = { keys: changes.map(({ key }) => key) };
    await recordWrite(tx, now(), actor, { action: "preferences.edit", subject: userId, details });
    return changes;
  });
}

export function setRemembering({ db, now }: BaseRuntime, actor: Actor, remembers: boolean): Promise<void> {
  const { userId } = actor;
  return db.transaction(async (tx) => {
    await lockProfile(tx, userId);
    await tx.update(profiles).set({ remembers }).where(eq(profiles.userId, userId));
    await recordWrite(tx, now(), actor, { action: "preferences.edit", subject: userId, details: { remembers } });
  });
}

/**
 * Merges a guest's profile into an account's. The guest's values are newer, and win. If either turned memory off, it
 * stays off.
 */
export async function transferProfile(tx: Database, guestId: string, userId: string): Promise<void> {
  const [guest, own] = [await readProfile(tx, guestId), await lockProfile(tx, userId)];
  const notes = [...new Set([...(own.preferences.notes ?? []), ...(guest.preferences.notes ?? [])])].slice(-MAX_NOTES);
  const preferences = { ...own.preferences, ...guest.preferences, ...(notes.length > 0 && { notes }) };
  await tx
    .update(profiles)
    .set({ preferences, remembers: own.remembers && guest.remembers })
    .where(eq(profiles.userId, userId));
}
