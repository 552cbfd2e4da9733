export { type Base, commitOf, findBase, parentsOf } from "./base.ts";
export { type Change, type FileChange, readChange } from "./change.ts";
export { deepest, foldersUpFrom, isUnder, literalGlob, nearestAbove, seenFrom } from "./folders.ts";
export { splitLines, whereNow } from "./hunks.ts";
export { lockWorkTree } from "./lock.ts";
export { pacer } from "./pacer.ts";
export {
  holds,
  innermost,
  innermostByLine,
  type LineRange,
  linesIn,
  merge,
  overlaps,
  spellLines,
} from "./ranges.ts";
export { isReport, MUTATION_REPORT_START, REPORT_MARKER } from "./report-marker.ts";
export { openRepository, type Repository, workTreesInside } from "./repository.ts";
export { contentHash, differences, type Snapshot, takeSnapshot } from "./snapshot.ts";
export { isRegular, MODES, readBlobs, readTree, type Tree } from "./tree.ts";
export type { RepositoryView } from "./view.ts";
