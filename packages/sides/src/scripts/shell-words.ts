/** A word of a shell script, with its place. */
export interface Word {
  /** Without its quotes. */
  value: string;
  start: number;
  end: number;
  /** False where the shell would put something else in its place, apart from expanding a glob. */
  literal: boolean;
}

/** Words up to the next operator. */
export interface SimpleCommand {
  words: Word[];
  /** The operators around it; "" at the ends of the script. */
  before: string;
  after: string;
}

// shell-quote gives no positions, which an edit of the script needs.
const TOKEN = /(&&|\|\||\d?[<>][>&]?|[;|&()\n])|((?:[^\s'"\\;|&()<>]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*")+)/g;
const QUOTING = /\\([^])|'([^']*)'|"((?:[^"\\]|\\[^])*)"/g;

function unquote(word: string): string {
  return word.replace(
    QUOTING,
    (_, escaped?: string, single?: string, double?: string) =>
      escaped ?? single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? "",
  );
}

/** Splits a package script at its operators. It knows nothing else of the shell. */
export function commandsIn(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand = { words: [], before: "", after: "" };
  for (const { 1: operator, 2: word = "", index } of script.matchAll(TOKEN)) {
    if (operator === undefined) {
      const literal = !/[$`]/.test(word.replace(/'[^']*'/g, ""));
      current.words.push({ value: unquote(word), start: index, end: index + word.length, literal });
      continue;
    }
    commands.push({ ...current, after: operator });
    current = { words: [], before: operator, after: "" };
  }
  // What follows a redirection is a file.
  return [...commands, current].filter(({ words, before }) => words.length > 0 && !/[<>]/.test(before));
}
