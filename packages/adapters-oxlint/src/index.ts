export { oxlint } from "./definition.ts";
