export { oxfmt } from "./definition.ts";
