import { AppError, type ErrorCode } from "@/lib/platform/errors";

const refusal = (code: ErrorCode, zh: string, en: string): AppError => new AppError(code, { zh, en });

export const refuse = {
  signedOut: () => refusal("unauthenticated", "请先登录", "Sign in first"),
  wrongCredentials: () => refusal("unauthenticated", "邮箱或密码不正确", "The email or the password is wrong"),
  wrongPassword: () => refusal("invalid_request", "当前密码不正确", "The current password is wrong"),
  emailTaken: () =>
    refusal("conflict", "这个邮箱已经注册过，请直接登录", "That email has an account already. Sign in instead"),
  tooManyAttempts: (minutes: number) =>
    new AppError(
      "too_many",
      { zh: `尝试次数太多，请${minutes}分钟后再试`, en: `Too many attempts. Try again in ${minutes} min` },
      { retryAfter: minutes * 60 },
    ),
  noMail: () =>
    refusal(
      "unavailable",
      "本站没有配置邮件服务，请联系管理员重设密码",
      "This site cannot send email. Ask its operator to reset your password",
    ),
  nothingToVerifyWith: () =>
    refusal(
      "unavailable",
      "本站没有配置邮件服务，无需验证邮箱",
      "This site sends no email, so there is no need to verify",
    ),
  mailFailed: () =>
    refusal("provider_failed", "邮件没能发出，请稍后再试", "The email could not be sent. Try again later"),
  staleLink: () =>
    refusal(
      "invalid_request",
      "链接已过期或已用过，请重新申请",
      "The link has expired or been used. Ask for a new one",
    ),
  staleTicket: () => refusal("unauthenticated", "登录已超时，请再试一次", "Signing in took too long. Try again"),
  operatorInFrame: () =>
    refusal(
      "forbidden",
      "管理员账号不能在网站的对话窗口中使用，请换一个邮箱",
      "An operator’s account cannot be used in the chat on your site. Use another email address",
    ),
  wrongPlace: () => refusal("forbidden", "不能在这个窗口中进行此操作", "That cannot be done from this window"),
  wrongSetupToken: () => refusal("forbidden", "初始化口令不正确", "The set-up token is wrong"),
  alreadySetUp: () =>
    refusal("conflict", "已经有管理员了，请直接登录", "There is an operator already. Sign in instead"),
  lastOperator: () =>
    refusal("conflict", "这是唯一的管理员，请先添加另一位", "That is the only operator. Make another one first"),
};
