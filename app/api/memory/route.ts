import { MemoryPatch, patched } from "@/lib/conversation/memory/patch";
import { changePreferences, readProfile, setRemembering, toProfile } from "@/lib/conversation/memory/profile";
import { actorOf, asUserOrGuest } from "../actor";
import { readJson, requestLocale, route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json(actor ? await readProfile(runtime.db, actor.userId) : toProfile());
});

export const PATCH = route(async (request, runtime) => {
  const { remembers, preferences } = await readJson(request, MemoryPatch);
  return asUserOrGuest(request, runtime, async (actor) => {
    // Preferences are written only while memory is on, so memory is turned on before they change, and off after.
    if (remembers === true) await setRemembering(runtime, actor, true);
    if (preferences)
      await changePreferences(runtime, actor, (old) => patched(old, preferences, requestLocale(request)));
    if (remembers === false) await setRemembering(runtime, actor, false);
    return Response.json(await readProfile(runtime.db, actor.userId));
  });
});
