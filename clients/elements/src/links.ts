/** The addresses of a site's own pages. The elements show no link to a page that is left out. */
export interface Links {
  /** Without it, an element shows the next match in place. */
  match?: (id: string, inviteCode: string) => string;
  lobby?: string;
  /** The list of all the player's unfinished games. */
  games?: string;
  player?: (id: string) => string;
  tournament?: (id: string) => string;
  /** Without it, an element shows a study in place. */
  study?: (subject: Subject) => string;
}

/** What a study shows. It has one of the three ids. */
export interface Subject {
  boardId?: string;
  reviewId?: string;
  matchId?: string;
  inviteCode?: string;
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

/** The address of a study. With no page for studies it is this page, and the fragment names the subject. */
export function studyAddress(links: Links, subject: Subject): string {
  const fields = Object.entries(subject).filter(([, value]) => value);
  return new URL(links.study?.(subject) ?? `#tengen-study&${new URLSearchParams(fields)}`, location.href).href;
}

export function studyInAddress(): Subject | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [boardId, reviewId, matchId, inviteCode] = ['boardId', 'reviewId', 'matchId', 'inviteCode'].map((name) => fragment.get(name) ?? undefined);
  return fragment.has('tengen-study') ? { boardId, reviewId, matchId, inviteCode } : null;
}
