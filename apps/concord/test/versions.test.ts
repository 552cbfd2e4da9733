import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createProject, fakeTool, fieldCase, fixturePath } from "@concord/testing";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { concord } from "./cli-support.ts";

const installed = (tools, name) => realpathSync(fixturePath(`tools-${tools}`, "node_modules", name));
const VERSIONS = ["3.8.3", "3.8.4", "3.9.0-rc.1", "3.9.0", "3.9.1", "3.9.2", "3.10.0", "3.10.3"];
const PRETTIER = "--baseline prettier@3.8.3 --candidate prettier@3.10.3";

// A registry on this machine that has the real Prettier 3.10.3, with an install script added that must not run.
const requests = [];
let tarball;
let registry;
const server = createServer((request, response) => {
  requests.push(request.url);
  if (request.url === "/prettier-3.10.3.tgz") return response.end(tarball);
  const versions = VERSIONS.map((version) => [
    version,
    {
      name: "prettier",
      version,
      hasInstallScript: true,
      dist: { tarball: `${registry}prettier-${version}.tgz` },
    },
  ]);
  response.writeHead(request.url === "/prettier" ? 200 : 404, { "content-type": "application/json" });
  return response.end(
    JSON.stringify({
      name: "prettier",
      "dist-tags": { latest: "3.10.3" },
      versions: Object.fromEntries(versions),
    }),
  );
});

