import { type AuditedRule, type AuditReport, judgeAudit } from "@concord/audit";
import { count, plural } from "@concord/render";
import { type BySide, sideLabels } from "@concord/sides";
import { lostCheckWarnings } from "../common/lines.ts";
import type { Block, Digest, Entry, Section } from "../share/digest/digest.ts";
import { adviceSections, fixBlock, tableItems, uncheckedEntry } from "../share/parts.ts";
import { auditOverview, sectionTitles, statusTitles, stillNeeded, suppressionNote } from "./wording.ts";

function groupBlocks({ groups }: AuditedRule): Block[] {
  if (new Set(groups.map(({ status }) => status)).size < 2) return [];
  return groups.map(({ group, files, status, detail }) => ({
    kind: "text",
    strong: `Group ${group} (${plural(files, "file")}): ${status}.`,
    text: detail,
  }));
}

function entryOf(audited: AuditedRule): Entry {
  const { id, rule, status, evidence, detail, counterparts, groups, fixPlaces } = audited;
  const probe = (groups.find((group) => group.status === status) ?? groups[0])?.probe;
  const probed: Block[] = probe
    ? [{ kind: "code", caption: `The probe, checked as ${probe.path}:`, text: probe.text }]
    : [];
  return {
    id,
    status,
    agrees: status === "kept" || status === "superseded",
    title: rule,
    topic: rule.includes("/") ? rule.slice(0, rule.lastIndexOf("/")) : "built in",
    cause: evidence,
    path: null,
    span: null,
    summary: detail,
    counterparts,
    details: [...groupBlocks(audited), ...probed, ...fixPlaces.map(fixBlock)],
    command: null,
  };
}

function lostCheckEntries(report: AuditReport, labels: BySide<string>): Entry[] {
  const lostChecks = report.lostChecks.filter(({ severity }) => severity === "error");
  return lostChecks.map((lost) => ({
    id: `check:${lost.check}`,
    status: "unchecked",
    title: lost.check,
    topic: null,
    cause: null,
    path: null,
    span: null,
    summary: lostCheckWarnings({ lostChecks: [lost] }, labels).join(""),
    details: [],
    command: null,
  }));
}

function remedies(report: AuditReport, labels: BySide<string>): Section[] {
  const { suppressions } = report;
  const { title, rules, files } = stillNeeded(report, labels);
  const rows = suppressions
    .toSorted((a, b) => Number(b.matters) - Number(a.matters))
    .map((suppression) => {
      const { path, line, column, text } = suppression;
      const place = line === null ? path : `${path}:${line}:${column}`;
      return [{ code: place }, line === null ? "" : { code: text }, suppressionNote(suppression)];
    });
  return [
    ...adviceSections(report, labels.candidate),
    {
      title,
      place: "body",
      items: [
        ...(rules.length > 0 ? [[{ kind: "names", names: rules } as const]] : []),
        ...files.map((text): Block[] => [{ kind: "text", text }]),
      ],
    },
    {
      title: `${sectionTitles(labels).suppressions} (${count(rows.length)})`,
      place: suppressions.some(({ matters }) => matters) ? "body" : "appendix",
      items: tableItems(["Place", "Comment", "Note"], rows),
    },
  ];
}

function appendices(report: AuditReport, labels: BySide<string>): Section[] {
  const { additions, idleProbes, failures, groups } = report;
  const titles = sectionTitles(labels);
  const table = (title: string, ...content: Parameters<typeof tableItems>): Section => ({
    title: `${title} (${count(content[1].length)})`,
    place: "appendix",
    items: tableItems(...content),
  });
  return [
    table(
      titles.additions,
      ["Rule", "Severity", "Files"],
      additions.map(({ rule, severity, files }) => [{ code: rule }, severity, files]),
    ),
    table(
      titles.idleProbes,
      ["File", "Reason"],
      idleProbes.map(({ file, reason }) => [{ code: file }, reason]),
    ),
    table(
      titles.failures,
      ["Linter", "Rules", "Reason"],
      failures.map(({ tool, rules, reason }) => [tool, rules.length, reason]),
    ),
    table(
      titles.groups,
      ["Group", "Files", "Such as"],
      groups.map(({ id, files }) => [String(id), files.length, { code: files[0] ?? "" }]),
    ),
  ];
}

/** The audit as the Markdown, SARIF and HTML reporters take it. */
export function auditDigest(report: AuditReport): Digest {
  const { baseline, candidate, rules, uncheckedFiles } = report;
  const labels = sideLabels(report);
  const statuses = statusTitles(labels).map(([status]) => status);

  return {
    job: "audit",
    sides: { baseline, candidate },
    ...auditOverview(report),
    statuses: {
      off: "its counterpart does not run",
      missing: "it has no counterpart",
      unknown: "nothing shows that it runs",
      changed: "it runs, but not as before",
      ...(report.summary.formatting > 0 && { formatting: "a formatter's job" }),
      ...(report.summary.superseded > 0 && { superseded: "no longer needed" }),
      kept: "no change was found",
    },
    kinds: ["lost", "severity", "files"],
    statusGroups: { lost: ["off", "missing"] },
    fileNotes: [],
    facets: { topic: "Plugin", cause: "Evidence" },
    entries: [
      ...statuses.flatMap((wanted) => rules.filter(({ status }) => status === wanted)).map(entryOf),
      ...lostCheckEntries(report, labels),
      ...uncheckedFiles.map((file) => uncheckedEntry(file, labels)),
    ],
    differences: judgeAudit(report).differences,
    unanswered: [],
    anyFile: report.groups[0]?.files[0] ?? null,
    sections: [...remedies(report, labels), ...appendices(report, labels)],
  };
}
