import { readJson } from "@/app/api/http";
import { ProductQuery, searchProducts } from "@/lib/operator/desk/products";
import { MAX_FORM_BYTES } from "@/lib/operator/products/form";
import { createProduct, NewProduct } from "@/lib/operator/products/save-form";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchProducts(runtime, readQuery(request, ProductQuery), locale),
);

export const POST = deskRoute(async ({ request, runtime, actor, locale }) =>
  createProduct(runtime, actor, await readJson(request, NewProduct, MAX_FORM_BYTES), locale),
);
