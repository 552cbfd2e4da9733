import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { commandsIn } from "../src/scripts/shell-words.ts";

const valuesOf = (script) => commandsIn(script).map(({ words }) => words.map(({ value }) => value));

describe("a script's commands", () => {
  it
    .skipIf(process.platform === "win32")
    .each([
      String.raw`--ext .js,.ts "src/**/*.{js,ts}"`,
      String.raw`--rule '{"semi": 2}' a\ b`,
      String.raw`--x="a \"b\" \c"'&&'d ""`,
    ])("have the words that the shell gives for %s", (line) => {
    const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${line}`], { encoding: "utf8" });
    expect(valuesOf(`tool ${line}`)).toEqual([["tool", ...printed.split("\0").slice(0, -1)]]);
  });

  it("end at operators, and a redirection's file is none", () => {
    const script = "a 1 && (b || c) | d > out.txt; e";
    expect(valuesOf(script)).toEqual([["a", "1"], ["b"], ["c"], ["d"], ["e"]]);
    expect(commandsIn(script)[2]).toMatchObject({
      before: "||",
      after: ")",
      words: [{ start: 13, end: 14 }],
    });
  });

  it("mark what the shell would replace", () => {
    expect(commandsIn(`a $B "$C" '$D' *.js`)[0].words.map(({ literal }) => literal)).toEqual([
      true,
      false,
      false,
      true,
      true,
    ]);
  });
});
