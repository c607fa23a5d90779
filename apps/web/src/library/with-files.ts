/** Wraps a dynamic import of code that uses Zod, which must be configured before any schema is created. */
export async function withFiles<T>(load: () => Promise<T>): Promise<T> {
  await import('../browser/no-eval.ts');
  return load();
}
