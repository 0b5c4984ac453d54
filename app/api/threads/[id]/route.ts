import { z } from "zod";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { deleteThread, renameThread } from "@/lib/conversation/chat/threads";
import { userText } from "@/lib/platform/text/user-text";
import { ownerAndId, readJson, readQuery, route } from "../../http";
import { ThreadQuery } from "../../paging";

const ThreadId = z.guid();
const Rename = z.object({ title: userText(200) });

export const GET = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, ThreadId.safeParse(params.id), "thread");
  return Response.json(await readThread(runtime, userId, id, readQuery(request, ThreadQuery)));
});

export const PATCH = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, ThreadId.safeParse(params.id), "thread");
  const { title } = await readJson(request, Rename);
  await renameThread(runtime, userId, id, title);
  return Response.json({ id, title });
});

export const DELETE = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, ThreadId.safeParse(params.id), "thread");
  await deleteThread(runtime, userId, id);
  return new Response(null, { status: 204 });
});
