import type { Editor } from "../editor.ts";
import { partsOf } from "../outlines/part.ts";
import { find, joinsWords, SPACE, TOKEN } from "../tokens.ts";

/** Where a parser weeds out most candidates, longer runs cost little. */
const LONGEST_RUN = { parsed: 6, plain: 2 };

/** Removes what no tree shows as one thing, such as a keyword or the join of two statements. */
export async function sweep(editor: Editor): Promise<void> {
  const { text, language } = editor;
  const tokens = find(TOKEN, text);
  for (let length = LONGEST_RUN[language.tree ? "parsed" : "plain"]; length > 0; length--) {
    for (const [index, { end }] of tokens.entries()) {
      const start = tokens[index - length + 1]?.start;
      if (start !== undefined && !joinsWords(text, { start, end })) await editor.try([{ start, end }]);
    }
  }
  for (const { start } of find(SPACE, text)) await editor.try([{ start, end: start + 1 }]);
  for (const { start, end } of language.tree ? partsOf(language.tree) : [])
    await editor.try([{ start, end }]);
}
