import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ComponentType, ReactNode } from "react";
import { hasOperator } from "@/lib/identity/auth/operator";
import { pageTitle } from "../storefront";
import { viewer } from "../viewer";
import { pathOf, type Section } from "./sections";

/**
 * Makes a page that only an operator can open. Every page under /admin must use it: a check in the layout would not do,
 * since Next can render a page without its layout.
 */
export function deskPage(section: Section, Content: ComponentType): () => Promise<ReactNode> {
  return async function DeskPage() {
    const { runtime, member } = await viewer();
    if (member?.role !== "operator") {
      redirect((await hasOperator(runtime.db)) ? `/sign-in?next=${pathOf(section)}` : "/setup");
    }
    const t = await getTranslations("desk");
    return (
      <div className="relative overflow-y-auto print:overflow-visible">
        <div className="mx-auto max-w-6xl space-y-5 px-3 py-5 sm:px-8 sm:py-8 print:p-0">
          <div className="px-1 print:hidden">
            <h1 className="font-semibold font-serif text-2xl">{t(`${section}.title`)}</h1>
            <p className="mt-1 text-muted text-sm">{t(`${section}.intro`)}</p>
          </div>
          <Content />
        </div>
      </div>
    );
  };
}

export function deskTitle(section: Section): () => Promise<Metadata> {
  return async () => {
    const t = await getTranslations();
    return { title: await pageTitle(t(`desk.${section}.title`)), robots: { index: false } };
  };
}
