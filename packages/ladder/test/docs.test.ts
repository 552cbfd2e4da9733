import { readFileSync } from "node:fs";
import { CAUSES } from "@concord/gates";
import { parseToml } from "@concord/host";
import { repositoryPath } from "@concord/testing";
import { expect, it } from "vitest";
import { DEFAULTS, settingsFrom } from "@concord/ladder-config";
import { ConfigSchema } from "../src/index.ts";

const page = (name) => readFileSync(repositoryPath("docs", name), "utf8");

it("the manual's configs are valid, and the first has the defaults", async () => {
  const blocks = [...page("mido-config.md").matchAll(/```toml\n([^`]*)```/g)];
  const [first] = await Promise.all(blocks.map(([, text]) => parseToml(text!, "the manual", ConfigSchema)));
  const { values, origins } = settingsFrom([{ table: first!, origin: "the manual", folderFor: () => "." }]);
  expect(values).toEqual(DEFAULTS);
  const numbers = Object.entries(DEFAULTS).filter(([, value]) => typeof value === "number");
  expect(Object.keys(origins)).toEqual(expect.arrayContaining(numbers.map(([key]) => key)));
});

it("the manual gives every cause with its status", () => {
  const rows = page("mido-reports.md").split("### Causes")[1]!.split("\n");
  for (const [cause, { status }] of Object.entries(CAUSES))
    expect(
      rows.find((row) => row.includes(`\`${cause}\``)),
      cause,
    ).toContain(`\`${status}\``);
});
