import { Clock, type LucideIcon, Mail, MapPin, MessageCircle } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hoursByLine, isOpen, zoneInWords } from "@/lib/travel/opening-hours";
import type { Shop } from "@/lib/travel/shop";
import { PhoneLink } from "../cards/phone-link";

function Line({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2">
      <Icon className="mt-0.75 size-3.5 text-muted" />
      <div className="min-w-0">{children}</div>
    </li>
  );
}

/** The shop's contact details and opening hours. Nothing is drawn if it has given none. */
export function Contact({ shop, now }: { shop: Shop; now: Date }): ReactNode {
  const t = useTranslations("store.contact");
  const locale = useLocale();
  const { phone, email, wechat, address, hours } = shop;
  const open = isOpen(hours, now);
  if (!phone && !email && !wechat && !address && open === undefined) return null;
  return (
    <section aria-labelledby="contact" className="rounded-2xl border bg-card p-4 sm:p-5">
      <h2 id="contact" className="font-semibold font-serif text-xl">
        {t("title")}
      </h2>
      <div className="mt-3 grid gap-x-8 gap-y-2.5 text-sm sm:grid-cols-2">
        <ul className="min-w-0 space-y-2.5 empty:hidden">
          {phone && (
            <li>
              <PhoneLink phone={phone} className="gap-2" />
            </li>
          )}
          {wechat && (
            <Line icon={MessageCircle}>
              {t("wechat")}
              <span className="select-all">{wechat}</span>
            </Line>
          )}
          {email && (
            <Line icon={Mail}>
              <a href={`mailto:${email}`} className="text-accent hover:underline">
                {email}
              </a>
            </Line>
          )}
          {address && <Line icon={MapPin}>{address}</Line>}
        </ul>
        {open !== undefined && (
          <ul>
            <Line icon={Clock}>
              <p className={`font-medium ${open ? "text-accent" : ""}`}>{t(open ? "open" : "closed")}</p>
              {hoursByLine(hours, locale).map((line) => (
                <p key={line}>{line}</p>
              ))}
              <p className="text-muted text-xs">{zoneInWords(hours.zone, locale)}</p>
            </Line>
          </ul>
        )}
      </div>
    </section>
  );
}
