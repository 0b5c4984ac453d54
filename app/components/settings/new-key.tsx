import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { IssuedKey } from "@/lib/identity/keys/key";
import { CopyField } from "../ui/copy-field";

export function NewKey({ issued: { name, secret } }: { issued: IssuedKey }): ReactNode {
  const t = useTranslations("keys");
  return (
    <div className="space-y-2 bg-accent-wash text-sm">
      <CopyField label={t("issued", { name })} value={secret} />
      <p className="text-muted text-xs">{t("use", { origin: location.origin })}</p>
    </div>
  );
}
