import { NextIntlClientProvider } from "next-intl";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { COMMON } from "@/app/i18n/catalogues";
import { formatMoney } from "@/lib/platform/money";
import { findJourneys, totalFor } from "@/lib/travel/journeys";
import { withSample } from "@/test/inventory";
import { SenderContext } from "../../sender";
import { SkillsProvider } from "../../skills";
import { SearchContext } from "../offers/party";
import { RouteCard } from "./route-card";

const shop = withSample();

it.each([
  ["en", /Against No\. 1, for 2: ¥[\d.,]+ (more|less)/, "Shanghai Pudong airport", "estimates"],
  ["zh", /比第1个[贵省]¥/, "上海浦东机场", "估算"],
])("shows each journey's legs, change, trade and party's total (%s)", async (locale, ...wanted) => {
  const party = { count: 2, children: [8] };
  const found = await findJourneys(shop.runtime, { from: "苏州", to: "东京", date: "2027-01-20", ...party }, locale);
  const html = renderToStaticMarkup(
    <NextIntlClientProvider
      locale={locale}
      messages={COMMON[locale]}
      timeZone="UTC"
      now={new Date(found.asOf)}
      onError={(error) => expect.unreachable(error.message)}
    >
      <SkillsProvider skills={[]}>
        <SenderContext value={{ busy: false }}>
          <SearchContext value={{ skill: "route", args: party }}>
            <RouteCard result={{ ...found, stepId: "s1", skill: "route" }} />
          </SearchContext>
        </SenderContext>
      </SkillsProvider>
    </NextIntlClientProvider>,
  );
  const [first] = found.items;
  const codes = first.legs.map(({ code }) => code).join(" + ");
  for (const words of [...wanted, codes, formatMoney(totalFor(first, party), locale)]) expect(html).toMatch(words);
});
