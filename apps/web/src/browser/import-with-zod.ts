/** Wraps a dynamic import of code that uses Zod, which must be configured before any schema is created. */
export async function importWithZod<T>(load: () => Promise<T>): Promise<T> {
  await import('./no-eval.ts');
  return load();
}
