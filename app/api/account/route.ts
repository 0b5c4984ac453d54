import { Farewell } from "@/lib/auth/credentials";
import { deleteAccount } from "@/lib/auth/delete-account";
import { accountRoute } from "../auth/account-route";

export const DELETE = accountRoute(Farewell, deleteAccount);
