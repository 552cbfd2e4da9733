import { createProject, toolSets } from "@concord/testing";
import { afterEach, expect, test, vi } from "vitest";
import { oxfmt } from "../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

test.each(toolSets.flatMap((tools) => ["true", undefined].map((ci) => [tools, ci])))(
  "a refusal is read on the %s set, with CI=%s",
  async (tools, ci) => {
    vi.stubEnv("CI", ci);
    const { cwd } = createProject({ "a.js": "\nx(;\n", "b.js": "x( )" }, { tools });
    const formatter = await oxfmt.open({ cwd });
    const results = await formatter.formatFiles(["a.js", "b.js"]).finally(() => formatter.close());
    expect(results).toMatchObject([{ state: "unparsable", line: 2 }, { output: "x();\n" }]);
  },
);
