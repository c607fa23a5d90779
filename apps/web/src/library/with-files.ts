/** Fetches code that reads files. It is large, and its validator must be set up before it runs. */
export async function withFiles<T>(load: () => Promise<T>): Promise<T> {
  await import('../browser/no-eval.ts');
  return load();
}
