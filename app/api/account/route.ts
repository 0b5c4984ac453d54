import { deleteAccount } from "@/lib/accounts/delete-account";
import { AccountDeletion } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../auth/account-route";

export const DELETE = accountRoute(AccountDeletion, deleteAccount);
