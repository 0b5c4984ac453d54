import { z } from "zod";
import { fromMajor, type Money } from "@/lib/platform/money";
import type { Service, Wire } from "../guard";

const Refusal = z.object({ errors: z.array(z.object({ code: z.string() })) });

export const DUFFEL: Service = {
  id: "duffel",
  rate: { requests: 100, seconds: 60 },
  atOnce: 8,
  errorCode: (body) => Refusal.safeParse(body).data?.errors[0]?.code,
};

/** Duffel writes money as a decimal string. */
export const Amount = z.string().regex(/^\d{1,12}(\.\d+)?$/);
/** An id is checked strictly, since it goes into the path of a URL. */
export const Id = z.string().regex(/^\w{1,100}$/);

export const toMoney = (amount: string, currency: string): Money => fromMajor(Number(amount), currency);

/** Calls Duffel's API: a GET or, given `data`, a POST, which is never retried. */
export function callDuffel<T>(wire: Wire, path: string, reply: z.ZodType<T>, data?: object): Promise<T> {
  const { DUFFEL_URL, DUFFEL_TOKEN } = wire.config;
  const headers = {
    authorization: `Bearer ${DUFFEL_TOKEN}`,
    "duffel-version": "v2",
    accept: "application/json",
    "content-type": "application/json",
  };
  return wire.json(new URL(path, DUFFEL_URL), reply, {
    headers,
    ...(data && { method: "POST", body: JSON.stringify({ data }) }),
  });
}
