import { z } from "zod";
import { Period, readDashboard } from "@/lib/operator/desk/dashboard";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

const Query = z.object({ period: Period.default("day") });

export const GET = deskRoute(({ request, runtime }) => readDashboard(runtime, readQuery(request, Query).period));
