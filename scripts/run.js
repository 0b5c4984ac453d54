// The entry of every npm script that must work on a fresh clone. This file runs before anything is installed,
// perhaps on an old Node.

const [major, minor] = process.versions.node.split(".").map(Number);

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** npm passes a signal to its shell, and Debian's shell dies without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}

if (major < 20 || (major === 20 && minor < 19)) {
  fail(`SmartVoyage needs Node 20.19 or later, and this is ${process.versions.node}. Get it from https://nodejs.org`);
}

process.env.NEXT_TELEMETRY_DISABLED = "1";
if (process.env.npm_lifecycle_event) stopWithParent();

const [task, ...args] = process.argv.slice(2);

import("./launcher/tasks.js").then(({ tasks }) => tasks[task](args)).catch((error) => fail(error.message));
