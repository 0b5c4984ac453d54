import { CircleAlert, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RequestError } from "../api";
import { Button } from "./button";

interface Props {
  title?: string;
  error: Error;
  onRetry?: () => void;
}

export function ErrorNotice({ title, error, onRetry }: Props): ReactNode {
  const t = useTranslations("app");
  const status = error instanceof RequestError ? error.status : null;
  // The browser's own errors, as of a stream that breaks off or a file that has moved, mean nothing to a reader.
  const isBrowsers = [TypeError, SyntaxError, RangeError, DOMException].some((kind) => error instanceof kind);
  const unsaid = error instanceof DOMException && error.name.startsWith("Not") ? "unreadable" : "unreachable";
  const cause = (!isBrowsers && error.message) || (status ? t("status", { status }) : t(unsaid));
  return (
    <div role="alert" className="flex flex-wrap items-center gap-3 rounded-xl bg-danger-wash p-3 text-sm">
      <div className="flex min-w-0 grow basis-48 gap-2.5">
        <CircleAlert className="mt-0.5 text-danger" />
        <div className="min-w-0">
          {title && <p className="font-medium text-danger">{title}</p>}
          <p>{cause}</p>
        </div>
      </div>
      {onRetry && (
        <Button onClick={() => onRetry()}>
          <RotateCw />
          {t("retry")}
        </Button>
      )}
    </div>
  );
}
