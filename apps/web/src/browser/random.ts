/** 128 random bits in hex. Unlike `randomUUID`, `getRandomValues` exists over plain http. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
