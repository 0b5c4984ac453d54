import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCommand } from "@/test/process";
import { tempFolder } from "@/test/temp-folder";

it("names each fault and warning, loads the good rows when told to, prints the counts, and asks of a new name", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "hotels.csv"), "名称,挂牌,评分\n湖畔酒店,300,9.2\n海边客栈,\n");
  const settings = { DATA_DIR: join(folder, "data"), SAMPLE_DATA: "off", LC_ALL: "en_US.UTF-8" };
  const command = ["import", "hotel", "hotels.csv", "--map", "b=price", "--set", "city=北京", "--set", "stock=5"];

  expect(await runCommand(command, settings, folder)).toMatchObject({
    status: 1,
    stdout: "0 loaded (0 new, 0 updated), 2 skipped\n",
    stderr: expect.stringMatching(
      /Row 3, 挂牌 "": must not be empty\nWarning: Row 2, 评分 "9.2": .*out of ten.*\n.*--skip-invalid/,
    ),
  });
  expect(await runCommand([...command, "--skip-invalid"], settings, folder)).toMatchObject({
    status: 0,
    stdout: "1 loaded (1 new, 0 updated), 1 skipped\n",
  });

  writeFileSync(join(folder, "hotels.csv"), "名称,挂牌,评分\n湖畔大酒店,320,4.6\n");
  const unmapped = command.toSpliced(3, 2);
  expect(await runCommand(unmapped, settings, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/remembered for these headers: B=price.*\n.*add --same "湖畔大酒店"/),
  });
  expect(await runCommand([...unmapped, "--same", "湖畔大酒店"], settings, folder)).toMatchObject({
    stdout: "1 loaded (0 new, 1 updated), 0 skipped\n",
  });
});
