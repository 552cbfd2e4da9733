import type { Span } from "./span.ts";

export type Severity = "error" | "warning" | "info" | "unknown";

/** One thing that a lint rule reported. What the tool did not say is null or "unknown". */
export interface Diagnostic {
  /** Spelt as the tool prints it. */
  rule: string;
  severity: Severity;
  message: string;
  /** Relative to the project folder, with forward slashes. */
  path: string;
  span: Span | null;
  /** The other places that the tool pointed at. */
  related: Span[];
}

/** A tool's remark about itself or its directives, such as an unused suppression. Never a finding. */
export interface Notice {
  severity: Severity;
  message: string;
  span: Span | null;
}
