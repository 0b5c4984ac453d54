import { timestamp } from "drizzle-orm/pg-core";

export const instant = () => timestamp({ withTimezone: true });

export const timestamps = () => ({
  createdAt: instant().notNull().defaultNow(),
  updatedAt: instant().notNull().defaultNow(),
});
