import { createRegistry } from "@/lib/coordinator/registry";
import { account } from "./account/agent";
import { hotel } from "./hotel/agent";
import { ticket } from "./ticket/agent";
import { trip } from "./trip/agent";
import { weather } from "./weather/agent";

export const registry = createRegistry([weather, ticket, trip, hotel, account]);
