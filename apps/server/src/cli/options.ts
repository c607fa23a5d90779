import { InvalidArgumentError, Option } from 'commander';
import { clientsBehind } from '../limits/clients.ts';

/** A command-line option that an environment variable can set too. */
export function setting(flags: string, variable: string, description: string): Option {
  // Compose files and shells often pass a variable that is unset as one that is empty.
  if (process.env[variable] === '') delete process.env[variable];
  return new Option(flags, description).env(variable);
}

/** An option's parser, for commander. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A site's address, given a final slash so that paths can be added to it. */
export function siteUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InvalidArgumentError('It must be a full address, such as https://example.org/sandtable/.');
  }
  return new URL(url.origin + url.pathname.replace(/\/*$/, '/'));
}

export function proxyList(text: string): string[] {
  const proxies = text === 'none' ? [] : text.split(',').map((proxy) => proxy.trim());
  try {
    clientsBehind(proxies);
  } catch {
    throw new InvalidArgumentError(
      'It must list addresses or ranges, such as loopback,10.0.0.0/8, or be none.',
    );
  }
  return proxies;
}
