export { eslint } from "./definition.ts";
