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
export declare function matchAddress(links: Links, matchId: string, inviteCode?: string): string;
/** The match that this page's address names, if it came from `matchAddress`. */
export declare function matchInAddress(): {
    matchId: string;
    inviteCode: string;
} | null;
/** Whether the elements may keep a match in this page's fragment. They leave alone one that the site uses itself. */
export declare const isFragmentFree: () => boolean;
/** The address of a study. With no page for studies it is this page, and the fragment names the subject. */
export declare function studyAddress(links: Links, subject: Subject): string;
export declare function studyInAddress(): Subject | null;
