// What this browser keeps between visits, for all its tabs. If it refuses to, a value lasts as long as the page.

const unstored = new Map<string, string>();

export function recallText(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keepText(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(recallText(key) ?? 'null');
  } catch {
    return null;
  }
}

export const keep = (key: string, value: unknown): void => keepText(key, JSON.stringify(value));
