import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { user } from "@/db/schema/auth";
import { tempFolder } from "@/test/temp-folder";
import { readConfig } from "../config";
import { dataDirOf } from "./data-dir";
import { packageRoot } from "./package-root";
import { openStorage } from "./storage";

const open = (settings) => openStorage(readConfig(settings));

describe("a data folder", () => {
  it("is in a checkout, but outside an installed package", () => {
    expect(dataDirOf({})).toBe(join(packageRoot(), ".data"));
    const installed = tempFolder();
    expect(dataDirOf({}, installed)).toMatch(/smartvoyage(.Data)?$/);
    expect(dataDirOf({}, installed)).not.toContain(installed);
  });

  it("opens after a first start that was cut short, and keeps its rows and its secret", async () => {
    const DATA_DIR = tempFolder();
    mkdirSync(join(DATA_DIR, "database.new"));
    writeFileSync(join(DATA_DIR, "database.new", "PG_VERSION"), "17");
    writeFileSync(join(DATA_DIR, "secret.new"), "0a", { mode: 0o600 });

    const first = await open({ DATA_DIR });
    await first.connection.db.insert(user).values({ id: "a", name: "A", email: "a@example.com" });
    await expect(open({ DATA_DIR })).rejects.toThrow("in use");
    await first.connection.close();

    const second = await open({ DATA_DIR });
    onTestFinished(second.connection.close);
    expect(await second.connection.db.$count(user)).toBe(1);
    expect(second.secret).toMatch(/^[0-9a-f]{64}$/);
    expect(second.secret).toBe(first.secret);
    if (process.platform === "win32") return;
    expect(["database", "secret"].map((name) => statSync(join(DATA_DIR, name)).mode & 0o077)).toEqual([0, 0]);
  });

  it("is named when its database is damaged, and is not left locked", async () => {
    const DATA_DIR = tempFolder();
    writeFileSync(join(DATA_DIR, "database"), "not a folder");
    for (const _try of [1, 2]) await expect(open({ DATA_DIR })).rejects.toThrow("DATA_DIR: cannot open the database");
  });
});
