import { Part } from "@a2a-js/sdk";

export const TEXT = "text/plain";
export const DATA = "application/json";

export function textPart(text: string): Part {
  return Part.fromJSON({ text, mediaType: TEXT });
}

export function dataPart(data: object): Part {
  return Part.fromJSON({ data, mediaType: DATA });
}

export function textIn(parts: Part[] = []): string {
  return parts.flatMap(({ content }) => (content?.$case === "text" ? content.value : [])).join("\n");
}

export function dataIn(parts: Part[] = []): unknown[] {
  return parts.flatMap(({ content }) => (content?.$case === "data" ? [content.value] : []));
}
