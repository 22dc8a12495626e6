/**
 * A host as a content security policy names it, from one as an author types or pastes it: with or
 * without a scheme, a port, a path or a leading `*.`.
 */
export function hostOf(written: string): string | undefined {
  const [, scheme = "https://", wildcard = "", rest] =
    /^(https?:\/\/)?(?:\/\/)?(\*\.)?([^\s*]+)$/i.exec(written.trim()) ?? [];
  const url = rest ? URL.parse(scheme + rest) : null;
  // One word is a keyword such as "self", or a name without its ending.
  const isHost = url && !url.username && /^([\w-]+(\.[\w-]+)+|localhost)$/.test(url.hostname);
  return isHost ? wildcard + url.host : undefined;
}

export function hostsOf(written: readonly string[] = []): string[] {
  return [...new Set(written.flatMap((host) => hostOf(host) ?? []))];
}

/** As a browser decides it: `*.example.org` covers every subdomain, but not example.org. */
export function isAllowed(host: string, hosts: readonly string[]): boolean {
  return hosts.some((each) =>
    each.startsWith("*.") ? host.endsWith(each.slice(1)) : each === host,
  );
}
