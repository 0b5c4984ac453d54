import { hasOwnSecret, rotateSecret } from "@/lib/accounts/secret";
import { readConfig } from "@/lib/platform/config";
import { dataDirOf, formerSecrets, replaceKeptSecret } from "@/lib/platform/startup/data-dir";
import { openRuntime } from "@/lib/runtime";

export async function rotateSecretCommand({ lost = false }): Promise<void> {
  // Warnings are off, or opening the database would warn of the very mismatch that this command mends.
  const config = { ...readConfig(), LOG_LEVEL: "error" as const };
  const { APP_SECRET, OLD_APP_SECRET } = config;
  const folder = dataDirOf(config);
  const say = (line: string): boolean => process.stdout.write(`${line}\n`);
  const runtime = await openRuntime(config);
  try {
    const wasOwn = await hasOwnSecret(runtime);
    const makesOne = wasOwn && !APP_SECRET && !OLD_APP_SECRET && !lost;
    const secret = makesOne ? await replaceKeptSecret(folder) : runtime.secret;
    if (makesOne) say(`Made a new secret in ${folder}, and kept the old one beside it.`);
    const old = [...(OLD_APP_SECRET ? [OLD_APP_SECRET] : []), ...(await formerSecrets(folder))];
    const { sealed, unreadable } = await rotateSecret({ ...runtime, secret }, old, lost);
    say(`Document numbers sealed under the new secret: ${sealed}.`);
    if (unreadable > 0) say(`Left as they were, since no secret here opens them: ${unreadable}.`);
    if (makesOne || !wasOwn)
      say("Everyone is signed out, and mailed links have ended. Earlier backups need the old secret.");
    else
      say(
        "The data was under this secret already. To replace it, set a new APP_SECRET, and this one as OLD_APP_SECRET.",
      );
  } finally {
    await runtime.close();
  }
}
