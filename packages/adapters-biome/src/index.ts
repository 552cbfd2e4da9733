export { biomeLinter } from "./lint/definition.ts";
