// Takes things out of the page, as a user does.
import { press } from "./browser.js";

export const menuOf = (page) => page.getByRole("dialog", { name: "Save" });

export async function openMenu(page) {
  await press(page, page.locator("#save"));
  await menuOf(page).waitFor();
}

/** Presses the item of the Save menu whose label begins so. */
export async function choose(page, item) {
  if (!(await menuOf(page).isVisible())) await openMenu(page);
  await press(page, menuOf(page).getByRole("button", { name: new RegExp(`^${item}`) }));
}

/** Waits for the page to say how a copy, a save or a print went, and gives that. */
export function report(page) {
  return page.locator("#shared", { hasText: /^(?!Working)./ }).textContent();
}

export async function download(page, item) {
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page, item)]);
  return file;
}

/** Gives the path of the downloaded file. */
export async function saved(page, item) {
  return (await download(page, item)).path();
}

/** `what` is "Copy link" or "Copy command". */
export async function copied(page, what) {
  await (what === "Copy link" ? press(page, page.getByText(what)) : choose(page, what));
  await page.getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
