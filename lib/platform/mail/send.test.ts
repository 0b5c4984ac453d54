import { expect, it, vi } from "vitest";
import { mailServer } from "@/test/smtp";
import { readConfig } from "../config";
import { sendMail } from "./send";

const MAIL = { to: "me@example.com", subject: "Hello", text: "你好" };

const runtimeWith = (settings) => ({ config: readConfig({ OFFLINE: "1", ...settings }), log: { warn: vi.fn() } });

it("sends plain text, and keeps a subject from adding headers", async () => {
  const { inbox, settings } = await mailServer();
  expect(await sendMail(runtimeWith(settings), { ...MAIL, subject: "Hi\r\nBcc: other@example.com" })).toBe(true);
  expect(inbox).toEqual([{ to: [MAIL.to], body: "你好", headers: expect.stringContaining("text/plain") }]);
  expect(inbox[0].headers).not.toMatch(/^Bcc/m);
});

it("logs a refusal, and does not throw", async () => {
  const { settings } = await mailServer({ onRcptTo: (_to, _session, done) => done(new Error("mailbox full")) });
  const runtime = runtimeWith(settings);
  expect(await sendMail(runtime, MAIL)).toBe(false);
  expect(runtime.log.warn).toHaveBeenCalledWith({ cause: expect.stringContaining("mailbox full") }, expect.any(String));
});

it("sends nothing with no server set", async () => {
  expect(await sendMail(runtimeWith({}), MAIL)).toBe(false);
});

it("sends nothing when offline, unless the address is plainly loopback", async () => {
  const { inbox, settings } = await mailServer();
  // Another spelling of the test's own server, which the rule for being offline does not know.
  const runtime = runtimeWith({ ...settings, SMTP_URL: settings.SMTP_URL.replace("127.0.0.1", "[::ffff:127.0.0.1]") });
  expect([await sendMail(runtime, MAIL), inbox]).toEqual([false, []]);
  expect(runtime.log.warn).toHaveBeenCalledWith(expect.stringContaining("OFFLINE"));
});
