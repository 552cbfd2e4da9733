import type { Gate } from "@concord/gates";
import { analysis } from "./analysis.ts";
import { coverage } from "./coverage.ts";
import type { GateModule } from "./gate.ts";
import { mutation } from "./mutation.ts";
import { size } from "./size.ts";
import { syntax } from "./syntax.ts";
import { tests } from "./tests.ts";

export const GATE_MODULES: Readonly<Record<Gate, GateModule>> = {
  syntax,
  size,
  analysis,
  tests,
  coverage,
  mutation,
};
