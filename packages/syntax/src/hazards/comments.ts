import { groupBy } from "@concord/core";
import type { Comment } from "oxc-parser";

interface Commented {
  text: string;
  comments: readonly Comment[];
}

interface Entry {
  comment: Comment;
  /** Formatters re-indent comments and trim their lines. */
  words: string;
  /** Tells apart comments that read the same. */
  nextWord: string;
}

function entriesOf({ text, comments }: Commented): Entry[] {
  return comments.map((comment) => ({
    comment,
    words: comment.value.replace(/\s+/g, ""),
    nextWord: /\w+/.exec(text.slice(comment.end, comment.end + 200))?.[0] ?? "",
  }));
}

/** What is left of both lists when entries with equal keys cancel each other. */
function cancel([before, after]: [Entry[], Entry[]], keyOf: (entry: Entry) => string): [Entry[], Entry[]] {
  const waiting = groupBy(after, keyOf);
  const missing = before.filter((entry) => !waiting.get(keyOf(entry))?.pop());
  return [missing, [...waiting.values()].flat()];
}

/** The comments of the input whose words are in no comment of the output. One that only moved is not lost. */
export function findLostComments(input: Commented, output: Commented): Comment[] {
  const inPlace = cancel(
    [entriesOf(input), entriesOf(output)],
    ({ words, nextWord }) => `${words} ${nextWord}`,
  );
  const [missing, added] = cancel(inPlace, ({ words }) => words);
  // Two line comments that land on one line parse as one.
  let joined = added.map(({ words }) => words).join(" ");
  const lost: Comment[] = [];
  for (const { comment, words } of missing.toSorted((a, b) => b.words.length - a.words.length)) {
    if (added.length > 0 && joined.includes(words)) joined = joined.replace(words, " ");
    else lost.push(comment);
  }
  return lost;
}
