import { AppError } from "@/lib/platform/errors";

/** `field` is the shared name of the argument that held it. */
export function unknownPlace(name: string, field: string): AppError {
  const words = { zh: `我不认识“${name}”这个地方`, en: `I don't know a place called “${name}”` };
  return new AppError("invalid_request", words, { field });
}
