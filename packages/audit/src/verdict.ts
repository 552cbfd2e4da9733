import { isFormatting } from "@concord/compare-lint";
import type { Json, Severity } from "@concord/core";
import type { OptionDifference } from "@concord/matcher";
import { spell } from "@concord/probes";
import { clip } from "@concord/render";
import type { LintSession } from "@concord/sides";
import { extensionOf } from "./groups.ts";
import type { GroupVerdict } from "./report.ts";
import { baselineSeverity, differingOptions, distinctProbes } from "./settings.ts";
import { found, type Proofs, proofsOf, type RuleInGroup, type Target, type Trial } from "./subjects.ts";

export interface Judge {
  session: LintSession;
  /** Whether the catalogue would list a counterpart of this rule if there were one. */
  isCatalogued(id: string): boolean;
}

interface Conclusion extends Pick<GroupVerdict, "status" | "detail"> {
  changes?: GroupVerdict["changes"];
  severity?: Severity;
}

export interface Ruling {
  subject: RuleInGroup;
  proofs: Proofs;
  verdict: GroupVerdict;
}

const names = (rules: readonly { rule: string }[]): string =>
  [...new Set(rules.map(({ rule }) => rule))].join(", ");
const quoted = ({ probe, path }: Trial): string =>
  probe.source === "project"
    ? `the suppressed violation in ${path}`
    : clip(probe.text.trim().replace(/\s+/g, " "), 200);

/** These report nothing. They mark variables as used, or read the comments of a template. */
export const SUPPORTING = /\/(?:jsx-uses-(?:vars|react)|script-setup-uses-vars|comment-directive|system)$/;

/** A tool that runs ESLint's plugins gives them neither a template nor types. */
export function needsEslint({ rule, origin }: RuleInGroup): boolean {
  return (
    origin?.needsTypes === true ||
    /^(?:vue|svelte|astro|@angular-eslint\/template|vuejs-accessibility)\//.test(origin?.id ?? rule)
  );
}

function withoutCounterpart(
  { rule, origin, counterparts }: RuleInGroup,
  { missed }: Proofs,
  judge: Judge,
): Conclusion {
  const strangers = missed.flatMap((trial) => trial.strangers);
  if (strangers.length > 0) {
    const detail = `no known counterpart, but ${names(strangers)} reports the same code; if it is one, pair them in concord.toml`;
    return { status: "unknown", detail };
  }
  if (SUPPORTING.test(rule))
    return { status: "superseded", detail: "reports nothing itself; it only serves other rules" };
  if (isFormatting(origin)) return { status: "formatting", detail: "a formatter's job" };
  if (counterparts.length > 0)
    return { status: "missing", detail: `needs ${names(counterparts)}, from another version or a plugin` };
  if (missed.length > 0 || judge.isCatalogued(origin?.id ?? rule))
    return { status: "missing", detail: "no known counterpart" };
  return { status: "unknown", detail: "the catalogue does not cover its plugin; add a probe or a pair" };
}

function switchedOff({ targets, group }: RuleInGroup): Conclusion {
  const { inert = {} } = group.candidate ?? {};
  const { rule = "" } = targets.find((target) => target.rule in inert) ?? targets[0] ?? {};
  return {
    status: "off",
    detail: inert[rule] ? `${rule} is configured, but ${inert[rule]}` : `${rule} is not enabled`,
  };
}

function spellDifference({ option, baseline, candidate }: OptionDifference): string {
  const show = (value: Json): string => (value === null ? "not set" : JSON.stringify(value));
  return `${option} ${show(baseline)} → ${show(candidate)}`;
}

/** The counterparts that were seen to run, or else the closest that the config enables, with their severity. */
function activeTargets(
  { targets }: RuleInGroup,
  { caught }: Proofs,
  { session }: Judge,
): { target: Target; severity: Severity }[] {
  const reported = caught.flatMap(({ candidate }) => found(candidate));
  const seen = targets.flatMap((target) => {
    const finding = reported.find(({ rule }) => session.candidate.definition.ruleKey(rule) === target.rule);
    return finding ? [{ target, severity: finding.severity }] : [];
  });
  if (seen.length > 0) return seen;
  return targets
    .flatMap((target) => (target.setting ? [{ target, severity: target.setting.severity }] : []))
    .slice(0, 1);
}

function gapNote({ real }: RuleInGroup, { missed: [gap], caught }: Proofs): string | undefined {
  const lost = real.find(({ status }) => status === "lost");
  if (!gap) return lost && `does not report ${lost.path}:${lost.baseline[0]?.span?.start.line}`;
  if (caught.some(({ probe }) => probe === gap.probe))
    return `misses the probe in a ${extensionOf(gap.path)} file`;
  return `does not report: ${quoted(gap)}`;
}

function widerNote({ real }: RuleInGroup, { extra: [probe] }: Proofs): string | undefined {
  const gained = real.find(({ status }) => status === "gained");
  if (gained) return `also reports ${gained.path}:${gained.candidate[0]?.span?.start.line}`;
  return probe && `also reports: ${quoted(probe)}`;
}

