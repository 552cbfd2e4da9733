/** At most `length` UTF-16 units and an ellipsis. Unlike a cut by width, it bounds text that takes no room too. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
