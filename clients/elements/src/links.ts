/** The addresses of a site's own pages. The elements show no link to a page that is left out. */
export interface Links {
  /** Without it, an element shows the next match in place. */
  match?: (id: string, inviteCode: string) => string;
  lobby?: string;
  /** The list of all the player's unfinished games. */
  games?: string;
  player?: (id: string) => string;
  tournament?: (id: string) => string;
  review?: (id: string, inviteCode: string) => string;
}

/** The address at which a match is played. With no page for matches it is this page, and the fragment names the match. */
export function matchAddress(links: Links, matchId: string, inviteCode = ''): string {
  const fragment = new URLSearchParams({ 'tengen-match': matchId, ...(inviteCode && { invite: inviteCode }) });
  return new URL(links.match?.(matchId, inviteCode) ?? `#${fragment}`, location.href).href;
}

/** The match that this page's address names, if it came from `matchAddress`. */
export function matchInAddress(): { matchId: string; inviteCode: string } | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const matchId = fragment.get('tengen-match');
  return matchId ? { matchId, inviteCode: fragment.get('invite') ?? '' } : null;
}

/** Whether the elements may keep a match in this page's fragment. They leave alone one that the site uses itself. */
export const isFragmentFree = (): boolean => location.hash === '' || matchInAddress() !== null;
