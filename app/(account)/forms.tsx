"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { PASSWORD_LENGTH } from "@/lib/identity/auth/credentials";
import { sendJson } from "../components/api";
import { Field, Form, Tickbox, type Values } from "../components/ui/form";

/** What follows a successful form: a path to load, or a function to call instead. */
type Next = string | (() => void);

/**
 * Posts a form that signs someone in, and then loads a whole new page, so that nothing of the former user stays in
 * memory.
 */
async function enter(action: string, body: object, next: Next): Promise<void> {
  await sendJson(`/api/auth/${action}`, body);
  if (typeof next !== "string") return next();
  location.replace(next);
  // The form stays busy until the page has gone.
  await new Promise(() => {});
}

/** A link carries its token after the #, which only the browser sees. */
function useLinkToken(): string {
  const [token, setToken] = useState("");
  useEffect(() => {
    const read = (): void => setToken(new URLSearchParams(location.hash.slice(1)).get("token") ?? "");
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return token;
}

function EmailField(): ReactNode {
  const t = useTranslations("account");
  return <Field name="email" type="email" label={t("email")} autoComplete="username" maxLength={254} required />;
}

function NewPasswordField({ label }: { label: string }): ReactNode {
  const t = useTranslations("account");
  const { min } = PASSWORD_LENGTH;
  return (
    <Field
      name="password"
      type="password"
      label={label}
      hint={t("passwordHint", { min })}
      autoComplete="new-password"
      minLength={min}
      required
    />
  );
}

export function SignInForm({ next }: { next: Next }): ReactNode {
  const t = useTranslations("account");
  return (
    <Form wide submit={t("signIn.submit")} onSubmit={(values) => enter("sign-in", values, next)}>
      <EmailField />
      <Field name="password" type="password" label={t("password")} autoComplete="current-password" required />
    </Form>
  );
}

export function SignUpForm({ next }: { next: Next }): ReactNode {
  const t = useTranslations("account");
  return (
    <Form wide submit={t("signUp.submit")} onSubmit={(values) => enter("sign-up", values, next)}>
      <EmailField />
      <NewPasswordField label={t("password")} />
    </Form>
  );
}

export function ForgotForm(): ReactNode {
  const t = useTranslations("account.forgot");
  return (
    <Form
      wide
      submit={t("submit")}
      done={t("done")}
      onSubmit={(values) => sendJson("/api/auth/forgot-password", values)}
    >
      <EmailField />
    </Form>
  );
}

export function ResetForm(): ReactNode {
  const t = useTranslations("account");
  const token = useLinkToken();
  return (
    <Form wide submit={t("reset.submit")} onSubmit={(values) => enter("reset-password", { ...values, token }, "/")}>
      <NewPasswordField label={t("newPassword")} />
    </Form>
  );
}

/**
 * The button that carries out what a mailed link is for. Opening the link does nothing, since mail scanners open links
 * too.
 */
export function LinkForm({ page, url }: { page: "verify" | "unwatch"; url: string }): ReactNode {
  const t = useTranslations(`account.${page}`);
  const token = useLinkToken();
  return <Form wide once submit={t("submit")} done={t("done")} onSubmit={() => sendJson(url, { token })} />;
}

export function VerifyAgainForm(): ReactNode {
  const t = useTranslations("account.verify");
  return (
    <Form wide submit={t("again")} done={t("sent")} onSubmit={() => sendJson("/api/auth/send-verification", {})}>
      <p className="text-sm">{t("needed")}</p>
    </Form>
  );
}

export function ChangePasswordForm({ email }: { email: string }): ReactNode {
  const t = useTranslations("account");
  async function change(values: Values, form: HTMLFormElement): Promise<void> {
    await sendJson("/api/auth/change-password", values);
    form.reset();
  }
  return (
    <Form wide submit={t("own.submit")} done={t("own.done")} onSubmit={change}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <Field name="currentPassword" type="password" label={t("own.current")} autoComplete="current-password" required />
      <NewPasswordField label={t("newPassword")} />
    </Form>
  );
}

export function SetupForm({ hasSample }: { hasSample: boolean }): ReactNode {
  const t = useTranslations("account");
  const token = useLinkToken();
  const setUp = ({ hideSample, ...values }: Values): Promise<void> =>
    enter("setup", { ...values, showSample: !hideSample }, "/admin");
  return (
    <Form wide submit={t("setup.submit")} onSubmit={setUp}>
      <Field
        key={token}
        name="token"
        label={t("setup.token")}
        hint={t("setup.tokenHint")}
        defaultValue={token}
        autoComplete="off"
        spellCheck={false}
        required
      />
      <EmailField />
      <NewPasswordField label={t("password")} />
      {hasSample && <Tickbox name="hideSample" label={t("setup.hideSample")} hint={t("setup.hideSampleHint")} />}
    </Form>
  );
}
