import type { Agent } from "@/lib/coordinator/skill";
import { book } from "./book";
import { orders } from "./orders";

export const account: Agent = {
  id: "account",
  instructions: "You look after the traveller's own orders. You can hold, and never confirm.",
  presenting: "",
  skills: [book, orders],
};
