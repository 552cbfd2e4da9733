import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { createProject } from "@concord/testing";

export type Holds = (text: string) => Promise<boolean>;

export interface Outcome {
  text: string;
  attempts: number;
}

export function hasCVise(): boolean {
  return spawnSync("cvise", ["--version"]).status === 0;
}

/** C-Vise tests a candidate by running a script. This one asks our process, so both reducers share one predicate. */
export async function reduceWithCVise(file: string, text: string, holds: Holds): Promise<Outcome> {
  let attempts = 0;
  const answer = async (folder: string): Promise<boolean> => {
    attempts++;
    return holds(readFileSync(path.join(folder, file), "utf8"));
  };
  const server = createServer((socket) => {
    socket.on("error", () => {});
    socket.once("data", (folder) => {
      // C-Vise removes the folder of a test that it no longer needs.
      void answer(String(folder).trim())
        .catch(() => false)
        .then((verdict) => socket.end(verdict ? "0\n" : "1\n"));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const script = `#!/bin/bash\nexec 3<>/dev/tcp/127.0.0.1/${port}\necho "$PWD" >&3\nread -r code <&3\nexit "\${code:-1}"\n`;
  const project = createProject({ [file]: text, "test.sh": script });
  chmodSync(project.path("test.sh"), 0o755);
  const child = spawn("cvise", ["--not-c", "--n", "1", "--tidy", "./test.sh", file], {
    cwd: project.cwd,
    stdio: "ignore",
  });
  const [code] = (await once(child, "exit")) as [number | null];
  server.close();
  if (code !== 0) throw new Error(`cvise exited with ${code}.`);
  return { text: project.read(file), attempts };
}
