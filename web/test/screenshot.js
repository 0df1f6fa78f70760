// Takes the README's picture of the built page.
//
//   node web/test/screenshot.js OUT.png
import { caption, pick, settled, startBrowser } from "./browser.js";

const browser = await startBrowser();
try {
  const { page } = await browser.open("#preset=ruin&seed=3");
  await pick(page, "Path");
  await caption(page, /to find a path/);
  await settled(page);
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
}
