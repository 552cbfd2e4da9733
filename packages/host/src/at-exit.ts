const duties = new Set<() => void>();

function runDuties(): void {
  // Newest first: processes end before the folders that they write to are removed.
  for (const duty of [...duties].toReversed()) duty();
}

/** Runs `duty` if the process exits before the returned function is called. A last resort, and synchronous. */
export function atExit(duty: () => void): () => void {
  if (duties.size === 0) process.on("exit", runDuties);
  duties.add(duty);
  return () => {
    duties.delete(duty);
    if (duties.size === 0) process.off("exit", runDuties);
  };
}
