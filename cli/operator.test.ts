import { expect, it, onTestFinished } from "vitest";
import { signIn } from "@/lib/accounts/account";
import { hasOperator } from "@/lib/identity/auth/operator";
import { readConfig } from "@/lib/platform/config";
import { openRuntime } from "@/lib/runtime";
import { fillDataDir } from "@/test/database";
import { runCommand, startProcess } from "@/test/process";
import { tempFolder } from "@/test/temp-folder";
import { respondToCommands } from "./jobs";

it("makes an operator, resets the password and exports, all through the running server", async () => {
  const DATA_DIR = tempFolder();
  await fillDataDir(DATA_DIR);
  const server = await openRuntime(readConfig({ DATA_DIR, OFFLINE: "1", LOG_LEVEL: "silent" }), respondToCommands);
  onTestFinished(server.close);
  const email = "boss@example.com";
  const enter = (password) => signIn(server, { headers: new Headers() }, { email, password });

  const made = await runCommand(["operator", "Boss@example.com"], { DATA_DIR });
  expect(made).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`new account for ${email}, as an operator`),
  });
  expect(await hasOperator(server.db)).toBe(true);
  await enter(made.stdout.trim());

  const reset = startProcess("dist/cli.js", ["operator", email, "--password-stdin"], { DATA_DIR });
  reset.child.stdin.end("a password of my own\n");
  expect(await reset.ended).toMatchObject({ status: 0, stdout: "" });
  await enter("a password of my own");
  await expect(enter(made.stdout.trim())).rejects.toMatchObject({ code: "unauthenticated" });

  const refused = await runCommand(["operator", email, "--traveller"], { DATA_DIR });
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("only operator") });

  const exported = await runCommand(["export", "--locale", "zh", "--status", "confirmed"], { DATA_DIR });
  expect(exported).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\uFEFF订单号,.*\r\n$/) });
});

it.each([
  [["operator", "boss"], "email: must be an email address"],
  [["export", "--from", "yesterday"], "from: must be a real date"],
])("refuses %j", async (args, cause) => {
  expect(await runCommand(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
});
