import { renderRun, runLadder } from "@concord/ladder";

const controller = new AbortController();
process.once("SIGINT", () => controller.abort(new Error("Cancelled.")));

const report = await runLadder({
  cwd: process.cwd(),
  gates: ["size", "analysis", "tests"],
  signal: controller.signal,
  onProgress: ({ done, total, message }) => console.error(`[${done}/${total}] ${message}`),
});
console.log(renderRun(report));
process.exitCode = report.verdict === "SHIP-READY" ? 0 : 1;
