import { pathToFileURL } from "node:url";
import { createProject } from "@concord/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { concord, oxlint } from "../../../apps/concord/test/cli-support.ts";
import { findChromium, launchChromium } from "./chromium.ts";
import { finding, lintReport, manyFindings, render } from "./share-support.ts";

const skips = findChromium() === undefined && !process.env["REQUIRE_CHROMIUM"];

describe.skipIf(skips)(`reviewing the html report${skips ? " (skipped: no Chromium on PATH)" : ""}`, () => {
  const project = createProject(
    {
      "eslint.config.mjs":
        'export default [{ rules: { camelcase: "error", "no-var": "error", "no-debugger": "error" } }];\n',
      ".prettierrc": { singleQuote: true },
      ...oxlint({ "no-debugger": "error" }),
      "src/a.js": `export const text = ['${"long ".repeat(12)}', 'b'];\n`,
      "src/same.js": "same();\n",
    },
    { tools: "newer" },
  );
  let browser;
  let page;
  beforeAll(async () => {
    const left = {
      path: "src/left.js",
      baseline: { state: "ignored", reason: "ignored" },
      candidate: { state: "ignored", reason: "ignored" },
    };
    project.write({
      "lint.html": await render(
        "html",
        lintReport([...manyFindings(60), finding({ id: "s", status: "same", path: "src/s.js" })], [left]),
      ),
    });
    await concord(project, "audit --baseline eslint --candidate oxlint src --reporter html=audit.html");
    await concord(
      project,
      "compare format --baseline prettier --candidate biome src --reporter html=format.html",
    );
    browser = await launchChromium();
    page = await browser.newPage({ offline: true });
    page.setDefaultTimeout(60_000);
  });
  afterAll(() => browser?.close());

  async function open(name, width = 1200) {
    await page.setViewportSize({ width, height: 800 });
    await page.goto("about:blank");
    await page.goto(name.startsWith("file:") ? name : pathToFileURL(project.path(name)).href);
    await page.waitForSelector("body[data-ready]");
  }
  const view = async () => ({
    status: await page.inputValue("#filter-status"),
    search: await page.inputValue("#filter-path"),
    range: await page.textContent("#range"),
    open: await page.locator(".row[open] .line code").count(),
  });

  it("keeps the filters, the search and the open entries through a reload, Back and a shared link", async () => {
    await open("lint.html");
    const first = await view();
    await page.selectOption("#filter-status", "lost");
    const filtered = await view();
    await page.locator("#filter-path").pressSequentially("file-1");
    await page.locator(".row > summary").nth(4).click();
    await page.waitForURL(/open=/);
    const last = { status: "lost", search: "file-1", range: "1–12 of 12", open: 3 };
    await page.reload();
    expect(await view()).toEqual(last);
    const link = page.url();
    await page.goBack();
    await page.goBack();
    await expect.poll(view).toEqual(filtered);
    await page.goBack();
    await expect.poll(view).toEqual(first);
    await open(link);
    expect(await view()).toEqual(last);
  });

  it("finds what a row shows, and says why a file has no entry", async () => {
    await open("lint.html");
    const search = async (text) => {
      await page.fill("#filter-path", text);
      return page.textContent("#range");
    };
    expect([await search("./src/file-2.js"), await search("src/file-2.js:2")]).toEqual([
      "1–10 of 10",
      "1–10 of 10",
    ]);
    await search("left.js");
    expect(await page.textContent(".empty")).toContain("src/left.js was not compared");
    await search("src/s.js");
    await page.click("#widen");
    expect(await page.textContent("#range")).toBe("1–1 of 1");
    await open("format.html");
    await search("same.js");
    expect(await page.textContent(".empty")).toMatch(/src\/same\.js is identical/);
  });

  it("moves the focus to the first new entry, and resets a copy button", async () => {
    await open("lint.html");
    await page.click("#next");
    expect(await page.evaluate('document.activeElement === document.querySelector(".row > summary")')).toBe(
      true,
    );
    const button = page.locator(".row[open] button").first();
    const label = await button.textContent();
    await button.click();
    await expect.poll(() => button.textContent()).not.toBe(label);
    await expect.poll(() => button.textContent(), { timeout: 20_000 }).toBe(label);
  });

  it("lists the rules that an audit loses, finds a counterpart, and links to the lines", async () => {
    await open("audit.html");
    await page.click('header a[href*="status=lost"]');
    await expect.poll(() => page.textContent("#range")).toBe("1–2 of 2");
    await page.fill("#filter-path", "eslint/no-var");
    expect(await page.textContent("#range")).toBe("1–1 of 1");
    await page.click('header a[href="#lines"]');
    expect(await page.textContent("#lines")).toContain('"no-var": "error"');
  });

  it.each(["audit.html", "format.html", "lint.html"])(
    "needs no sideways scrolling in %s at 390 px",
    async (name) => {
      await open(name, 390);
      await page.click("#expand");
      const scrolling =
        '[document.documentElement, ...document.querySelectorAll("#list, #list *")].filter((one) => one.scrollWidth > one.clientWidth + 1 && /auto|scroll/.test(one === document.documentElement ? "auto" : getComputedStyle(one).overflowX)).map((one) => one.className || one.tagName)';
      expect(await page.evaluate(scrolling)).toEqual([]);
    },
  );

  it("shows the values of a hunk's settings", async () => {
    await open("format.html");
    expect(await page.textContent(".row[open]")).toMatch(/singleQuote.*true.*false/s);
  });
});
