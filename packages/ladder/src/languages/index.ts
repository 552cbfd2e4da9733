import type { Language } from "../language.ts";

/** A new language is one folder and one entry here. */
export const LANGUAGES: readonly Language[] = [];
