import { expect, it } from "vitest";
import { withEarlierPage, withNewestPage } from "./use-history";

const messagesOf = (ids) => [...ids].map((id) => ({ id }));
const page = (ids) => ({ messages: messagesOf(ids), nextBefore: ids[0] });
const loaded = { earlier: messagesOf("cd"), messages: messagesOf("efh"), nextBefore: "c" };
const shown = ({ earlier, messages, nextBefore }) => [
  [...earlier, ...messages].map(({ id }) => id).join(""),
  nextBefore,
];

it("keeps what was loaded when the thread is read again, and fits in a message that it had missed", () => {
  expect(shown(withNewestPage(loaded, page("fghi")))).toEqual(["cdefghi", "c"]);
});

it("leaves no gap when more than a page has come, even if an earlier page was on its way", () => {
  const afresh = withNewestPage(loaded, page("xy"));
  expect(shown(withEarlierPage(afresh, "c", page("ab")))).toEqual(["xy", "x"]);
  expect(shown(withEarlierPage(loaded, "c", page("ab")))).toEqual(["abcdefh", "a"]);
});
