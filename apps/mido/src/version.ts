/** Kept equal to package.json's by a test, since a bundle has no package.json beside it. */
export const VERSION = "0.1.0";
