// What the tools do not say about themselves. A line is "ESLINT-ID RULE-KEY", and "~" marks a loose pair.

/** The tool whose rule ids the tables are keyed by. Other tools are paired with each other through it. */
export const HUB = "eslint";

/** Biome runs React Compiler as one rule, where ESLint has one for each kind of its errors. */
const COMPILER_RULES =
  "error-boundaries globals immutability incompatible-library preserve-manual-memoization purity refs set-state-in-effect set-state-in-render static-components unsupported-syntax use-memo void-use-memo".split(
    " ",
  );

/** These win over the generated pairs. */
export const HAND_KEPT_PAIRS: Readonly<Record<string, string>> = {
  biome: `
no-unused-vars noUnusedImports ~
no-unused-vars noUnusedFunctionParameters ~
@typescript-eslint/no-unused-vars noUnusedImports ~
@typescript-eslint/no-unused-vars noUnusedFunctionParameters ~
@typescript-eslint/class-methods-use-this useThisInClassMethods ~
@typescript-eslint/no-invalid-this noInvalidThis ~
@typescript-eslint/no-unused-expressions noUnusedExpressions ~
@typescript-eslint/no-unused-private-class-members noUnusedPrivateClassMembers ~
unused-imports/no-unused-imports noUnusedImports
unused-imports/no-unused-vars noUnusedVariables
react-refresh/only-export-components useComponentExportOnlyModules ~
react/jsx-no-undef noUndeclaredVariables ~
constructor-super noUnreachableSuper ~
no-delete-var noDelete ~
no-new-symbol noInvalidBuiltinInstantiation ~
import/no-unresolved noUnresolvedImports ~
import/named noUnresolvedImports ~
import/order organizeImports ~
sort-imports organizeImports ~
perfectionist/sort-imports organizeImports ~
perfectionist/sort-named-imports organizeImports ~
perfectionist/sort-exports organizeImports ~
perfectionist/sort-named-exports organizeImports ~
simple-import-sort/imports organizeImports ~
simple-import-sort/exports organizeImports ~
sort-keys useSortedKeys ~
perfectionist/sort-objects useSortedKeys ~
perfectionist/sort-interfaces useSortedInterfaceMembers ~
perfectionist/sort-enums useSortedEnumMembers ~
perfectionist/sort-jsx-props useSortedAttributes ~
react/jsx-sort-props useSortedAttributes ~
@tanstack/query/exhaustive-deps useTanstackQueryExhaustiveDependencies
@tanstack/query/infinite-query-property-order useTanstackQueryInfiniteQueryPropertyOrder
@tanstack/query/mutation-property-order useTanstackQueryMutationPropertyOrder
@tanstack/query/no-rest-destructuring noTanstackQueryRestDestructuring
@tanstack/query/no-unstable-deps noTanstackQueryUnstableDeps
@tanstack/query/no-void-query-fn noTanstackQueryVoidQueryFn
@tanstack/query/prefer-query-options useTanstackQueryQueryOptions
@tanstack/query/stable-query-client useTanstackQueryStableQueryClient
react-compiler/react-compiler useReactCompiler
${COMPILER_RULES.map((rule) => `react-hooks/${rule} useReactCompiler`).join("\n")}
unused-directive unused-directive
`,
  oxlint: `
react-refresh/only-export-components react/only-export-components
unused-imports/no-unused-imports eslint/no-unused-vars ~
unused-imports/no-unused-vars eslint/no-unused-vars ~
no-new-symbol eslint/no-new-native-nonconstructor ~
no-new-object eslint/no-object-constructor ~
no-native-reassign eslint/no-global-assign
no-negated-in-lhs eslint/no-unsafe-negation ~
unused-directive eslint/unused-directive
`,
};

/** Rules with no ESLint source. A line is a key of the first tool and a key of the second. */
export const DIRECT_PAIRS: readonly { tools: readonly [string, string]; pairs: string }[] = [
  {
    tools: ["biome", "oxlint"],
    pairs: `
noAccidentalBitwiseOperators oxc/bad-bitwise-operator ~
noAccumulatingSpread oxc/no-accumulating-spread
noApproximativeNumericConstant oxc/approx-constant
noArrayMethodsOnArguments oxc/bad-array-method-on-arguments ~
noBarrelFile oxc/no-barrel-file ~
noChainedComparison oxc/bad-comparison-sequence ~
noConstantComparisons oxc/const-comparisons ~
noConstantMathMinMaxClamp oxc/bad-min-max-func
noConstEnum oxc/no-const-enum
noDoubleComparison oxc/double-comparisons ~
noErasingOperation oxc/erasing-op ~
noMapSpread oxc/no-map-spread ~
noMisrefactoredShorthandAssign oxc/misrefactored-assign-op
noMissingThrow oxc/missing-throw ~
noNumberArgumentOutOfRange oxc/number-arg-out-of-range ~
noObjectLiteralComparison oxc/bad-object-literal-comparison ~
noParametersOnlyUsedInRecursion oxc/only-used-in-recursion ~
noSharedBranchCode oxc/branches-sharing-code ~
noUninvokedArrayCallback oxc/uninvoked-array-callback ~
useGlobalRegexInMatchAll oxc/bad-match-all-arg ~
useGlobalRegexInReplaceAll oxc/bad-replace-all-arg ~
useValidCharacterComparison oxc/bad-char-at-comparison ~
`,
  },
];

/** Forks of an ESLint plugin that keep its rule names: the original's prefix, then the fork's. */
export const FORKS: readonly (readonly [string, string])[] = [
  ["import/", "import-x/"],
  ["import/", "import-lite/"],
  ["import/", "i/"],
  ["n/", "node/"],
];

/** The ESLint plugin whose rules stand in for the core rules of the same name. */
export const EXTENSION_PREFIX = "@typescript-eslint/";

/**
 * Tools that can load ESLint's plugins, with the ways from their key to the ESLint id. Oxlint keeps the
 * names of its built-in plugins for itself, so its docs load those under an alias that ends in "-js".
 */
export const PLUGIN_HOSTS: Readonly<Record<string, readonly (readonly [RegExp, string])[]>> = {
  oxlint: [
    [/^eslint-js\//, ""],
    [/-js\//, "/"],
  ],
};

/** Rules that point at the code just before the place where their counterparts point. */
export const POINTS_BEFORE: Readonly<Record<string, readonly string[]>> = {
  biome: ["noFallthroughSwitchClause"],
};

/** Rules that report once for all that their counterparts find in a file. */
export const ONCE_PER_FILE: Readonly<Record<string, readonly string[]>> = {
  biome: ["organizeImports"],
};
