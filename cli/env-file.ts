import { existsSync } from "node:fs";
import { AppError, messageOf } from "@/lib/platform/errors";

/** Adds the working folder's `.env` to the environment. What is set already wins. */
export function loadEnvFile(): void {
  if (!existsSync(".env")) return;
  try {
    process.loadEnvFile(".env");
  } catch (cause) {
    throw new AppError("invalid_setting", `.env: cannot be read (${messageOf(cause)})`, { cause });
  }
}
