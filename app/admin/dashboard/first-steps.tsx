import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "@/app/components/ui/button";
import type { FirstStep } from "@/lib/operator/desk/first-steps";
import { Panel } from "../components/panel";
import { pathOf, type Section } from "../sections";

const DONE_AT: Record<FirstStep, Section> = {
  inventory: "import",
  brand: "settings",
  payment: "settings",
  terms: "terms",
};

export function FirstSteps({ steps }: { steps: FirstStep[] }): ReactNode {
  const t = useTranslations("desk.dashboard.firstSteps");
  return (
    <Panel title={t("name")}>
      <ul className="space-y-3">
        {steps.map((step, index) => (
          <li key={step} className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <p className="grow basis-64 text-muted text-sm">{t(`${step}.why`)}</p>
            <Link
              href={pathOf(DONE_AT[step])}
              prefetch={false}
              className={buttonStyle(index === 0 ? "primary" : "plain")}
            >
              {t(`${step}.action`)}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
