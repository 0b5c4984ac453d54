import { readJson } from "@/app/api/http";
import { MAX_FORM_BYTES } from "@/lib/operator/products/form";
import { openForm } from "@/lib/operator/products/open-form";
import { FormEdit, saveForm } from "@/lib/operator/products/save-form";
import { deskRoute } from "../../../desk-route";

export const GET = deskRoute(({ runtime, id, locale }) => openForm(runtime, id, locale));

export const PATCH = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  saveForm(runtime, actor, id, await readJson(request, FormEdit, MAX_FORM_BYTES), locale),
);
