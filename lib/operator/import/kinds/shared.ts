// The fields that several kinds have, and what is made of them.
import { createHash } from "node:crypto";
import type { Text } from "@/lib/platform/locale";
import { rating } from "../cells/grades";
import { town } from "../cells/places";
import { plain } from "../cells/reader";
import { code, type FareClass, phone, words } from "../cells/words";
import { optional, required } from "./field";

export const nameReader = words(120);

export const CODE = optional(code, "编号, Code, 产品编号, 编码, 代码, product code, sku");
export const CITY = required(town, "城市, City, 所在城市, 演出城市, 取车城市, 出发城市, 出发地, town, departure city");
export const ADDRESS = optional(words(300), "地址, Address, 详细地址, 酒店地址");
export const PHONE = optional(
  phone,
  "电话, Phone, 联系电话, 电话号码, 联系方式, 酒店电话, 前台电话, 景点电话, 咨询电话, tel, telephone, phone number, telephone number, contact number",
);
export const RATING = optional(rating, "评分, Rating, score");
export const SUMMARY = optional(words(2000), "简介, Summary, 介绍, 描述, 说明, 行程, description");

export const PER_PERSON: FareClass = { seat: "person", name: { zh: "每人", en: "Per person" } };

/** What tells one product from another, whatever the case, width and script that it is written in. */
export function keyOf(...parts: (Text | string | number | undefined)[]): string {
  return parts.map((part = "") => plain(typeof part === "object" ? part.zh : part)).join("\t");
}

/**
 * A product's key and code. The operator's own code is the key, so that the product can be renamed. Without one, the
 * description is the key, and a code is made from it.
 */
export function identity(ownCode: string | undefined, description: string): { key: string; code: string } {
  if (ownCode) return { key: ownCode, code: ownCode };
  return { key: description, code: createHash("sha256").update(description).digest("hex").slice(0, 8).toUpperCase() };
}
