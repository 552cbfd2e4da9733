const print = (value: unknown, depth: number): string =>
  JSON.stringify(value, null, 2).replaceAll("\n", `\n${"  ".repeat(depth)}`);

/** What `JSON.stringify(report, null, 2)` gives, in pieces: a large report is longer than a string can be. */
export function* jsonPieces(report: object): Generator<string> {
  let separator = "{";
  for (const [key, value] of Object.entries(report).filter(([, member]) => member !== undefined)) {
    yield `${separator}\n  ${JSON.stringify(key)}: `;
    separator = ",";
    if (!Array.isArray(value) || value.length === 0) {
      yield print(value, 1);
      continue;
    }
    for (let start = 0; start < value.length; start += 1000) {
      // Without its brackets, and the line break before the closing one.
      yield (start === 0 ? "[" : ",") + print(value.slice(start, start + 1000), 1).slice(1, -4);
    }
    yield "\n  ]";
  }
  yield "\n}\n";
}
