/** A name as a form value. HTML would not give back control characters as they were. */
export function encode(name: string): string {
  return name.replace(/[^ -$&-~]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function decode(value: string): string {
  return value.replace(/%([\da-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
