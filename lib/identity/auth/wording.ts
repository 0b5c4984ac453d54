import { AppError } from "@/lib/platform/errors";

export const refuse = {
  signedOut: () => new AppError("unauthenticated", { zh: "请先登录", en: "Sign in first" }),
  wrongCredentials: () =>
    new AppError("unauthenticated", { zh: "邮箱或密码不正确", en: "The email or the password is wrong" }),
  wrongPassword: () => new AppError("invalid_request", { zh: "当前密码不正确", en: "The current password is wrong" }),
  emailTaken: () =>
    new AppError("conflict", {
      zh: "这个邮箱已经注册过，请直接登录",
      en: "That email has an account already. Sign in instead",
    }),
  tooManyAttempts: (minutes: number) =>
    new AppError(
      "too_many",
      { zh: `尝试次数太多，请${minutes}分钟后再试`, en: `Too many attempts. Try again in ${minutes} min` },
      { retryAfter: minutes * 60 },
    ),
  noMail: () =>
    new AppError("unavailable", {
      zh: "本站没有配置邮件服务，请联系管理员重设密码",
      en: "This site cannot send email. Ask its operator to reset your password",
    }),
  nothingToVerifyWith: () =>
    new AppError("unavailable", {
      zh: "本站没有配置邮件服务，无需验证邮箱",
      en: "This site sends no email, so there is no need to verify",
    }),
  mailFailed: () =>
    new AppError("provider_failed", {
      zh: "邮件没能发出，请稍后再试",
      en: "The email could not be sent. Try again later",
    }),
  staleLink: () =>
    new AppError("invalid_request", {
      zh: "链接已过期或已用过，请重新申请",
      en: "The link has expired or been used. Ask for a new one",
    }),
  staleTicket: () =>
    new AppError("unauthenticated", { zh: "登录已超时，请再试一次", en: "Signing in took too long. Try again" }),
  operatorInFrame: () =>
    new AppError("forbidden", {
      zh: "管理员账号不能在网站的对话窗口中使用，请换一个邮箱",
      en: "An operator’s account cannot be used in the chat on your site. Use another email address",
    }),
  wrongPlace: () =>
    new AppError("forbidden", { zh: "不能在这个窗口中进行此操作", en: "That cannot be done from this window" }),
  wrongSetupToken: () => new AppError("forbidden", { zh: "初始化口令不正确", en: "The set-up token is wrong" }),
  alreadySetUp: () =>
    new AppError("conflict", { zh: "已经有管理员了，请直接登录", en: "There is an operator already. Sign in instead" }),
  lastOperator: () =>
    new AppError("conflict", {
      zh: "这是唯一的管理员，请先添加另一位",
      en: "That is the only operator. Make another one first",
    }),
};
