import { useLocale, useMessages, useTranslations } from "next-intl";
import type { AuditLine } from "@/lib/identity/audit/list";
import { joinSentences } from "@/lib/platform/locale";
import { formatMoney, Money } from "@/lib/platform/money";
import { describeDeposit, describeFees, Terms } from "@/lib/travel/catalogue/terms";
import { hoursInWords, OpeningHours } from "@/lib/travel/opening-hours";

interface AuditWords {
  action(id: string): string;
  channel(id: string): string;
  who(line: AuditLine): string;
  details(line: AuditLine): string;
}

/** Details that are not shown: ids, and what the audit line already says elsewhere. */
const UNSAID = new Set(["reference", "items", "currency", "replaces", "replacedBy", "state", "sentAt"]);

/** Any part of the app may add an action or a detail, so one that the catalogue lacks is shown by its id. */
export function useAuditWords(): AuditWords {
  const t = useTranslations("desk.audit");
  const locale = useLocale();
  const { audit, orders, products } = useMessages().desk;
  const { actions, channels, fields } = audit;
  const codes: Record<string, Record<string, string>> = {
    role: audit.roles,
    kind: products.kinds,
    status: orders.states,
    payment: orders.states,
    source: orders.states,
  };
  const named = (names: Record<string, string>, id: string): string => names[id.replaceAll(".", "_")] ?? id;

  function show(value: unknown): string {
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    if (Array.isArray(value)) return value.map(show).join(", ") || "–";
    if (typeof value !== "object" || value === null) return String(value ?? "") || "–";
    const money = Money.safeParse(value).data;
    if (money) return formatMoney(money, locale);
    const hours = OpeningHours.safeParse(value).data;
    if (hours) return hoursInWords(hours, locale) || "–";
    const terms = Terms.safeParse(value).data;
    if (terms)
      return (
        joinSentences([describeFees(terms, locale, t("ownDeposit")), describeDeposit(terms, locale)], locale) ?? ""
      );
    return "zh" in value && "en" in value ? [...new Set([value.zh, value.en])].join(" / ") : JSON.stringify(value);
  }

  return {
    action: (id) => named(actions, id),
    channel: (id) => named(channels, id),
    who: ({ email, userId }) =>
      email ?? (userId === "terminal" ? t("terminal") : t("guest", { id: userId.slice(0, 6) })),
    details({ details: { from, to, total, ...rest } }) {
      const all =
        total === undefined
          ? rest
          : { ...rest, total: rest.currency ? { amount: total, currency: rest.currency } : total };
      const said = Object.entries(all)
        .filter(([name]) => !UNSAID.has(name))
        .map(([name, value]) =>
          t("detail", {
            name: named(fields, name),
            value: codes[name]?.[String(value)] ?? show(name === "why" ? (Object(value)[locale] ?? value) : value),
          }),
        );
      return [...said, ...(from === undefined && to === undefined ? [] : [`${show(from)} → ${show(to)}`])].join(" · ");
    },
  };
}
