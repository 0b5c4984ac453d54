import { AppError } from "@/lib/platform/errors";

/**
 * The refusal for a place that the gazetteer lacks. `field` names the argument, so that the chat can ask for it again.
 */
export function unknownPlace(name: string, field: string): AppError {
  const words = { zh: `我不认识“${name}”这个地方`, en: `I don't know a place called “${name}”` };
  return new AppError("invalid_request", words, { field });
}
