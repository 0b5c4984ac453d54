import { ExternalLink, TriangleAlert } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { LANGUAGE_TAGS } from "@/app/i18n/locale";
import { choiceIds } from "@/lib/platform/text/choice";
import {
  CHECK_ENTRY_RULES,
  GUIDE_SOURCE,
  GUIDE_TOPICS,
  type GuidePassage,
  type GuideTopic,
} from "@/lib/travel/guides/api";
import type { Place } from "@/lib/travel/places/place";
import { ownLink } from "@/lib/travel/providers/vendors";
import type { StepResult } from "@/lib/travel/result";
import { SenderContext } from "../sender";
import { AskChip } from "./ask-chip";
import { Card } from "./card";
import { SearchContext } from "./offers/party";
import { Marked } from "./passages";
import { ShortList } from "./short-list";

export function GuideCard({
  result: { unpriced: pages = [], ...result },
}: {
  result: StepResult<GuidePassage>;
}): ReactNode {
  const t = useTranslations("guide");
  const cards = useTranslations("cards");
  const locale = useLocale();
  const format = useFormatter();
  const { city, topic } = (use(SearchContext)?.args ?? {}) as { city?: Place; topic?: GuideTopic };
  const [first] = result.items;
  const edited = first?.edited && format.dateTime(new Date(first.edited), { dateStyle: "medium", timeZone: "UTC" });
  return (
    <Card
      result={result}
      title={city && [city.name, topic && GUIDE_TOPICS[topic].label[locale]].filter(Boolean).join(" · ")}
      facts={[
        edited && t("edited", { day: edited }),
        first?.language && first.language !== locale ? t("otherLanguage") : undefined,
      ]}
      source={
        result.sources.includes("sample")
          ? t("sample")
          : result.sources.includes("operator")
            ? cards("operator")
            : undefined
      }
    >
      {topic === "entry" && (
        <p className="flex gap-2 border-t bg-caution-wash px-3.5 py-2.5 text-[13px] text-caution leading-relaxed sm:px-4">
          <TriangleAlert className="mt-0.75 size-4 shrink-0" />
          {CHECK_ENTRY_RULES[locale]}
        </p>
      )}
      <ShortList>
        {[
          ...sectionsOf(result.items).map((passages, at) => <Section key={at} passages={passages} answer={first} />),
          ...pages.map(({ title, url }) => (
            <li key={url}>
              <PageLink url={url}>{t("read", { title })}</PageLink>
            </li>
          )),
        ]}
      </ShortList>
      {city && result.sources.includes(GUIDE_SOURCE) && <OtherTopics city={city} shown={topic} />}
    </Card>
  );
}

type Passages = [GuidePassage, ...GuidePassage[]];

/** Passages that follow each other under one heading. */
function sectionsOf(passages: GuidePassage[]): Passages[] {
  const sections: Passages[] = [];
  for (const passage of passages) {
    const last = sections.at(-1);
    if (last?.[0].title === passage.title) last.push(passage);
    else sections.push([passage]);
  }
  return sections;
}

function Section({ passages, answer }: { passages: Passages; answer: GuidePassage | undefined }): ReactNode {
  const [{ title, url, language }] = passages;
  return (
    <li lang={language && LANGUAGE_TAGS[language]}>
      <h4>
        <PageLink url={url}>{title}</PageLink>
      </h4>
      <div className="wrap-anywhere mt-1 space-y-2 whitespace-pre-line text-sm leading-relaxed">
        {passages.map((passage, at) => (
          <p key={at}>{passage === answer ? <Marked {...passage} /> : passage.text}</p>
        ))}
      </div>
    </li>
  );
}

function PageLink({ url, children }: { url: string | undefined; children: string }): ReactNode {
  const link = ownLink(GUIDE_SOURCE, url);
  const style = "wrap-anywhere font-medium text-[13px] leading-6";
  if (!link) return <span className={style}>{children}</span>;
  return (
    <a href={link} target="_blank" rel="noreferrer" className={`${style} text-accent hover:underline`}>
      {children}
      <ExternalLink className="ml-1 inline size-3" />
    </a>
  );
}

function OtherTopics({ city, shown }: { city: Place; shown: GuideTopic | undefined }): ReactNode {
  const t = useTranslations("guide");
  const locale = useLocale();
  const sender = use(SenderContext);
  if (!sender) return null;
  return (
    <ul aria-label={t("more", { place: city.name })} className="flex flex-wrap gap-1.5 border-t px-3.5 py-3 sm:px-4">
      {choiceIds(GUIDE_TOPICS)
        .filter((topic) => topic !== shown)
        .map((topic) => {
          const label = GUIDE_TOPICS[topic].label[locale];
          return (
            <li key={topic}>
              <AskChip
                label={label}
                text={`${city.name} · ${label}`}
                request={{ skill: "guide", args: { city, topic } }}
              />
            </li>
          );
        })}
    </ul>
  );
}
