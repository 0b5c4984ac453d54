// A process that takes the lock on a folder, says how that went, and stays until it is killed.
import { lockFolder } from "@/lib/platform/lock/lock";

await lockFolder(process.argv[2]);
console.log("locked");
process.stdin.resume();
