// How an earlier report is told from a user's file. Each test reads the start, so a file that quotes a report is safe.
import type { OutputKind } from "@concord/host";

const LABELLED =
  /^(?:causes|agreement|files|fixes|scope|rules|findings|verified|times|start|on disk|baseline|candidate|difference|id|cause|also there) {2,}\S|^difference \S|^also there \S/;
const SENTENCES = [
  /^Recorded \S+ \d.{0,500}: it checked [\d,]+ of /,
  /^The result for .{1,500} first changes in /,
];

/** After any warnings, a paragraph with the answer and one of labelled lines. */
function isTerminalReport(head: string): boolean {
  const paragraphs = head.split(/\r?\n\r?\n/, 3).map((paragraph) => paragraph.trimEnd().split("\n"));
  const [answer = [], labelled = []] = head.startsWith("! ") ? paragraphs.slice(1) : paragraphs;
  if (SENTENCES.some((sentence) => sentence.test(head))) return true;
  const isAnswer = /^[A-Z].*\.\r?$/.test(answer[0] ?? "");
  return isAnswer && labelled.length > 1 && labelled.every((line) => LABELLED.test(line));
}

const TESTS = {
  terminal: isTerminalReport,
  json: (head) => /^\s*\{\s*"schema":\s*"concord\.(?!record\/|accepted\/|shard\/)/.test(head),
  markdown: (head) =>
    /^(?:<!-- concord \w+ -->|## [^\r\n]*[\r\n]+\| Side +\| Tool +\| Version +\| Config +\|)/.test(head),
  html: (head) =>
    head.startsWith("<!doctype html>") && /<b>concord (?:compare lint|compare format|audit)<\/b>/.test(head),
  sarif: (head) => /^\s*\{\s*"\$schema"/.test(head) && /"driver":\s*\{\s*"name":\s*"concord"/.test(head),
} satisfies Record<string, OutputKind["recognises"]>;

/** Whether a file with this start is a report of concord, in any form. */
export function isReport(head: string): boolean {
  return Object.values(TESTS).some((recognises) => recognises(head));
}

export function reportKind(reporter: keyof typeof TESTS): OutputKind {
  return { name: `an earlier ${reporter} report of concord`, recognises: TESTS[reporter] };
}
