// The grid of seeds, against the library.
import assert from "node:assert/strict";
import { load } from "migung";
import { hashOf, pick, press, settled, usePages } from "./browser.js";

const pageTest = usePages();
const migung = await load();
/** So many rooms fit on some seeds only. */
const tight = migung.recipe({ "map.width": 40, "map.height": 30, "rooms.count": 10 });

function attempt(seed) {
  try {
    return migung.generate(tight, seed);
  } catch {
    return undefined;
  }
}

const first = [...Array(50).keys()].find(attempt);

async function cardsOf(page, count) {
  const cards = page.locator(".seed-card[aria-busy=false]");
  await cards.nth(count - 1).waitFor();
  return cards.allTextContents();
}

pageTest.onBoth(
  "the next seeds are shown to pick from",
  `#${tight.code}&seed=${first}`,
  async (page) => {
    const hash = await hashOf(page);
    await pick(page, "Seeds");
    assert.equal((await cardsOf(page, 12)).length, 12);
    await press(page, page.getByText("More seeds"));
    const cards = await cardsOf(page, 24);
    const dungeons = cards.map((_, index) => attempt(first + 1 + index));
    assert.ok(dungeons.includes(undefined));
    for (const [index, text] of cards.entries()) {
      const measures = dungeons[index]?.measure();
      const facts = measures
        ? `${measures.rooms} rooms.*ends? ${measures.route_length} steps`
        : "Refused";
      assert.match(text, new RegExp(`Seed ${first + 1 + index}${facts}`));
    }
    assert.equal(await hashOf(page), hash);

    const picked = dungeons.findLast(Boolean);
    await press(page, page.locator(".seed-card:enabled").last());
    await settled(page);
    assert.equal(await hashOf(page), picked.hash);
    assert.ok(await page.locator("#map").isVisible());
    await pick(page, "Seeds");
    await page.locator("[aria-current=true]", { hasText: `Seed ${picked.seed}` }).waitFor();
  },
);
