import { normalise } from "@/lib/platform/text/normalise";

/** Where a normalised text names someone: in full or, in Latin letters, by their first name. */
export function findName(name: string, text: string): RegExpExecArray | null {
  const [first = "", ...others] = normalise(name)
    .replace(/[^\p{L}\p{N} ]/gu, ".")
    .split(" ");
  if (first.length < 2) return null;
  const tail = others.length > 0 ? `(?: ${others.join(" ")})?` : "";
  return new RegExp(/^[a-z]/.test(first) ? `\\b${first}${tail}\\b` : first + tail).exec(text);
}
