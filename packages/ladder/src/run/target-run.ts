import { compareText, once, type Shard } from "@concord/core";
import type { Gate } from "@concord/gates";
import type { Settings } from "@concord/ladder-config";
import type { TargetFacts } from "@concord/ladder-report";
import { type MutationProgress, problemFrom } from "@concord/toolchain";
import type { AddedSuppression } from "../change/waivers.ts";
import { collectCoverage } from "../collect/coverage.ts";
import { declaredSuite, type DeclaredSuite } from "../collect/declared.ts";
import type { GateInputs } from "../collect/inputs.ts";
import { collectMetrics } from "../collect/metrics.ts";
import { collectMutation } from "../collect/mutation.ts";
import { collectSyntax } from "../collect/syntax.ts";
import { collectTests } from "../collect/tests.ts";
import type { GateFacts } from "../judge/facts.ts";

export interface Command {
  argv: string[];
  folder: string;
}

export interface TargetParts {
  facts: TargetFacts;
  inputs: GateInputs;
  settings: Settings;
  /** Those that the change adds to this target. */
  suppressions: readonly AddedSuppression[];
  /** Filled as they start. */
  commands: (Command & { gate: Gate })[];
  /** The text of `--baseline-lcov`. */
  baseline: string | null;
  testSetupChanged: boolean;
  /** Its part of this target's mutants. */
  shard: Shard | undefined;
  /** A target with nothing that runs needs no test, provided that another one has something. */
  needsNoTests: () => Promise<boolean>;
}

/** Collects the facts of one target, gate by gate, and keeps the work that two gates share. */
export class TargetRun {
  readonly parts: TargetParts;
  readonly #declared: DeclaredSuite;
  readonly #metrics: () => ReturnType<typeof collectMetrics>;

  constructor(parts: TargetParts) {
    const { values } = parts.settings;
    const limits = (["file_loc", "function_loc"] as const).flatMap((key) => [
      values[`size.${key}.warn`],
      values[`size.${key}.fail`],
    ]);
    this.parts = parts;
    this.#declared = declaredSuite(parts.inputs);
    this.#metrics = once(() => collectMetrics(parts.inputs, Math.min(...limits)));
  }

  async collect(gate: Gate, onMutants: MutationProgress): Promise<GateFacts> {
    const facts = await this.#collect(gate, onMutants).catch((error: unknown): GateFacts => ({
      kind: "no-result",
      problems: [problemFrom(error)],
      notes: [],
    }));
    // A tool that was stopped may have passed its end off as a result.
    this.parts.inputs.context.repository.signal?.throwIfAborted();
    return facts;
  }

  commandsOf(gate: Gate): Command[] {
    const ran = this.parts.commands
      .filter((own) => own.gate === gate)
      .map(({ argv, folder }) => ({ argv, folder }));
    // The commands of syntax run side by side, and start in no fixed order.
    return gate === "syntax"
      ? ran.toSorted((a, b) => compareText(JSON.stringify(a), JSON.stringify(b)))
      : ran;
  }

  async #collect(gate: Gate, onMutants: MutationProgress): Promise<GateFacts> {
    const { inputs, settings, baseline, suppressions, testSetupChanged, needsNoTests, shard } = this.parts;
    switch (gate) {
      case "syntax":
        return collectSyntax(inputs);
      case "size":
      case "analysis":
        return { kind: gate, ...(await this.#metrics()) };
      case "tests":
        return (await needsNoTests())
          ? { kind: "idle", reason: "no-source" }
          : collectTests(inputs, this.#declared, testSetupChanged);
      case "coverage": {
        const waivers = suppressions.filter((own) => own.gate === gate && own.reach === "local");
        return collectCoverage(inputs, {
          declared: this.#declared,
          baseline,
          waived: new Set(waivers.map(({ path }) => path)),
        });
      }
      case "mutation":
        return collectMutation(inputs, { inDiff: settings.values["mutation.in_diff"], shard }, onMutants);
    }
  }
}
