// How long the built page takes to draw its first map, from a local server and with an empty cache.
// Beside it stands the time in which the same browser shows a text file from that server.
//
//   node web/bench/first-map.js [VISITS]
import { DESKTOP, launchChromium, startServer } from "../test/browser.js";

const VISITS = Number(process.argv[2] ?? 9);

/** Runs in the page, before its own scripts. It looks once a frame, so it may be a frame late. */
function watch(selector) {
  globalThis.drawnAt = new Promise((done) => {
    const look = () =>
      globalThis.requestAnimationFrame(
        globalThis.document.querySelector(selector) ? () => done(performance.now()) : look,
      );
    look();
  });
}

async function visit(browser, address, selector) {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(watch, selector);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => globalThis.drawnAt);
  await page.close();
  return Math.round(milliseconds);
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const [address] = server.resolvedUrls.local;
  const times = { "first map": [], "a text file": [] };
  for (let count = 0; count < VISITS; count++) {
    times["first map"].push(await visit(browser, address, "#hash:not(:empty)"));
    times["a text file"].push(await visit(browser, `${address}licenses.txt`, "pre"));
  }
  for (const [name, list] of Object.entries(times)) {
    list.sort((a, b) => a - b);
    console.log(`${name}: ${list[VISITS >> 1]} ms (median; from ${list[0]} to ${list.at(-1)})`);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
