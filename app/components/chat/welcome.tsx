"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSender } from "../sender";
import { Landscape } from "../ui/landscape";
import { SkillIcon } from "../ui/skill-icon";
import { useHome } from "./home";

const EXAMPLES = ["itinerary", "train", "flight", "weather", "hotel", "concert", "tour"] as const;

export function Welcome(): ReactNode {
  const t = useTranslations("welcome");
  const home = useHome();
  if (home) return home.page;
  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto">
      <div className="column my-auto flex flex-col items-center py-6">
        <Landscape />
        <h1 className="mt-4 font-semibold font-serif text-3xl sm:mt-6 sm:text-[2.75rem]">{t("title")}</h1>
        <p className="mt-3 max-w-lg text-balance text-center text-muted text-sm sm:text-base">{t("lead")}</p>
        <Examples />
      </div>
    </div>
  );
}

export function Examples(): ReactNode {
  const t = useTranslations("welcome");
  const { send } = useSender();
  return (
    <ul className="mt-6 grid w-full gap-2 sm:mt-10 sm:grid-cols-2 sm:gap-3">
      {EXAMPLES.map((skill) => (
        <li key={skill} className="sm:first:col-span-2 first:*:border-accent/35">
          <button
            type="button"
            onClick={() => send({ text: t(`examples.${skill}.text`) })}
            className="flex size-full items-center gap-3 rounded-2xl border bg-card px-3 py-2.5 text-left transition hover:border-edge hover:shadow-card sm:p-3.5"
          >
            <SkillIcon skill={skill} />
            <span>
              <span className="block text-muted text-xs">{t(`examples.${skill}.title`)}</span>
              <span className="block text-sm">{t(`examples.${skill}.text`)}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
