import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A real mail server on loopback, for one test. `options` are those of smtp-server. */
export async function mailServer(options = {}) {
  const inbox = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), ...decode(await text(stream)) });
      done();
    },
    ...options,
  });
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => new Promise((done) => server.close(done)));
  return {
    inbox,
    settings: { SMTP_URL: `smtp://127.0.0.1:${listener.address().port}`, MAIL_FROM: "trips@example.com" },
  };
}

function decode(message) {
  const [headers, ...rest] = message.split("\r\n\r\n");
  const body = rest.join("\r\n\r\n");
  if (headers.includes("Encoding: base64")) return { headers, body: Buffer.from(body, "base64").toString() };
  if (!headers.includes("Encoding: quoted-printable")) return { headers, body };
  const escaped = body
    .replaceAll("=\r\n", "")
    .replaceAll("%", "%25")
    .replace(/=([0-9A-F]{2})/g, "%$1");
  return { headers, body: decodeURIComponent(escaped) };
}
