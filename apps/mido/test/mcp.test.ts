import { PassThrough } from "node:stream";
import { isRunning } from "@concord/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { run } from "../src/run.ts";
import { BIN, HANG, longFunction, pidOf, sample } from "./support.ts";

async function connectBuilt(cwd) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp"], cwd }));
  return { client, close: () => client.close() };
}

async function connectInProcess(cwd) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const served = run(["mcp"], {
    cwd,
    env: {},
    stdin: () => stdin,
    stdout,
    stderr,
    signal: new AbortController().signal,
  });
  const client = new Client({ name: "test", version: "1" });
  // The framing is the same in both directions, and this transport takes any pair of streams.
  await client.connect(new StdioServerTransport(stdout, stdin));
  const close = async () => {
    stdin.end();
    expect(await served).toBe(0);
    await client.close();
  };
  return { client, close };
}

describe.each([
  ["the built server", connectBuilt],
  ["the server in this process", connectInProcess],
])("%s", (_, connect) => {
  const home = sample();
  const faults: unknown[] = [];
  let session;
  const call = (name, input = {}, options = {}) =>
    session.client.callTool({ name, arguments: input }, options);
  const hanging = () => {
    const project = sample();
    project.suite({}, { script: HANG });
    return {
      input: { repo: project.cwd, gates: ["tests"] },
      started: () => vi.waitFor(() => pidOf(project), 60_000),
    };
  };

  beforeAll(async () => {
    session = await connect(home.cwd);
    session.client.onerror = (error) => faults.push(error);
  });
  afterAll(() => session.close());

  it("has four tools with strict inputs, and no way to trust a config", async () => {
    const { tools } = await session.client.listTools();
    expect(tools.map(({ name }) => name).toSorted()).toEqual([
      "get_run",
      "list_targets",
      "run_ladder",
      "verify",
    ]);
    for (const tool of tools)
      expect(tool).toMatchObject({ inputSchema: { additionalProperties: false }, outputSchema: {} });
    expect((await call("run_ladder", { trust_config: true })).isError).toBe(true);
    expect((await call("list_targets")).structuredContent.targets).toMatchObject([{ name: "workspace" }]);
  });

  it("passes a sound change, with rising progress, and then verifies it", async () => {
    home.suite({}, { script: 'console.log("noise from a tool")' });
    const figures: number[] = [];
    const { structuredContent } = await call(
      "run_ladder",
      {},
      { onprogress: ({ progress }) => figures.push(progress) },
    );
    expect(structuredContent).toMatchObject({
      state: "finished",
      verdict: "SHIP-READY",
      report: { partial: false },
    });
    expect(figures.length).toBeGreaterThan(6);
    expect(figures).toEqual([...new Set(figures)].toSorted((a, b) => a - b));
    expect((await call("verify")).structuredContent.verified).toBe(true);
    expect(faults.filter((fault) => !String(fault).includes("progress"))).toEqual([]);
  });

  it("answers a blocked run with the report, and a wrong call with an error", async () => {
    home.write({ "src/long.js": longFunction("long", 70) });
    const blocked = await call("run_ladder");
    expect(blocked).toMatchObject({
      structuredContent: { verdict: "BLOCKED" },
      content: [{ text: expect.stringContaining("long has 70 lines") }],
    });
    expect(blocked.isError).toBeFalsy();
    expect(await call("run_ladder", { packages: ["nope"] })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('"nope"') }],
    });
    expect((await call("get_run", { run_id: "nope" })).isError).toBe(true);
  });

  it("gives a long run an id to poll, and no verdict meanwhile", async () => {
    const project = sample();
    project.suite(
      {},
      { script: 'const t = setInterval(() => fs.existsSync(".plan/go") && clearInterval(t), 20);' },
    );
    const { structuredContent: started } = await call("run_ladder", { repo: project.cwd, wait_seconds: 0 });
    const poll = async (wait_seconds) =>
      (await call("get_run", { run_id: started.run_id, wait_seconds })).structuredContent;
    for (const state of [started, await poll(0.2)])
      expect(state).toMatchObject({ state: "running", verdict: null, report: null });
    project.write({ ".plan/go": "" });
    expect(await poll(50)).toMatchObject({ state: "finished", verdict: "SHIP-READY" });
  });

  it("ends the tools when the call is cancelled", async () => {
    const { input, started } = hanging();
    const cancellation = new AbortController();
    const refused = call("run_ladder", input, { signal: cancellation.signal }).catch(() => "cancelled");
    const pid = await started();
    cancellation.abort();
    expect(await refused).toBe("cancelled");
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 30_000);
  });

  it("ends a polled run on request, and when the connection closes", async () => {
    const [first, second] = [hanging(), hanging()];
    const { structuredContent } = await call("run_ladder", { ...first.input, wait_seconds: 0 });
    await call("run_ladder", { ...second.input, wait_seconds: 0 });
    const pids = [await first.started(), await second.started()];
    const cancelled = await call("get_run", { run_id: structuredContent.run_id, cancel: true });
    expect(cancelled.structuredContent).toMatchObject({ state: "cancelled", verdict: "INCOMPLETE" });
    expect(pids.map(isRunning)).toEqual([false, true]);
    await session.close();
    await vi.waitFor(() => expect(pids.map(isRunning)).toEqual([false, false]), 30_000);
  });
});
