import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, run, runTool } from "./shell.js";

/** The headless shell comes first: it has no window to draw, and so opens a page with a third of the work. */
const COMMANDS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function usualPlaces() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": olderPrograms } = process.env;
  const windowsFolders = [PROGRAMFILES, olderPrograms, LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.map((folder) => join(folder, "Google", "Chrome", "Application", "chrome.exe")),
  ];
}

async function findBrowser() {
  const { chromium } = await import("playwright");
  return [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

async function installFromDebian() {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  await run("apt-get", ["update", "-qq"], options);
  const packages = ["chromium-headless-shell", "fonts-wqy-microhei"];
  await run("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], options);
}

async function installBrowser() {
  if (existsSync("/etc/debian_version") && process.getuid() === 0) {
    await installFromDebian().catch((error) => console.error(error.message));
    if (await findBrowser()) return;
  }
  await runTool("playwright", "playwright", ["install", "--no-shell", "chromium"]).catch(() => {
    throw new Error("Chromium could not be installed. Install Chrome or Chromium, or name one in CHROMIUM_PATH.");
  });
}

/** The path of a Chrome or Chromium for the browser tests. */
export async function findOrInstallBrowser() {
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) throw new Error(`CHROMIUM_PATH: there is no ${given}`);
  if (given) return given;
  if (!(await findBrowser())) await announce("Installing Chromium", installBrowser);
  return findBrowser();
}
