// Behind every npm script that must work on a fresh clone. It runs before anything is installed, perhaps on an old Node.

const [major, minor] = process.versions.node.split(".").map(Number);

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (major < 20 || (major === 20 && minor < 19)) {
  fail(`SmartVoyage needs Node 20.19 or later, and this is ${process.versions.node}. Get it from https://nodejs.org`);
}

process.env.NEXT_TELEMETRY_DISABLED = "1";
const [task, ...args] = process.argv.slice(2);

import("./launcher/tasks.js").then(({ tasks }) => tasks[task](args)).catch((error) => fail(error.message));
