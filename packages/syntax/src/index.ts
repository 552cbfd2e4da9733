export type * as ESTree from "oxc-parser";
export type { Comment, Node, Program } from "oxc-parser";
export { isScriptPath, type SourceType } from "./dialect.ts";
export { findHazards } from "./hazards/find-hazards.ts";
export type { AllowedRewrite, Hazard } from "./hazards/hazard.ts";
export { parse, type Parsed, type ParseError, type ParseOptions, type ParseResult } from "./parse.ts";
export { childrenOf, type Visitor, walk } from "./walk.ts";
