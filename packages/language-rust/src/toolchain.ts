import { once, ToolError } from "@concord/core";
import { settleChecks, type Toolchain, type ToolchainOptions } from "@concord/toolchain";
import { exercisedBy } from "./exercised.ts";
import { Cargo, environmentFor } from "./tools/cargo.ts";
import { readCommand } from "./tools/commands.ts";
import { runCoverage } from "./tools/coverage.ts";
import { MutationTest } from "./tools/mutation.ts";
import { findNeeds } from "./tools/needs.ts";
import { SyntaxChecks } from "./tools/syntax.ts";
import { runTests } from "./tools/tests.ts";
import { readLayout } from "./workspace/layout.ts";
import type { CargoWorkspace } from "./workspace/workspaces.ts";

const TOOLS_BY_GATE = { tests: ["test", "nextest"], coverage: ["llvm-cov"], mutation: ["mutants"] };

export function openToolchain(context: ToolchainOptions): Toolchain {
  const { layout: known }: CargoWorkspace = context.target.workspace;
  const environment = once(() => environmentFor(context, known instanceof ToolError ? undefined : known));
  const opened = once(async () => {
    const layout = known ?? (await readLayout(context.repository, context.target.workspace.manifest));
    if (layout instanceof ToolError) return layout;
    return new Cargo(context, layout, known ? environment() : environmentFor(context, layout));
  });
  const cargo = async (): Promise<Cargo> => {
    const result = await opened();
    if (result instanceof ToolError) throw result;
    return result;
  };
  const checks = once(async () => new SyntaxChecks(await cargo()));
  return {
    recognises: (gate, { argv }) => TOOLS_BY_GATE[gate].includes(readCommand(argv)?.tool ?? ""),
    environment,
    check: (steps) => settleChecks(steps.map(async (step) => (await checks()).run(step))),
    test: async () => runTests(await cargo()),
    cover: async () => runCoverage(await cargo()),
    mutate: async (scope) => new MutationTest(await cargo(), scope).run(),
    exercisedBy: async (tests) => exercisedBy(context, (await cargo()).layout, tests),
    diagnose: async () => findNeeds(context, await opened()),
  };
}
