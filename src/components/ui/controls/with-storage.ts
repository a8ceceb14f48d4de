/** What `work` gives, or nothing if the browser's storage is blocked or full. */
export function withStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Leaves a value in the tab's storage for the next page, whose address then stays fit to share. */
export function handOn(key: string, value: unknown): void {
  withStorage(() => sessionStorage.setItem(key, JSON.stringify(value)));
}

/** What the last page handed on under this key. It can be taken only once. */
export function takeHandedOn<Value>(key: string): Value | undefined {
  return withStorage(() => {
    const text = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return text ? JSON.parse(text) : undefined;
  });
}
