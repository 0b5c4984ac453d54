import { currentMember } from "@/lib/identity/auth/operator";
import { route } from "../../http";

/** `member` is null for a guest. */
export const GET = route(async ({ headers }, runtime) =>
  Response.json({ member: (await currentMember(runtime, headers)) ?? null }),
);
