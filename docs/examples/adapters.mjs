import { listFiles, openFormatter, openLinter } from "@concord/adapters";

const cwd = process.cwd();
const linter = await openLinter("oxlint", { cwd });
const formatter = await openFormatter("prettier", { cwd });
try {
  for (const file of await linter.checkFiles(await listFiles(cwd, ["src"]))) {
    console.log(file.path, file.state === "checked" ? file.diagnostics.map(({ rule }) => rule) : file.reason);
  }
  console.log(await linter.checkText("src/draft.js", "debugger;\n"));
  console.log(await formatter.formatText("src/draft.js", "greet( 'you' )"));
} finally {
  await Promise.all([linter.close(), formatter.close()]);
}
