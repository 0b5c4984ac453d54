#!/usr/bin/env node
import { hasCode, isAppError, outageOf } from "@/lib/platform/errors";
import { program } from "./program";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => {
  if (!hasCode(error, "EPIPE")) throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(isAppError(error) ? error.message : (outageOf(error)?.message ?? error));
  process.exit(1);
});
