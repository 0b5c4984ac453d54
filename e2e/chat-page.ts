import { expect, type FrameLocator, type Page } from "@playwright/test";

/** The chat as a person uses it, in either language, on its own page or in a frame. */
export function chatOn(page: Page, within: Page | FrameLocator = page) {
  const composer = within.getByRole("textbox", { name: /^(消息|Message)$/ });
  const log = within.getByRole("log");
  const replies = log.getByRole("article");
  const reply = replies.last();

  /** Does something that sends a message, and waits for the whole reply. */
  async function turn(action: () => Promise<unknown>) {
    const before = await replies.count();
    await action();
    await expect(replies).toHaveCount(before + 1);
    await expect(log).toHaveAttribute("aria-busy", "false");
  }

  async function send(text: string) {
    await composer.fill(text);
    await composer.press("Enter");
  }

  return {
    composer,
    log,
    replies,
    reply,
    steps: reply.getByRole("list", { name: /^(计划|Plan)$/ }).getByRole("listitem"),
    card: (name: string | RegExp) => reply.getByRole("group", { name }),
    turn,
    send,
    ask: (text: string) => turn(() => send(text)),
    /** The thread list is fetched by the page's script, so its answer shows that the script is running. */
    async open(path = "/") {
      await Promise.all([page.waitForResponse(/\/api\/threads\?/), page.goto(path)]);
    },
  };
}
