import type { Agent } from "@/lib/conversation/coordinator/skill";
import { book } from "./book";
import { enquiry } from "./enquiry";
import { history } from "./history";
import { orders } from "./orders";
import { remember } from "./remember";
import { vote } from "./vote";
import { watch } from "./watch";

export const account: Agent = {
  id: "account",
  instructions: "You look after the traveller's own orders, preferences and history. You can hold, and never confirm.",
  presenting: "",
  skills: [book, orders, remember, history, watch, enquiry],
  internalSkills: [vote],
};