function running(subject: RuleInGroup, proofs: Proofs, judge: Judge): Conclusion {
  const ours = baselineSeverity(subject);
  const active = activeTargets(subject, proofs, judge);
  const other = active.find(({ severity }) => severity !== ours && ![severity, ours].includes("unknown"));
  const options = new Set(
    active
      .flatMap(({ target }) => differingOptions(subject, target, target.setting?.options ?? [], proofs))
      .map(spellDifference),
  );
  const isLoose =
    active.every(({ target }) => target.mapping === "approximate") && distinctProbes(proofs.caught) < 2;
  const counterparts = names(active.map(({ target }) => target));
  const [gap, wider] = [gapNote(subject, proofs), widerNote(subject, proofs)];
  const notes = [
    ["severity", other && `${ours} → ${other.severity}`],
    ["options", options.size > 0 && `options: ${[...options].join(", ")}`],
    ["coverage", gap],
    ["wider", wider],
    [
      "approximate",
      isLoose &&
        !gap &&
        !wider &&
        `${counterparts} is a loose counterpart, and too few probes show how far it goes`,
    ],
  ] as const;
  const present = notes.filter(([, note]) => note);
  return {
    status: present.length > 0 ? "changed" : "kept",
    changes: present.map(([change]) => change),
    severity: (other ?? active[0])?.severity ?? "unknown",
    detail: present.map(([, note]) => note).join("; ") || `runs as ${counterparts}`,
  };
}

/** The config enables a counterpart, and yet no probe was reported. */
function silent(subject: RuleInGroup, proofs: Proofs, judge: Judge): Conclusion {
  const enabled = subject.targets.filter(({ setting }) => setting);
  const [missed] = proofs.missed;
  const isAccounted =
    subject.group.candidate?.reported === true ||
    proofs.extra.length > 0 ||
    enabled.some(
      (target) => differingOptions(subject, target, target.setting?.options ?? [], proofs).length > 0,
    );
  if (missed && !isAccounted)
    return {
      status: "unknown",
      detail: `${names(enabled)} is enabled, but misses the probe in a ${extensionOf(missed.path)} file`,
    };
  if (enabled.every(({ hosted }) => hosted) && needsEslint(subject))
    return {
      status: "unknown",
      detail: `${names(enabled)} is loaded as a plugin, which gets neither a template nor types`,
    };
  return running(subject, proofs, judge);
}

/** Core rules that read the bare text, and so work under the parser of any language. */
const READS_TEXT =
  /^(?:no-irregular-whitespace|no-warning-comments|max-lines|unicode-bom|no-restricted-syntax)$/;

/** A config that sets a core rule for every file leaves it on for JSON or YAML, where it finds nothing. */
function isIdle({ rule, group, hasProbes, trials, real }: RuleInGroup): boolean {
  const isCore = /^[a-z-]+$/.test(rule) && !READS_TEXT.test(rule);
  return isCore && !group.scripts && hasProbes && trials.length + real.length === 0;
}

function conclude(subject: RuleInGroup, proofs: Proofs, judge: Judge): Conclusion {
  if (isIdle(subject)) return { status: "superseded", detail: "is on only for files that hold no script" };
  return compared(subject, proofs, judge);
}

function compared(subject: RuleInGroup, proofs: Proofs, judge: Judge): Conclusion {
  const { targets, group, trials } = subject;
  const { title, name } = judge.session.candidate.definition;
  const isOn = targets.some(({ setting }) => setting);
  const isSeen = proofs.caught.length + proofs.missed.length > 0;
  if (!isOn && !isSeen && proofs.refused.length > 0)
    return { status: "superseded", detail: `${title} refuses such code as a syntax error` };
  if (targets.length === 0 || (SUPPORTING.test(subject.rule) && !isOn))
    return withoutCounterpart(subject, proofs, judge);
  if (!group.candidate) return { status: "off", detail: `${title} does not check these files` };
  const failure = trials.map((trial) => trial.failure).find((one) => one && (!isSeen || one.tool === name));
  if (failure && isOn) return { status: "unknown", detail: `${failure.tool} failed on its probe` };
  if (proofs.caught.length > 0) return running(subject, proofs, judge);
  return isOn ? silent(subject, proofs, judge) : switchedOff(subject);
}

function whyUnprobed({ hasProbes, recorded, trials, group }: RuleInGroup): GroupVerdict["unprobed"] {
  if (recorded) return "recorded";
  if (!hasProbes) return "no-probe";
  if (!group.candidate) return "not-checked";
  if (trials.length === 0) return "no-file";
  if (trials.some(({ failure }) => failure)) return "failed";
  return trials.some(({ baseline }) => typeof baseline !== "string" && baseline.length === 0)
    ? "baseline-silent"
    : "unparsable";
}

function shown(trial: Trial): GroupVerdict["probe"] {
  const { path, text } = spell([trial]);
  return trial.probe.source === "project" ? null : { path, text };
}

export function ruleOn(subject: RuleInGroup, judge: Judge): Ruling {
  const proofs = proofsOf(subject);
  const { status, detail, changes = [], severity = null } = conclude(subject, proofs, judge);
  const decisive = proofs.missed[0] ?? proofs.extra[0] ?? proofs.caught[0] ?? proofs.refused[0];
  const verdict: GroupVerdict = {
    group: subject.group.id,
    files: subject.group.files.length,
    status,
    evidence: decisive ? "probe" : "config",
    changes,
    severity: { baseline: baselineSeverity(subject), candidate: severity },
    detail,
    unprobed: decisive ? null : whyUnprobed(subject),
    probe: decisive ? shown(decisive) : null,
  };
  return { subject, proofs, verdict };
}

/** How far the candidate is from the rule, over all of its files. Only the order of two such figures means anything. */
export function distanceOf(rulings: readonly Ruling[]): number {
  const perFile = ({ verdict: { status, changes }, proofs }: Ruling): number => {
    if (status === "kept" || status === "superseded") return 0;
    return status === "changed"
      ? changes.length + distinctProbes(proofs.missed) + distinctProbes(proofs.extra)
      : 1000;
  };
  return rulings.reduce(
    (sum, ruling) => sum + (ruling.subject.group.candidate ? ruling.verdict.files * perFile(ruling) : 0),
    0,
  );
}
