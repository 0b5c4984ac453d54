import { ProductQuery, searchProducts } from "@/lib/operator/desk/products";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchProducts(runtime.db, readQuery(request, ProductQuery), locale),
);
