import { describe, expect, it } from "vitest";
import { type Measured, measureFile } from "../src/index.ts";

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

  it.each([
    ["a.js", (depth: number) => `${"a => ".repeat(depth)}1`],
    ["a.rs", (depth: number) => `const A: B = ${"|a| ".repeat(depth)}1;`],
    ["a.rs", (depth: number) => "fn a() {".repeat(depth) + "}".repeat(depth)],
  ])("measures 100 nested functions in %s, and refuses more", async (path, nested) => {
    expect(((await measureFile(path, nested(100))) as Measured).functions).toHaveLength(100);
    expect(await measureFile(path, nested(101))).toMatchObject({
      reason: "It is nested too deeply to parse",
    });
  });
});
