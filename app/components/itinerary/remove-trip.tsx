import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { QUIET_ACTION } from "../cards/map-link";
import { useNavigation } from "../navigation";
import { ConfirmDelete } from "../ui/confirm-delete";
import { changeTrip, tripUrl } from "./saved";

export function RemoveTrip({ id }: { id: string }): ReactNode {
  const t = useTranslations("itinerary.keep");
  const router = useNavigation();

  async function remove(): Promise<void> {
    await changeTrip("DELETE", tripUrl(id));
    router.replace("/trips");
  }

  const trigger = (
    <button type="button" className={QUIET_ACTION}>
      <Trash2 className="size-3.5" />
      {t("remove")}
    </button>
  );
  return <ConfirmDelete title={t("removeTitle")} body={t("removeBody")} trigger={trigger} onDelete={remove} />;
}
