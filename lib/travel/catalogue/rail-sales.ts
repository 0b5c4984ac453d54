import { addDays, type Day } from "@/lib/platform/time";
import type { Location } from "../places";

/** China's railways sell tickets this many days ahead, today included. */
export const SALE_DAYS = 15;

export const saleOpensOn = (date: Day): Day => addDays(date, 1 - SALE_DAYS);

export const isOnChinaRail = ({ country }: Location): boolean => country === "CN" || country === "HK";
