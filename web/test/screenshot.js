// Takes the README's picture of the built page.
//
//   node web/test/screenshot.js OUT.png
import { startBrowser } from "./browser.js";

const browser = await startBrowser();
try {
  const { page } = await browser.open("#preset=ruin&seed=3");
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
}
