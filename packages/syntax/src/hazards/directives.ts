import { groupBy, LineIndex } from "@concord/core";
import type { Comment } from "oxc-parser";

interface Commented {
  text: string;
  comments: readonly Comment[];
}

const NEXT_LINE =
  /^[\s/*]*(?:@ts-(?:expect-error|ignore)|(?:es|ox)lint-disable-next-line|biome-ignore lint)\b/;
const SAME_LINE = /^\s*(?:es|ox)lint-disable-line\b/;

/** The words of the line that each directive governs, without the directive's own. */
function governed({ text, comments }: Commented): { comment: Comment; words: string[] }[] {
  const directives = comments.filter(({ value }) => NEXT_LINE.test(value) || SAME_LINE.test(value));
  const lines = new LineIndex(directives.length > 0 ? text : "");
  return directives.map((comment) => {
    const { line } = lines.positionAt(comment.end);
    const code = SAME_LINE.test(comment.value)
      ? lines.lineText(line).replace(comment.value, "")
      : lines.lineText(line + 1);
    return {
      comment,
      words:
        code
          .slice(0, 2000)
          .toLowerCase()
          .match(/[a-z_$][\w$]*/g) ?? [],
    };
  });
}

/** The comments that are about one line, and of whose line some code now stands elsewhere. */
export function displacedDirectives(input: Commented, output: Commented): Comment[] {
  const after = groupBy(governed(output).toReversed(), ({ comment }) => comment.value.trim());
  return governed(input).flatMap(({ comment, words }) => {
    const now = after.get(comment.value.trim())?.pop();
    const kept = new Set(now?.words);
    return now && words.some((word) => !kept.has(word)) ? [comment] : [];
  });
}
