import {
  BookOpenText,
  CalendarDays,
  FileUp,
  Gauge,
  Inbox,
  Landmark,
  type LucideIcon,
  QrCode,
  ReceiptText,
  Scale,
  ScrollText,
  Settings,
  Tickets,
} from "lucide-react";
import type { Messages } from "next-intl";

/** A key of the desk's catalogue that has a `title` and an `intro`. It is also the page's folder. */
export type Section = {
  [Key in keyof Messages["desk"]]: Messages["desk"][Key] extends { title: string; intro: string } ? Key : never;
}[keyof Messages["desk"]];

/** The desk's navigation. A new page needs a line here, its words in `desk.*.json`, and a file like `settings/page.tsx`. */
export const SECTIONS: { id: Section; icon: LucideIcon }[] = [
  { id: "dashboard", icon: Gauge },
  { id: "inbox", icon: Inbox },
  { id: "departures", icon: CalendarDays },
  { id: "orders", icon: ReceiptText },
  { id: "products", icon: Tickets },
  { id: "terms", icon: Scale },
  { id: "sights", icon: Landmark },
  { id: "import", icon: FileUp },
  { id: "documents", icon: BookOpenText },
  { id: "codes", icon: QrCode },
  { id: "audit", icon: ScrollText },
  { id: "settings", icon: Settings },
];

export function pathOf(section: Section): string {
  return section === "dashboard" ? "/admin" : `/admin/${section}`;
}
