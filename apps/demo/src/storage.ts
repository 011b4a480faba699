// What this tab remembers across a reload. A browser may deny storage or run out of it, and then nothing is kept.

type Key = "settings" | "drawing" | "model";

export function recall(key: Key): string | undefined {
  try {
    return sessionStorage.getItem(`principal-curves ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: Key, text?: string): void {
  try {
    sessionStorage.removeItem(`principal-curves ${key}`);
    if (text !== undefined) sessionStorage.setItem(`principal-curves ${key}`, text);
  } catch {}
}

/** The value in some JSON, or null if there is none or it is damaged. */
export function parse(text?: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
