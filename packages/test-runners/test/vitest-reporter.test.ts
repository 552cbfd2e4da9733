import { beforeEach, expect, it, vi } from "vitest";
import Reporter from "../src/vitest/reporter.ts";

const events = vi.hoisted(() => []);
// The reporter loads its writer through Node, from the build.
vi.mock("node:module", () => ({
  createRequire: () => () => ({
    emit: (...some) => events.push(...some),
    describeFailure: ({ message }) => message,
  }),
}));
beforeEach(() => void events.splice(0));

it("reports each test under its suites, the errors outside tests, and one end", () => {
  const tests = [
    { name: "passes", result: { state: "pass", retryCount: 1 } },
    { name: "fails", result: { state: "fail", errors: [{ message: "no" }] } },
    { name: "waits" },
  ];
  const suite = {
    name: "suite",
    tasks: tests,
    result: { state: "fail", errors: [{ message: "in a hook" }] },
  };
  const reporter = new Reporter();
  reporter.onTestRunEnd([{ task: { name: "a", filepath: "/a.js", tasks: [suite] } }], [{ message: "late" }]);
  reporter.onFinished();
  expect(events).toMatchObject([
    { type: "file", file: "/a.js" },
    { type: "error", failure: "in a hook" },
    { name: "suite > passes", status: "passed", retried: true },
    { name: "suite > fails", status: "failed", failure: "no", retried: false },
    { name: "suite > waits", status: "skipped" },
    { type: "error", failure: "Unhandled error: late" },
    { type: "end" },
  ]);
});

it.each([
  ["", { lines: 90, autoUpdate: false }],
  ["1", undefined],
])("with MIDO_COVERS=%s, leaves the thresholds as %j", (covers, expected) => {
  vi.stubEnv("MIDO_COVERS", covers);
  const options = { thresholds: { lines: 90, autoUpdate: true } };
  const reporter = new Reporter();
  reporter.onInit({ coverageProvider: { options } });
  reporter.onTaskUpdate();
  vi.unstubAllEnvs();
  expect(options.thresholds).toEqual(expected);
});
