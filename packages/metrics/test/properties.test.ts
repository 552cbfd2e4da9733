import fc from "fast-check";
import { expect, it } from "vitest";
import { measureFile } from "../src/index.ts";

it("answers for any Rust", async () => {
  const pieces =
    'fn a ( ) { } [ ] if else match => | || ! # m! macro_rules \' " r#" /* */ // \n ; , let = impl'.split(
      " ",
    );
  const texts = fc.array(fc.constantFrom(...pieces, "()", "{}", "fn a() {}"), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(texts, async (parts) => {
      expect((await measureFile("a.rs", parts.join(" "))).status).toMatch(/^(?:measured|unreadable)$/);
    }),
    { numRuns: 500 },
  );
});
