import { inChunks } from "../chunks.ts";
import { sizeOf } from "../draft.ts";
import type { Editor } from "../editor.ts";
import { type Part, partsOf } from "../outlines/part.ts";
import { find } from "../tokens.ts";

const PHRASE = /\S+\s*/g;

/** Empties strings, templates, comments and the like, or else drops some of their words. */
export async function emptyLiterals(editor: Editor, root: Part): Promise<void> {
  const contents = partsOf(root).flatMap(({ content }) => (content && sizeOf(content) > 0 ? [content] : []));
  const emptied = await inChunks(editor, await editor.viable(contents, (range) => [range]), (chunk) => [
    ...chunk,
  ]);
  for (const { start, end } of contents.filter((content) => !emptied.has(content))) {
    const phrases = find(PHRASE, editor.text, start, end).filter((phrase) => editor.spares([phrase]));
    await inChunks(editor, phrases, (chunk) => [...chunk]);
  }
}
