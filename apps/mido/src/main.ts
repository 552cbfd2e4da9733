import { EXIT_CODES } from "@concord/gates";
import { processIo } from "./io.ts";
import { run } from "./run.ts";

process.exitCode = await run(process.argv.slice(2), processIo(process, EXIT_CODES.INCOMPLETE));
