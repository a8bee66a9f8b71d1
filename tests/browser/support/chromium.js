// Starts a headless Chromium that keeps to the loopback address.

import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The variable CHROMIUM names the program, if it is not on the path. */
function findChromium() {
  const candidates = [process.env.CHROMIUM ?? ""];
  for (const folder of process.env.PATH.split(path.delimiter)) {
    candidates.push(...NAMES.map((name) => path.join(folder, name)));
  }
  const program = candidates.find(existsSync);
  if (program === undefined) {
    throw new Error("There is no Chromium; run `scripts/packages browser`, or set CHROMIUM to its path");
  }
  return program;
}

export function launchChromium(moreFlags = []) {
  const flags = [
    // WebGL2 with no GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ...moreFlags,
  ];
  if (process.getuid?.() === 0) {
    flags.push("--no-sandbox");
  }
  return puppeteer.launch({ executablePath: findChromium(), args: flags, timeout: 120_000 });
}
