import { existsSync } from "node:fs";
import { AppError, messageOf } from "@/lib/platform/errors";

/** Adds the working folder's `.env` to the environment. Variables that are already set win. */
export function loadEnvFile(): void {
  if (!existsSync(".env")) return;
  try {
    process.loadEnvFile(".env");
  } catch (cause) {
    throw new AppError("invalid_setting", `.env: cannot be read (${messageOf(cause)})`, { cause });
  }
}
