import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { jsonSchemas } from "./schemas.ts";

const folder = path.join(import.meta.dirname, "../docs/schemas");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, schema] of jsonSchemas())
  writeFileSync(path.join(folder, name), `${JSON.stringify(schema, null, 2)}\n`);
