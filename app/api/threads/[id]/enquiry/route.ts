import { z } from "zod";
import { lastMessageId } from "@/lib/conversation/chat/newer";
import { EnquiryQuery } from "@/lib/conversation/enquiries/enquiry";
import { findEnquiry, presentEnquiry } from "@/lib/conversation/enquiries/store";
import { ownerAndId, readQuery, requestLocale, route } from "../../../http";

/** Well within the minute after which proxies tend to close a silent connection. */
const WAIT_MS = 20_000;

export const maxDuration = 60;

export const GET = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, z.guid().safeParse(params.id), "thread");
  const { after } = readQuery(request, EnquiryQuery);
  // Only its owner may wait on a thread, and only on one that staff may write in.
  const known = (await findEnquiry(runtime.db, userId, id)) && after;
  const last = await lastMessageId(runtime, id, known, AbortSignal.any([request.signal, AbortSignal.timeout(WAIT_MS)]));
  const row = await findEnquiry(runtime.db, userId, id);
  const enquiry = row ? await presentEnquiry(runtime, row, requestLocale(request)) : null;
  return Response.json({ enquiry, lastMessageId: last });
});
