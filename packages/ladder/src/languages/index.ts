import type { Language } from "../language.ts";
import { javascript } from "./javascript/index.ts";
import { rust } from "./rust/index.ts";

/** A new language is one folder and one entry here. */
export const LANGUAGES: readonly Language[] = [javascript, rust];
