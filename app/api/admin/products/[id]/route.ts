import { readJson } from "@/app/api/http";
import { editProduct, ProductEdit } from "@/lib/operator/desk/edit-product";
import { readProduct } from "@/lib/operator/desk/products";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id, locale }) => readProduct(runtime, id, locale));

export const PATCH = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  await editProduct(runtime, actor, id, await readJson(request, ProductEdit));
  return readProduct(runtime, id, locale);
});
