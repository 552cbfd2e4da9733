import path from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

const inRepository = (file: string): string => path.join(import.meta.dirname, file);

// For `npm run sweep`, where each survivor must pass every test that reaches it. Fewer tests can only kill fewer.
const QUICK = {
  exclude: [
    ...configDefaults.exclude,
    "**/test/runners/**",
    "**/test/{large-input,oracles,properties}.test.ts",
  ],
  // The rest take milliseconds, so a short limit ends those that a mutant leaves waiting.
  testTimeout: 2000,
};

// Globs are relative to where vitest starts, so that it runs from the root and from inside a package.
export default defineConfig({
  // The default leaves .cts files out.
  oxc: { include: /\.[cm]?ts$/ },
  plugins: [
    {
      // A .cts file names another by its built name, which Node's own `require` would look for beside the source.
      name: "require-source",
      enforce: "pre",
      transform: (code, id) =>
        id.endsWith(".cts")
          ? {
              code: code.replace(
                /^import (\w+) = require\("(\.[\w./-]+)\.cjs"\)/gm,
                'import $1 from "$2.cts"',
              ),
              map: null,
            }
          : null,
    },
  ],
  resolve: {
    alias: [
      { find: /^@concord\/([\w-]+)\/([\w-]+)$/, replacement: inRepository("packages/$1/src/$2.ts") },
      { find: "@concord/testing", replacement: inRepository("fixtures/testing/src/index.ts") },
      { find: /^@concord\/([\w-]+)$/, replacement: inRepository("packages/$1/src/index.ts") },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: [inRepository("fixtures/testing/src/setup.ts")],
    // The real tools do the work in child processes, so a test worker mostly waits.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...(process.env["QUICK_TESTS"] && QUICK),
  },
});
