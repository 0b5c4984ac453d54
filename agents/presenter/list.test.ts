import { expect, it } from "vitest";
import { createRegistry } from "@/lib/conversation/coordinator/registry";
import { trainOffer } from "@/test/offers";
import { ticket } from "../ticket/agent";
import { listOf } from "./list";

it("gives the link to buy in plain text too, if it is the vendor's own", () => {
  const items = ["https://kyfw.12306.cn/1", "https://rail.example/1"].map((url) =>
    trainOffer({ source: "china-rail", url }),
  );
  const text = listOf({ skill: "train", sources: ["china-rail"], asOf: "", items }, createRegistry([ticket]), "en");
  expect(text.match(/https:\S+/g)).toEqual(["https://kyfw.12306.cn/1"]);
});
