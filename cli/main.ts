#!/usr/bin/env node
import { Command, Option } from "commander";
import { isAppError } from "@/lib/errors";
import { description, version } from "../package.json";

// Each command's code is loaded when it runs, so that none waits for another's.
const program = new Command("smartvoyage").description(description).version(version);

program
  .command("serve", { isDefault: true })
  .description("run the app")
  .addOption(new Option("--dev", "reload pages as they are edited").hideHelp())
  .action(async (options) => (await import("./serve")).serveCommand(options));

program.parseAsync().catch((error: unknown) => {
  console.error(isAppError(error) ? error.message : error);
  process.exit(1);
});
