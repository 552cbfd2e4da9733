import { closest, distance } from "fastest-levenshtein";

/** The choice that a misspelt word most likely meant, or null when none is near. */
export function nearestSpelling(word: string, choices: readonly string[]): string | null {
  if (choices.length === 0) return null;
  const lower = word.toLowerCase();
  const nearest = closest(lower, choices);
  if (distance(lower, nearest) <= Math.max(2, Math.floor(nearest.length / 3))) return nearest;
  return (
    choices.find((choice) => lower.length > 2 && (choice.includes(lower) || lower.includes(choice))) ?? null
  );
}
