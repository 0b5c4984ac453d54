import { AppError } from "../errors";
import type { Text } from "../locale";

/** Why a file, a row or a cell cannot be taken. A row's refusal names the field to blame. */
export function refusal(cause: Text, field?: string): AppError {
  return new AppError("invalid_request", cause, { field });
}
