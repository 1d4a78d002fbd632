// What an edit has changed.

/** Play writes these, so they are no part of an edit. */
const marks = new Set(["visited", "effective", "discovered", "sprung", "disarmed", "gone", "taken", "told"]);

/** Whatever is empty, false or left out comes to undefined, since the server takes them all alike. */
function normalised(value: unknown): unknown {
  if (Array.isArray(value)) return value.length ? value.map(normalised) : undefined;
  if (typeof value !== "object" || value === null) return value === 0 ? 0 : value || undefined;
  const fields = Object.entries(value)
    .map(([key, inner]) => [key, normalised(inner)] as const)
    .filter(([key, inner]) => inner !== undefined && !marks.has(key));
  return normalised(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(normalised(a)) === JSON.stringify(normalised(b));

export const partOf = (doc: object, key: string): unknown => (doc as Record<string, unknown>)[key];

export function changesTo<Edit extends object>(doc: object, edit: Edit): Partial<Edit> {
  return Object.fromEntries(Object.entries(edit).filter(([key, value]) => !same(value, partOf(doc, key)))) as Partial<Edit>;
}
