import { describe, expect, it } from "vitest";
import { measureFile } from "../src/index.ts";

// Quadratic work on these inputs takes minutes, so it shows as the runner's own timeout.
const BASE64 = "QUJD+/9z".repeat(250_000);
const NUMBERS = "123,".repeat(200_000);

describe("large input", () => {
  it.each([
    ["base64", "a.js", `function f() { return "${BASE64}"; }`],
    ["base64", "a.rs", `fn f() { "${BASE64}"; }`],
    ["numbers", "a.js", `function f() { return [${NUMBERS}]; }`],
    ["numbers", "a.rs", `fn f() { [${NUMBERS}]; }`],
    ["a rule in a comment", "a.js", `function f() {} // ${"-".repeat(100_000)}`],
    ["a rule in a comment", "a.rs", `fn f() {} // ${"-".repeat(100_000)}`],
    ["escapes", "a.rs", `fn f() { "→${"\\n".repeat(4_500_000)}"; }`],
  ])("measures %s in %s", async (_kind, path, text) => {
    expect(await measureFile(path, text)).toMatchObject({ codeLines: 1, functions: [{ name: "f" }] });
  });

  it("stops at the first raw string that never ends", async () => {
    const measured = await measureFile("a.rs", `\n${'r#"a" '.repeat(200_000)}`);
    expect(measured).toEqual({ status: "unreadable", reason: 'Unmatched "', line: 2 });
  });

  it("refuses JavaScript that is nested too deeply", async () => {
    expect(await measureFile("a.js", "[".repeat(50_000))).toEqual({
      status: "unreadable",
      reason: "It is nested too deeply to parse",
      line: null,
    });
  });

  it("measures Rust at any depth", async () => {
    const text = `fn a() { ${"(".repeat(50_000)}b?${")".repeat(50_000)} }`;
    expect(await measureFile("a.rs", text)).toMatchObject({ functions: [{ cyclomatic: 2 }] });
  });
});
