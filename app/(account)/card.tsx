import type { Metadata } from "next";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Landscape } from "../components/ui/landscape";
import { pageTitle } from "../storefront";

type Page =
  | "signIn"
  | "signUp"
  | "forgot"
  | "reset"
  | "setup"
  | "own"
  | "verify"
  | "unwatch"
  | "connect"
  | "authorize"
  | "afterPayment";

export function titleOf(page: Page): () => Promise<Metadata> {
  return async () => {
    const t = await getTranslations();
    return { title: await pageTitle(t(`account.${page}.title`)) };
  };
}

interface Props {
  page: Page;
  intro: string;
  /** Links shown under the card. */
  links: { href: string; label: string }[];
  children?: ReactNode;
}

export function Card({ page, intro, links, children }: Props): ReactNode {
  const t = useTranslations("account");
  return (
    <>
      <div className="flex flex-col items-center px-2 text-center">
        <Landscape />
        <h1 className="mt-5 font-semibold font-serif text-2xl">{t(`${page}.title`)}</h1>
        <p className="mt-2 max-w-full text-balance text-muted text-sm">{intro}</p>
      </div>
      {children && <div className="mt-6 rounded-2xl border bg-card p-5 shadow-card sm:p-6">{children}</div>}
      <p className="mt-5 flex flex-wrap justify-center gap-x-6 gap-y-2 text-sm">
        {links.map(({ href, label }) => (
          <Link key={href} href={href} className="rounded font-medium text-accent hover:underline">
            {label}
          </Link>
        ))}
      </p>
    </>
  );
}
