// The thread that runs the local model. Nothing imports it, so its packages stay out of the app's bundles.
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { loadBert } from "./bert";

if (!parentPort) throw new Error("This file runs only as a worker thread.");
const embed = loadBert(workerData);
for await (const [text] of on(parentPort, "message")) parentPort.postMessage(embed(text));
