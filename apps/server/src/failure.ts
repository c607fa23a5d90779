/** Something that the person at the terminal can put right. Its message is one plain sentence. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Words from a file or a store may hold anything, and a terminal obeys control characters. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
