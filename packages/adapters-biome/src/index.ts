export { biomeFormatter } from "./format/definition.ts";
export { biomeLinter } from "./lint/definition.ts";
