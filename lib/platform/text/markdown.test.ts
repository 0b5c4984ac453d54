import { describe, expect, it } from "vitest";
import { escapeMarkdown } from "./markdown";

describe("escapeMarkdown", () => {
  it.each([
    "Hilton Xi'an (High-Tech Zone) & Spa",
    "全季酒店（北京南站店）【新开业】",
    "08:00–12:30, ¥1,553.50, -3~5°C",
    "+86 10-6512 3456",
    "https://example.com/_a_/b_?x=1&y=~2#top",
    "li_lei@example.com",
    "No. 1 [East Gate] <b>",
    "4.5 stars",
  ])("leaves %s alone", (text) => expect(escapeMarkdown(text)).toBe(text));

  it.each([
    ["A*B_C", "A\\*B_C"],
    ["_Inn_ | `Bar`", "\\_Inn\\_ \\| \\`Bar\\`"],
    ["[pay](here)", "[pay\\](here)"],
    ["# One\n- two\n3. three\n> four\n---", "\\# One\n\\- two\n3\\. three\n\\> four\n\\---"],
    ["a\\*", "a\\\\\\*"],
  ])("escapes %s", (text, escaped) => expect(escapeMarkdown(text)).toBe(escaped));
});
