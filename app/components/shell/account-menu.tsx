import { ChevronsUpDown, LayoutDashboard, LogIn, LogOut, UserRound } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { Member } from "@/lib/identity/auth/operator";
import { getJson, sendJson } from "../api";
import { dropAllDrafts } from "../drafts";
import { ErrorNotice } from "../ui/error-notice";
import { Popup } from "../ui/popup";
import { useAction } from "../ui/use-action";

const ROW = "flex h-9 w-full items-center gap-2.5 rounded-lg px-2.5 text-left text-sm hover:bg-hover";

export function AccountMenu(): ReactNode {
  const t = useTranslations("shell");
  const path = usePathname();
  const { data, isLoading } = useSWR("/api/auth/session", getJson<{ member: Member | null }>);
  if (data?.member) return <MemberMenu member={data.member} />;
  if (isLoading) return <div className="h-9" />;
  return (
    <Link href={`/sign-in?next=${encodeURIComponent(path)}`} prefetch={false} className={`${ROW} font-medium`}>
      <LogIn className="text-accent" />
      {t("signIn")}
    </Link>
  );
}

function MemberMenu({ member: { email, role } }: { member: Member }): ReactNode {
  const t = useTranslations("shell");
  const [open, setOpen] = useState(false);
  const signOut = useAction(async () => {
    await sendJson("/api/auth/sign-out", {});
    dropAllDrafts();
    // A whole new page, so that nothing of the account stays in memory.
    location.assign("/");
  });
  const trigger = (
    <button type="button" aria-label={t("accountMenu", { email })} className={ROW}>
      <span className="-ml-1 grid size-6 shrink-0 place-items-center rounded-full bg-accent font-semibold text-on-accent text-xs uppercase">
        {email[0]}
      </span>
      <span className="min-w-0 flex-1 truncate">{email}</span>
      <ChevronsUpDown className="text-muted" />
    </button>
  );
  return (
    <Popup label={t("account")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <div className="-m-1.5">
        <Link href="/account" prefetch={false} className={ROW}>
          <UserRound className="text-muted" />
          {t("account")}
        </Link>
        {role === "operator" && (
          <Link href="/admin" prefetch={false} className={ROW}>
            <LayoutDashboard className="text-muted" />
            {t("desk")}
          </Link>
        )}
        <button type="button" onClick={() => signOut.run()} className={ROW}>
          <LogOut className="text-muted" />
          {t("signOut")}
        </button>
        {signOut.error && <ErrorNotice error={signOut.error} />}
      </div>
    </Popup>
  );
}
