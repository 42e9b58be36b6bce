import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { toHtml } from "../../../harness/report/html.js";
import { mergeResults } from "../../../harness/report/merge.js";
import { scratchFolder } from "../../oracle/support.js";
import { MARKUP, RESULT_OF_MARKUP, result } from "./support.js";

const executablePath = process.env.DESCRY_CHROMIUM;
const { write } = scratchFolder();

test.runIf(executablePath)("a browser shows markup as text, loads nothing, and fits a phone", async () => {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  // Without the page's own policy, so that only the escaping is under test.
  const page = await browser.newPage({ bypassCSP: true, viewport: { width: 400, height: 800 } });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(
    write("report.html", toHtml(mergeResults([RESULT_OF_MARKUP, result()]))),
  ).href;
  await page.goto(address);

  expect(await page.title()).toBe("descry: 1 new finding in 20 cases, 1 known, 1 corpus problem");
  expect(await page.locator("script, img").count()).toBe(0);
  expect(requests).toEqual([address]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(400);

  const [fresh, known] = [page.locator(".finding").first(), page.locator(".finding").last()];
  for (const part of ["summary b", ".source", ".sides section", ".replay"]) {
    expect(await fresh.locator(part).first().innerText()).toContain(MARKUP);
  }
  expect(await fresh.locator(".differing").first().textContent()).toBe("print(A)\n");
  const [source, variant] = [known.locator(".source").first(), known.locator(".variant .source")];
  expect(await source.isVisible()).toBe(false);
  // From the score's area to its rule, to the rule's finding, to the finding's variant.
  await page.locator(".score summary").click();
  await page.locator(".rule a").last().click();
  expect([await source.isVisible(), await variant.isVisible()]).toEqual([true, false]);
  await known.locator(".variant summary").click();
  expect(await variant.innerText()).toContain(MARKUP);
  expect(
    await page
      .locator("tr", { hasText: /^slots/ })
      .locator("td")
      .allInnerTexts(),
  ).toEqual(["off", "4"]);
});
