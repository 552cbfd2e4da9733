import { createRequire } from "node:module";
import { openLinter } from "@concord/adapters";
import type { Json } from "@concord/core";
import { createProject, fixturePath } from "@concord/testing";
import { afterAll, describe, expect, it } from "vitest";
import { builtInProbes, PROBED_RULES } from "../src/built-in.ts";
import { BEHAVIOURS } from "../src/tables/behaviours.ts";
import { pluginProject } from "../../audit/test/support.ts";

const INSTALLED =
  /^(?:(?:@next\/next|import|jest|jsx-a11y|promise|react|react-hooks|vitest|@typescript-eslint)\/)?[^/]+$/;
const rules = PROBED_RULES.filter((rule) => INSTALLED.test(rule));
const project = pluginProject(Object.fromEntries(rules.map((rule) => [rule, "error"])));
const eslint = await openLinter("eslint", { cwd: project.cwd });
afterAll(() => eslint.close());

/** Options under which a rule reports the last of its probes, where its defaults do not. */
const OTHER_OPTIONS: Record<string, Json[]> = {
  "arrow-body-style": ["always"],
  curly: ["multi"],
  "func-names": ["never"],
  "func-style": ["declaration"],
  "logical-assignment-operators": ["never"],
  "no-inner-declarations": ["both"],
  "no-param-reassign": [{ props: true }],
  "object-shorthand": ["never"],
  "one-var": ["never"],
  "operator-assignment": ["never"],
  yoda: ["always"],
  "@typescript-eslint/array-type": [{ default: "generic" }],
  "@typescript-eslint/class-literal-property-style": ["getters"],
  "@typescript-eslint/consistent-generic-constructors": ["type-annotation"],
  "@typescript-eslint/consistent-indexed-object-style": ["index-signature"],
  "@typescript-eslint/consistent-type-assertions": [{ assertionStyle: "never" }],
  "@typescript-eslint/consistent-type-definitions": ["type"],
  "@typescript-eslint/explicit-member-accessibility": [{ accessibility: "no-public" }],
  "@typescript-eslint/method-signature-style": ["method"],
  "import/consistent-type-specifier-style": ["prefer-inline"],
  "react/jsx-boolean-value": ["always"],
  "react/jsx-fragments": ["element"],
};

async function fires(rule: string, path: string, text: string) {
  const reports = async (options?: Json[]) => {
    const overrides = options && [{ rule, severity: "error" as const, options }];
    const result = await eslint.checkText(path, text, { only: [rule], overrides });
    return result.state === "checked" && result.diagnostics.length > 0;
  };
  return (await reports()) || (rule in OTHER_OPTIONS && reports(OTHER_OPTIONS[rule]));
}

describe("each built-in probe violates the real rule", () => {
  /** These tell two behaviours of a rule apart, so that its defaults may accept them. */
  const mayPass = new Set([
    ...Object.values(BEHAVIOURS).flat(),
    'import bare from "./without-extension";',
    'import "./$SELF";',
  ]);

  it.each(rules)("%s", async (rule) => {
    const probes = builtInProbes(rule);
    expect(probes).not.toEqual([]);
    for (const { text, extensions, at } of probes) {
      // Some rules are about what only sloppy mode allows, and some need types.
      let isReported = mayPass.has(text.trim());
      for (const path of at
        ? ["pages/_document.js", "pages/a.js"].filter((page) => at.test(page))
        : [`a${extensions[0]}`, "a.cjs", "typed.ts"])
        isReported ||= await fires(rule, path, text);
      expect(isReported, text).toBe(true);
    }
  });
});

it("each rule of Vue reports its first probe", async () => {
  const vue = PROBED_RULES.filter((rule) => rule.startsWith("vue/"));
  const settings = JSON.stringify(Object.fromEntries(vue.map((rule) => [rule, "error"])));
  const config = `import vue from "eslint-plugin-vue";\nexport default [...vue.configs["flat/base"], { rules: ${settings} }];\n`;
  const linter = await openLinter("eslint", {
    cwd: createProject({ "eslint.config.mjs": config }, { tools: "plugins" }).cwd,
  });
  const texts = vue.map((rule) => ({ path: "A.vue", text: builtInProbes(rule)[0].text }));
  const results = await linter.checkTexts(texts).finally(() => linter.close());
  expect(vue.filter((rule, at) => !results[at].diagnostics?.some((found) => found.rule === rule))).toEqual(
    [],
  );
});

describe("the built-in probes", () => {
  it("cover at least 200 rules", () => {
    expect(rules.length).toBeGreaterThanOrEqual(200);
  });

  it("cover the recommended sets, as far as one file can show them", () => {
    const load = createRequire(fixturePath("tools-plugins", "package.json"));
    const sets = [
      ...[
        "@eslint/js",
        ...["react", "react-hooks", "import", "jsx-a11y"].map((name) => `eslint-plugin-${name}`),
      ].map((name) => load(name).configs.recommended),
      load("typescript-eslint").configs.recommendedTypeChecked.at(-1),
    ];
    const unprobed = sets
      .flatMap((set) => Object.entries<unknown>(set.rules))
      .filter(
        ([rule, setting]) => ![0, "off"].includes([setting].flat()[0] as string) && !rules.includes(rule),
      )
      .map(([rule]) => rule);
    expect(unprobed).toEqual([
      // These report nothing.
      "react/jsx-uses-react",
      "react/jsx-uses-vars",
      // These check the settings of React Compiler.
      "react-hooks/config",
      "react-hooks/gating",
      // These read the imported file.
      "import/named",
      "import/namespace",
      "import/default",
      "import/no-named-as-default",
      "import/no-named-as-default-member",
      // This takes the probes of the core rule.
      "@typescript-eslint/no-unused-vars",
    ]);
  });
});
