export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** The process, as far as a command may know it. */
export interface Io {
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  stdout: Stream;
  stderr: Stream;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}

export const EXIT = { pass: 0, differences: 1, usage: 2, unsure: 3, interrupted: 130 } as const;
