import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { signIn } from "@/lib/accounts/account";
import { restore } from "@/lib/operator/backup/restore";
import { readConfig } from "@/lib/platform/config";
import { startChat } from "@/test/chat";
import { ACCOUNT, contentsOf, openFixture, rowCounts, SETTINGS } from "@/test/released/fixture";
import { tempFolder } from "@/test/temp-folder";

describe.each(readdirSync("test/released").filter((name) => /^\d/.test(name)))("what %s stored", (release) => {
  const read = (name) => readFileSync(`test/released/${release}/${name}`);

  it("was made by migrations that have not been edited", () => {
    for (const name of readdirSync(`test/released/${release}/migrations`)) {
      expect(readFileSync(`db/migrations/${name}`, "utf8")).toBe(String(read(`migrations/${name}`)));
    }
  });

  const open = {
    database: () => openFixture(undefined, new Blob([brotliDecompressSync(read("database.tar.br"))])),
    async backup() {
      const DATA_DIR = tempFolder();
      await restore(readConfig({ ...SETTINGS, DATA_DIR }), `test/released/${release}/backup.gz`);
      return openFixture(join(DATA_DIR, "database"));
    },
  };

  it.each(Object.keys(open))("opens whole from its %s, and can be worked on", async (form) => {
    const { userId, rows, contents } = JSON.parse(String(read("contents.json")));
    const runtime = await open[form]();
    // In release 0.1, `stock` had a row for each day that had ever had a sale. The places left are checked below.
    const { stock: _, ...others } = rows;
    expect(await rowCounts(runtime)).toMatchObject(release === "0.1.0" ? { ...others, stock: 0, sales: 1 } : rows);
    expect(await contentsOf(runtime, userId)).toMatchObject(contents);
    expect(contents.orders.map(({ status }) => status)).toEqual(["confirmed", "canceled"]);

    expect(await signIn(runtime, { headers: new Headers() }, ACCOUNT)).not.toEqual([]);
    const { say } = await startChat(runtime, userId, contents.threads.find(({ title }) => title === "我常住杭州").id);
    const asked = await say("第一趟几点到");
    const { items, brief } = await say("二等座呢");
    await runtime.close();
    expect([asked.steps[0].skill, asked.text, brief.to.name]).toEqual([
      "inspect",
      expect.stringContaining("G7501"),
      "宁波",
    ]);
    expect(items).toMatchObject([{ code: "G7501", seat: "second", available: 9 }]);
  });
});
