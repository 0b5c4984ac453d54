// Pages import this file, so it must stay free of server code.
import type { Contact } from "@/lib/identity/privacy/contacts";

/**
 * `waiting` and `answered` tell whose turn it is, and the assistant answers in both. While it is `taken`, the assistant
 * keeps quiet.
 */
export type EnquiryState = "waiting" | "answered" | "taken" | "closed";

/** A thread that was passed on to the shop's staff, as its owner sees it. */
export interface Enquiry {
  id: string;
  state: EnquiryState;
  wanted: string;
  contact: Contact;
  /** When the shop is open, in a sentence, if it has said. */
  hours?: string;
  isShopOpen?: boolean;
}
