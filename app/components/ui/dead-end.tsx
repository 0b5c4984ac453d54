import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, buttonStyle } from "./button";
import { Landscape } from "./landscape";

interface Props {
  title: string;
  hint: string;
  onRetry?: () => void;
}

/** Says that there is nothing to show, and offers a way on. */
export function DeadEnd({ title, hint, onRetry }: Props): ReactNode {
  const t = useTranslations();
  return (
    <div className="m-auto flex flex-col items-center p-6 text-center">
      <Landscape />
      <h1 className="mt-6 font-semibold font-serif text-2xl">{title}</h1>
      <p className="mt-2 text-muted">{hint}</p>
      <div className="mt-6 flex gap-2">
        {onRetry && <Button onClick={onRetry}>{t("app.retry")}</Button>}
        <Link href="/" className={buttonStyle("primary")}>
          {t("missing.start")}
        </Link>
      </div>
    </div>
  );
}
