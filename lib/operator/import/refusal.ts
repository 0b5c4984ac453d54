import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";

/** Why a file, a row or a cell cannot be taken. A row's refusal names the field to blame. */
export function refusal(cause: Text, field?: string): AppError {
  return new AppError("invalid_request", cause, { field });
}
