import { count } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import { ANOTHER_SECRET, countUnreadable, hasOwnSecret } from "@/lib/accounts/secret";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { fault } from "./finding";

export async function describeDatabase(runtime: BaseRuntime): Promise<Text> {
  const { db, database } = runtime;
  if (!(await hasOwnSecret(runtime))) throw fault(ANOTHER_SECRET);
  const lost = await countUnreadable(runtime);
  const rows = await db.select({ source: products.source, count: count() }).from(products).groupBy(products.source);
  const all = rows.reduce((sum, row) => sum + row.count, 0);
  const sample = rows.find(({ source }) => source === "sample")?.count ?? 0;
  const { zh, en } =
    database === "pglite" ? { zh: "内置数据库", en: "The embedded database" } : { zh: "Postgres ", en: "Postgres" };
  return {
    zh: `${zh}已打开，结构是最新的。自有产品 ${all - sample} 个，示例产品 ${sample} 个。${lost ? `有 ${lost} 个证件号码是用别的 APP_SECRET 保存的，无法读取。` : ""}`,
    en: `${en} is open and up to date. Products: ${all - sample} of your own, ${sample} in the sample.${lost ? ` Document numbers that need another APP_SECRET: ${lost}.` : ""}`,
  };
}
