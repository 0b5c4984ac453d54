// Pages import this file, so it must stay free of server code.
import { z } from "zod";

export const PASSWORD_LENGTH = { min: 8, max: 128 };

const Email = z
  .string()
  .overwrite((text) => text.normalize("NFKC").trim().toLowerCase())
  .max(254, "is longer than 254 characters")
  .pipe(z.email("must be an email address"))
  // Reserved for the made-up addresses of guests and of the terminal's user.
  .refine((email) => !email.endsWith(".invalid"), "cannot end in .invalid");

const NewPassword = z
  .string()
  .min(PASSWORD_LENGTH.min, `must be at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `must be at most ${PASSWORD_LENGTH.max} characters`);

const Password = z.string().min(1, "is empty").max(PASSWORD_LENGTH.max, "is too long");
const Token = z.string().trim().max(500);

export const Credentials = z.object({ email: Email, password: Password });
export type Credentials = z.infer<typeof Credentials>;

export const NewCredentials = z.object({ email: Email, password: NewPassword });

export const PasswordChange = z.object({ currentPassword: Password, password: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

/** The request to delete an account. A guest has no password to give. */
export const AccountDeletion = z.object({ password: Password.optional() });
export type AccountDeletion = z.infer<typeof AccountDeletion>;

export const PasswordReset = z.object({ token: Token, password: NewPassword });
export type PasswordReset = z.infer<typeof PasswordReset>;

export const Setup = NewCredentials.extend({ token: Token, showSample: z.boolean().default(true) });
export type Setup = z.infer<typeof Setup>;
