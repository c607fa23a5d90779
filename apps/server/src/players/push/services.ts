/** The hosts of the browsers' own push services. The server posts to no others. */
const SERVICES: Readonly<Record<string, RegExp>> = {
  // Chrome, and most that are built on it. Chromium's own builds are given the second host.
  Google: /^(fcm\.googleapis\.com|jmt17\.google\.com)$/,
  Mozilla: /^updates\.push\.services\.mozilla\.com$/,
  Apple: /^([a-z\d-]+\.)+push\.apple\.com$/,
  Microsoft: /^([a-z\d-]+\.)+notify\.windows\.com$/,
};

export const SERVICE_NAMES = Object.keys(SERVICES);

/** The name of the push service that an endpoint belongs to, if it is a known one. */
export function serviceOf(endpoint: string): string | undefined {
  if (!URL.canParse(endpoint)) return undefined;
  const { protocol, username, password, port, hostname } = new URL(endpoint);
  if (protocol !== 'https:' || username || password || port) return undefined;
  return SERVICE_NAMES.find((name) => SERVICES[name]?.test(hostname));
}
