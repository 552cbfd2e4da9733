import { EXIT_CODES } from "@concord/gates";
import { renderVerification, verify } from "@concord/ladder";
import { print, projectOptions } from "../invocation.ts";
import type { Io } from "../io.ts";
import type { Flags } from "../program.ts";

export default async function verifyCommand(flags: Flags, io: Io): Promise<number> {
  const verification = await verify(projectOptions(flags, io));
  if (flags.json || !flags.hook) print(verification, renderVerification, flags, io);
  if (!flags.hook || verification.verified) return EXIT_CODES[verification.verdict];
  // Agents take exit 2 as "do not stop", and stderr as the reason. Any other code lets them stop.
  io.stderr.write(`mido: ${renderVerification(verification)}`);
  return EXIT_CODES.INCOMPLETE;
}
