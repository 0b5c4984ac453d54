import { createContext } from "react";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import { ownLink, vendorOf } from "@/lib/travel/providers/vendors";

/** Says whether a reply may link to an address. */
export const LinksContext = createContext<(href: string) => boolean>(() => false);

const OWN_PAGE = /^\/trips(?:\/[\w-]+)?$/;

/**
 * The addresses in a value's `url` and `…Url` fields. One inside a description or a passage is someone else's text, and
 * does not count.
 */
function linksIn(value: unknown): string[] {
  if (!(value instanceof Object)) return [];
  const { source = "" } = value as { source?: string };
  return Object.entries(value).flatMap(([name, field]) => {
    if (typeof field !== "string") return linksIn(field);
    if (!/^url$|Url$/.test(name) || !/^https?:\/\//.test(field)) return [];
    return name === "url" && vendorOf(source) && !ownLink(source, field) ? [] : field;
  });
}

/** A reply may link only to the orders' pages on this site, and to what the thread's own results and orders link to. */
export function mayLink(href: string, messages: ChatMessage[], origin: string): boolean {
  if (OWN_PAGE.test(href.startsWith(origin) ? href.slice(origin.length) : href)) return true;
  return messages
    .flatMap(({ parts }) => parts)
    .some((part) => (part.type === "data-result" || part.type === "data-order") && linksIn(part.data).includes(href));
}