beforeAll(async () => {
  const packing = createProject();
  cpSync(installed("newer", "prettier"), packing.path("package"), { recursive: true });
  packing.write({
    "package/package.json": {
      ...JSON.parse(packing.read("package/package.json")),
      scripts: { postinstall: "exit 1" },
    },
  });
  tarball = execFileSync("tar", ["-czf", "-", "--exclude=node_modules", "package"], {
    cwd: packing.cwd,
    maxBuffer: Infinity,
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  registry = `http://127.0.0.1:${server.address().port}/`;
});
afterAll(() => server.close());

let home;
const cached = (...parts) => home.path(path.join("tools", `${process.platform}-${process.arch}`, ...parts));

beforeEach(() => {
  home = createProject();
  requests.length = 0;
  for (const name of Object.keys(process.env).filter((key) => /^npm_config_/i.test(key)))
    vi.stubEnv(name, undefined);
  vi.stubEnv("CONCORD_CACHE_DIR", home.cwd);
  vi.stubEnv("npm_config_cache", home.path("npm"));
  vi.stubEnv("npm_config_registry", registry);
  vi.stubEnv("npm_config_noproxy", "127.0.0.1");
});
afterEach(() => vi.unstubAllEnvs());

function seed(name, version, from) {
  mkdirSync(cached(`${name}@${version}`, "node_modules"), { recursive: true });
  symlinkSync(from, cached(`${name}@${version}`, "node_modules", name), "junction");
}

/** The real Prettier of a tool set, under another version number. */
function seedRenumbered(version, tools) {
  const copy = createProject({}, { from: installed(tools, "prettier") });
  copy.write({ "package.json": { ...JSON.parse(copy.read("package.json")), version } });
  seed("prettier", version, copy.cwd);
}

const reported = (name) => createProject({}, { tools: "older", from: fixturePath("cases/reported", name) });

describe("TOOL@VERSION", () => {
  test("installs once, safely beside another run, and reports a tag as its version", async () => {
    const project = reported("empty-switch-comment");
    const before = project.snapshot();
    const line = "compare format --baseline prettier@3.8.3 --candidate prettier@latest input.js --json";
    const [first, second] = await Promise.all([concord(project, line), concord(project, line)]);
    expect(first.stderr).toMatch(/^Installing prettier@3\.10\.3 into .* \(install scripts off\)\.\n$/);
    expect(first).toMatchObject({
      code: 1,
      json: { candidate: { version: "3.10.3", side: "prettier@3.10.3" }, files: [{ status: "different" }] },
    });
    expect(second.stdout).toBe(first.stdout);
    expect(readdirSync(cached())).toEqual(["prettier@3.10.3"]);

    requests.length = 0;
    expect(await concord(project, `compare format ${PRETTIER} input.js --json`)).toMatchObject({
      stdout: first.stdout,
      stderr: "",
    });
    expect(requests).toEqual([]);
    expect(project.snapshot()).toEqual(before);
  });

  test("installs with the settings that npm takes in a workspace, less those that would install nothing", async () => {
    const project = fieldCase("claims/member-npmrc");
    const lockOnly = readFileSync(fixturePath("cases/field/claims/npmrc-lock-only/base/.npmrc"), "utf8");
    project.write({
      ".npmrc": `registry=${registry}\n${lockOnly}`,
      "packages/a/.npmrc": `registry=${registry}member/\n`,
    });
    vi.stubEnv("npm_config_registry", undefined);
    const line =
      "compare format --baseline prettier@3.10.3 --candidate prettier@3.10.3 --cwd packages/a a.js";
    expect((await concord(project, line)).code).toBe(0);
    expect(requests).toEqual(["/prettier", "/prettier-3.10.3.tgz"]);
  });

  test("an unknown version or tag and an unreachable registry are exit 3, and leave nothing behind", async () => {
    const project = reported("empty-switch-comment");
    const failure = async (version) => {
      const { code, json } = await concord(
        project,
        `compare format --baseline prettier --candidate prettier@${version} --json`,
      );
      return `${code} ${json.error.message}`;
    };
    expect(await failure("3.99.0")).toBe("3 The registry has no prettier@3.99.0.");
    expect(await failure("nightly")).toBe('3 prettier has no tag "nightly".');
    const gone = createServer();
    await once(gone.listen(0, "127.0.0.1"), "listening");
    vi.stubEnv("npm_config_registry", undefined);
    project.write({ ".npmrc": `registry=http://127.0.0.1:${gone.address().port}/\nfetch-retries=0\n` });
    await once(gone.close(), "close");
    expect(await failure("3.10.3")).toBe("3 npm could not get prettier@3.10.3 from the registry.");
    expect(readdirSync(cached())).toEqual([]);
  });

  test("shows the finding that ESLint 10 no longer reports, also under a config that imports from eslint", async () => {
    seed("eslint", "9.39.4", installed("older", "eslint"));
    seed("eslint", "10.17.0", installed("newer", "eslint"));
    const project = createProject({}, { from: fixturePath("cases/reported/jsx-reference-tracking") });
    project.write({ "eslint.config.mjs": `import "eslint/config";\n${project.read("eslint.config.mjs")}` });
    const { code, json } = await concord(
      project,
      "compare lint --baseline eslint@9.39.4 --candidate eslint@10.17.0 --json",
    );
    expect(code).toBe(1);
    expect(json.findings).toMatchObject([
      {
        path: "input.js",
        status: "lost",
        baseline: [{ rule: "no-unused-vars" }],
        cause: { kind: "behaviour" },
      },
    ]);
  });
});

describe("bisect", () => {
  test("names the first release that changes, and skips one that cannot run", async () => {
    seed("prettier", "3.10.3", installed("newer", "prettier"));
    seedRenumbered("3.9.0", "older");
    seedRenumbered("3.9.2", "newer");
    const broken = createProject(
      fakeTool({ packageName: "prettier", bin: "prettier", version: "3.9.1" }, "process.exit(1)"),
    );
    seed("prettier", "3.9.1", broken.path("node_modules/prettier"));
    const project = reported("empty-switch-comment");
    const { code, stdout } = await concord(
      project,
      `bisect format ${PRETTIER} input.js --reporter terminal --reporter json=out.json`,
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^The result for input\.js first changes in Prettier one of 3\.9\.1, 3\.9\.2\.\n3\.9\.0 still gives.*\nSkipped 3\.9\.1/,
    );
    expect(stdout).toMatch(/\(- 3\.9\.0, \+ 3\.9\.2\)\n.*^ {2}-.*^ {2}\+/ms);
    expect(JSON.parse(project.read("out.json"))).toMatchObject({
      range: { releases: 6 },
      undecided: ["3.9.1"],
      changesAgain: false,
    });
    expect(readFileSync(project.path("input.js"), "utf8")).toBe(
      readFileSync(fixturePath("cases/reported/empty-switch-comment/input.js"), "utf8"),
    );
  });

  test.each([
    ["format --baseline prettier@3.10.3 --candidate prettier input.js", "3.10.3 is not older than 3.8.3."],
    ["format --baseline prettier --candidate biome input.js", "different tools"],
    [`format ${PRETTIER} .`, "is a folder"],
    [`format ${PRETTIER} biome.json`, "give the same result"],
    [
      `format ${PRETTIER} input.js --baseline-config biome.json --candidate-config case.json`,
      "different settings",
    ],
    ["lint --baseline biome --candidate biome@2.6.11 input.js --fail-on none", "give the same result"],
  ])("%s is exit 2", async (line, words) => {
    seed("prettier", "3.10.3", installed("newer", "prettier"));
    mkdirSync(cached("biome@2.6.11/node_modules/@biomejs"), { recursive: true });
    symlinkSync(
      installed("newer", "@biomejs/biome"),
      cached("biome@2.6.11/node_modules/@biomejs/biome"),
      "junction",
    );
    expect(await concord(reported("empty-switch-comment"), `bisect ${line}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  });
});
