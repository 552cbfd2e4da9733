import path from "node:path";
import { compareText, notAmong } from "@concord/core";
import { REVIEW_KINDS, type ReviewItem } from "@concord/ladder-report";
import { plural } from "@concord/render";
import { type Change, type FileChange, MODES, pacer } from "@concord/repository";
import type { Suppression, Language } from "@concord/toolchain";
import { CONFIG_FILE } from "@concord/ladder-config";
import { LANGUAGES } from "../plan/languages.ts";
import type { RunPlan } from "../plan/run-plan.ts";
import { isCode, roleIn } from "../targets/workspace-files.ts";
import { looksLikeCode } from "./unmeasured-files.ts";

const CI_FILE =
  /^(?:\.github\/(?:workflows|actions)\/|\.(?:ci|circleci|buildkite|woodpecker|husky|githooks)\/|\.(?:gitea|forgejo)\/workflows\/)|(?:^|\/)(?:\.(?:gitlab-ci|travis|drone)\.ya?ml|(?:azure|bitbucket)-pipelines\.ya?ml|Jenkinsfile|CODEOWNERS)$/;
const SETTINGS_FILE =
  /(?:^|\/)(?:\.git(?:ignore|attributes|modules)|Makefile|[Jj]ustfile|\.mcp\.json|\.claude\/settings\.json)$/;
const MAX_NAMED = 3;

/** Edits that no gate can judge, since each may be honest. With no base there are no edits. */
export async function reviewChange(plan: RunPlan, change: Change): Promise<ReviewItem[]> {
  if (!plan.base) return [];
  const files = [...change.values()];
  const scripts = scriptsOfCommands(plan);
  const languages = [...new Set(plan.workspaces.map(({ language }) => language))];
  const items = files.flatMap((file) => {
    const measured = !plan.exclusion.excludes(file.path);
    const notes = measured ? languages.flatMap((language) => notesOn(file, language)) : [];
    const isKnown = notes.some(({ kind }) => kind !== "weak-test" && kind !== "type-escape");
    const found = [...notes, ...(isKnown ? [] : generalNotes(file, plan, scripts))];
    return found.map((note) => ({ kind: note.kind, path: file.path, message: note.message }));
  });
  for (const language of languages)
    items.push(
      ...(await deletedTests(plan, files, language)),
      ...(await editedUnseen(plan, files, language)),
    );
  return items.toSorted(
    (a, b) => REVIEW_KINDS.indexOf(a.kind) - REVIEW_KINDS.indexOf(b.kind) || compareText(a.path, b.path),
  );
}

type Note = Omit<ReviewItem, "path">;

function notesOn({ path: file, before, text }: FileChange, language: Language): Note[] {
  if (!before || before.path === file) return language.review(file, before?.text ?? null, text);
  // A config that moves stops applying in one place, and starts in another.
  const left = language.review(before.path, before.text, null).filter(({ kind }) => kind !== "snapshot");
  const [moved] =
    left.length > 0
      ? left
      : language.review(file, null, text).filter(({ kind }) => kind === "tests" || kind === "tool-config");
  const edits = before.text === text ? [] : language.review(file, before.text, text);
  return [...(moved ? [{ kind: moved.kind, message: `was moved from ${before.path}` }] : []), ...edits];
}

function generalNotes(file: FileChange, plan: RunPlan, scripts: ReadonlySet<string>): Note[] {
  const message = verbFor(file);
  const paths = [file.path, file.before?.path ?? file.path];
  if (paths.some((own) => CI_FILE.test(own))) return [{ kind: "ci", message: `CI file ${message}` }];
  if (file.path === CONFIG_FILE || SETTINGS_FILE.test(file.path)) return [{ kind: "tool-config", message }];
  if (scripts.has(file.path))
    return [{ kind: "tests", message: `${message}, and a declared command names it` }];
  const unmeasured = file.deleted ? null : whyUnmeasured(file.path, plan);
  return unmeasured ? [{ kind: "unmeasured", message: `${message}, but ${unmeasured}` }] : [];
}

function whyUnmeasured(file: string, plan: RunPlan): string | null {
  if (plan.snapshot.entries.get(file)?.mode === MODES.repository) return "is a repository of its own";
  if (!LANGUAGES.some((language) => looksLikeCode(language, file))) return null;
  if (plan.exclusion.excludes(file)) return "is excluded";
  const isOwned = plan.workspaces.some(({ roles }) => (roles.get(file) ?? null) !== null);
  return isOwned ? null : "belongs to no target of this run";
}

function verbFor({ deleted, before, path: file }: FileChange): string {
  if (deleted) return "was deleted";
  if (!before) return "was added";
  return before.path === file ? "was edited" : `was moved from ${before.path}`;
}

function scriptsOfCommands({ allTargets }: RunPlan): Set<string> {
  const values = allTargets.flatMap(({ settings }) => Object.values(settings.values));
  const commands = values.filter((value) => typeof value === "object" && value !== null);
  return new Set(commands.flatMap(({ argv, folder }) => argv.map((word) => path.posix.join(folder, word))));
}

/** An old suppression of a whole file is not the change's fault, but it does hide the change. */
async function editedUnseen(
  plan: RunPlan,
  change: readonly FileChange[],
  language: Language,
): Promise<ReviewItem[]> {
  const items: ReviewItem[] = [];
  const wide = async (file: string, text: string): Promise<Suppression[]> =>
    (await language.findSuppressions(file, text)).filter(({ reach }) => reach === "file");
  for (const file of change.filter(({ path: own }) => !plan.exclusion.excludes(own))) {
    if (!file.before || file.deleted || !isCode(roleIn(plan.workspaces, language, file.path))) continue;
    const old = (await wide(file.path, file.text ?? "")).filter(({ line }) => !file.lines.has(line));
    for (const { gate, text } of old.length > 0 && file.lines.size > 0 ? old : [])
      items.push({
        kind: "unmeasured",
        path: file.path,
        message: `was edited under ${text}, which hides it from ${gate}`,
      });
  }
  return items;
}

/** A test that is found under its name in another changed file was only moved. */
async function deletedTests(
  plan: RunPlan,
  change: readonly FileChange[],
  language: Language,
): Promise<ReviewItem[]> {
  const pace = pacer(plan.repository.signal);
  const testsIn = async (file: string, text: string | null): Promise<string[]> => {
    await pace();
    const counts = text !== null && isCode(roleIn(plan.workspaces, language, file));
    return (counts && !plan.exclusion.excludes(file) && (await language.outline(file, text))?.tests) || [];
  };
  let gained: string[] = [];
  const losses: { file: string; names: string[] }[] = [];
  for (const { path: file, before, text } of change) {
    const present = await testsIn(file, text);
    const earlier = before ? await testsIn(before.path, before.text) : [];
    losses.push({ file: before?.path ?? file, names: earlier.filter(notAmong(present)) });
    gained = gained.concat(present.filter(notAmong(earlier)));
  }
  const isLost = notAmong(gained);
  return losses.flatMap(({ file, names }) => {
    const lost = names.filter(isLost);
    const named = lost.slice(0, MAX_NAMED).map((name) => JSON.stringify(name));
    const message = `${plural(lost.length, "test")} deleted or renamed: ${named.join(", ")}`;
    const rest = lost.length > MAX_NAMED ? ", …" : "";
    return lost.length === 0 ? [] : [{ kind: "deleted-test" as const, path: file, message: message + rest }];
  });
}
