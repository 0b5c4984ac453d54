import { AppError } from "../errors";

const MAX_NESTING = 32;

/** Refuses JSON nested deeply enough to overflow the stack of code that walks it. Works on the unparsed text. */
export function limitNesting(json: string): string {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > MAX_NESTING) {
      throw new AppError("invalid_request", `The body is nested more than ${MAX_NESTING} deep.`);
    }
  }
  return json;
}
