// Opens a shipped folder in Chromium, with the real clock, and prints the line that its program prints.

import { launchChromium } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const server = await serve(process.argv[2]);
const browser = await launchChromium();
const page = await browser.newPage();
const printed = new Promise((resolve, reject) => {
  page.on("console", (message) => (message.type() === "info" ? resolve(message.text()) : reject(message.text())));
});
try {
  await page.goto(server.url, { timeout: 0 });
  console.log(await printed);
} finally {
  await browser.close();
  server.close();
}
