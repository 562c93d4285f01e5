import type { CallOptions, StreamOptions } from './options.js';
/** A method for each route of the REST API. */
export interface Calls {
    /**
     * Makes an account and logs it in. `PERMISSION_DENIED` where sign-up is closed.
     *
     * `POST /v1/accounts`
     */
    createAccount(request: CreateAccountRequest, options?: CallOptions): Promise<Session>;
    /**
     * Logs in with a name and a password.
     *
     * `POST /v1/sessions`
     */
    createSession(request?: CreateSessionRequest, options?: CallOptions): Promise<Session>;
    /**
     * Logs in as a new guest. `PERMISSION_DENIED` where guests are not let in.
     *
     * `POST /v1/sessions:guest`
     */
    createGuestSession(request?: CreateGuestSessionRequest, options?: CallOptions): Promise<Session>;
    /**
     * Trades a refresh token for a new pair of tokens. Each refresh token works once. Using one again is refused, and after 30 seconds also ends the login, since someone else may hold a copy. Send no `Authorization` header.
     *
     * `POST /v1/sessions:refresh`
     */
    refreshSession(request?: RefreshSessionRequest, options?: CallOptions): Promise<Session>;
    /**
     * Logs out. The refresh token stops working at once, and the login's access tokens and streams within 5 seconds. Its quick-match ticket is cancelled, and so are the matches that it opened and nobody has joined, except an account's correspondence games. An unknown token is not an error.
     *
     * `POST /v1/sessions:logout`
     */
    endSession(request: EndSessionRequest, options?: CallOptions): Promise<EndSessionResponse>;
    /**
     * Trades an API token for an access token. The answer has no refresh token: call again when the access token expires.
     *
     * `POST /v1/sessions:exchange`
     */
    exchangeApiToken(request?: ExchangeApiTokenRequest, options?: CallOptions): Promise<Session>;
    /**
     * Reads a player's profile.
     *
     * `GET /v1/accounts/{id}`
     */
    getAccount(request: GetAccountRequest, options?: CallOptions): Promise<AccountResponse>;
    /**
     * Finds a profile by its name, in any letter case. Guests are not found.
     *
     * `GET /v1/accounts:lookUp`
     */
    lookUpAccount(request: LookUpAccountRequest, options?: CallOptions): Promise<AccountResponse>;
    /**
     * Reads the caller's own profile.
     *
     * `GET /v1/me`
     */
    getOwnAccount(request?: GetOwnAccountRequest, options?: CallOptions): Promise<AccountResponse>;
    /**
     * Turns the calling guest into an account, which keeps its id and its games. The answer's tokens replace the guest's.
     *
     * `POST /v1/me:register`
     */
    registerGuest(request: RegisterGuestRequest, options?: CallOptions): Promise<Session>;
    /**
     * Changes the caller's name, and frees the old one. For 30 days after that, or after a moderator changed it, it is `RATE_LIMITED`. Replacing a name that the server made up does not count, and nor does sending the present name.
     *
     * `POST /v1/me:rename`
     */
    renameOwnAccount(request?: RenameOwnAccountRequest, options?: CallOptions): Promise<AccountResponse>;
    /**
     * Changes the password, ends every login, and revokes the API tokens unless `keepApiTokens` is set. The answer is a new login.
     *
     * `POST /v1/me:changePassword`
     */
    changePassword(request: ChangePasswordRequest, options?: CallOptions): Promise<Session>;
    /**
     * Deletes the caller's account for good. Its logins end and its name is free at once. Within moments its unfinished matches are cancelled or resigned, and its name leaves every match that it played.
     *
     * `POST /v1/me:delete`
     */
    deleteAccount(request?: DeleteAccountRequest, options?: CallOptions): Promise<DeleteAccountResponse>;
    /**
     * Makes a token that logs a program in until it is revoked. An account may have 10.
     *
     * `POST /v1/me/apiTokens`
     */
    createApiToken(request?: CreateApiTokenRequest, options?: CallOptions): Promise<CreateApiTokenResponse>;
    /**
     * Lists the caller's API tokens, without their secrets.
     *
     * `GET /v1/me/apiTokens`
     */
    listApiTokens(request?: ListApiTokensRequest, options?: CallOptions): Promise<ListApiTokensResponse>;
    /**
     * Revokes an API token. Access tokens made from it stop within 5 seconds. An unknown id is not an error.
     *
     * `POST /v1/me/apiTokens/{id}:revoke`
     */
    revokeApiToken(request: RevokeApiTokenRequest, options?: CallOptions): Promise<RevokeApiTokenResponse>;
    /**
     * Gives a short-lived ticket that opens one stream as the caller, for a browser's `EventSource`, which cannot send a header.
     *
     * `POST /v1/streamTickets`
     */
    createStreamTicket(request?: CreateStreamTicketRequest, options?: CallOptions): Promise<CreateStreamTicketResponse>;
    /**
     * Logs in a site's own user, for that site's backend. The same `externalId` is always the same account, which is made at its first login. The caller hands the answer to the user's frontend.
     *
     * Needs the `sessions` scope.
     *
     * `POST /v1/sessions:external`
     */
    createExternalSession(request: CreateExternalSessionRequest, options?: CallOptions): Promise<Session>;
    /**
     * Gives a code that logs a site's own user in once, within 2 minutes, for that site's backend to put in a link to the web client: `/#/login?code=CODE`. The account is the one that `sessions:external` gives.
     *
     * Needs the `sessions` scope.
     *
     * `POST /v1/loginCodes`
     */
    createLoginCode(request: CreateLoginCodeRequest, options?: CallOptions): Promise<CreateLoginCodeResponse>;
    /**
     * Logs in with a code from `POST /v1/loginCodes`.
     *
     * `POST /v1/sessions:redeem`
     */
    redeemLoginCode(request?: RedeemLoginCodeRequest, options?: CallOptions): Promise<Session>;
    /**
     * Ends every login of a site's own user, and revokes their API tokens and login codes. An unknown id is not an error.
     *
     * Needs the `sessions` scope.
     *
     * `POST /v1/sessions:endExternal`
     */
    endExternalSessions(request: EndExternalSessionsRequest, options?: CallOptions): Promise<EndExternalSessionsResponse>;
    /**
     * Logs in with the deployment's OpenID Connect provider. The same subject is always the same account, which is made at its first login. The login ends after 24 hours, unless the operator has chosen another time.
     *
     * `POST /v1/sessions:oidc`
     */
    createOidcSession(request?: CreateOidcSessionRequest, options?: CallOptions): Promise<Session>;
    /**
     * Sets a new password with a moderator's one-time code, ends every login, revokes the API tokens, and logs in.
     *
     * `POST /v1/sessions:reset`
     */
    redeemResetCode(request: RedeemResetCodeRequest, options?: CallOptions): Promise<Session>;
    /**
     * Finds players by the start of their name, in any letter case. Two or more Chinese, Japanese or Korean characters are also found further into a name. Guests are not found.
     *
     * `GET /v1/accounts:search`
     */
    searchAccounts(request: SearchAccountsRequest, options?: CallOptions): Promise<SearchAccountsResponse>;
    /**
     * Blocks a player: no challenge, pairing, join or chat of theirs reaches the caller, and they are not told. A player may block 500.
     *
     * `POST /v1/accounts/{id}:block`
     */
    blockAccount(request: BlockAccountRequest, options?: CallOptions): Promise<BlockAccountResponse>;
    /**
     * Lifts a block. One that does not exist is not an error.
     *
     * `POST /v1/accounts/{id}:unblock`
     */
    unblockAccount(request: UnblockAccountRequest, options?: CallOptions): Promise<UnblockAccountResponse>;
    /**
     * Lists the players whom the caller has blocked, latest first.
     *
     * `GET /v1/me/blocks`
     */
    listBlocks(request?: ListBlocksRequest, options?: CallOptions): Promise<ListBlocksResponse>;
    /**
     * Sets the rank that the caller's rating starts from. It is refused as `WRONG_STATE` once they have begun a rated game.
     *
     * `POST /v1/me:setStartingRank`
     */
    setStartingRank(request: SetStartingRankRequest, options?: CallOptions): Promise<AccountResponse>;
    /**
     * Reads the caller's vacation and what is left of their allowance.
     *
     * `GET /v1/me/vacation`
     */
    getVacation(request?: GetVacationRequest, options?: CallOptions): Promise<VacationResponse>;
    /**
     * Stops the caller's clocks in all their correspondence games that allow it, within moments. On a vacation already, it sets a new end.
     *
     * `POST /v1/me/vacation:start`
     */
    startVacation(request?: StartVacationRequest, options?: CallOptions): Promise<VacationResponse>;
    /**
     * Ends a vacation early, and gives the unused time back. With none, it changes nothing.
     *
     * `POST /v1/me/vacation:end`
     */
    endVacation(request?: EndVacationRequest, options?: CallOptions): Promise<VacationResponse>;
    /**
     * Chooses whether a vacation starts by itself when the caller would lose a correspondence game against a person on time. It takes all of the allowance unless it is ended early, and needs an hour of that and a game that allows vacations.
     *
     * `POST /v1/me/vacation:setAutomatic`
     */
    setAutoVacation(request?: SetAutoVacationRequest, options?: CallOptions): Promise<VacationResponse>;
    /**
     * Sends a backup file in pieces. It holds every account and game, the archive included, as they were at one moment after the call began. It takes the `backup` scope, waits for any other backup to end, and is in the audit log.
     *
     * Needs the `backup` scope.
     *
     * `GET /v1/admin/backup`
     */
    downloadBackup(request?: DownloadBackupRequest, options?: StreamOptions): AsyncGenerator<BackupChunk, void>;
    /**
     * Makes a board that is empty, or that has the moves of a match or a review. A match that has not finished is refused as `WRONG_PHASE`.
     *
     * `POST /v1/boards`
     */
    createBoard(request?: CreateBoardRequest, options?: CallOptions): Promise<BoardResponse>;
    /**
     * Makes a board of a game in an SGF, GIB, NGF or UGF file, with all its variations, comments, marks and other properties. Over REST the body is the file itself.
     *
     * `POST /v1/boards:import`
     */
    importBoard(request: ImportBoardRequest, options?: CallOptions): Promise<BoardResponse>;
    /**
     * Lists the boards that the caller owns or has joined, the latest that they made or joined first.
     *
     * `GET /v1/me/boards`
     */
    listOwnBoards(request?: ListOwnBoardsRequest, options?: CallOptions): Promise<ListOwnBoardsResponse>;
    /**
     * Reads a board.
     *
     * `GET /v1/boards/{id}`
     */
    getBoard(request: GetBoardRequest, options?: CallOptions): Promise<BoardResponse>;
    /**
     * Follows a board: a snapshot, and then each change. The stream ends with `NOT_FOUND` when the board is deleted or the caller may no longer see it.
     *
     * `GET /v1/boards/{id}/events`
     */
    watchBoard(request: WatchBoardRequest, options?: StreamOptions): AsyncGenerator<BoardEvent, void>;
    /**
     * Gives a board as an SGF file.
     *
     * `GET /v1/boards/{id}/sgf`
     */
    exportBoardSgf(request: ExportBoardSgfRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Makes the caller a member of a board. They then need no invite code for it.
     *
     * `POST /v1/boards/{id}:join`
     */
    joinBoard(request: JoinBoardRequest, options?: CallOptions): Promise<BoardResponse>;
    /**
     * Takes a board off the caller's list. What they wrote on it stays. Its owner cannot leave.
     *
     * `POST /v1/boards/{id}:leave`
     */
    leaveBoard(request: LeaveBoardRequest, options?: CallOptions): Promise<LeaveBoardResponse>;
    /**
     * Changes a board's title, link, editors or leader, for its owner.
     *
     * `POST /v1/boards/{id}:update`
     */
    updateBoard(request: UpdateBoardRequest, options?: CallOptions): Promise<UpdateBoardResponse>;
    /**
     * Chooses a member to edit, or no longer, for the board's owner.
     *
     * `POST /v1/boards/{id}/members/{accountId}:setEditor`
     */
    setBoardEditor(request: SetBoardEditorRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Removes a member, for the board's owner. The present link no longer lets that account in.
     *
     * `POST /v1/boards/{id}/members/{accountId}:remove`
     */
    removeBoardMember(request: RemoveBoardMemberRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Deletes a board, for its owner. A retry after that is `NOT_FOUND`.
     *
     * `POST /v1/boards/{id}:delete`
     */
    deleteBoard(request: DeleteBoardRequest, options?: CallOptions): Promise<DeleteBoardResponse>;
    /**
     * Adds a move, as its parent's last child. The same move on the same parent is the same node. It may be refused as `BAD_POINT`, `OCCUPIED`, `SUICIDE` or `KO`.
     *
     * `POST /v1/boards/{id}/nodes`
     */
    addNode(request: AddNodeRequest, options?: CallOptions): Promise<NodeResponse>;
    /**
     * Adds lines of moves, all or none. Moves that the board has already, or that lines share, are the same nodes.
     *
     * `POST /v1/boards/{id}/lines`
     */
    addLines(request: AddLinesRequest, options?: CallOptions): Promise<AddLinesResponse>;
    /**
     * Sets a node's comment. It is refused as `STALE_COMMENT` if the comment has changed since `commentVersion`.
     *
     * `POST /v1/boards/{id}/nodes/{nodeId}:setComment`
     */
    setNodeComment(request: SetNodeCommentRequest, options?: CallOptions): Promise<NodeResponse>;
    /**
     * Puts one mark or label on a point, or clears the point. The node's other points stay as they are.
     *
     * `POST /v1/boards/{id}/nodes/{nodeId}:setMark`
     */
    setNodeMark(request: SetNodeMarkRequest, options?: CallOptions): Promise<NodeResponse>;
    /**
     * Puts stones on the board or takes them off, outside the rules, and answers with the node that has them. A node with no move takes them itself, unless a move below it could then not be played. After a move they go in a child.
     *
     * `POST /v1/boards/{id}/nodes/{nodeId}:setStones`
     */
    setNodeStones(request: SetNodeStonesRequest, options?: CallOptions): Promise<NodeResponse>;
    /**
     * Deletes a node and all below it. The root cannot be deleted.
     *
     * `POST /v1/boards/{id}/nodes/{nodeId}:delete`
     */
    deleteNode(request: DeleteNodeRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Makes the line from the root to a node the main line.
     *
     * `POST /v1/boards/{id}/nodes/{nodeId}:promote`
     */
    promoteNode(request: PromoteNodeRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Tells everyone which node the caller is showing, for the board's leader.
     *
     * `POST /v1/boards/{id}:setView`
     */
    setBoardView(request: SetBoardViewRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Erases a node's comment and labels, for a moderator. It is in the audit log.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/boards/{id}/nodes/{nodeId}:removeText`
     */
    removeNodeText(request: RemoveNodeTextRequest, options?: CallOptions): Promise<BoardEditResponse>;
    /**
     * Deletes any board, for a moderator. It is in the audit log.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/boards/{id}:remove`
     */
    removeBoard(request: RemoveBoardRequest, options?: CallOptions): Promise<DeleteBoardResponse>;
    /**
     * Chooses a move for the side to move.
     *
     * Needs the `engine` scope.
     *
     * `POST /v1/positions:chooseMove`
     */
    chooseMove(request: ChooseMoveRequest, options?: CallOptions): Promise<ChooseMoveResponse>;
    /**
     * Says which stones are dead in a position where play has stopped.
     *
     * Needs the `engine` scope.
     *
     * `POST /v1/positions:judge`
     */
    judge(request: JudgeRequest, options?: CallOptions): Promise<JudgeResponse>;
    /**
     * Estimates who is ahead in a game that is still going.
     *
     * Needs the `engine` scope.
     *
     * `POST /v1/positions:estimate`
     */
    estimate(request: EstimateRequest, options?: CallOptions): Promise<EstimateResponse>;
    /**
     * Lists the games.
     *
     * `GET /v1/games`
     */
    listGames(request?: ListGamesRequest, options?: CallOptions): Promise<ListGamesResponse>;
    /**
     * Reads one game.
     *
     * `GET /v1/games/{id}`
     */
    getGame(request: GetGameRequest, options?: CallOptions): Promise<GetGameResponse>;
    /**
     * Challenges a player. A player may have 20 unanswered challenges out and 50 in, of which at most 3 are between the same two players.
     *
     * `POST /v1/challenges`
     */
    createChallenge(request?: CreateChallengeRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Lists the unanswered challenges to and from the caller, oldest first.
     *
     * `GET /v1/challenges`
     */
    listChallenges(request?: ListChallengesRequest, options?: CallOptions): Promise<ListChallengesResponse>;
    /**
     * Reads a challenge, until a day after it closed.
     *
     * `GET /v1/challenges/{id}`
     */
    getChallenge(request: GetChallengeRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Accepts a challenge to the caller, which starts the match.
     *
     * `POST /v1/challenges/{id}:accept`
     */
    acceptChallenge(request: AcceptChallengeRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Declines a challenge to the caller.
     *
     * `POST /v1/challenges/{id}:decline`
     */
    declineChallenge(request: DeclineChallengeRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Withdraws a challenge from the caller.
     *
     * `POST /v1/challenges/{id}:cancel`
     */
    cancelChallenge(request: CancelChallengeRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Asks to play a finished match again, on the same terms. The colours are swapped, except in a handicap game. The CPU agrees at once. A person gets a challenge, which they accept like any other or by making this call too. Calling again changes nothing, unless the offer was declined, withdrawn or has expired. Once the rematch is over too, the call asks for a rematch of that.
     *
     * `POST /v1/matches/{id}:rematch`
     */
    rematch(request: RematchRequest, options?: CallOptions): Promise<ChallengeResponse>;
    /**
     * Tells the server's time, by which every deadline is set.
     *
     * `GET /v1/time`
     */
    getTime(request?: GetTimeRequest, options?: CallOptions): Promise<GetTimeResponse>;
    /**
     * Lists the named time controls.
     *
     * `GET /v1/timeControls`
     */
    listPresets(request?: ListPresetsRequest, options?: CallOptions): Promise<ListPresetsResponse>;
    /**
     * Returns the events after a cursor, oldest first. A cursor whose next event is no longer kept gets `CURSOR_EXPIRED`.
     *
     * Needs the `feed` scope.
     *
     * `GET /v1/feed`
     */
    readFeed(request?: ReadFeedRequest, options?: CallOptions): Promise<ReadFeedResponse>;
    /**
     * Sends the events after a cursor, and then each new one as it comes. After a lost connection, open it again with the `cursor` of the last event handled.
     *
     * Needs the `feed` scope.
     *
     * `GET /v1/feed/events`
     */
    watchFeed(request?: WatchFeedRequest, options?: StreamOptions): AsyncGenerator<FeedEvent, void>;
    /**
     * Lists the caller's inbox.
     *
     * `GET /v1/me/inbox`
     */
    listInbox(request?: ListInboxRequest, options?: CallOptions): Promise<Inbox>;
    /**
     * Marks items as read, on every device. An unknown id is not an error.
     *
     * `POST /v1/me/inbox:markRead`
     */
    markInboxRead(request?: MarkInboxReadRequest, options?: CallOptions): Promise<Inbox>;
    /**
     * Makes a key.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/admin/keys`
     */
    createKey(request: CreateKeyRequest, options?: CallOptions): Promise<CreateKeyResponse>;
    /**
     * Lists the keys, newest first, without their secrets. Revoked and expired ones stay in the list.
     *
     * Needs the `admin` scope.
     *
     * `GET /v1/admin/keys`
     */
    listKeys(request?: ListKeysRequest, options?: CallOptions): Promise<ListKeysResponse>;
    /**
     * Revokes a key. Its calls and streams stop within 5 seconds.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/admin/keys/{id}:revoke`
     */
    revokeKey(request: RevokeKeyRequest, options?: CallOptions): Promise<RevokeKeyResponse>;
    /**
     * Gives all the matches that a key has arranged to another key. The first may be revoked or expired. If the call runs out of time, the server finishes the work.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/admin/keys/{id}:handOverMatches`
     */
    handOverMatches(request: HandOverMatchesRequest, options?: CallOptions): Promise<HandOverMatchesResponse>;
    /**
     * Opens an online match, or starts a solo one. A player may have 20 matches open and 200 unfinished.
     *
     * `POST /v1/matches`
     */
    createMatch(request?: CreateMatchRequest, options?: CallOptions): Promise<CreateMatchResponse>;
    /**
     * Lists the public matches that wait for an opponent, newest first. Those of a host whom the caller has blocked are left out.
     *
     * `GET /v1/lobby/matches`
     */
    listMatches(request?: ListMatchesRequest, options?: CallOptions): Promise<ListMatchesResponse>;
    /**
     * Takes the empty seat, which starts play. Of two callers exactly one gets it, and the other `MATCH_FULL`. A player outside the match's rank limits gets `RANK_OUT_OF_RANGE`.
     *
     * `POST /v1/matches/{id}:join`
     */
    joinMatch(request: JoinMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Gives the empty seat to the CPU. Only the host may, while the match is open.
     *
     * `POST /v1/matches/{id}:addCpu`
     */
    addCpu(request: AddCpuRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Closes an open match. Only the host may.
     *
     * `POST /v1/matches/{id}:cancel`
     */
    cancelMatch(request: CancelMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Follows the list of open matches: a snapshot, and then each change to it. After a lost connection, open it again for a new snapshot.
     *
     * `GET /v1/lobby/events`
     */
    watchLobby(request?: WatchLobbyRequest, options?: StreamOptions): AsyncGenerator<LobbyEvent, void>;
    /**
     * Makes a game between two accounts. An unknown or deleted player is `NOT_FOUND`, and a suspended one `WRONG_STATE`; `details` names the field.
     *
     * Needs the `matches` scope.
     *
     * `POST /v1/matches:arrange`
     */
    arrangeMatch(request?: ArrangeMatchRequest, options?: CallOptions): Promise<ArrangeMatchResponse>;
    /**
     * Lists the arranged matches of the caller's key, private ones too, newest first. An admin gets those of every key.
     *
     * Needs the `matches` scope.
     *
     * `GET /v1/matches:arranged`
     */
    listArrangedMatches(request?: ListArrangedMatchesRequest, options?: CallOptions): Promise<ListMatchesResponse>;
    /**
     * Calls off an arranged match that has not reached its start time. It ends with no result. Another key's match is `NOT_FOUND`.
     *
     * Needs the `matches` scope.
     *
     * `POST /v1/matches/{id}:cancelArranged`
     */
    cancelArrangedMatch(request: CancelArrangedMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Reads a match.
     *
     * `GET /v1/matches/{id}`
     */
    getMatch(request: GetMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Puts a stone or passes. The CPU's reply comes later, as an event. Two passes in a row start counting.
     *
     * `POST /v1/matches/{id}/moves`
     */
    playMove(request: PlayMoveRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Plays a move as `PlayMove` does, but answers in a few bytes. It suits a client that follows the match's stream, and so has no use for the whole match.
     *
     * `POST /v1/matches/{id}/moves:short`
     */
    playMoveShort(request: PlayMoveRequest, options?: CallOptions): Promise<PlayMoveShortResponse>;
    /**
     * Sets the caller's conditional moves, in a correspondence game between people and on the opponent's turn. If the opponent's move starts a line, the server plays the answer in the same step. Any other move, or an undo, drops the lines. No one else can see them, or tell that there are any.
     *
     * `POST /v1/matches/{id}:planMoves`
     */
    planMoves(request: PlanMovesRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Gives up the game, in play or in counting.
     *
     * `POST /v1/matches/{id}:resign`
     */
    resign(request: ResignRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Replaces the marking of dead stones, or edits it. A change clears both confirmations.
     *
     * `POST /v1/matches/{id}:mark`
     */
    mark(request: MarkRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Agrees to the marking. Two confirmations finish the game.
     *
     * `POST /v1/matches/{id}:confirm`
     */
    confirm(request: ConfirmRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Disagrees with the marking, so that play goes on and the opponent moves first. With no resumptions left, the server's judgement settles the game.
     *
     * `POST /v1/matches/{id}:resume`
     */
    resume(request: ResumeRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Asks to take back one of the caller's moves and all that came after it. The CPU always agrees. A rated game has no undo.
     *
     * `POST /v1/matches/{id}:requestUndo`
     */
    requestUndo(request: RequestUndoRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Answers the opponent's undo request. Board, prisoners, ko and clocks go back together.
     *
     * `POST /v1/matches/{id}:answerUndo`
     */
    answerUndo(request: AnswerUndoRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Ends the game against an opponent who has gone or never came. The caller's `actions` say from when, and whether that gives the win, no result, or the server's judgement of a game that was played out.
     *
     * `POST /v1/matches/{id}:claimWin`
     */
    claimWin(request: ClaimWinRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Asks the server to end the game by its own count. In play, the caller must have passed three times running while the opponent played on, and the server must find the position settled and the caller ahead. With no clock it also ends a game that waits for an opponent who has been away for 5 minutes, to confirm after the caller or to make their first move after a resumption. Otherwise it is refused as `CANNOT_ADJUDICATE`, and nothing changes.
     *
     * `POST /v1/matches/{id}:adjudicate`
     */
    adjudicate(request: AdjudicateRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Asks to pause the game, or agrees if the opponent has asked. The CPU agrees at once, and a request lapses at the next move. A pause stops the clocks, and ends by itself after 30 days.
     *
     * `POST /v1/matches/{id}:pause`
     */
    pause(request: PauseRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Withdraws or declines a request to pause. In a paused game it asks to play on: that happens once the opponent asks too, or else a day later.
     *
     * `POST /v1/matches/{id}:unpause`
     */
    unpause(request: UnpauseRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Changes the caller's log level, mutes the opponent's chat, or marks it as read. Nobody else can tell.
     *
     * `POST /v1/matches/{id}:updateSeat`
     */
    updateSeat(request: UpdateSeatRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Adds a private note to the caller's detailed log. At the basic log level, which would not show it, this also sets the level to detailed.
     *
     * `POST /v1/matches/{id}/notes`
     */
    addNote(request: AddNoteRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Sends a line of chat: to the players' channel from a player, and to the spectators' from anyone else. A sender may send 5 in 10 seconds.
     *
     * `POST /v1/matches/{id}/messages`
     */
    sendMessage(request: SendMessageRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Lists the chat of one channel, oldest first. A player gets none of the spectators' until the game is over.
     *
     * `GET /v1/matches/{id}/messages`
     */
    listMessages(request: ListMessagesRequest, options?: CallOptions): Promise<ListMessagesResponse>;
    /**
     * Lists the match's log as the caller may see it, oldest first.
     *
     * `GET /v1/matches/{id}/log`
     */
    listLog(request: ListLogRequest, options?: CallOptions): Promise<ListLogResponse>;
    /**
     * Follows a match. Without `after` the first message is a snapshot; with it, every later event comes once, in order, with no gap. The stream ends once the match has finished, unless `keepOpen` is set. A player counts as present while they hold one.
     *
     * `GET /v1/matches/{id}/events`
     */
    watchMatch(request: WatchMatchRequest, options?: StreamOptions): AsyncGenerator<Event, void>;
    /**
     * Lists the points where the side to move may put a stone.
     *
     * `GET /v1/matches/{id}/legalMoves`
     */
    listLegalMoves(request: ListLegalMovesRequest, options?: CallOptions): Promise<ListLegalMovesResponse>;
    /**
     * Gives the position after any move.
     *
     * `GET /v1/matches/{id}/position`
     */
    getPosition(request: GetPositionRequest, options?: CallOptions): Promise<GetPositionResponse>;
    /**
     * Draws the position after any move, as `image/svg+xml`.
     *
     * `GET /v1/matches/{id}/picture`
     */
    getPicture(request: GetPictureRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Gives the game so far as an SGF file, `application/x-go-sgf`, with the players' chat.
     *
     * `GET /v1/matches/{id}/sgf`
     */
    exportSgf(request: ExportSgfRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Suggests a move to a player of a game against the CPU, on their turn. Nobody else can tell.
     *
     * `POST /v1/matches/{id}:hint`
     */
    getHint(request: GetHintRequest, options?: CallOptions): Promise<GetHintResponse>;
    /**
     * Estimates the score for a player of a game against the CPU.
     *
     * `GET /v1/matches/{id}/estimate`
     */
    getEstimate(request: GetEstimateRequest, options?: CallOptions): Promise<GetEstimateResponse>;
    /**
     * Gives the estimated lead at each move of a finished game, and its largest mistakes. It waits for the review that `CreateMatchReview` starts, and after 20 seconds answers `RATE_LIMITED`: the work goes on, so call again.
     *
     * `GET /v1/matches/{id}/review`
     */
    getReview(request: GetReviewRequest, options?: CallOptions): Promise<GetReviewResponse>;
    /**
     * Reports a player, a game, a line of chat, a shared board or a problem set to the moderators.
     *
     * `POST /v1/reports`
     */
    createReport(request: CreateReportRequest, options?: CallOptions): Promise<CreateReportResponse>;
    /**
     * Lists the open reports, oldest first, or the resolved ones, latest first.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/reports`
     */
    listReports(request?: ListReportsRequest, options?: CallOptions): Promise<ListReportsResponse>;
    /**
     * Takes a report out of the queue. The reporter is told that it was dealt with, and no more.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/reports/{id}:resolve`
     */
    resolveReport(request: ResolveReportRequest, options?: CallOptions): Promise<ResolveReportResponse>;
    /**
     * Finds accounts. With no filter it lists all but guests, newest first.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/accounts`
     */
    findAccounts(request?: FindAccountsRequest, options?: CallOptions): Promise<FindAccountsResponse>;
    /**
     * Reads an account, or a guest's, with what only moderators see.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/accounts/{id}`
     */
    inspectAccount(request: InspectAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Lists an account's finished games, latest first, private and solo ones too.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/accounts/{id}/matches`
     */
    listAccountMatches(request: ListAccountMatchesRequest, options?: CallOptions): Promise<ListAccountMatchesResponse>;
    /**
     * Suspends an account. Its logins stop within 5 seconds, its offers are withdrawn, a game that was played out is counted, and any other is forfeited.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:suspend`
     */
    suspendAccount(request: SuspendAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Lifts a suspension.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:reinstate`
     */
    reinstateAccount(request: ReinstateAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Stops an account from writing in chat.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:silence`
     */
    silenceAccount(request: SilenceAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Lifts a silence.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:unsilence`
     */
    unsilenceAccount(request: UnsilenceAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Gives an account another name, in its earlier matches too.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:rename`
     */
    renameAccount(request: RenameAccountRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Gives a code with which the player sets a new password, once and within 24 hours. It replaces any earlier code.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:resetPassword`
     */
    resetPassword(request: ResetPasswordRequest, options?: CallOptions): Promise<ResetPasswordResponse>;
    /**
     * Sets an account's rating.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/accounts/{id}:correctRating`
     */
    correctRating(request: CorrectRatingRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Deletes an account with its chat, even a suspended one. A key that is not an admin's may delete only one of its site's own users.
     *
     * Needs the `sessions` scope.
     *
     * `POST /v1/admin/accounts/{id}:delete`
     */
    eraseAccount(request: EraseAccountRequest, options?: CallOptions): Promise<EraseAccountResponse>;
    /**
     * Gives an account a role, or takes it away.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/admin/accounts/{id}:setRole`
     */
    setRole(request: SetRoleRequest, options?: CallOptions): Promise<ManagedAccountResponse>;
    /**
     * Reads any match, private or not, as a spectator sees it.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/matches/{id}`
     */
    inspectMatch(request: InspectMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Annuls a finished game, which takes back its effect on both ratings. Doing so again changes nothing.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/matches/{id}:annul`
     */
    annulMatch(request: AnnulMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Ends a match that is stuck.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/matches/{id}:end`
     */
    endMatch(request: EndMatchRequest, options?: CallOptions): Promise<MatchResponse>;
    /**
     * Erases a line of chat from every log, replay and SGF file.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/matches/{id}/messages/{messageId}:remove`
     */
    removeMessage(request: RemoveMessageRequest, options?: CallOptions): Promise<RemoveMessageResponse>;
    /**
     * Lists the acts of moderators and admins, latest first.
     *
     * Needs the `moderate` scope.
     *
     * `GET /v1/admin/audit`
     */
    listAuditLog(request?: ListAuditLogRequest, options?: CallOptions): Promise<ListAuditLogResponse>;
    /**
     * Lists the caller's unfinished matches, newest first.
     *
     * `GET /v1/me/matches`
     */
    listOwnMatches(request?: ListOwnMatchesRequest, options?: CallOptions): Promise<ListOwnMatchesResponse>;
    /**
     * Lists a player's finished games, latest first. Private and solo games are shown to that player alone.
     *
     * `GET /v1/accounts/{id}/history`
     */
    listHistory(request: ListHistoryRequest, options?: CallOptions): Promise<ListHistoryResponse>;
    /**
     * Lists the accounts that have played a rated game, highest rating first.
     *
     * `GET /v1/leaderboard`
     */
    listLeaderboard(request?: ListLeaderboardRequest, options?: CallOptions): Promise<ListLeaderboardResponse>;
    /**
     * Follows all that concerns the caller: a snapshot, and then their pairings, challenges, turns, chat and results. After a lost connection, open it again for a new snapshot. While it is open the caller's quick-match ticket stays alive.
     *
     * `GET /v1/me/events`
     */
    watchPlayer(request?: WatchPlayerRequest, options?: StreamOptions): AsyncGenerator<PlayerEvent, void>;
    /**
     * Lists a player's public games that are under way or arranged for later, newest first.
     *
     * `GET /v1/accounts/{id}/matches`
     */
    listCurrentMatches(request: ListCurrentMatchesRequest, options?: CallOptions): Promise<ListCurrentMatchesResponse>;
    /**
     * Gives all that the server keeps about the caller, their games as SGF. The first page has the account and the unfinished games; the finished ones follow, latest first, then the chat as a spectator, the shared boards, and the problems.
     *
     * `GET /v1/me/export`
     */
    exportOwnData(request?: ExportOwnDataRequest, options?: CallOptions): Promise<ExportOwnDataResponse>;
    /**
     * Gives all that the server keeps about an account, even a suspended one, as `GET /v1/me/export` does. A key that is not an admin's may ask only for one of its site's own users. The first page is noted in the audit log.
     *
     * Needs the `sessions` scope.
     *
     * `GET /v1/admin/accounts/{id}/export`
     */
    exportAccount(request: ExportAccountRequest, options?: CallOptions): Promise<ExportOwnDataResponse>;
    /**
     * Lists a player's rating after each rated game, latest first, for a graph. Private games are shown to that player alone, and annulled ones to nobody. If a correction or an annulment has changed the rating since the last game, that is the first point.
     *
     * `GET /v1/accounts/{id}/ratings`
     */
    listRatings(request: ListRatingsRequest, options?: CallOptions): Promise<ListRatingsResponse>;
    /**
     * Makes a set of an SGF collection. Over REST the body is the file itself. A right line is marked by `RIGHT` or `Correct` in a comment, `TE`, or `GB` or `GW`, or else is the first. A problem that cannot be used is left out with a warning. If none can, it is `BAD_RECORD`.
     *
     * `POST /v1/problemSets`
     */
    createProblemSet(request: CreateProblemSetRequest, options?: CallOptions): Promise<ProblemSetResponse>;
    /**
     * Reads a set, without its solutions.
     *
     * `GET /v1/problemSets/{id}`
     */
    getProblemSet(request: GetProblemSetRequest, options?: CallOptions): Promise<ProblemSetResponse>;
    /**
     * Lists the caller's sets, newest first.
     *
     * `GET /v1/me/problemSets`
     */
    listOwnProblemSets(request?: ListOwnProblemSetsRequest, options?: CallOptions): Promise<ListOwnProblemSetsResponse>;
    /**
     * Lists who has solved what, for a set's owner. The latest to begin comes first.
     *
     * `GET /v1/problemSets/{id}/solvers`
     */
    listSolvers(request: ListSolversRequest, options?: CallOptions): Promise<ListSolversResponse>;
    /**
     * Gives a set as an SGF file with its solutions, for its owner or a moderator.
     *
     * `GET /v1/problemSets/{id}/sgf`
     */
    exportProblemSetSgf(request: ExportProblemSetSgfRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Deletes a set and everyone's progress in it, for its owner. A retry after that is `NOT_FOUND`.
     *
     * `POST /v1/problemSets/{id}:delete`
     */
    deleteProblemSet(request: DeleteProblemSetRequest, options?: CallOptions): Promise<DeleteProblemSetResponse>;
    /**
     * Deletes any set, for a moderator. It is in the audit log.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/problemSets/{id}:remove`
     */
    removeProblemSet(request: RemoveProblemSetRequest, options?: CallOptions): Promise<DeleteProblemSetResponse>;
    /**
     * Judges a line, and answers it. With a login, the caller's progress is kept. An illegal move is refused as `BAD_POINT`, `OCCUPIED`, `SUICIDE`, `KO` or `SUPERKO`, and is no failure. A try at one's own mistake is also an analysis: it counts against that rate, and may be refused as `NO_ASSISTANCE`.
     *
     * `POST /v1/problems/{id}:try`
     */
    tryProblem(request: TryProblemRequest, options?: CallOptions): Promise<TryProblemResponse>;
    /**
     * Makes problems of the caller's worst moves in a review, and answers with them in the order of the game. One that was made before stays as it is. A review that is not done, or failed, is `WRONG_STATE`.
     *
     * `POST /v1/me/mistakes`
     */
    addOwnMistakes(request: AddOwnMistakesRequest, options?: CallOptions): Promise<AddOwnMistakesResponse>;
    /**
     * Lists the caller's own mistakes, the one that is due first at the top.
     *
     * `GET /v1/me/mistakes`
     */
    listOwnMistakes(request?: ListOwnMistakesRequest, options?: CallOptions): Promise<ListOwnMistakesResponse>;
    /**
     * Deletes one of the caller's own mistakes. A retry after that is `NOT_FOUND`.
     *
     * `POST /v1/me/mistakes/{id}:delete`
     */
    deleteOwnMistake(request: DeleteOwnMistakeRequest, options?: CallOptions): Promise<DeleteOwnMistakeResponse>;
    /**
     * Asks to be paired with someone who wants the same size, rules, ko rule, time control and stakes. A player waits with one ticket: a new one cancels the last. The ticket expires 30 seconds after its player has gone, so either hold `/v1/me/events` open or keep reading the ticket. A blitz or live ticket is cancelled when another such game of the player's begins. When it is paired, the player's public open matches of those speeds are cancelled.
     *
     * `POST /v1/tickets`
     */
    createTicket(request?: CreateTicketRequest, options?: CallOptions): Promise<TicketResponse>;
    /**
     * Reads one of the caller's last 10 tickets, and keeps it from expiring.
     *
     * `GET /v1/tickets/{id}`
     */
    getTicket(request: GetTicketRequest, options?: CallOptions): Promise<TicketResponse>;
    /**
     * Stops waiting. Refused as `WRONG_STATE` if the ticket is already matched.
     *
     * `POST /v1/tickets/{id}:cancel`
     */
    cancelTicket(request: CancelTicketRequest, options?: CallOptions): Promise<TicketResponse>;
    /**
     * Starts the review of a game in an SGF, GIB, NGF or UGF file, or gives the one that there is. Over REST the body is the file itself. A file past 256 KiB or a game past 1,100 moves is refused as `TOO_LARGE`, and a game that two people are still playing here as `NO_ASSISTANCE`.
     *
     * `POST /v1/reviews`
     */
    createReview(request: CreateReviewRequest, options?: CallOptions): Promise<GameReviewResponse>;
    /**
     * Starts the review of a finished match, or gives the one that there is.
     *
     * `POST /v1/matches/{id}:review`
     */
    createMatchReview(request: CreateMatchReviewRequest, options?: CallOptions): Promise<GameReviewResponse>;
    /**
     * Gives the best few moves in a position, each with its lead, loss and line, and the likely territory. It stores nothing. A position from a game that two people are still playing here is refused as `NO_ASSISTANCE`.
     *
     * `POST /v1/positions:analyse`
     */
    analysePosition(request: AnalysePositionRequest, options?: CallOptions): Promise<AnalysePositionResponse>;
    /**
     * Reads a review. That of a file is open to anyone who has its id, and that of a match to those who may see the match.
     *
     * `GET /v1/reviews/{id}`
     */
    getGameReview(request: GetGameReviewRequest, options?: CallOptions): Promise<GameReviewResponse>;
    /**
     * Lists the reviews that the caller has asked for, newest first: their last 200, for as long as each is kept.
     *
     * `GET /v1/me/reviews`
     */
    listOwnReviews(request?: ListOwnReviewsRequest, options?: CallOptions): Promise<ListOwnReviewsResponse>;
    /**
     * Gives a review as an SGF file, with a comment on each move and the better lines as variations. One that is not done, or failed, is `WRONG_STATE`.
     *
     * `GET /v1/reviews/{id}/sgf`
     */
    exportReviewSgf(request: ExportReviewSgfRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Gives the position and komi that a game starts with.
     *
     * `POST /v1/positions:setUp`
     */
    setup(request?: SetupRequest, options?: CallOptions): Promise<SetupResponse>;
    /**
     * Plays one move for the side to move, or refuses it as `BAD_POINT`, `OCCUPIED`, `SUICIDE` or `KO`.
     *
     * `POST /v1/positions:play`
     */
    play(request: PlayRequest, options?: CallOptions): Promise<PlayResponse>;
    /**
     * Counts a position, given its dead stones.
     *
     * `POST /v1/positions:count`
     */
    count(request: CountRequest, options?: CallOptions): Promise<CountResponse>;
    /**
     * Reads the games in an SGF, GIB, NGF or UGF file. Over REST the body is the file itself. A file with no game that can be read is refused as `BAD_RECORD`. One past 1 MiB, 1,000 games, 5,000 moves in a game, 10,000 nested variations, 5,000 setups or 100,000 setup stones is refused as `TOO_LARGE`.
     *
     * `POST /v1/records:parse`
     */
    parseRecords(request: ParseRecordsRequest, options?: CallOptions): Promise<ParseRecordsResponse>;
    /**
     * Makes a tournament. A guest cannot, and an account may direct 20 unfinished ones.
     *
     * `POST /v1/tournaments`
     */
    createTournament(request: CreateTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Changes the fields that are sent, and resets those in `clear`. After the start only `name`, `description`, `location`, `schedule`, `roundInterval`, `roundBreak`, `manualRounds`, `startWindow` and `remindBefore` can change, and a new value for any other is `WRONG_STATE`. After the end, only the first three can. The players are told, unless only the texts changed. Only the director may.
     *
     * `POST /v1/tournaments/{id}:update`
     */
    updateTournament(request: UpdateTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Lists tournaments, newest first.
     *
     * `GET /v1/tournaments`
     */
    listTournaments(request?: ListTournamentsRequest, options?: CallOptions): Promise<ListTournamentsResponse>;
    /**
     * Reads a tournament, with its pairings and standings.
     *
     * `GET /v1/tournaments/{id}`
     */
    getTournament(request: GetTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Follows a tournament: how it stands, and then each change. Ask for `changes`: a large tournament is over a megabyte, so whole ones come slowly to a crowd.
     *
     * `GET /v1/tournaments/{id}/events`
     */
    watchTournament(request: WatchTournamentRequest, options?: StreamOptions): AsyncGenerator<TournamentEvent, void>;
    /**
     * Enters the caller. A McMahon or Swiss tournament takes late entries until its last round begins.
     *
     * `POST /v1/tournaments/{id}:join`
     */
    joinTournament(request: JoinTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Enters players who have no account. Only the director may.
     *
     * `POST /v1/tournaments/{id}:addPlayers`
     */
    addEntries(request: AddEntriesRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Replaces a player's real name, club, country and PIN, also after the end. The player or the director may.
     *
     * `POST /v1/tournaments/{id}:setDetails`
     */
    setEntryDetails(request: SetEntryDetailsRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Leaves a player out of the rounds to come, or takes back an invitation. A game under way goes on, and one that waits for its players is lost by default.
     *
     * `POST /v1/tournaments/{id}:withdraw`
     */
    withdrawFromTournament(request: WithdrawFromTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Says which of the rounds to come a player will miss.
     *
     * `POST /v1/tournaments/{id}:setAbsences`
     */
    setAbsences(request: SetAbsencesRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Lets an account enter, whatever its rank, and tells it so. Only the director may.
     *
     * `POST /v1/tournaments/{id}:invite`
     */
    inviteToTournament(request: InviteToTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Turns down the caller's invitation.
     *
     * `POST /v1/tournaments/{id}:decline`
     */
    declineInvitation(request: DeclineInvitationRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Appoints one of up to 4 co-directors, or removes one. Only the director may, but a co-director may remove themselves. The first takes over if the director's account is deleted.
     *
     * `POST /v1/tournaments/{id}:setCoDirector`
     */
    setCoDirector(request: SetCoDirectorRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Puts a message on the tournament and in the inbox of each player who has not withdrawn. Only the director may, and a tournament takes 10 in any 24 hours, until a week after its end.
     *
     * `POST /v1/tournaments/{id}/messages`
     */
    sendTournamentMessage(request: SendTournamentMessageRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Corrects the rank of a player who has not yet played. Only the director may.
     *
     * `POST /v1/tournaments/{id}:setRank`
     */
    setEntryRank(request: SetEntryRankRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Pairs the first round, which begins at once unless it waits for its time or for `:startRound`. Only the director may. Too few players for the rounds is `WRONG_STATE`.
     *
     * `POST /v1/tournaments/{id}:start`
     */
    startTournament(request: StartTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Begins a round that is paired, without waiting for its time. Only the director may.
     *
     * `POST /v1/tournaments/{id}:startRound`
     */
    startRound(request: StartRoundRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Makes two players meet in a round that is paired and has not begun. Those whom they were to meet then meet each other. Only the director may. A later entry, withdrawal, absence or change of result pairs the round afresh around this game, which stands while both are in. A repeat is allowed, and shown by `metInRound`.
     *
     * `POST /v1/tournaments/{id}:setPairing`
     */
    setPairing(request: SetPairingRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Says that the caller is there to start their game, in a tournament with a `startWindow`. That holds for 15 minutes, and each call renews it. Once both players are ready the match is made, and the second one's answer usually has it.
     *
     * `POST /v1/tournaments/{id}:ready`
     */
    setReady(request: SetReadyRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Gives the result of a game over the board, or corrects what any game counts as. A match that is under way ends with no result of its own, and moves no rating. One that is over stays as it is, and so do the ratings. Only the director may, and not in their own rated game while that is under way.
     *
     * `POST /v1/tournaments/{id}:setResult`
     */
    setResult(request: SetResultRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Calls a tournament off. Games under way go on as ordinary ones. The director or a moderator may, but not a co-director.
     *
     * `POST /v1/tournaments/{id}:cancel`
     */
    cancelTournament(request: CancelTournamentRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Erases a tournament's title, description, location and messages, in any state. It is then called "Untitled tournament" for good. The act is in the audit log.
     *
     * Needs the `moderate` scope.
     *
     * `POST /v1/admin/tournaments/{id}:removeText`
     */
    removeTournamentText(request: RemoveTournamentTextRequest, options?: CallOptions): Promise<TournamentResponse>;
    /**
     * Gives the wall list as `text/csv`. The director's has the entries' details.
     *
     * `GET /v1/tournaments/{id}/csv`
     */
    exportWallList(request: ExportWallListRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Gives the wall list as the European Go Federation's tournament table. The director's has real names, countries, clubs and PINs.
     *
     * `GET /v1/tournaments/{id}/egf`
     */
    exportEgfTable(request: ExportEgfTableRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Gives the games as one SGF collection, at most 500 at a time. Private games are for the director alone.
     *
     * `GET /v1/tournaments/{id}/sgf`
     */
    exportTournamentGames(request: ExportTournamentGamesRequest, options?: CallOptions): Promise<Blob>;
    /**
     * Registers a URL for the events from now on. There may be 100 webhooks.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks`
     */
    createWebhook(request: CreateWebhookRequest, options?: CallOptions): Promise<WebhookSecretResponse>;
    /**
     * Lists all the webhooks, oldest first.
     *
     * Needs the `admin` scope.
     *
     * `GET /v1/webhooks`
     */
    listWebhooks(request?: ListWebhooksRequest, options?: CallOptions): Promise<ListWebhooksResponse>;
    /**
     * Returns one webhook.
     *
     * Needs the `admin` scope.
     *
     * `GET /v1/webhooks/{id}`
     */
    getWebhook(request: GetWebhookRequest, options?: CallOptions): Promise<WebhookResponse>;
    /**
     * Removes a webhook, with its waiting retries and its list of deliveries.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:delete`
     */
    deleteWebhook(request: DeleteWebhookRequest, options?: CallOptions): Promise<DeleteWebhookResponse>;
    /**
     * Stops the deliveries. The events wait for as long as the feed keeps them.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:pause`
     */
    pauseWebhook(request: PauseWebhookRequest, options?: CallOptions): Promise<WebhookResponse>;
    /**
     * Goes on with the deliveries from where they stopped.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:resume`
     */
    resumeWebhook(request: ResumeWebhookRequest, options?: CallOptions): Promise<WebhookResponse>;
    /**
     * Makes a new secret. For a while each delivery is signed with the old one too.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:rotateSecret`
     */
    rotateWebhookSecret(request: RotateWebhookSecretRequest, options?: CallOptions): Promise<WebhookSecretResponse>;
    /**
     * Posts an event of type `webhook.test` once, and waits for the outcome.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:test`
     */
    testWebhook(request: TestWebhookRequest, options?: CallOptions): Promise<TestWebhookResponse>;
    /**
     * Sends one event again, or all those after a cursor.
     *
     * Needs the `admin` scope.
     *
     * `POST /v1/webhooks/{id}:replay`
     */
    replayWebhook(request: ReplayWebhookRequest, options?: CallOptions): Promise<WebhookResponse>;
    /**
     * Lists the latest attempts to deliver, newest first. At least 1000 are kept.
     *
     * Needs the `admin` scope.
     *
     * `GET /v1/webhooks/{id}/deliveries`
     */
    listDeliveries(request: ListDeliveriesRequest, options?: CallOptions): Promise<ListDeliveriesResponse>;
}
/** One allowance for the whole game. */
export interface Absolute {
    /** The allowance. */
    main: string | null;
}
/** A player's public profile. */
export interface Account {
    /** The account's id. It never changes, not even when a guest registers. */
    id: string;
    /** The name to show. */
    name: string;
    /** The rating. Null for a guest. */
    rating: Rating | null;
    /** Whether this is a guest, who has not registered and plays no rated games. */
    guest: boolean;
    /** Whether a program plays for this account. */
    bot: boolean;
    /** When the account was made. */
    createTime: string;
    /** Rated games won. */
    wins: number;
    /** Rated games lost. */
    losses: number;
    /** Rated games drawn. */
    draws: number;
    /** How the account logs in. */
    kind: AccountKind;
    /** What the account may do besides play. */
    role: Role;
    /** When the player's vacation ends, if they are on one. */
    vacationEndTime: string | null;
}
/** The answer to a call that reads one account. */
export interface AccountResponse {
    /** The profile. */
    account: Account;
    /** In the caller's own profile, their silence. Null if they have none now. */
    silence: Sanction | null;
    /** In another's profile, whether the caller has blocked them. */
    blocked: boolean;
    /** In the caller's own profile, the rank that the CPU has reached in their games with `cpuFollows`. Empty before the first. */
    cpuRank: string;
    /** In the answer of `GET /v1/me` and `me:rename`, when the caller may next change their name. Null if they need not wait. */
    nextRenameTime: string | null;
}
/** What a player may do now, so that a frontend need not know the rules. */
export interface Actions {
    /** Whether it is the player's turn to put a stone. */
    move: boolean;
    /** Whether they may pass instead. A handicap stone cannot be passed. */
    pass: boolean;
    /** Whether that pass would end play. */
    passEndsPlay: boolean;
    /** Whether `:requestUndo` would be taken. */
    undo: boolean;
    /** The `moveNumber` that takes back the player's latest move, if `undo`. */
    undoMoveNumber: number;
    /** Whether `:claimWin` would be taken. */
    claim: boolean;
    /** When it will be, unless the opponent comes back first. Null if no such time is in sight. */
    claimTime: string | null;
    /** What that claim would give. */
    claimGives: ClaimOutcome;
    /** Whether `:adjudicate` may be called. During play it is still refused unless the server finds the position settled and the player ahead. */
    adjudicate: boolean;
    /** When it may be, if that is only a matter of waiting. */
    adjudicateTime: string | null;
    /** Whether `:resume` would resume play. If not, in counting it asks for the server's judgement. */
    resume: boolean;
    /** Whether `:pause` would ask for a pause or agree to one. */
    pause: boolean;
    /** Whether `:unpause` would withdraw or decline a request, or ask to play on. */
    unpause: boolean;
    /** Whether `:planMoves` would take lines. */
    plan: boolean;
}
/** Who did something. */
export interface Actor {
    /** The id of the moderator's account, if it was one. */
    accountId: string;
    /** The key's id, if it was one. With neither id, it was whoever holds the deployment's secret. */
    keyId: string;
    /** The name of the account or the key, or `operator`. */
    name: string;
}
/** Where lines went. */
export interface AddLinesResponse {
    /** One for each line of the request. */
    lines: AddedLine[];
    /** The board's `version` with this change, or a later one. */
    version: number;
}
/** The problems of one review. */
export interface AddOwnMistakesResponse {
    /** Up to ten. There are none if no move lost 2 points. */
    problems: Problem[];
}
/** The nodes of a line. */
export interface AddedLine {
    /** The id of each move's node. In the answer to a retry, it stops at a node that has been deleted since. */
    nodeIds: string[];
}
/** An analysis. */
export interface AnalysePositionResponse {
    /** The analysis. */
    analysis: Analysis;
}
/** An engine's view of one position. */
export interface Analysis {
    /** The engine that answered: `Tengen`, or KataGo with its version, such as `KataGo 1.16.4`. */
    engine: string;
    /** The side to move. */
    toMove: Color;
    /** The points by which Black leads after the best move, with komi and prisoners. Negative if White leads. */
    blackLead: number;
    /** From one to four moves that the engine would choose among, the best first. */
    candidates: Candidate[];
    /** The moves of the request's `points`, in the same order. */
    judged: Candidate[];
    /** Who is likely to own each point, in rows from the top: `B`, `W`, or `.` where it is open. */
    ownership: string[];
}
/** The game was annulled. */
export type Annulled = Record<string, never>;
/** A long-lived token, without its secret. */
export interface ApiToken {
    /** The token's id. */
    id: string;
    /** What its owner calls it. */
    label: string;
    /** When it was made. */
    createTime: string | null;
}
/** An arranged match. */
export interface ArrangeMatchResponse {
    /** The match, as a spectator sees it. */
    match: Match;
    /** The code that lets others watch a private match. */
    inviteCode: string;
}
/** The terms of a match that a service made between two accounts. */
export interface Arrangement {
    /** The service's own labels. Whoever can see the match can read them. */
    labels: Record<string, string>;
    /** When play begins. Until then both seats are taken, and the match stays in `PHASE_OPEN`. Null to begin at once. */
    startTime: string | null;
    /** How long a player has to come, by opening the match's stream or acting in it, before they forfeit. In a blitz or live game it counts from the start, and is 10 minutes if left out. In any other it counts from their first turn, and is 7 days. Clocks run meanwhile. */
    noShowAfter: string | null;
}
/** An act of a moderator or an admin. */
export interface AuditEntry {
    /** The entry's id. */
    id: string;
    /** When. */
    time: string;
    /** Who. */
    actor: Actor;
    /** What: the name of the RPC, such as `SuspendAccount`. */
    action: string;
    /** Why. */
    reason: string;
    /** The account that it was done to, if any. */
    accountId: string;
    /** The match that it was done to, if any. */
    matchId: string;
    /** The particulars, as plain text. */
    details: string;
    /** The tournament that it was done to, if any. */
    tournamentId: string;
    /** The shared board that it was done to, if any. */
    boardId: string;
    /** The problem set that it was done to, if any. */
    problemSetId: string;
}
/** A piece of a backup file. */
export interface BackupChunk {
    /** The file's next bytes. */
    data: string;
    /** How many items have been copied so far. */
    items: number;
    /** Set on the last piece. A stream that ends without it gave no whole file. */
    last: boolean;
}
/** The player is blocked. */
export type BlockAccountResponse = Record<string, never>;
/** The stones on a board. */
export interface Board {
    /** The rows from the top: `X` is black, `O` white and `.` empty. */
    rows: string[];
}
/** An account's new name. */
export interface BoardAccountRenamed {
    /** The account's id. */
    accountId: string;
    /** Its name. */
    name: string;
}
/** A change is stored. */
export interface BoardEditResponse {
    /** The board's `version` with this change, or a later one. */
    version: number;
}
/** A change to a board. */
export interface BoardEvent {
    /** The board's `version` after the event. It is 0 for `renamed`, which is not stored. */
    seq: number;
    /** The whole board. It comes first, and again if the changes cannot be given. */
    snapshot?: SharedBoard;
    /** Nodes were added or changed. */
    changed?: NodesChanged;
    /** A node went, with all below it. A view that was on one of them moves to its parent. */
    deleted?: NodeNamed;
    /** The line from the root to a node became the main line: those nodes move to the front of `nodes`. */
    promoted?: NodeNamed;
    /** The leader is showing a node. */
    view?: NodeNamed;
    /** The owner changed the settings. */
    settings?: BoardSettings;
    /** Someone joined, or was chosen to edit or no longer is. */
    member?: BoardMemberChanged;
    /** A member left or was removed. If they were the leader, now nobody is. */
    left?: BoardMemberChanged;
    /** A member or a player has a new name. */
    renamed?: BoardAccountRenamed;
}
/** Someone who owns a board or has joined it. */
export interface BoardMember {
    /** The account's id. */
    accountId: string;
    /** Its name. */
    name: string;
    /** Whether the owner has chosen them to edit, which counts under `BOARD_EDITORS_CHOSEN`. */
    editor: boolean;
}
/** A change to one member. */
export interface BoardMemberChanged {
    /** The member. */
    member: BoardMember;
    /** What the viewer may do now. */
    you: BoardRights;
}
/** A move, or else stones that are set up. It says all that it did to its parent's position, so a client needs no rules of Go. */
export interface BoardNode {
    /** The node's id, which no other node of its board ever has. */
    id: string;
    /** Its parent's id. Empty for the root, whose parent is the empty board. */
    parent: string;
    /** The move: a point such as `D4`, or `pass`. Empty if the node has none. */
    point: string;
    /** Who made the move. */
    color: Color;
    /** The stones that the move took off the board. */
    captured: string[];
    /** Whether the move took its own group. `captured` then lists that group, the new stone included, and the stones count as the opponent's captures. */
    suicide: boolean;
    /** In a node with no move, the stones that it sets up. One with no colour clears its point. */
    setup: Move[];
    /** The side to move next. */
    toMove: Color;
    /** The point that the ko rule forbids to that side, if any. */
    koPoint: string;
    /** The comment, as plain text. */
    comment: string;
    /** How often the comment has changed. Send it back with a new comment. */
    commentVersion: number;
    /** The account that last wrote the comment, if there is one. */
    commentAuthorId: string;
    /** Whether the comment is left out, because the viewer has blocked its author. */
    commentMuted: boolean;
    /** The marks and labels. */
    marks: NodeMark[];
}
/** A player of the game that a board came from. */
export interface BoardPlayer {
    /** The account's id, or `cpu`. Empty for a player in a file. */
    accountId: string;
    /** The account's present name, or the name in the file. */
    name: string;
    /** The rank in that game, such as `5k`. */
    rank: string;
}
/** A board, as it now is. */
export interface BoardResponse {
    /** The board. */
    board: SharedBoard;
    /** After an import, what was assumed or left out in reading the file, in the language of `Accept-Language`. */
    warnings: string[];
}
/** What a viewer may do with a board. */
export interface BoardRights {
    /** Whether they own it, and so may change its settings and members, and delete it. */
    owner: boolean;
    /** Whether they own it or have joined it. */
    member: boolean;
    /** Whether they may change its nodes. */
    edit: boolean;
}
/** What the owner of a board decides, as one viewer sees it. */
export interface BoardSettings {
    /** The title. */
    title: string;
    /** Whether the board has a link. */
    shared: boolean;
    /** The secret part of that link. Only the owner is told it. */
    inviteCode: string;
    /** Who may edit. */
    editors: BoardEditors;
    /** The member whose view everyone follows. Empty for nobody's. */
    leaderId: string;
    /** What the viewer may do. */
    you: BoardRights;
}
/** What a board allows. */
export interface BoardSize {
    /** The number of lines each way. */
    size: number;
    /** The most handicap stones on the star points. 1 means none. */
    maxHandicap: number;
    /** The most with `freeHandicap`. */
    maxFreeHandicap: number;
    /** Whether a game on it can be rated. */
    ratable: boolean;
}
/** A board as a list shows it. */
export interface BoardSummary {
    /** The board's id. */
    id: string;
    /** Its title. It may be empty. */
    title: string;
    /** The account that made it. */
    ownerId: string;
    /** That account's name. */
    ownerName: string;
    /** Whether it has a link. */
    shared: boolean;
    /** The number of lines on the board. */
    boardSize: number;
    /** Who played Black. It is blank unless the board came from a game. */
    black: BoardPlayer;
    /** Who played White. */
    white: BoardPlayer;
    /** The result of that game. */
    result: string;
    /** The match that it came from, if any. */
    matchId: string;
    /** How many nodes it has. */
    nodeCount: number;
    /** When it was made. */
    createTime: string;
    /** When its nodes last changed. */
    updateTime: string;
}
/** A game of a collection that cannot be read. */
export interface BrokenGame {
    /** Its place among the file's games, from 1. */
    number: number;
    /** What is wrong, and on which line, in the language of `Accept-Language`. */
    cause: string;
    /** The id and the values of that. */
    causeWording: Wording | null;
}
/** A round in which a player had no opponent. */
export interface Bye {
    /** The round. */
    round: number;
    /** The player. */
    accountId: string;
    /** Whether a director gave it with `:setPairing`. */
    fixed: boolean;
    /** In a knockout, its place in the bracket's round, as for a pairing. */
    slot: number;
}
/** Main time, then a number of periods. A move or pass within a period keeps it whole; running over uses it up. */
export interface Byoyomi {
    /** The main time, which may be zero. */
    main: string | null;
    /** The number of periods, from 1 to 100. */
    periods: number;
    /** The length of a period. */
    period: string | null;
}
/** Main time, then a number of moves to make in each period. */
export interface Canadian {
    /** The main time, which may be zero. */
    main: string | null;
    /** The moves to make in a period, from 1 to 100. */
    stones: number;
    /** The length of a period. */
    period: string | null;
}
/** A move that the side to move could make. */
export interface Candidate {
    /** A GTP coordinate or `pass`. */
    point: string;
    /** Black's estimated lead after it. Negative if White leads. */
    blackLead: number;
    /** The points that it loses beside the first candidate, or 0. */
    loss: number;
    /** The play that the engine expects: `point`, and then each side in turn, up to 6 moves in all. */
    line: string[];
}
/** What a move takes off the board. */
export interface Capture {
    /** The stones, if any: the mover's own, if it is a suicide. */
    stones: string[];
}
/** One player's offer of a game to another. */
export interface Challenge {
    /** The challenge's id. */
    id: string;
    /** What has become of it. */
    state: ChallengeState;
    /** Who offers the game. */
    challenger: Party;
    /** Who is asked. */
    opponent: Party;
    /** The challenger's side. */
    color: ColorChoice;
    /** 5 to 19. */
    boardSize: number;
    /** The way of counting. */
    rules: Rules;
    /** The points added to White's score. */
    komi: number;
    /** The number of handicap stones. */
    handicap: number;
    /** Which repetitions are forbidden. */
    koRule: KoRule;
    /** How much time the players have. */
    timeControl: TimeControl;
    /** The pace of the time control. */
    speed: Speed;
    /** What happens when a player's time runs out. */
    onTimeout: TimeoutAction;
    /** Whether the result moves the players' ratings. */
    rated: boolean;
    /** Whether the match will be private. */
    private: boolean;
    /** The match, once the challenge is accepted. */
    matchId: string;
    /** For a rematch, the id of the match before. */
    rematchOf: string;
    /** When the challenge was made. */
    createTime: string;
    /** When it expires unanswered: after 10 minutes, or after 7 days for a correspondence game. */
    expireTime: string | null;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap: boolean;
    /** The position that the game will start from, if one was given. */
    startPosition: Position | null;
    /** Whether the players may not pause the game. */
    noPauses: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation: boolean;
    /** What each side had captured before `startPosition`, if that was given. */
    startPrisoners: Prisoners | null;
}
/** The answer to every call that reads or changes one challenge. */
export interface ChallengeResponse {
    /** The challenge as it now stands. Null for a rematch with the CPU. */
    challenge: Challenge | null;
    /** The match, once it has started. */
    match: Match | null;
}
/** A line of chat. */
export interface ChatMessage {
    /** Its channel. */
    channel: Channel;
    /** The id of the account that wrote it. */
    senderId: string;
    /** That account's name. */
    senderName: string;
    /** Plain text, never markup. Empty if `muted` or `removed`. */
    text: string;
    /** Whether the text is withheld because the viewer has muted the sender. */
    muted: boolean;
    /** When it was sent. */
    time: string;
    /** Names the message within its match. */
    id: string;
    /** Whether the text has been erased. */
    removed: boolean;
}
/** The CPU's move. */
export interface ChooseMoveResponse {
    /** A GTP coordinate or `pass`. Empty when the CPU resigns. */
    point: string;
    /** Whether the CPU resigns. */
    resign: boolean;
}
/** All that it takes to draw both clocks. */
export interface Clock {
    /** In play, when the side to move runs out of time. In counting, when the server's judgement settles the game. Null if there is no such time, or a player is on vacation and it waits for them. */
    deadline: string | null;
    /** The server's time when this message was sent. */
    serverTime: string | null;
    /** What Black has left; if that clock is running, as of `startTime`. Null in a game with no clock. */
    black: TimeLeft | null;
    /** What White has left, in the same way. */
    white: TimeLeft | null;
    /** Whose clock is running, if anyone's. The CPU's never does. */
    running: Color;
    /** Since when it has been running. */
    startTime: string | null;
}
/** The deadline moved. The event's `clock` has the new one. */
export type ClockAdjusted = Record<string, never>;
/** A player confirmed the marking. */
export interface Confirmed {
    /** Who. */
    color: Color;
    /** Which marking. */
    markingVersion: number;
}
/** A count. */
export interface CountResponse {
    /** Every dead stone once, in a fixed order. */
    deadStones: string[];
    /** The score. */
    score: Score;
    /** Whether the score is that of an earlier position, with each group's fate read from this one. */
    fromEarlier: boolean;
}
/** A new API token. */
export interface CreateApiTokenResponse {
    /** The token. */
    apiToken: ApiToken;
    /** What to send to `sessions:exchange`. It cannot be read again. */
    secret: string;
}
/** A new key. */
export interface CreateKeyResponse {
    /** The key. */
    key: Key;
    /** What to send as the bearer token. It cannot be read again. */
    secret: string;
}
/** A login code. */
export interface CreateLoginCodeResponse {
    /** The code. It needs no escaping in a URL. Only an account's 5 newest work. */
    code: string;
    /** When it stops working. */
    expireTime: string;
}
/** A new match. */
export interface CreateMatchResponse {
    /** The match as it now stands. */
    match: Match;
    /** The code that lets others join or watch a private match. */
    inviteCode: string;
}
/** The report is in the queue. */
export interface CreateReportResponse {
    /** The report's id. */
    id: string;
}
/** A stream ticket. */
export interface CreateStreamTicketResponse {
    /** The value for the stream's `ticket` parameter. */
    ticket: string;
    /** When it stops opening streams. One that is open by then stays open. */
    expireTime: string;
}
/** The side to move has little time left. */
export type DeadlineNear = Record<string, never>;
/** The account is deleted. */
export type DeleteAccountResponse = Record<string, never>;
/** The board is gone. */
export type DeleteBoardResponse = Record<string, never>;
/** The mistake is gone. */
export type DeleteOwnMistakeResponse = Record<string, never>;
/** The set is gone. */
export type DeleteProblemSetResponse = Record<string, never>;
/** The webhook is gone. */
export type DeleteWebhookResponse = Record<string, never>;
/** One attempt to deliver an event. */
export interface Delivery {
    /** The event's id, which was sent as `webhook-id`. */
    eventId: string;
    /** The event's type. */
    eventType: string;
    /** Which attempt this was, from 1. A replay counts anew. */
    attempt: number;
    /** When it began. */
    time: string;
    /** How long it took. */
    duration: string;
    /** Whether the receiver answered with a status from 200 to 299. */
    delivered: boolean;
    /** The HTTP status of the answer. 0 if none came. */
    status: number;
    /** Why the attempt failed, with the start of the receiver's answer. */
    error: string;
    /** When the next attempt is due. Null if there will be none. */
    retryTime: string | null;
}
/** The logins have ended. */
export type EndExternalSessionsResponse = Record<string, never>;
/** The login has ended. */
export type EndSessionResponse = Record<string, never>;
/** A player in a tournament. */
export interface Entry {
    /** The account's id. A player with no account has an id that stands in for one in every call and list of this tournament, and means nothing outside it. */
    accountId: string;
    /** Its name, or the one that a director gave a player with no account. */
    name: string;
    /** The rank that the player entered with, or that the director set. */
    rank: string;
    /** Whether the player is left out of the rounds to come, and why. */
    withdrawal: Withdrawal;
    /** The rounds that the player has said they will miss. A player who is in no pairing or bye of a round that has begun was absent from it too. */
    absentRounds: number[];
    /** Whether the player has no account. Their games are played over the board. */
    noAccount: boolean;
    /** Who the player is, for the directors. Null for any other viewer, and if nothing was given. A player's own are in `ownDetails`, beside the tournament in an answer. */
    details: EntryDetails | null;
}
/** Who a player is. Only the player and the directors can read it. Each field may be empty. */
export interface EntryDetails {
    /** The given name. */
    givenName: string;
    /** The family name. */
    familyName: string;
    /** The club. Players whose clubs differ only in letter case are clubmates. The EGF's table has its first four letters, so give the EGF's code for a rated event. */
    club: string;
    /** The country's two letters, such as `DK`. */
    country: string;
    /** The player's eight digits in the European Go Database. */
    egfPin: string;
}
/** The account is gone, and what it wrote follows within moments. */
export type EraseAccountResponse = Record<string, never>;
/** A failed call. */
export interface Error {
    /** The HTTP status. */
    code: number;
    /** The name of the gRPC status code, such as `FAILED_PRECONDITION`. */
    status: string;
    /** The stable cause. */
    reason: Reason;
    /** The cause in words that a player can read, in the language of `Accept-Language`. */
    message: string;
    /** The fields of the request that are at fault, if any. */
    details: FieldViolation[];
    /** Names the sentence in `message`, for a frontend with words of its own. Show `message` for an id that you do not know. */
    messageId: string;
    /** What that sentence is made from, the same in every language. `LIMIT_REACHED` has `limit` and `max`. `SUSPENDED` and `SILENCED` have `reason` and, if there is an end, `until`. */
    messageValues: Record<string, string>;
}
/** The body of every REST error, and the last message of a stream that fails. */
export interface ErrorResponse {
    /** What went wrong. */
    error: Error;
}
/** The CPU's guess at how a game will end. */
export interface Estimate {
    /** The points by which Black leads, komi included. Negative if White leads. */
    blackLead: number;
    /** The chance that Black wins, from 0 to 1. */
    blackWinChance: number;
    /** Who is likely to own each point, in rows from the top: `B`, `W`, or `.` where it is open. */
    ownership: string[];
}
/** Who is ahead. */
export interface EstimateResponse {
    /** The estimate. */
    estimate: Estimate;
}
/** Something that happened in a match. Exactly one of the fields from `snapshot` on is set; ignore an event of a kind that you do not know. */
export interface Event {
    /** The event's number: 1, 2, 3 and so on with no gap. A snapshot has the number of the last event that it includes. A private event has 0. */
    seq: number;
    /** When it happened. */
    time: string;
    /** The clocks after it. Null if it did not change them. */
    clock: Clock | null;
    /** A private event's number in the viewer's own private sequence, else 0. In a snapshot, the last such number so far. The spectators' chat that a player is sent after the game has neither number, and is not replayed. */
    privateSeq: number;
    /** On a player's own stream, what they may do now. It comes with the newest event only: while events are being replayed it is null. */
    actions: Actions | null;
    /** The match as it stands: the first message of a stream without `after`. */
    snapshot?: Match;
    /** The match as it was opened, with both seats empty. Always event 1. */
    created?: Match;
    /** A player took a seat. */
    joined?: Joined;
    /** Play began. */
    started?: Started;
    /** A player put a stone or passed. */
    move?: MovePlayed;
    /** Counting began. */
    counting?: Marking;
    /** A player changed the marking, which cleared both confirmations. */
    marked?: Marking;
    /** A player confirmed the marking. */
    confirmed?: Confirmed;
    /** A player disagreed: the marking is dropped and play goes on. */
    resumed?: Resumed;
    /** The match ended. */
    finished?: Finished;
    /** A player asked for an undo. It lapses at the next move or the end. */
    undoRequested?: UndoRequest;
    /** The opponent said no to this request. */
    undoDeclined?: UndoRequest;
    /** Moves were taken back. */
    undone?: Undone;
    /** A chat message. One in the spectators' channel is a private event. */
    chat?: ChatMessage;
    /** A player went or came back. */
    presence?: Presence;
    /** A player ran out of time, and the CPU will play that turn. */
    timedOut?: TimedOut;
    /** The deadline moved, to give back time when the server was out of service. */
    clockAdjusted?: ClockAdjusted;
    /** An entry of the viewer's detailed log. A private event. */
    privateEntry?: LogEntry;
    /** The server's judgement came late, and the marking stays as the players left it. If it replaces the marking, the event is `marked` instead. */
    judged?: Judged;
    /** A moderator erased a line of chat. Drop its text if you show it. */
    messageRemoved?: MessageRemoved;
    /** A moderator annulled the game. */
    annulled?: Annulled;
    /** The side to move in a correspondence game has little time left, until the turn ends. */
    deadlineNear?: DeadlineNear;
    /** A pause was asked for, began or ended. */
    pause?: PauseChanged;
    /** A player's vacation began, ended or changed its end. */
    vacation?: Vacation;
    /** A player whose last move was a pass timed out or was claimed. Play stops until the server has judged the board at that pass, which usually takes a moment. */
    judgingPass?: JudgingPass;
    /** A player of a game under way has a new name, or their account is deleted. A read of the match gives the name to show, at the latest after 5 seconds. */
    renamed?: Renamed;
    /** The viewer's `you.lines` have changed. A private event, with neither number. A stream that resumes while the viewer may plan has one too. */
    planned?: Planned;
}
/** A page of a player's data. */
export interface ExportOwnDataResponse {
    /** All but the games. Null after the first page. */
    data: OwnData | null;
    /** Games. */
    games: ExportedGame[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
    /** What the player has said as a spectator. It begins on the last page of games. */
    spectatorChat: SpectatorChat[];
    /** Their shared boards, and what they have written on others'. These begin on the last page of chat. */
    boards: ExportedBoard[];
    /** Their problem sets, progress and own mistakes. These begin on the last page of boards, and are null before it. */
    problems: ExportedProblems | null;
}
/** A board in a player's own data. */
export interface ExportedBoard {
    /** The board's id. */
    id: string;
    /** Its title, while the player is a member. */
    title: string;
    /** Whether the player owns it. */
    owned: boolean;
    /** The whole board as SGF, if they own it. */
    sgf: string;
    /** The comments and labels that they have written on someone else's board. */
    texts: string[];
}
/** One of a player's games. */
export interface ExportedGame {
    /** The match, and what it did to the rating. */
    entry: HistoryEntry;
    /** The game as SGF, with the players' chat. */
    sgf: string;
    /** The private entries of the player's log, such as their notes. */
    privateLog: LogEntry[];
}
/** A set in its owner's data. */
export interface ExportedProblemSet {
    /** The set's id. */
    id: string;
    /** Its title. */
    title: string;
    /** Its problems as SGF, with their solutions. */
    sgf: string;
}
/** Problems in a player's own data. */
export interface ExportedProblems {
    /** The sets that they own. */
    sets: ExportedProblemSet[];
    /** What they have solved, in any set. */
    progress: ProblemProgress[];
    /** Their own mistakes. */
    mistakes: Problem[];
}
/** A tournament in which a player has a part. */
export interface ExportedTournament {
    /** The tournament's id. */
    id: string;
    /** Its title. */
    name: string;
    /** Its description. */
    description: string;
    /** Whether the player is its director or a co-director, and so may have written those. */
    directed: boolean;
    /** The details of the player's entry, by their JSON names, such as `familyName`. */
    details: Record<string, string>;
    /** The messages that the player sent as a director. */
    messages: string[];
}
/** Something that happened. It holds no chat, notes, codes or tokens. Ignore an event of a type that you do not know. */
export interface FeedEvent {
    /** The same each time that this event is sent. Drop repeats by it. */
    id: string;
    /** What happened: `match.opened`, `match.started`, `match.turn` and `match.deadline_near` (both only in correspondence games), `match.finished`, `match.annulled`, `account.created`, `account.suspended`, `account.deleted`, `rating.changed`, `challenge.created`, `challenge.closed`, `report.created`, `report.closed`, `tournament.created`, `tournament.updated`, `tournament.joined`, `tournament.withdrawn`, `tournament.round_started`, `tournament.round_finished`, `tournament.result_changed`, `tournament.finished` or `tournament.cancelled`. */
    type: string;
    /** When it happened. */
    time: string;
    /** The match that it concerns, if any. */
    matchId: string;
    /** The account that it concerns, if one does: the host of an opened match, the player to move, the winner, the account made, suspended, deleted, rated or reported, or the player challenged, entered or withdrawn. */
    accountId: string;
    /** The place in the feed just after this event. Send it as `after` to go on from here. Its form may change, so do not read it. */
    cursor: string;
    /** For a `match.` event, the match as a spectator sees it. It may show the match a moment after the event. */
    match: Match | null;
    /** For `rating.changed`, the rating before. */
    ratingBefore: Rating | null;
    /** For `rating.changed`, the rating after. */
    ratingAfter: Rating | null;
    /** For a `challenge.` event, the challenge. Its `state` tells how it closed. */
    challenge: Challenge | null;
    /** For a `report.` event, the report's id. Only a moderator can read the report. */
    reportId: string;
    /** For a `tournament.` event, the tournament's id. */
    tournamentId: string;
    /** For `tournament.round_started`, `tournament.round_finished` and `tournament.result_changed`, the round. */
    round: number;
    /** For each account that the event names and that a site's own backend logs in, the account's id and the site's. A deleted account has none. */
    externalIds: Record<string, string>;
    /** For `tournament.result_changed`, the game's board. */
    board: number;
}
/** A field of a request that was refused. */
export interface FieldViolation {
    /** The field's path as JSON spells it, such as `timeControl.perTurn.limit`. */
    field: string;
    /** What is wrong with it, as a clause to follow the field's label, in the language of `Accept-Language`. */
    description: string;
    /** Names the clause in `description`. */
    messageId: string;
    /** What that clause is made from, the same in every language. */
    messageValues: Record<string, string>;
}
/** A page of accounts. */
export interface FindAccountsResponse {
    /** The accounts. */
    accounts: ManagedAccount[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** The match ended. No player is away, or on vacation, any more. */
export interface Finished {
    /** How. */
    result: Result;
    /** The final marking, if the game was counted. */
    scoring: Scoring | null;
    /** The final score, if the game was counted. */
    score: Score | null;
}
/** An allowance that grows with each move. */
export interface Fischer {
    /** The time at the start. */
    main: string | null;
    /** The time added after each move. */
    increment: string | null;
    /** The most that a clock may hold. Left out, there is no limit. */
    max: string | null;
}
/** All that a frontend needs to draw a game's page. Its words are in the language of `Accept-Language`. */
export interface Game {
    /** The game's id. */
    id: string;
    /** Its name. */
    name: string;
    /** What it is, in a few sentences. */
    description: string;
    /** The fewest players. */
    minPlayers: number;
    /** The most players. */
    maxPlayers: number;
    /** How hard it is to play well. */
    difficulty: Difficulty;
    /** How long a short game takes, in minutes. */
    minMinutes: number;
    /** How long a long game takes, in minutes. */
    maxMinutes: number;
    /** Words to file it under. */
    tags: string[];
    /** How to play, as plain text. A blank line ends a paragraph. */
    rules: string;
    /** What the host of a match chooses from. */
    options: GameOption[];
    /** The ways to play. */
    modes: GameMode[];
    /** Named time controls, from fastest to slowest. */
    timeControls: Preset[];
    /** What each rule set means. */
    ruleSets: RuleSet[];
    /** What each board allows, smallest first. */
    boardSizes: BoardSize[];
}
/** A way to play. */
export interface GameMode {
    /** The value to send as `mode`. */
    mode: Mode;
    /** Its name for people. */
    name: string;
    /** Who the opponent is, and how the clock runs. */
    description: string;
    /** The time control that applies if none is sent. */
    timeControl: TimeControl;
    /** The default of every option in this mode, by the option's id. */
    defaults: Record<string, string>;
}
/** A choice that the host of a match makes. */
export interface GameOption {
    /** The field of `POST /v1/matches` that it sets, such as `boardSize`. */
    id: string;
    /** Its name for people. */
    name: string;
    /** What it does. */
    description: string;
    /** The values to offer. */
    values: OptionValue[];
    /** The value that applies if none is sent, unless the mode has its own. */
    defaultValue: string;
    /** Whether `POST /v1/tickets` takes it too. */
    quickMatch: boolean;
}
/** A game as a file tells it. */
export interface GameRecord {
    /** The number of lines on the board. */
    boardSize: number;
    /** The komi, in points. */
    komi: number;
    /** The number of handicap stones. */
    handicap: number;
    /** The moves of the main line. */
    moves: RecordMove[];
    /** The stones after the last move. */
    board: Board;
    /** The side to move after the last move. */
    toMove: Color;
    /** The position before the first move, with any handicap stones. */
    start: Position;
    /** The rule set, if the file names one that Tengen knows. Ing and Tromp-Taylor rules are given as New Zealand rules, with a warning. */
    rules: Rules;
    /** Who played Black. */
    black: RecordPlayer | null;
    /** Who played White. */
    white: RecordPlayer | null;
    /** The result, such as `B+3.5`, `W+R`, `Draw` or `Void`. */
    result: string;
    /** The day of the game, as `2030-01-31`, or else in the file's own words. */
    date: string;
    /** The main time in seconds. */
    mainTime: number;
    /** The overtime in words, such as `5x30 byo-yomi`. */
    overtime: string;
    /** The comment before the first move. */
    comment: string;
    /** The other lines of play, if they were asked for. */
    variations: RecordVariation[];
    /** Where the file could be read in more than one way, and which was taken, in the language of `Accept-Language`. */
    warnings: string[];
    /** The id and the values of each of those, in the same order. */
    warningWordings: Wording[];
    /** Its place among the file's games, from 1. Broken games count too. */
    number: number;
    /** What each side had captured before the first move. Null if nothing. */
    startPrisoners: Prisoners | null;
    /** What each side has captured after the last move, those included. Null if nothing. */
    prisoners: Prisoners | null;
    /** The tournament or other event at which it was played. */
    event: string;
    /** Its round there. */
    round: string;
}
/** A game, and once it is done the CPU's view of each move. */
export interface GameReview {
    /** The review's id. The same game always gets the same one. */
    id: string;
    /** Whether the work has ended, with the review or with a `failure`. */
    done: boolean;
    /** The share of the work that is done, from 0 to 1. It starts again from 0 if the work is interrupted. */
    progress: number;
    /** Why there is no review, if the work failed, in the language of `Accept-Language`. Asking again starts it anew. */
    failure: string;
    /** When the review is removed, at the latest. */
    expireTime: string;
    /** The match, if the review is of one. */
    matchId: string;
    /** What was assumed or left out in reading the file, in the language of `Accept-Language`. */
    warnings: string[];
    /** The number of lines on the board. */
    boardSize: number;
    /** The rule set. */
    rules: Rules;
    /** The komi, in points. */
    komi: number;
    /** The number of handicap stones. */
    handicap: number;
    /** Who played Black. */
    black: RecordPlayer;
    /** Who played White. */
    white: RecordPlayer;
    /** The result, such as `B+3.5`. */
    result: string;
    /** The day of the game. */
    date: string;
    /** The position before the first move. */
    start: Position;
    /** The number of moves. */
    moveCount: number;
    /** The engine that made it: `Tengen`, or KataGo with its version, such as `KataGo 1.16.4`. Empty until it is made. */
    engine: string;
    /** Black's estimated lead at the start and then after each move. */
    blackLeads: number[];
    /** Up to ten moves that lost the most, the worst first. */
    mistakes: Mistake[];
    /** Every move. */
    moves: ReviewedMove[];
    /** What each side had captured before the first move. Null if nothing. */
    startPrisoners: Prisoners | null;
    /** How Black played. Null until the review is made. */
    blackSummary: PlayerSummary | null;
    /** How White played. Null until the review is made. */
    whiteSummary: PlayerSummary | null;
}
/** A review, as far as it has come. */
export interface GameReviewResponse {
    /** The review. */
    review: GameReview;
}
/** An estimate. */
export interface GetEstimateResponse {
    /** The estimate. */
    estimate: Estimate;
}
/** A game. */
export interface GetGameResponse {
    /** The game. */
    game: Game;
    /** Which ways in are open. */
    signIn: SignIn | null;
}
/** A hint. */
export interface GetHintResponse {
    /** A GTP coordinate or `pass`. */
    point: string;
}
/** A position. */
export interface GetPositionResponse {
    /** The position. */
    position: MatchPosition;
}
/** A review. */
export interface GetReviewResponse {
    /** The review. */
    review: Review;
}
/** The server's time. */
export interface GetTimeResponse {
    /** The time when the answer was made. */
    serverTime: string;
}
/** The matches belong to the other key. */
export type HandOverMatchesResponse = Record<string, never>;
/** How a game's handicap follows from its players' difference in ranks, less `correction`. The weaker player then takes Black. On 19×19 that is a stone a rank. A smaller board gets fewer stones and a komi to suit, as with a challenge's `autoHandicap`. */
export interface HandicapRule {
    /** A player above this rank, such as `1d`, counts as being of it. The default is `9d`. */
    threshold: string;
    /** What is taken off the difference. */
    correction: number;
    /** The most stones. The default is 9. */
    ceiling: number;
    /** Whether the difference is that of the McMahon scores, in place of the ranks. */
    byScore: boolean;
}
/** A finished game of one player. */
export interface HistoryEntry {
    /** The match. */
    match: Match;
    /** The player's rating before it. Null if the game moved no rating. */
    ratingBefore: Rating | null;
    /** The player's rating after it. Null if the game moved no rating. */
    ratingAfter: Rating | null;
}
/** A player's inbox. */
export interface Inbox {
    /** Newest first. */
    items: InboxItem[];
    /** How many are unread. */
    unread: number;
}
/** Something that happened. A challenge has one item, which a later state replaces. So has a player's game in a tournament's latest round, until it has a match. */
export interface InboxItem {
    /** The item's id. */
    id: string;
    /** What happened. Ignore a kind that you do not know. */
    kind: InboxKind;
    /** When. */
    time: string;
    /** Whether the player has marked it as read, or answered its challenge. */
    read: boolean;
    /** The other player, if there is one: in a tournament, the opponent or the director who wrote, invited or appointed. */
    other: Party | null;
    /** The challenge's id, if it is about one. */
    challengeId: string;
    /** The challenge, while it waits for an answer. */
    challenge: Challenge | null;
    /** The match's id, if it is about one. */
    matchId: string;
    /** A moderator's reason, or what else the kind says, as plain text. */
    text: string;
    /** When a silence or a vacation ends, a game's window closes, or an opponent stops being ready. Null if there is no such time. */
    endTime: string | null;
    /** What happened, as one sentence of plain text in the language of `Accept-Language`. */
    message: string;
    /** Names that sentence, for a frontend with words of its own. Show `message` for an id that you do not know. */
    messageId: string;
    /** What that sentence is made from, the same in every language. */
    messageValues: Record<string, string>;
    /** The tournament's id, if it is about one. */
    tournamentId: string;
    /** That tournament's title as it is now. */
    tournamentName: string;
    /** The round, if it is about one. */
    round: number;
    /** The board, for a game over the board. */
    board: number;
    /** The player's final place. */
    place: number;
    /** When the round is due to begin, if the item tells of that. */
    startTime: string | null;
    /** For a director's message, its `number` in the tournament. */
    messageNumber: number;
}
/** An account that is asked to enter. */
export interface Invitation {
    /** The account's id. */
    accountId: string;
    /** Its name. */
    name: string;
    /** Whether the player has declined. They are not asked again, and may still enter. */
    declined: boolean;
}
/** A player took a seat. */
export interface Joined {
    /** The seat. */
    color: Color;
    /** The player. */
    player: Player;
}
/** The dead stones. */
export interface JudgeResponse {
    /** The stones of every dead group. Under territory counting a bent four in the corner is dead, if the stones around it live. */
    deadStones: string[];
    /** Empty points where a border is still open, so that a territory that seems settled counts for no one. */
    unsealedPoints: string[];
    /** Whether the game is over in all but name: the borders are closed, and no group's fate depends on who moves next. */
    settled: boolean;
}
/** The server has judged: `scoring.judged` is now true. */
export interface Judged {
    /** The new `scoring.unsealedPoints`. */
    unsealedPoints: string[];
}
/** Play has stopped for the server's judgement of the board at a player's last pass. */
export interface JudgingPass {
    /** Who passed. */
    color: Color;
}
/** A key, without its secret. */
export interface Key {
    /** The key's id. */
    id: string;
    /** What it is called. */
    name: string;
    /** What it may do. */
    scopes: Scope[];
    /** When it was made. */
    createTime: string;
    /** When it expires. Null if it does not. */
    expireTime: string | null;
    /** When it was last used, to within a minute. Null if it never was. */
    lastUseTime: string | null;
    /** When it was revoked. Null if it was not. */
    revokeTime: string | null;
}
/** The caller is not a member. */
export type LeaveBoardResponse = Record<string, never>;
/** A page of an account's matches. */
export interface ListAccountMatchesResponse {
    /** The matches, as a spectator sees them. */
    matches: Match[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** The caller's API tokens. */
export interface ListApiTokensResponse {
    /** Oldest first. */
    apiTokens: ApiToken[];
}
/** A page of the audit log. */
export interface ListAuditLogResponse {
    /** The entries. */
    entries: AuditEntry[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of the caller's blocks. */
export interface ListBlocksResponse {
    /** The blocked players. One who has since been deleted has only an id. */
    accounts: Account[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** The caller's unanswered challenges. */
export interface ListChallengesResponse {
    /** Those that wait for the caller's answer. */
    incoming: Challenge[];
    /** Those that the caller made. */
    outgoing: Challenge[];
}
/** A page of a player's current public games. */
export interface ListCurrentMatchesResponse {
    /** The matches, as a spectator sees them. */
    matches: Match[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of a webhook's deliveries. */
export interface ListDeliveriesResponse {
    /** The attempts, newest first. */
    deliveries: Delivery[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** The games. */
export interface ListGamesResponse {
    /** All of them. */
    games: Game[];
    /** Which ways in are open. */
    signIn: SignIn | null;
}
/** A page of a player's finished games. */
export interface ListHistoryResponse {
    /** The games. */
    entries: HistoryEntry[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of keys. */
export interface ListKeysResponse {
    /** The keys. */
    keys: Key[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of the leaderboard. */
export interface ListLeaderboardResponse {
    /** The players. */
    accounts: Account[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** The legal moves. */
export interface ListLegalMovesResponse {
    /** The points. A pass is always legal and is not listed. */
    points: string[];
}
/** A page of the log. */
export interface ListLogResponse {
    /** The entries. */
    entries: LogEntry[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of matches. */
export interface ListMatchesResponse {
    /** The matches, as a spectator sees them. */
    matches: Match[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of chat. */
export interface ListMessagesResponse {
    /** The messages. */
    messages: ChatMessage[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of boards. */
export interface ListOwnBoardsResponse {
    /** The boards. */
    boards: BoardSummary[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of the caller's unfinished matches. */
export interface ListOwnMatchesResponse {
    /** The matches, as the caller sees them. */
    matches: Match[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of the caller's own mistakes. */
export interface ListOwnMistakesResponse {
    /** The problems. */
    problems: Problem[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of sets. */
export interface ListOwnProblemSetsResponse {
    /** The sets, without their problems. */
    problemSets: ProblemSet[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of the caller's reviews. */
export interface ListOwnReviewsResponse {
    /** The reviews, by when the caller first asked for each, newest first. */
    reviews: ListedReview[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** The named time controls. */
export interface ListPresetsResponse {
    /** From fastest to slowest. */
    presets: Preset[];
}
/** A page of a player's ratings. */
export interface ListRatingsResponse {
    /** The points. */
    points: RatingPoint[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of reports. */
export interface ListReportsResponse {
    /** The reports. */
    reports: Report[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A page of those who have solved or failed a set's problems with a login. */
export interface ListSolversResponse {
    /** How far each has come. */
    solvers: ProblemProgress[];
    /** The token of the next page. Empty on the last. */
    nextPageToken: string;
}
/** A page of tournaments. */
export interface ListTournamentsResponse {
    /** The tournaments, without their players and games. */
    tournaments: Tournament[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** All the webhooks. */
export interface ListWebhooksResponse {
    /** Oldest first. */
    webhooks: Webhook[];
}
/** A review in a list. */
export interface ListedReview {
    /** The review's id. */
    id: string;
    /** Whether the work has ended, with the review or with a `failure`. */
    done: boolean;
    /** Why there is no review, if the work failed, in the language of `Accept-Language`. */
    failure: string;
    /** When the caller first asked for it. */
    askTime: string;
    /** When it is removed, at the latest. */
    expireTime: string;
    /** The match, if the review is of one. */
    matchId: string;
    /** The invite code with which the caller asked, if any. Reading the review needs it again. */
    inviteCode: string;
    /** The number of lines on the board. */
    boardSize: number;
    /** Who played Black. */
    black: RecordPlayer;
    /** Who played White. */
    white: RecordPlayer;
    /** The result, such as `B+3.5`. */
    result: string;
    /** The day of the game. */
    date: string;
    /** The number of moves. */
    moveCount: number;
}
/** A change to the list of open matches. Exactly one of the fields from `snapshot` on is set; ignore an event of a kind that you do not know. */
export interface LobbyEvent {
    /** When it was sent. */
    time: string | null;
    /** The list as it stands: always the first message. It comes again when the caller blocks or unblocks someone, since a blocked host's matches are left out. */
    snapshot?: LobbySnapshot;
    /** A public match opened. */
    opened?: Match;
    /** A match left the list: it started, was cancelled or went stale. */
    closed?: MatchClosed;
}
/** The open matches. */
export interface LobbySnapshot {
    /** Newest first, and at most 1,000. */
    matches: Match[];
}
/** A line of a match's log. */
export interface LogEntry {
    /** What happened, as plain text in the language of `Accept-Language`. */
    text: string;
    /** Whether only the caller can see this entry. */
    private: boolean;
    /** The number of the public event that it tells of, or 0 if it is private. */
    seq: number;
    /** When it happened. */
    time: string;
    /** The name of the event's field, such as `move`. A private entry is one of `moveTime`, `refusal`, `atari`, `hint` and `note`. */
    kind: string;
    /** Names the sentence in `text`, for a frontend with words of its own. Show `text` for an id that you do not know. */
    messageId: string;
    /** What that sentence is made from, the same in every language. */
    messageValues: Record<string, string>;
}
/** What some moves lost. */
export interface Losses {
    /** The number of moves. */
    moves: number;
    /** The points that they lost in all. */
    totalLoss: number;
    /** The points lost for each move, or 0 if there are no moves. */
    meanLoss: number;
}
/** An account as moderators see it. */
export interface ManagedAccount {
    /** Its public profile. */
    account: Account;
    /** Its suspension. Null if it has none now. */
    suspension: Sanction | null;
    /** Its silence. Null if it has none now. */
    silence: Sanction | null;
    /** How many logins it has. */
    logins: number;
    /** How many API tokens it has. */
    apiTokens: number;
    /** When one of its logins was last made or refreshed. */
    lastLoginTime: string | null;
    /** How many games it has finished. */
    games: number;
    /** The id by which a site's own backend knows the player, if it does. */
    externalId: string;
}
/** The answer to every call that reads or changes one account as a moderator. */
export interface ManagedAccountResponse {
    /** The account as it now stands. */
    account: ManagedAccount;
}
/** A marking and its score. */
export interface Marking {
    /** Who made it. `COLOR_UNSPECIFIED` for the server. */
    color: Color;
    /** The marking. */
    scoring: Scoring;
    /** The score that it gives. */
    score: Score;
}
/** One player's edits of the marking. */
export interface MarkingChange {
    /** Who made them. */
    color: Color;
    /** The stones that went from dead to alive, or the other way. */
    stones: string[];
    /** By how much Black led before them. */
    blackLeadBefore: number;
}
/** A match as one viewer may see it. */
export interface Match {
    /** The match's id. */
    id: string;
    /** The number of the match's newest public event. */
    version: number;
    /** Online or solo. */
    mode: Mode;
    /** Where the match is in its life. */
    phase: Phase;
    /** 5 to 19. */
    boardSize: number;
    /** The way of counting. */
    rules: Rules;
    /** The points added to White's score. */
    komi: number;
    /** Who plays Black. Null while the seat is empty. */
    black: Player | null;
    /** Who plays White. Null while the seat is empty. */
    white: Player | null;
    /** The stones. */
    board: Board;
    /** The side to move. It means something only in `PHASE_PLAYING`. */
    toMove: Color;
    /** The number of moves so far, passes included. */
    moveCount: number;
    /** The last move's point, `pass`, or empty before the first move. */
    lastMove: string;
    /** Both clocks and the deadline. */
    clock: Clock | null;
    /** The marking, during counting and after a game that ended in it. */
    scoring: Scoring | null;
    /** The score that the marking gives. */
    score: Score | null;
    /** How the match ended. Null until it has. */
    result: Result | null;
    /** The point that the ko rule forbids to the side to move, if any. */
    koPoint: string;
    /** The number of handicap stones. 1 means no stones and komi 0.5. */
    handicap: number;
    /** Which repetitions are forbidden. */
    koRule: KoRule;
    /** How much time the players have. */
    timeControl: TimeControl;
    /** The pace of the time control. */
    speed: Speed;
    /** What happens when a player's time runs out. */
    onTimeout: TimeoutAction;
    /** The level that is nearest to `cpuRank`. */
    cpuLevel: CpuLevel;
    /** Whether the result moves the players' ratings. */
    rated: boolean;
    /** Whether only the players and holders of the invite code may see the match. */
    private: boolean;
    /** The id of the account that opened the match. */
    hostId: string;
    /** The undo request that waits for an answer, if any. */
    undoRequest: UndoRequest | null;
    /** When the match was opened. */
    createTime: string;
    /** When an open match goes stale and leaves the lobby. */
    expireTime: string | null;
    /** When the match ended. */
    finishTime: string | null;
    /** The viewer's own seat. Null for a spectator. */
    you: OwnSeat | null;
    /** Whether Black chooses where the handicap stones go. Each is then a move. */
    freeHandicap: boolean;
    /** The handicap stones that Black has yet to place before White moves. */
    handicapStonesLeft: number;
    /** The position that the game started from, if one was given. */
    startPosition: Position | null;
    /** Why play last resumed after counting. Null if it never has. */
    resumption: Resumption | null;
    /** Whether a moderator has annulled the game. It keeps its result, which counts for nothing. */
    annulled: boolean;
    /** What the service that arranged the match asked for. Null for any other. */
    arrangement: Arrangement | null;
    /** In a correspondence game, whether the side to move has less than a fifth of this turn's time left. */
    deadlineNear: boolean;
    /** Whether the players may not pause the game. */
    noPauses: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation: boolean;
    /** The pause, or the request for one. Null if there is neither. */
    pause: Pause | null;
    /** The rank at which the CPU plays, if it does, such as `12k`. Empty in a match from before there were ranks. */
    cpuRank: string;
    /** Whether the result moves the rank at which the CPU follows its opponent. */
    cpuFollows: boolean;
    /** What each side had captured before `startPosition`, if that was given. The players' `captures` include them. */
    startPrisoners: Prisoners | null;
    /** The weakest rank that may take the empty seat, such as `10k`. Empty for no limit. */
    minRank: string;
    /** The strongest rank that may take it. Empty for no limit. */
    maxRank: string;
}
/** A line of chat, and its match. */
export interface MatchChat {
    /** The match's id. */
    matchId: string;
    /** The line. */
    message: ChatMessage;
}
/** A match that left the list. */
export interface MatchClosed {
    /** The match's id. */
    id: string;
}
/** A match after some number of moves. */
export interface MatchPosition {
    /** The number of moves played. */
    moveCount: number;
    /** The stones. */
    board: Board;
    /** The side to move. */
    toMove: Color;
    /** The point that the ko rule forbids to that side, if any. */
    koPoint: string;
    /** The last move's point, `pass`, or empty. */
    lastMove: string;
    /** The stones that Black has captured. */
    blackCaptures: number;
    /** The stones that White has captured. */
    whiteCaptures: number;
    /** In a free handicap, the stones that Black has yet to place. */
    handicapStonesLeft: number;
}
/** The answer to every call that reads or changes one match. */
export interface MatchResponse {
    /** The match as it now stands. */
    match: Match;
}
/** Lines of chat were erased. */
export interface MessageRemoved {
    /** The `id` of each. */
    ids: string[];
}
/** A move that lost points. */
export interface Mistake {
    /** The move's number, from 1. */
    moveNumber: number;
    /** The move that was played. */
    move: Move;
    /** The points that it lost. */
    loss: number;
    /** What the CPU would have played. */
    betterPoint: string;
}
/** A turn. */
export interface Move {
    /** Who played it. */
    color: Color;
    /** A GTP coordinate such as `D4` (columns A to T without I, row 1 at the bottom), or `pass`. */
    point: string;
}
/** A move. The other side moves next, unless `handicapStonesLeft` is above 0. */
export interface MovePlayed {
    /** Who played it. */
    color: Color;
    /** A GTP coordinate or `pass`. */
    point: string;
    /** Its number, from 1. */
    moveNumber: number;
    /** The stones that it took off the board. */
    captured: string[];
    /** The point that the ko rule now forbids, if any. */
    koPoint: string;
    /** Whether the CPU played it for a player who had run out of time. */
    standIn: boolean;
    /** Whether it took its own group, as New Zealand rules allow. `captured` then includes the new stone, and counts for the opponent. */
    suicide: boolean;
    /** In a free handicap, the stones that Black has yet to place after this one. */
    handicapStonesLeft: number;
}
/** No clock. */
export type NoLimit = Record<string, never>;
/** A mark or a label. Only a file can put two on one point. */
export interface NodeMark {
    /** Its point. */
    point: string;
    /** Its kind. */
    shape: MarkShape;
    /** A label's text. */
    label: string;
    /** The account that wrote a label. */
    authorId: string;
}
/** The node that an event is about. */
export interface NodeNamed {
    /** Its id. */
    nodeId: string;
}
/** A node, as it now is. */
export interface NodeResponse {
    /** The node. */
    node: BoardNode;
    /** The board's `version` with this change, or a later one. */
    version: number;
}
/** Nodes, each whole. One takes the place of the node with its id, or else goes at the end. */
export interface NodesChanged {
    /** The nodes. */
    nodes: BoardNode[];
}
/** What a frontend needs to send a user to the provider, for an authorization code with PKCE. */
export interface OidcProvider {
    /** The issuer's URL. */
    issuer: string;
    /** The `client_id` to send: the first of the deployment's, for which it trades codes. */
    clientId: string;
    /** Where to send the user. Empty until the server has reached the provider. */
    authorizationEndpoint: string;
    /** The `scope` to ask for. */
    scope: string;
}
/** One value of an option. */
export interface OptionValue {
    /** What to send, such as `19` or `RULES_CHINESE`. A number, `true` or `false` may be sent as this string. */
    value: string;
    /** Its name for people. */
    name: string;
}
/** What the server keeps about a player, besides games. */
export interface OwnData {
    /** The account. */
    account: ManagedAccount;
    /** Its API tokens. */
    apiTokens: ApiToken[];
    /** The ids of the players whom it has blocked. */
    blockedIds: string[];
    /** Its latest challenges. */
    challenges: Challenge[];
    /** Its latest quick-match tickets. */
    tickets: Ticket[];
    /** Its inbox. */
    inbox: Inbox | null;
    /** The latest 1,000 reports that it made, without what moderators noted. */
    reports: Report[];
    /** The rank that the CPU has reached in its games with `cpuFollows`, if any. */
    cpuRank: string;
    /** The id by which the site's own backend knows the player, if it does. */
    externalId: string;
    /** The tournaments that it directs, plays in or is invited to. */
    tournaments: ExportedTournament[];
    /** The ids of the reviews that it has asked for. `GET /v1/reviews/{id}/sgf` gives each. */
    reviewIds: string[];
    /** Whether its vacation starts by itself, in place of a loss on time. */
    autoVacation: boolean;
}
/** A move of a player's own, which they are to improve on. */
export interface OwnMistake {
    /** The move that they played. */
    playedPoint: string;
    /** The points that it lost. */
    loss: number;
    /** Its number in the game, from 1. */
    moveNumber: number;
    /** The move before it. Empty if there was none. */
    lastPoint: string;
    /** The review that found it, which may since have expired. */
    reviewId: string;
    /** The match, if the review was of one. */
    matchId: string;
    /** When it is next to be tried. */
    dueTime: string;
}
/** What only a seat's owner sees. */
export interface OwnSeat {
    /** The viewer's colour. */
    color: Color;
    /** How much the viewer's log tells. */
    logLevel: LogLevel;
    /** Whether the viewer has muted the opponent's chat. */
    muted: boolean;
    /** The invite code, for the host of a private match. */
    inviteCode: string;
    /** What the viewer may do now. */
    actions: Actions | null;
    /** How many lines of the opponent's chat the viewer has not read, on any device. `chatRead` sets it to 0, and so does writing a line or blocking the opponent. It is 0 while `muted`, and leaves out removed lines and a blocked player's. */
    unreadChat: number;
    /** What is left of the lines that the viewer gave to `:planMoves`. */
    lines: PlannedLine[];
}
/** A game of a tournament. */
export interface Pairing {
    /** Its round, from 1. */
    round: number;
    /** Its number in the round, from 1, with the leaders first. */
    board: number;
    /** The match. Empty before the round begins, while the game waits for its players, over the board, and for a game that was decided without one. */
    matchId: string;
    /** The account that plays Black. */
    blackId: string;
    /** The account that plays White. */
    whiteId: string;
    /** The handicap that `handicapRule` or the director gave, where 1 means no stones. With 0 the game has that of `options`, if any. */
    handicap: number;
    /** What the game counts as. */
    outcome: Outcome;
    /** Whether the loser, or both players, did not come. */
    byDefault: boolean;
    /** Whether a moderator annulled the match. */
    annulled: boolean;
    /** Whether a director set the outcome of a game that is not over the board. */
    corrected: boolean;
    /** The match's own result, such as `B+3.5`. */
    resultText: string;
    /** Why the match cannot be made yet, if it cannot, in the language of `Accept-Language`. It is tried again. */
    problem: string;
    /** The invite code of a private match, for the director. */
    inviteCode: string;
    /** The game's komi. */
    komi: number;
    /** Whether it has no match, and a director gives its result with `:setResult`. */
    overTheBoard: boolean;
    /** Whether a director made it with `:setPairing`, so that it stands while both players are in. */
    fixed: boolean;
    /** In McMahon or Swiss, the latest earlier round in which these two met. 0 unless the game is a repeat. */
    metInRound: number;
    /** Whether its match is made only once both players have called `:ready`, which they must by `windowEndTime`. */
    awaitsPlayers: boolean;
    /** Until when Black is ready to start. A time that has passed means that they came and have left. Null if they have not come, and once the game no longer waits. */
    blackReadyUntil: string | null;
    /** The same for White. */
    whiteReadyUntil: string | null;
    /** In a knockout, its place in the bracket's round, from 1 at the top. Those who go on from slots 1 and 2 meet in slot 1, and so on. A slot holds a game, a bye or no one. */
    slot: number;
    /** In a knockout, the player who goes on from it, or wins the final. Empty while it is undecided, and if neither does. */
    goesOnId: string;
    /** Why that is so. */
    advancement: Advancement;
}
/** The games in a file. */
export interface ParseRecordsResponse {
    /** One for each game that can be read. */
    records: GameRecord[];
    /** The other games. If there are any, the first record has a warning. */
    brokenGames: BrokenGame[];
}
/** A player as they were when a challenge was made. */
export interface Party {
    /** The account's id. */
    id: string;
    /** The name to show. */
    name: string;
    /** The rank. Empty for a guest. */
    rank: string;
    /** Whether the player is a guest. */
    guest: boolean;
}
/** A pause by agreement. */
export interface Pause {
    /** Whether the game is paused. */
    paused: boolean;
    /** Who waits for the other's agreement: to pause or, once paused, to play on. */
    askedBy: Color;
    /** While paused, when play goes on by itself. */
    endTime: string | null;
}
/** The match's `pause` changed. A request also lapses with a move, an undo, counting or the end, and those have no event of this kind. */
export interface PauseChanged {
    /** The pause as it now is. Null if there is none. */
    pause: Pause | null;
    /** Whether a request for a pause ended because the other player said no. It is false if the player who asked withdrew it. */
    declined: boolean;
}
/** The same time for every turn; what is left over is lost. */
export interface PerTurn {
    /** The time for a turn. */
    limit: string | null;
}
/** A director or a player. */
export interface Person {
    /** The account's id, or that of an entry with no account. */
    accountId: string;
    /** The name to show. */
    name: string;
}
/** A player's conditional moves. */
export interface Planned {
    /** All their lines, in place of any before. */
    lines: PlannedLine[];
}
/** Moves that the opponent may make, each with the answer that the server then plays. */
export interface PlannedLine {
    /** GTP coordinates or `pass`: the opponent's next move, the answer to it, and so on in pairs. */
    points: string[];
}
/** Where a match stands once a move is stored. After a retry it may stand further on. */
export interface PlayMoveShortResponse {
    /** The match's `version`, which is the `seq` of its newest event. */
    version: number;
    /** How many moves have been played. */
    moveCount: number;
    /** Whether play goes on, or the move began the counting. */
    phase: Phase;
}
/** A legal move and what it did. */
export interface PlayResponse {
    /** The position after it. */
    position: Position;
    /** The point in its usual spelling: `D4` or `pass`. */
    point: string;
    /** The stones that it captured. */
    captured: string[];
    /** One stone of each of the opponent's groups that it put in atari. */
    atari: string[];
    /** A hash of the stones on the board, the same in every release. A caller that remembers them can enforce superko. */
    hash: string;
    /** Whether the move took its own group. `captured` then lists that group, the new stone included, and the stones count as the opponent's captures. */
    suicide: boolean;
}
/** Someone with a seat in a match. */
export interface Player {
    /** The account's id, or `cpu`. */
    id: string;
    /** The name to show. */
    name: string;
    /** Whether this is the server's own engine. */
    cpu: boolean;
    /** The stones that this player has captured. */
    captures: number;
    /** The rank when the seat was taken, such as `5k`. Empty if there was none. */
    rank: string;
    /** Whether the player was a guest when the seat was taken. */
    guest: boolean;
    /** Whether the player has gone: every event stream that they held on this match has been closed for 10 seconds, or they have neither opened one nor moved within the grace time of their first turn in a blitz or live game. */
    away: boolean;
    /** While the player is away from a blitz or live game: when the opponent may claim the win. */
    claimTime: string | null;
    /** While the player is on vacation, and their clock stopped: when that ends. */
    vacationEndTime: string | null;
}
/** Something that concerns one player. Exactly one of the fields from `snapshot` on is set; ignore an event of a kind that you do not know. */
export interface PlayerEvent {
    /** When it was sent. */
    time: string | null;
    /** How things stand: always the first message. */
    snapshot?: PlayerSnapshot;
    /** A match of the player's waits for an opponent, or for its start time. */
    opened?: Match;
    /** A match of the player's began: by a join, a pairing or a challenge. */
    started?: Match;
    /** A match now waits for the player: to move, or to confirm a marking. */
    turn?: Match;
    /** A match of the player's ended, with or without a result. */
    finished?: HistoryEntry;
    /** A challenge to or from the player was made or closed. */
    challenge?: Challenge;
    /** The player's quick-match ticket was made or closed. */
    ticket?: Ticket;
    /** Someone wrote in the players' chat of one of the player's unfinished matches. */
    chat?: MatchChat;
    /** The opponent asks for an undo. */
    undoRequested?: Match;
    /** Counting began in a match. */
    counting?: Match;
    /** The player moved, on this device or another. */
    moved?: Match;
    /** The inbox changed, and is now this. */
    inbox?: Inbox;
    /** An unfinished match changed, and no other event brings it: in its pause, undo request, clocks, `deadlineNear`, board, counting, a player's name or vacation, or `you.unreadChat`. If only the last changed, `version` may be the same as before. */
    changed?: Match;
}
/** How things stand for one player. */
export interface PlayerSnapshot {
    /** The player's profile. */
    account: Account;
    /** Their unfinished matches, newest first. A `turn` event follows for each that waits for them. */
    matches: Match[];
    /** The unanswered challenges to and from them, oldest first. */
    challenges: Challenge[];
    /** Their latest quick-match ticket, in any state. Null if they never had one. */
    ticket: Ticket | null;
    /** Their inbox. */
    inbox: Inbox | null;
}
/** How one side played in a reviewed game. */
export interface PlayerSummary {
    /** All of the side's moves. */
    game: Losses;
    /** Its moves while the stones played cover up to a sixth of the board: to move 60 on 19×19. */
    opening: Losses;
    /** Its moves from there up to five twelfths: to move 150 on 19×19. */
    middleGame: Losses;
    /** Its later moves. */
    endgame: Losses;
    /** How many of its moves were the engine's choice, or as good: they lost nothing. */
    bestMoves: number;
    /** How many lost from 1 point to under 3. */
    smallMistakes: number;
    /** How many lost from 3 points to under 6. */
    mediumMistakes: number;
    /** How many lost 6 points or more. */
    largeMistakes: number;
    /** Up to ten of its moves that lost a point or more, the worst first. */
    mistakes: Mistake[];
}
/** One side's score. The parts add up to the total, so a part that the rules do not count is zero. */
export interface Points {
    /** The score. */
    total: number;
    /** Empty points surrounded, once dead stones are lifted. */
    territory: number;
    /** Live stones on the board, where area is counted. */
    stones: number;
    /** Captured and dead stones of the opponent, where territory is counted. */
    prisoners: number;
    /** White's komi. */
    komi: number;
    /** White's points for Black's handicap stones, under Chinese and AGA rules. */
    compensation: number;
}
/** All that decides which moves are legal under simple ko. */
export interface Position {
    /** The stones. */
    board: Board;
    /** The side to move. */
    toMove: Color;
    /** The point that the ko rule forbids to that side, if any. */
    koPoint: string;
}
/** A player went or came back. */
export interface Presence {
    /** Who. */
    color: Color;
    /** Whether they are now away. */
    away: boolean;
    /** When the opponent may claim the win, if ever. */
    claimTime: string | null;
}
/** A time control with a name, for a frontend to offer. */
export interface Preset {
    /** A stable name, such as `blitz-fischer`. */
    id: string;
    /** The time control in words, in the language of `Accept-Language`. */
    description: string;
    /** Its pace. */
    speed: Speed;
    /** The value to send as `timeControl`. */
    timeControl: TimeControl;
}
/** The stones that each side has captured. */
export interface Prisoners {
    /** The white stones that Black has captured. */
    black: number;
    /** The black stones that White has captured. */
    white: number;
}
/** A position in which to find the right move. It has nothing of the solution. */
export interface Problem {
    /** The problem's id. */
    id: string;
    /** The stones. */
    board: Board;
    /** The solver's colour. */
    toMove: Color;
    /** The point that the ko rule forbids to the solver, if any. */
    koPoint: string;
    /** Its place in the set's file, from 1. It is 0 for a player's own mistake. */
    number: number;
    /** Its title. It may be empty. */
    title: string;
    /** What is asked, such as "Black to live." It may be empty. */
    text: string;
    /** What the text refers to, such as the stones to capture. */
    marks: NodeMark[];
    /** The top left and bottom right points of the part that is worth showing. Empty for the whole board. */
    crop: string[];
    /** Whether the caller has solved it: ever, or for their own mistake at the last try. */
    solved: boolean;
    /** Where it comes from, if it is the caller's own mistake. */
    mistake: OwnMistake | null;
}
/** How far one account has come in one set. */
export interface ProblemProgress {
    /** The set. */
    problemSetId: string;
    /** The account. */
    accountId: string;
    /** Its name. */
    accountName: string;
    /** The `number` of each problem that it has solved, in order. */
    solved: number[];
    /** That of each one that it failed before it had solved it. One that is in `solved` and not here was solved at the first try. */
    missed: number[];
    /** When either list last changed. */
    updateTime: string;
}
/** A teacher's problems, or the built-in set whose id is `starter`. */
export interface ProblemSet {
    /** The set's id. It cannot be guessed, and anyone who has it may try the problems. */
    id: string;
    /** Its title. It may be empty. */
    title: string;
    /** The account that made it, which sees who has solved what. Empty for `starter`. */
    ownerId: string;
    /** That account's name. */
    ownerName: string;
    /** When it was made. Null for `starter`. */
    createTime: string | null;
    /** How many problems it has. */
    problemCount: number;
    /** The problems, in order. Empty in a list of sets. */
    problems: Problem[];
}
/** A set, as the caller sees it. */
export interface ProblemSetResponse {
    /** The set. */
    problemSet: ProblemSet;
    /** After an upload, each problem that was left out and why, and what was assumed in reading the others, in the language of `Accept-Language`. */
    warnings: string[];
}
/** A Glicko-2 rating. */
export interface Rating {
    /** The estimate of strength. A new account has 1500. */
    value: number;
    /** How uncertain the estimate is. A new account has 350. */
    deviation: number;
    /** How erratic the player's results are. */
    volatility: number;
    /** The value as a rank from `30k` to `9d`: 2100 is `1d`, and a rank is 100 points wide. */
    rank: string;
    /** Whether the deviation is still above 150. A match then shows the rank with a question mark. */
    provisional: boolean;
}
/** A rating after a game. */
export interface RatingPoint {
    /** When the game ended. */
    time: string;
    /** The rating. */
    rating: Rating;
    /** The game. Empty for a correction or an annulment. */
    matchId: string;
    /** The rating before the game. Null for a correction or an annulment. */
    ratingBefore: Rating | null;
}
/** A page of the feed. */
export interface ReadFeedResponse {
    /** The events, oldest first. Empty when there is nothing new. */
    events: FeedEvent[];
    /** The `after` of the next page. It is never empty. */
    cursor: string;
}
/** A move in a record. */
export interface RecordMove {
    /** Who played it. */
    color: Color;
    /** A GTP coordinate or `pass`. */
    point: string;
    /** The seconds that the player had left after it, in a timed game. */
    timeLeft?: number;
    /** In overtime, the periods or stones that the player had left. */
    overtimeLeft: number;
    /** The comment on it. */
    comment: string;
    /** Stones that the file sets up after it, outside the rules. One with no colour clears its point. */
    edits: Move[];
}
/** A player in a record. */
export interface RecordPlayer {
    /** The name. */
    name: string;
    /** The rank, such as `5k`. */
    rank: string;
}
/** A line of play that leaves the main line, or another variation. */
export interface RecordVariation {
    /** The line that it leaves: 0 for the main line, or the place of an earlier variation in the list, from 1. */
    parent: number;
    /** How many moves lead up to it, from the start of the game. */
    afterMove: number;
    /** Stones that it sets up before its first move. One with no colour clears its point. */
    edits: Move[];
    /** The comment before its first move. */
    comment: string;
    /** Its moves. */
    moves: RecordMove[];
}
/** The text is gone. */
export type RemoveMessageResponse = Record<string, never>;
/** A player's name has changed. */
export interface Renamed {
    /** Whose. */
    color: Color;
}
/** A player's complaint. */
export interface Report {
    /** The report's id. */
    id: string;
    /** When it was made. */
    createTime: string;
    /** Who made it. A deleted account has only an id. */
    reporter: Account | null;
    /** Whom it is about, if anyone. A deleted account has only an id. */
    accused: Account | null;
    /** The game that it is about, if any. */
    matchId: string;
    /** The line of chat that it is about, if any. Once that is removed, it has its text only while the report is open. */
    message: ChatMessage | null;
    /** The reporter's words, as plain text. They go with the reporter's account. */
    reason: string;
    /** When it was resolved. Null while it is open. */
    resolveTime: string | null;
    /** Who resolved it. */
    resolver: Actor | null;
    /** What they made of it. */
    resolution: string;
    /** The shared board that it is about, if any. */
    boardId: string;
    /** The node of that board, if any. */
    nodeId: string;
    /** The node's text, or else the title of the board or the problem set, as it was reported. Empty once the report is resolved. */
    boardText: string;
    /** The problem set that it is about, if any. */
    problemSetId: string;
}
/** A one-time code. */
export interface ResetPasswordResponse {
    /** What the player sends to `sessions:reset`. */
    resetCode: string;
    /** When it stops working. */
    expireTime: string;
}
/** A resolved report. */
export interface ResolveReportResponse {
    /** The report. */
    report: Report;
}
/** How a match ended. */
export interface Result {
    /** The winner. `COLOR_UNSPECIFIED` for a draw or a match with no result. */
    winner: Color;
    /** `B+3.5`, `W+R` (resignation), `B+T` (time), `W+F` (absence), `Draw`, or `Void` for no result. */
    text: string;
    /** What ended it. */
    reason: ResultReason;
}
/** Play resumed after counting. */
export interface Resumed {
    /** Who disagreed. */
    color: Color;
    /** Who moves first: the other player. */
    toMove: Color;
    /** Why, as the match now gives it. */
    resumption: Resumption | null;
}
/** A return to play from counting. */
export interface Resumption {
    /** Who disagreed. The other side moved first. */
    color: Color;
    /** Why. */
    reason: ResumptionReason;
    /** The number of moves that had been played. */
    moveCount: number;
    /** The stones that were marked dead but that the CPU holds to be alive, or the other way round. Empty unless the CPU disagreed. */
    disputedStones: string[];
    /** How many more times play may resume. */
    resumptionsLeft: number;
}
/** The CPU's view of a whole game. */
export interface Review {
    /** Black's estimated lead at the start and then after each move. */
    blackLeads: number[];
    /** The moves that lost the most, the worst first. */
    mistakes: Mistake[];
    /** The engine that made it: `Tengen`, or KataGo with its version. */
    engine: string;
}
/** A move, and what the CPU makes of it. */
export interface ReviewedMove {
    /** The move's number, from 1. */
    moveNumber: number;
    /** Who played it. */
    color: Color;
    /** A GTP coordinate or `pass`. */
    point: string;
    /** The stones that it took off the board: its own, if it was a suicide. */
    captured: string[];
    /** Black's estimated lead after it, komi included. Negative if White leads. */
    blackLead: number;
    /** The points that it lost, or 0. */
    loss: number;
    /** What the CPU would have played. Empty if the move lost nothing. */
    betterPoint: string;
    /** The play that the CPU expects in place of the move: `better_point`, and then each side in turn, up to 6 moves in all. */
    line: string[];
    /** If it was asked for, who is likely to own each point after the move, in rows from the top: `B`, `W`, or `.` where it is open. */
    ownership: string[];
    /** What each move of `line` takes off the board, in the same order. */
    lineCaptures: Capture[];
}
/** The token is revoked. */
export type RevokeApiTokenResponse = Record<string, never>;
/** A revoked key. */
export interface RevokeKeyResponse {
    /** The key. */
    key: Key;
}
/** What a rule set means. */
export interface RuleSet {
    /** The value to send as `rules`. */
    rules: Rules;
    /** Its name for people. */
    name: string;
    /** The usual komi. */
    komi: number;
    /** The usual komi of a handicap game. */
    handicapKomi: number;
    /** The usual rule on repetition. */
    koRule: KoRule;
    /** Whether territory and prisoners are counted, and not area. */
    territory: boolean;
    /** Whether a move may take its own group of two or more stones. */
    suicide: boolean;
}
/** A suspension or a silence. */
export interface Sanction {
    /** Why. */
    reason: string;
    /** When it began. */
    startTime: string;
    /** When it ends. Null if it does not. */
    endTime: string | null;
}
/** The count of a position. */
export interface Score {
    /** Black's points. */
    black: Points;
    /** White's points. */
    white: Points;
    /** Who scores each point, in rows from the top: `B`, `W`, or `.` for no one. Live stones score only where area is counted. */
    ownership: string[];
}
/** The players' progress toward agreeing on the dead stones. */
export interface Scoring {
    /** Every stone marked dead. */
    deadStones: string[];
    /** Rises with each change of the marking, and never repeats in a match. */
    markingVersion: number;
    /** Whether Black has confirmed this marking. */
    blackConfirmed: boolean;
    /** Whether White has confirmed this marking. */
    whiteConfirmed: boolean;
    /** Points where, in the server's judgement, a border is still open. Resume play to close them. */
    unsealedPoints: string[];
    /** How many more times play may resume. At 0 a disagreement is settled by the server's judgement. */
    resumptionsLeft: number;
    /** Whether the server has judged which stones are dead. Until it has, the marking starts empty. A judgement that comes late becomes the marking, if no one has changed or confirmed that. */
    judged: boolean;
    /** Whether the score is that of the position before play resumed, since the moves after it only showed which groups are dead. */
    fromEarlier: boolean;
    /** What one player has changed since the other last marked or confirmed. Point it out before offering to confirm. Null if no player has changed the marking. */
    change: MarkingChange | null;
}
/** A page of players. */
export interface SearchAccountsResponse {
    /** The players. */
    accounts: Account[];
    /** The token of the next page. Empty on the last; a short page may have one. */
    nextPageToken: string;
}
/** A login. */
export interface Session {
    /** Who is logged in. */
    account: Account;
    /** The token to send as `Authorization: Bearer <accessToken>`. */
    accessToken: string;
    /** The token that gets the next pair. It lapses after 30 days unused, unless the operator has chosen another time. */
    refreshToken: string;
    /** When the access token expires. */
    expireTime: string;
    /** Whether the server made the account's name up, since a site or a provider gave none that it could use. Ask the player for one, and send it to `me:rename`. */
    nameMadeUp: boolean;
}
/** The options of a match. Each that is left out takes its default. This is the one form that they have inside the server: the flat fields of the same names in other messages are copied to and from it. */
export interface Settings {
    /** Online or solo. */
    mode: Mode;
    /** 5 to 19. The default is 19, or the size of `start_position`. */
    boardSize: number;
    /** The way of counting. */
    rules: Rules;
    /** Komi in place of the usual one. */
    komi?: number;
    /** 0 to 9. */
    handicap: number;
    /** Which repetitions are forbidden. */
    koRule: KoRule;
    /** The default is 5 minutes a turn online, and no clock solo. */
    timeControl: TimeControl | null;
    /** What happens when a player's time runs out. */
    onTimeout: TimeoutAction;
    /** How strongly the CPU plays. */
    cpuLevel: CpuLevel;
    /** Refused as `RATED_MATCH` with a guest or the CPU. */
    rated: boolean;
    /** Whether the match needs a seat or its invite code to be seen. */
    private: boolean;
    /** A position to start from. The match cannot be rated. */
    startPosition: Position | null;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap: boolean;
    /** Whether the players may not pause the game. */
    noPauses: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation: boolean;
    /** The CPU's rank. It overrules `cpu_level`, whose rank is its default. */
    cpuRank: string;
    /** Whether the result moves the rank at which the CPU follows the host. */
    cpuFollows: boolean;
    /** What each side had captured before `start_position`, which this needs. */
    startPrisoners: Prisoners | null;
}
/** The start of a game. */
export interface SetupResponse {
    /** The first position. */
    position: Position;
    /** The komi. */
    komi: number;
    /** The hash of its stones, as in `PlayResponse`. */
    hash: string;
}
/** A tree of moves that several people can read and edit at once. */
export interface SharedBoard {
    /** The board's id. */
    id: string;
    /** The `seq` of its newest event. It starts at 1. */
    version: number;
    /** Its title, as plain text. It may be empty. */
    title: string;
    /** The account that made it. */
    ownerId: string;
    /** That account's name. */
    ownerName: string;
    /** Whether it has a link, by which anyone may read it and join it. */
    shared: boolean;
    /** The secret part of that link. Only the owner is told it. */
    inviteCode: string;
    /** Who may edit. */
    editors: BoardEditors;
    /** The member whose view everyone follows. Empty for nobody's. */
    leaderId: string;
    /** The node that the leader last showed. */
    viewNodeId: string;
    /** What the caller may do. */
    you: BoardRights;
    /** The owner, and then those who have joined. */
    members: BoardMember[];
    /** The number of lines on the board. */
    boardSize: number;
    /** The rule set. */
    rules: Rules;
    /** The komi, in points. */
    komi: number;
    /** The number of handicap stones. */
    handicap: number;
    /** Who played Black. It is blank unless the board came from a game. */
    black: BoardPlayer;
    /** Who played White. */
    white: BoardPlayer;
    /** The result of that game, such as `B+3.5`. */
    result: string;
    /** The day of that game. */
    date: string;
    /** The match that the board came from, if any. */
    matchId: string;
    /** The review that it came from, if any. That may have expired. */
    reviewId: string;
    /** When it was made. */
    createTime: string;
    /** Every node. The root is the first, a parent comes before its children, and siblings are in their order, the main line first. */
    nodes: BoardNode[];
    /** What each side had captured before the root. Null if nothing. */
    startPrisoners: Prisoners | null;
}
/** The ways in. An account that has a password can always log in with it. */
export interface SignIn {
    /** Whether anyone may make an account with a password. */
    signUp: boolean;
    /** Whether anyone may play as a guest. */
    guests: boolean;
    /** The OpenID Connect provider. Null if there is none. */
    oidc: OidcProvider | null;
}
/** What one account has said as a spectator of one match. */
export interface SpectatorChat {
    /** The match's id. */
    matchId: string;
    /** The lines, oldest first. */
    messages: ChatMessage[];
}
/** A line of the wall list. */
export interface Standing {
    /** The player. */
    accountId: string;
    /** Their place, from 1. Players whom nothing separates share one. */
    place: number;
    /** The starting score, and the points for games, byes and absences. */
    score: number;
    /** The sum of the opponents' scores. */
    sos: number;
    /** The sum of the opponents' SOS. */
    sosos: number;
    /** The points won against the players who are level on all three. */
    direct: number;
    /** The points won in games. */
    wins: number;
    /** In a knockout that has started, the player's seed, from 1. Otherwise 0. */
    seed: number;
}
/** Play began. */
export interface Started {
    /** Who moves first. */
    toMove: Color;
}
/** The outcome of a test delivery. */
export interface TestWebhookResponse {
    /** The attempt, which is not repeated if it failed. */
    delivery: Delivery;
}
/** A player's place in the queue for a game. */
export interface Ticket {
    /** The ticket's id. */
    id: string;
    /** What has become of it. */
    state: TicketState;
    /** The match, once the ticket is matched. */
    matchId: string;
    /** 5 to 19. */
    boardSize: number;
    /** The way of counting. */
    rules: Rules;
    /** The pace of the time control. */
    speed: Speed;
    /** The time control that the match will have. */
    timeControl: TimeControl;
    /** Whether the match will be rated. */
    rated: boolean;
    /** While it waits: how far an opponent's rating may be from the player's. It starts at 100 and grows by 20 a second. */
    ratingRange: number;
    /** When the ticket was made. */
    createTime: string;
    /** While it waits: when it expires without another sign of its player. */
    expireTime: string | null;
    /** Which repetitions are forbidden. */
    koRule: KoRule;
    /** Whether the colours, handicap and komi are set from the two ratings, to make the game even. The opponent must want that too. */
    autoHandicap: boolean;
    /** If the ticket was cancelled because another blitz or live game of the player's began: that match's id. */
    displacedBy: string;
    /** The weakest rank that the opponent may have. Empty for no limit. */
    minRank: string;
    /** The strongest rank that the opponent may have. Empty for no limit. */
    maxRank: string;
}
/** The answer to every call that reads or changes one ticket. */
export interface TicketResponse {
    /** The ticket as it now stands. */
    ticket: Ticket;
}
/** How much time the players have. Each time is at least 1 s and at most 90 days, and is written in seconds, as in `"300s"`. */
export interface TimeControl {
    /** No clock. */
    none?: NoLimit;
    /** The same time for every turn. */
    perTurn?: PerTurn;
    /** One allowance for the whole game. */
    absolute?: Absolute;
    /** An allowance that grows with each move. */
    fischer?: Fischer;
    /** Main time, then Japanese overtime. */
    byoyomi?: Byoyomi;
    /** Main time, then Canadian overtime. */
    canadian?: Canadian;
}
/** What a player has left. A turn spends `main` first, then `period`, and then under byo-yomi each further period in full. */
export interface TimeLeft {
    /** Main time. Under a per-turn limit, the time for the turn. */
    main: string | null;
    /** What is left of the current overtime period. */
    period: string | null;
    /** Byo-yomi periods, the current one included. */
    periods: number;
    /** Canadian overtime: the moves still to make in the current period. */
    stones: number;
}
/** A player ran out of time, and the CPU will play that turn. */
export interface TimedOut {
    /** Who. */
    color: Color;
    /** How many of their turns in a row have timed out. */
    inARow: number;
}
/** A tournament as one viewer may see it. In a list, it has no `players`, `invited`, `pairings`, `nextPairings`, `byes`, `standings` or `messages`. */
export interface Tournament {
    /** The tournament's id. */
    id: string;
    /** Its name, as plain text. */
    name: string;
    /** What its director says of it, as plain text. */
    description: string;
    /** How it is paired. */
    system: System;
    /** Where it is in its life. */
    state: State;
    /** The number of rounds. For a round robin or a knockout it may be 0 until the start. */
    rounds: number;
    /** The latest round to have begun, from 1. It is 0 before the first. */
    round: number;
    /** Whether it is over: played to its end, or cancelled. */
    finished: boolean;
    /** The account that directs it. Empty if a key does, or the account was deleted. */
    directorId: string;
    /** The name of that account or key. */
    directorName: string;
    /** The options of its games, as they were asked for. */
    options: Settings;
    /** How it is run. */
    terms: TournamentTerms;
    /** The number of players who have not withdrawn. */
    playerCount: number;
    /** All who have entered, in the order that they did. */
    players: Entry[];
    /** Those who are invited and have not entered. */
    invited: Invitation[];
    /** The games of every round that has begun. */
    pairings: Pairing[];
    /** The games of the next round, if it is paired and has not begun. */
    nextPairings: Pairing[];
    /** The byes, that of the next round included. */
    byes: Bye[];
    /** The wall list, best first. */
    standings: Standing[];
    /** When the next round is due to begin. Null if no time is set. */
    nextRoundTime: string | null;
    /** Why it was cancelled, or ended before its last round, in the language of `Accept-Language`. */
    endCause: string;
    /** When it was made. */
    createTime: string;
    /** When it ended. */
    finishTime: string | null;
    /** Whether the viewer may use the directors' calls. A co-director may use all but `:cancel`, and `:setCoDirector` only to step down. */
    mayDirect: boolean;
    /** Whether players may still enter. */
    entryOpen: boolean;
    /** Rises with each change. */
    version: number;
    /** Where it is played, as plain text. */
    location: string;
    /** Those who direct it beside the director. */
    coDirectors: Person[];
    /** When each round began or is due to, from the first, as far as times are set. */
    roundTimes: string[];
    /** When the `startWindow` of the round under way closes. Null if no game waits for its players. */
    windowEndTime: string | null;
    /** Whether entry is open and would be closed by `:start`, or after that by `:startRound`. */
    startClosesEntry: boolean;
    /** Those in first place, once it is finished. Empty if more than 8 share that place, or no one came through a knockout. */
    winners: Person[];
    /** The directors' latest 20 messages to the players, oldest first. Anyone can read them. */
    messages: TournamentMessage[];
}
/** How a tournament differs from what its stream last told. Both clients can apply it. */
export interface TournamentChanges {
    /** The tournament, with only the new and changed rows in its lists. A row replaces the one with its key, or else goes at the end. The key is `round` and `board` for a pairing, `round` and `accountId` for a bye, `number` for a message, and otherwise `accountId`. Ignore a standing's `place` here. */
    tournament: Tournament | null;
    /** The lists that are given whole instead, by their JSON names, as when a row is removed. */
    whole: string[];
    /** The wall list's new order, best first, as indexes into `players` after the changes. If it is empty, each standing keeps its position and its place. */
    order: number[];
    /** The place of each player in `order`. */
    places: number[];
}
/** A tournament after a change. Ignore an event of a kind that you do not know. */
export interface TournamentEvent {
    /** When it was sent. */
    time: string;
    /** The whole tournament. Changes that come close together give one. With `changes` it comes first, and again if the viewer becomes a co-director or stops being one. */
    snapshot?: Tournament;
    /** What has changed since the stream's last event, if `changes` was asked for. */
    changes?: TournamentChanges;
}
/** What a director wrote to all the players. */
export interface TournamentMessage {
    /** Its number in the tournament, from 1. */
    number: number;
    /** When it was sent. */
    time: string;
    /** The account that wrote it. Empty if a key did. */
    authorId: string;
    /** That account's name. */
    authorName: string;
    /** The message, as plain text. */
    text: string;
}
/** The answer to every call that reads or changes one tournament. */
export interface TournamentResponse {
    /** The tournament as it now stands. */
    tournament: Tournament;
    /** The details of the caller's own entry. Null if it has none. */
    ownDetails: EntryDetails | null;
}
/** How a tournament is run, with the defaults filled in. `POST /v1/tournaments` says what each term means. */
export interface TournamentTerms {
    /** McMahon's bar. */
    bar: string;
    /** McMahon's floor. */
    floor: string;
    /** The points for a bye. */
    byePoints: number;
    /** The points for a round that a player misses. */
    absentPoints: number;
    /** How handicaps follow from ranks or scores. Null for even games. */
    handicapRule: HandicapRule | null;
    /** Whether only those invited may enter. */
    invitationOnly: boolean;
    /** Whether entry closes at the start. */
    noLateEntry: boolean;
    /** The most players. */
    maxPlayers: number;
    /** When the rounds begin. */
    schedule: string[];
    /** Whether each round waits for the director. */
    manualRounds: boolean;
    /** The least time between two rounds. */
    roundBreak: string | null;
    /** How long a player has to come to a game. */
    noShowAfter: string | null;
    /** The weakest rank that may enter. Empty for no limit. */
    minRank: string;
    /** The strongest rank that may enter. Empty for no limit. */
    maxRank: string;
    /** The time from each round to the next, where `schedule` gives none. */
    roundInterval: string | null;
    /** How long the players of a game have to start it. Null if games start with their round. */
    startWindow: string | null;
    /** How long before a round's time its players are reminded. Null stands for an hour. */
    remindBefore: string | null;
    /** Whether every game is played over the board. */
    overTheBoard: boolean;
    /** Whether everyone meets everyone twice. */
    doubleRoundRobin: boolean;
    /** In how many rounds, from the first, clubmates are kept apart. */
    clubsApartRounds: number;
}
/** The answer to a try. */
export interface TryProblemResponse {
    /** What the line has come to. */
    verdict: Verdict;
    /** The opponent's answer, which may be `pass`. `VERDICT_GO_ON` has one unless the line ended with it. A wrong move has one if the problem knows how to refute it. */
    reply: string;
    /** The stones after the last of `points`, or after giving up, the better move. */
    board: Board;
    /** The stones, side to move and ko point after the reply. Without one it has `board`. */
    position: Position;
    /** What the problem says about the move and the reply. It may be empty. */
    comment: string;
    /** For one's own mistake, the points that the move loses beside the best. */
    loss: number;
    /** For one's own mistake, once it is solved or given up: the engine's choice, and then the play that it expects. */
    bestLine: string[];
    /** For one's own mistake, when it is next to be tried. Null for any other problem. */
    dueTime: string | null;
}
/** The player is not blocked. */
export type UnblockAccountResponse = Record<string, never>;
/** A player's wish to take moves back. */
export interface UndoRequest {
    /** Who asks. */
    color: Color;
    /** The first move to take back. Every later one goes with it. */
    moveNumber: number;
}
/** Moves were taken back. */
export interface Undone {
    /** The match as it now stands. */
    position: MatchPosition;
}
/** A board's settings, as they now are. */
export interface UpdateBoardResponse {
    /** The settings. */
    settings: BoardSettings;
    /** The board's `version` with this change, or a later one. */
    version: number;
}
/** A player's vacation changed. */
export interface Vacation {
    /** Whose. */
    color: Color;
    /** When it ends. Null if it has. */
    endTime: string | null;
    /** Whether it began by itself, in place of a loss on time in this game. */
    automatic: boolean;
}
/** A player's vacation. The allowance is 30 days at most, and grows back by 30 days a year. */
export interface VacationResponse {
    /** When the vacation ends. Null if they are on none. */
    endTime: string | null;
    /** The allowance that is left, besides the present vacation. */
    left: string | null;
    /** Whether a vacation starts by itself, in place of a loss on time. */
    automatic: boolean;
}
/** A URL that is sent the feed's events. */
export interface Webhook {
    /** The webhook's id. */
    id: string;
    /** Where the events are posted. */
    url: string;
    /** The types of event that it is sent. Empty for all. */
    types: string[];
    /** When it was registered. */
    createTime: string;
    /** Whether deliveries are stopped. Its events are kept until it is resumed or deleted. */
    paused: boolean;
    /** How many events of the feed, of any type, it has yet to come to. */
    backlog: number;
    /** How many events wait for another attempt. */
    retrying: number;
    /** How many events it has given up, as `skipFailed` asks. */
    missed: number;
    /** Why it is paused, if it is. */
    pauseCause: PauseCause;
    /** Since when it needs an admin: it paused by itself, or has been paused for longer than the feed keeps events for anyone else. Null if it does not. */
    alertTime: string | null;
}
/** The answer to a call about one webhook. */
export interface WebhookResponse {
    /** The webhook as it now stands. */
    webhook: Webhook;
}
/** A webhook with its secret. */
export interface WebhookSecretResponse {
    /** The webhook. */
    webhook: Webhook;
    /** The key of its signatures, `whsec_…`. No later call shows it. */
    secret: string;
}
/** What a text says, in no language. */
export interface Wording {
    /** Names the text, for a frontend with words of its own. */
    messageId: string;
    /** What the text is made from, the same in every language. */
    messageValues: Record<string, string>;
}
/** One allowance for the whole game. */
export interface AbsoluteInput {
    /** The allowance. */
    main?: string | null;
}
/** Names a challenge to accept. */
export interface AcceptChallengeRequest {
    /** The challenge's id. */
    id: string;
    /** How much the caller's log tells. The default is basic, or for a rematch what it was in the game before. */
    logLevel?: LogLevel;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** The host's wish to play the CPU. */
export interface AddCpuRequest {
    /** The match's id. */
    id: string;
    /** The level, in place of the one that the match was opened with. */
    cpuLevel?: CpuLevel;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
    /** A rank such as `12k`, in place of any level. */
    cpuRank?: string;
}
/** Players with no account. */
export interface AddEntriesRequest {
    /** The tournament's id. */
    id: string;
    /** Up to 100. All of them are entered, or none. */
    players: NewEntry[];
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Lines to add, with up to 2,000 moves in all. */
export interface AddLinesRequest {
    /** The board's id. */
    id: string;
    /** The lines. */
    lines: NewLine[];
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A move to add. */
export interface AddNodeRequest {
    /** The board's id. */
    id: string;
    /** The id of the node that it follows. */
    parent: string;
    /** A point such as `D4`, or `pass`. */
    point?: string;
    /** Who makes it. The default is the parent's `toMove`. */
    color?: Color;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A private note. */
export interface AddNoteRequest {
    /** The match's id. */
    id: string;
    /** The note. */
    text: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a review to learn from. */
export interface AddOwnMistakesRequest {
    /** The review's id. */
    reviewId: string;
    /** Whose mistakes to take. It is needed for a file. In a match it can only be the caller's colour, and anything else is `NOT_A_PLAYER`. */
    color?: Color;
}
/** A wish for the server's count. */
export interface AdjudicateRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A position to analyse. */
export interface AnalysePositionRequest {
    /** The position, on 5×5 to 19×19. If there are `moves`, it is the one before them. */
    position: PositionInput;
    /** The rules, komi and handicap, and the prisoners in `position`. */
    terms?: Terms | null;
    /** Which repetitions are forbidden. The default is that of the rules. */
    koRule?: KoRule;
    /** Moves to play from `position` first, whose colours need not alternate. The opponent of the last mover is then to move. They add their prisoners, and tell the engine the last moves and what superko forbids. */
    moves?: MoveInput[];
    /** Up to 4 moves to judge besides the engine's own: GTP coordinates or `pass`. One that is illegal is refused with its reason, such as `KO`. */
    points?: string[];
}
/** Names a game to annul. */
export interface AnnulMatchRequest {
    /** The match's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** An answer to an undo request. */
export interface AnswerUndoRequest {
    /** The match's id. */
    id: string;
    /** Whether the moves are taken back. */
    accept?: boolean;
    /** If sent, the `moveNumber` of the request that the caller saw. If the opponent now asks for another, the answer is refused as `STALE_MOVE`. */
    moveNumber?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A game to make between two accounts. Each option that is left out takes its default, as in `POST /v1/matches`. */
export interface ArrangeMatchRequest {
    /** The account that plays Black. Send this or `blackExternalId`. */
    blackId?: string;
    /** The account that plays White. Send this or `whiteExternalId`. */
    whiteId?: string;
    /** Up to 10 labels to list the match by. Whoever can see the match can read them. A label's name holds no `=`. */
    labels?: Record<string, string>;
    /** When play begins. Left out, at once. */
    startTime?: string | null;
    /** How long a player has to come before they forfeit. In a blitz or live game it counts from the start, and is 10 minutes if left out. In any other it counts from their first turn, and is 7 days. Clocks run meanwhile. */
    noShowAfter?: string | null;
    /** Any text that is new for each request, such as a UUID. A retry with the same one gives the same match. */
    requestId?: string;
    /** 5 to 19. */
    boardSize?: number;
    /** The way of counting. */
    rules?: Rules;
    /** Komi in place of the usual one. */
    komi?: number;
    /** 0 to 9. */
    handicap?: number;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap?: boolean;
    /** Which repetitions are forbidden. */
    koRule?: KoRule;
    /** How much time the players have. */
    timeControl?: TimeControlInput | null;
    /** What happens when a player's time runs out. */
    onTimeout?: TimeoutAction;
    /** Whether the result moves the players' ratings. */
    rated?: boolean;
    /** Whether the match needs a seat or its invite code to be seen. */
    private?: boolean;
    /** A position to start from. */
    startPosition?: PositionInput | null;
    /** Online, which is the only mode that two accounts can play. */
    mode?: Mode;
    /** How strongly the CPU plays a turn that ran out of time. */
    cpuLevel?: CpuLevel;
    /** How much both players' logs tell. */
    logLevel?: LogLevel;
    /** Whether the players may not pause the game. */
    noPauses?: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation?: boolean;
    /** A rank such as `12k`, in place of `cpuLevel`. */
    cpuRank?: string;
    /** The site's own id for the user who plays Black, as sent to `sessions:external`. */
    blackExternalId?: string;
    /** The same for White. */
    whiteExternalId?: string;
    /** What each side had captured before `startPosition`, which this needs. */
    startPrisoners?: PrisonersInput | null;
}
/** Names a player to block. */
export interface BlockAccountRequest {
    /** The account's id. */
    id: string;
}
/** The stones on a board. */
export interface BoardInput {
    /** The rows from the top: `X` is black, `O` white and `.` empty. */
    rows?: string[];
}
/** Main time, then a number of periods. A move or pass within a period keeps it whole; running over uses it up. */
export interface ByoyomiInput {
    /** The main time, which may be zero. */
    main?: string | null;
    /** The number of periods, from 1 to 100. */
    periods?: number;
    /** The length of a period. */
    period?: string | null;
}
/** Main time, then a number of moves to make in each period. */
export interface CanadianInput {
    /** The main time, which may be zero. */
    main?: string | null;
    /** The moves to make in a period, from 1 to 100. */
    stones?: number;
    /** The length of a period. */
    period?: string | null;
}
/** Names an arranged match to call off. */
export interface CancelArrangedMatchRequest {
    /** The match's id. */
    id: string;
}
/** Names a challenge to withdraw. */
export interface CancelChallengeRequest {
    /** The challenge's id. */
    id: string;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** The host's wish to close an open match. */
export interface CancelMatchRequest {
    /** The match's id. */
    id: string;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** Names a ticket to cancel. */
export interface CancelTicketRequest {
    /** The ticket's id. */
    id: string;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** Names a tournament to call off. */
export interface CancelTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Why, for the audit log, if the caller is not the director. */
    reason?: string;
}
/** A change of password. */
export interface ChangePasswordRequest {
    /** The present password. */
    password?: string;
    /** From 8 to 256 characters. */
    newPassword: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Has no effect: API tokens are revoked unless `keepApiTokens` is set. */
    revokeApiTokens?: boolean;
    /** Whether the account's API tokens stay valid. */
    keepApiTokens?: boolean;
}
/** Asks for a move. */
export interface ChooseMoveRequest {
    /** The game. */
    situation: Situation;
    /** How strongly to play. */
    level?: CpuLevel;
    /** Points not to play, because a superko rule forbids them. */
    forbidden?: string[];
    /** Whether the answer may be to resign. */
    mayResign?: boolean;
    /** The seed of the engine's random choices. */
    seed?: number;
    /** In a free handicap, the stones that Black has yet to place, this one included. The answer is then a point, never a pass or a resignation. */
    handicapStonesLeft?: number;
    /** The rank to play at, such as `12k` or `1d`, in place of `level`. */
    rank?: string;
    /** Stones whose fate is in dispute. The CPU does not pass while any of the opponent's that it judges dead are among them, but goes on to capture those. */
    disputedStones?: string[];
    /** Whether the side to move has passed earlier in the game. From then on every rank answers a stone with a search. A pass among the recent moves says so too. */
    hasPassed?: boolean;
}
/** A claim against an opponent who has gone. */
export interface ClaimWinRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A confirmation. */
export interface ConfirmRequest {
    /** The match's id. */
    id: string;
    /** The version of the marking that the player saw. */
    markingVersion?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A corrected rating. */
export interface CorrectRatingRequest {
    /** The account's id. */
    id: string;
    /** The new value, from -1000 to 4000. */
    value: number;
    /** The new deviation, from 30 to 350. Left out, it stays. */
    deviation?: number;
    /** Why. The player is told. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A position to count. */
export interface CountRequest {
    /** The stones. */
    board: BoardInput;
    /** Rules, komi and captures. */
    terms?: Terms | null;
    /** Dead stones. Naming one marks its whole group. */
    deadStones?: string[];
    /** Each position that was counted before play resumed, the first first. Under territory counting, play that only settled which groups are dead changes no score: the first of them whose borders still stand is counted instead. */
    earlier?: EarlierCount[];
}
/** An account to make. */
export interface CreateAccountRequest {
    /** Up to 32 letters and digits of any script, with `_`, `-`, `.`, middle dots or single spaces among them. A name that looks like one that is taken is refused. */
    name?: string;
    /** From 8 to 256 characters. */
    password: string;
    /** Whether a program will play for the account. Its profile says so. */
    bot?: boolean;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** The rank to start from, from `30k` to `7d`. Left out, `6k`. */
    startingRank?: string;
}
/** An API token to make. */
export interface CreateApiTokenRequest {
    /** What to call it. */
    label?: string;
    /** The account's password, so that a leaked token cannot make more of them. An account that has none must have logged in within the last 10 minutes. */
    password?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A new board. With neither `matchId` nor `reviewId` it is empty. With one of them, the size, rules, komi and handicap are the game's, and must be left out. */
export interface CreateBoardRequest {
    /** A finished match to start from. */
    matchId?: string;
    /** A review to start from. The board gets the game's moves, and none of the engine's. */
    reviewId?: string;
    /** The invite code of that match, if it is private and the caller had no seat in it. */
    inviteCode?: string;
    /** 5 to 19. The default is 19. */
    boardSize?: number;
    /** The rule set. */
    rules?: Rules;
    /** Komi in place of the usual one: whole or half points, from -150 to 150. */
    komi?: number;
    /** The number of handicap stones, up to 9. */
    handicap?: number;
    /** The title. */
    title?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A game to offer. Each option that is left out takes its default, as in `POST /v1/matches`. */
export interface CreateChallengeRequest {
    /** The account's id. */
    opponentId?: string;
    /** The account's name, in any letter case. */
    opponentName?: string;
    /** The caller's side. The default is random. */
    color?: ColorChoice;
    /** 5 to 19. */
    boardSize?: number;
    /** The way of counting. */
    rules?: Rules;
    /** Komi in place of the usual one. */
    komi?: number;
    /** 0 to 9. */
    handicap?: number;
    /** Which repetitions are forbidden. */
    koRule?: KoRule;
    /** How much time the players have. */
    timeControl?: TimeControlInput | null;
    /** What happens when a player's time runs out. */
    onTimeout?: TimeoutAction;
    /** Whether the result moves the players' ratings. */
    rated?: boolean;
    /** Whether the match is private. */
    private?: boolean;
    /** How much the caller's log tells. */
    logLevel?: LogLevel;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap?: boolean;
    /** A position to start from. The match cannot be rated. */
    startPosition?: PositionInput | null;
    /** Whether the players may not pause the game. */
    noPauses?: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation?: boolean;
    /** Whether the colours, handicap and komi are set from the two ratings, to make the game even. Leave those three out. */
    autoHandicap?: boolean;
    /** What each side had captured before `startPosition`, which this needs. */
    startPrisoners?: PrisonersInput | null;
}
/** A site's own user. */
export interface CreateExternalSessionRequest {
    /** The site's own id for the user. It is compared exactly, and never shown to other players. */
    externalId: string;
    /** The name that the site shows. At the first login a free name is made from it; later it is ignored, unless `updateName` is set. An e-mail address in it is left out. */
    name?: string;
    /** Whether to rename the account if `name` is not the one that the site last named it by. It may be set at every login: a name that the player or a moderator chose since stays until `name` changes. */
    updateName?: boolean;
    /** Whether a program will play for the account. It counts at the first login only. */
    bot?: boolean;
}
/** Asks for a guest login. */
export type CreateGuestSessionRequest = Record<string, never>;
/** A key to make. */
export interface CreateKeyRequest {
    /** What to call it. */
    name: string;
    /** What it may do. */
    scopes: Scope[];
    /** When it expires. Left out, never. */
    expireTime?: string | null;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A site's own user to make a login code for. */
export interface CreateLoginCodeRequest {
    /** The site's own id for the user, as for `sessions:external`. */
    externalId: string;
    /** The name that the site shows, as for `sessions:external`. */
    name?: string;
    /** Whether to rename the account if `name` has changed, as for `sessions:external`. */
    updateName?: boolean;
}
/** A match to open. Each option that is left out takes its default. */
export interface CreateMatchRequest {
    /** Online, the default, or solo. */
    mode?: Mode;
    /** 5 to 19. The default is 19, or the size of `startPosition`. Only 9, 13 and 19 can be rated. */
    boardSize?: number;
    /** The way of counting. The default is Chinese. */
    rules?: Rules;
    /** The caller's side. The default is random online, and black solo. */
    color?: ColorChoice;
    /** How strongly the CPU plays. The default is medium. */
    cpuLevel?: CpuLevel;
    /** How much the caller's log tells. The default is basic. */
    logLevel?: LogLevel;
    /** The default is 5 minutes a turn online, and no clock solo. */
    timeControl?: TimeControlInput | null;
    /** 2 to 9 stones for Black, with komi 0.5. 1 means no stones and komi 0.5. */
    handicap?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one gives the same match. */
    requestId?: string;
    /** Whether the result moves the players' ratings. Refused as `RATED_MATCH` with a guest or the CPU. */
    rated?: boolean;
    /** Whether the match is unlisted, and needs a seat or its invite code to be seen. */
    private?: boolean;
    /** Komi in place of the usual one. A whole number allows a draw. */
    komi?: number;
    /** Which repetitions are forbidden. The default is that of the rules. */
    koRule?: KoRule;
    /** What happens when a player's time runs out. By default they lose. */
    onTimeout?: TimeoutAction;
    /** A position to start from, such as the `board` and `toMove` that `records:parse` gives. The match cannot be rated. With it, `handicap` places no stones, and only gives White the rules' compensation and the usual komi of 0.5. */
    startPosition?: PositionInput | null;
    /** What each side had captured before `startPosition`, which this needs. They count as captures, and so in the score under territory rules. */
    startPrisoners?: PrisonersInput | null;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap?: boolean;
    /** Whether the players may not pause the game. */
    noPauses?: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation?: boolean;
    /** The CPU's rank, such as `12k` or `1d`, in place of `cpuLevel`. The catalogue lists the ranks, from `25k` up. They are estimates. */
    cpuRank?: string;
    /** Whether the CPU's rank follows the caller: a rank up for each such game that they win, and a rank down for each that they lose. It needs a solo match. The first is at the caller's own rank if they have one, or else at `cpuLevel`, which here is easy if left out. With `cpuRank`, it starts afresh from that. */
    cpuFollows?: boolean;
    /** The weakest rank that may take the other seat of an online match, from `30k` to `9d`. A provisional rank counts. With either limit a guest, who has no rank, may not join. */
    minRank?: string;
    /** The strongest rank that may take it. */
    maxRank?: string;
}
/** Names a match to review. */
export interface CreateMatchReviewRequest {
    /** The match's id. */
    id: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** What the provider gave: an ID token, or an authorization code for the server to trade for one. */
export interface CreateOidcSessionRequest {
    /** An ID token that was issued to one of the deployment's client ids within the last 5 minutes. Each works once. */
    idToken?: string;
    /** In place of `idToken`, the code from the provider's redirect. */
    code?: string;
    /** With `code`, the PKCE verifier. */
    codeVerifier?: string;
    /** With `code`, the `redirect_uri` that the provider was given. */
    redirectUri?: string;
    /** If sent, the `nonce` that the ID token must have. */
    nonce?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one and the same `idToken` within 2 minutes gets the same login again. */
    requestId?: string;
}
/** A file to make a set of. */
export interface CreateProblemSetRequest {
    /** The file. */
    file: Blob | ArrayBuffer | Uint8Array | string;
    /** The title. The default is the event (`EV`) of the file's first problem. */
    title?: string;
    /** The file's charset, by a name that browsers know, such as `euc-kr`. */
    charset?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A complaint. It names an account, a match, a match and a line of its chat, a shared board, a board and one of its nodes, or a problem set. */
export interface CreateReportRequest {
    /** The player. For a line of chat it is the sender, and in a game of the caller the opponent, if left out. */
    accountId?: string;
    /** The game. */
    matchId?: string;
    /** The `id` of a line of chat in that game. */
    messageId?: string;
    /** What is wrong. */
    reason: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** The invite code, for a private match in which the caller has no seat, or a board that they have not joined. */
    inviteCode?: string;
    /** The shared board. The report is then about its owner. */
    boardId?: string;
    /** A node of that board. The report is then about the author of its comment or label. */
    nodeId?: string;
    /** The problem set. The report is then about its owner. */
    problemSetId?: string;
}
/** A file to review. */
export interface CreateReviewRequest {
    /** The file. */
    file: Blob | ArrayBuffer | Uint8Array | string;
    /** Which of the file's games to review, from 1. The default is the first. */
    game?: number;
    /** The file's charset, by a name that browsers know, such as `euc-kr`, `gbk` or `shift_jis`. It overrules the file's `CA`, but not a byte order mark. Without it the charset may have to be guessed, and a warning then says so. */
    charset?: string;
    /** The komi, in place of the file's: whole or half points, from -150 to 150. */
    komi?: number;
    /** The rule set, in place of the file's. */
    rules?: Rules;
}
/** A name and its password. */
export interface CreateSessionRequest {
    /** The account's name, in any letter case. */
    name?: string;
    /** Its password. */
    password?: string;
}
/** Names the stream that a ticket is for. */
export interface CreateStreamTicketRequest {
    /** The match whose events to follow. With neither this nor `boardId`, the ticket is for the caller's own stream, `/v1/me/events`. */
    matchId?: string;
    /** The shared board whose events to follow. */
    boardId?: string;
}
/** The game that a player wants. */
export interface CreateTicketRequest {
    /** 5 to 19, the default. */
    boardSize?: number;
    /** The way of counting. The default is Chinese. */
    rules?: Rules;
    /** The pace, which stands for the first preset of that pace. The default is live. */
    speed?: Speed;
    /** An exact time control, in place of `speed`. */
    timeControl?: TimeControlInput | null;
    /** Whether the match is rated. Refused as `RATED_MATCH` for a guest. */
    rated?: boolean;
    /** How much the caller's log tells. The default is basic. */
    logLevel?: LogLevel;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Which repetitions are forbidden. The default is that of the rules. */
    koRule?: KoRule;
    /** Whether the colours, handicap and komi are set from the two ratings, to make the game even. The opponent must want that too. */
    autoHandicap?: boolean;
    /** The weakest rank that the opponent may have, from `30k` to `9d`. A provisional rank counts. With either limit the opponent is no guest. Both players' limits must hold. */
    minRank?: string;
    /** The strongest rank that the opponent may have. */
    maxRank?: string;
}
/** A tournament to make. The fields from `boardSize` on are the options of its games, and take their defaults as in `POST /v1/matches`. */
export interface CreateTournamentRequest {
    /** Its name. */
    name: string;
    /** What players should know of it. */
    description?: string;
    /** How it is paired. */
    system?: System;
    /** 1 to 32. A round robin or a knockout may leave it out, and then has as many as its players need. */
    rounds?: number;
    /** In McMahon, players of this rank or above start on the same score. The default is `9d`. */
    bar?: string;
    /** In McMahon, so do players of this rank or below. The default is `30k`. */
    floor?: string;
    /** The points for a bye: 0, 0.5 or 1. The default is 1, and 0 in a round robin. */
    byePoints?: number;
    /** The points for a round that a player misses: 0, 0.5 or 1. The default is 0.5 in McMahon, and otherwise 0. A player's points for byes and absences are rounded down. */
    absentPoints?: number;
    /** How handicaps follow from ranks or scores. Left out, games are even. */
    handicapRule?: HandicapRuleInput | null;
    /** Whether only those whom the director invites may enter. */
    invitationOnly?: boolean;
    /** Whether entry closes at the start. In a round robin or a knockout it always does. */
    noLateEntry?: boolean;
    /** The most players. The default and the limit is 1000, 32 in a round robin, and 16 in a double one. */
    maxPlayers?: number;
    /** When each round begins, or the first alone, or with `roundInterval` the first few. A round never begins before the one before it has ended. With a schedule, the tournament starts by itself. */
    schedule?: string[];
    /** Whether each round, once paired, waits for `:startRound`. */
    manualRounds?: boolean;
    /** The least time from the end of a round to the beginning of the next, up to 30 days. */
    roundBreak?: string | null;
    /** How long a player has to come to a game, as in `POST /v1/matches:arrange`. */
    noShowAfter?: string | null;
    /** Any text that is new for each request, such as a UUID. A retry with the same one gives the same tournament. */
    requestId?: string;
    /** The weakest rank that may enter without an invitation, such as `10k`. */
    minRank?: string;
    /** The strongest rank that may. With either limit, a guest needs an invitation. */
    maxRank?: string;
    /** The time from each round to the next, such as `604800s` for a week, up to a year. It counts on from the last time in `schedule`, or else from the first round. */
    roundInterval?: string | null;
    /** How long the players of a game have to start it, once its round has begun, up to a year. Its match is made when both have called `:ready`. When the window closes, a player who came beats one who never did by default. Any other game that has not started has no result. Left out, games start with their round. */
    startWindow?: string | null;
    /** How long before a round's time its players are reminded, up to 30 days. The default is an hour, and `0s` is never. */
    remindBefore?: string | null;
    /** Whether the games are played over the board. No matches are made, and the director gives each result. It cannot go with `rated` or `startWindow`. */
    overTheBoard?: boolean;
    /** In a round robin, whether everyone meets everyone twice, once with each colour. */
    doubleRoundRobin?: boolean;
    /** In McMahon or Swiss, in how many rounds from the first clubmates are kept apart, where that costs no repeat and no wider gap in score. The default is 2. */
    clubsApartRounds?: number;
    /** Where it is played, such as `DK, Aarhus`. */
    location?: string;
    /** 5 to 19. */
    boardSize?: number;
    /** The way of counting. */
    rules?: Rules;
    /** Komi in place of the usual one, in games to which `handicapRule` gives no handicap. */
    komi?: number;
    /** A handicap for Black in every game. It cannot go with `handicapRule`. */
    handicap?: number;
    /** Whether Black chooses where the handicap stones go. */
    freeHandicap?: boolean;
    /** Which repetitions are forbidden. */
    koRule?: KoRule;
    /** How much time the players have. */
    timeControl?: TimeControlInput | null;
    /** What happens when a player's time runs out. */
    onTimeout?: TimeoutAction;
    /** How strongly the CPU plays a turn that ran out of time. */
    cpuLevel?: CpuLevel;
    /** Whether the games move the players' ratings. Guests then cannot enter. */
    rated?: boolean;
    /** Whether only its players and the director may see a game. The results are public. */
    private?: boolean;
    /** A position that every game starts from. */
    startPosition?: PositionInput | null;
    /** Whether players are forbidden to pause a game. */
    noPauses?: boolean;
    /** Whether a player's vacation leaves their clock running. */
    noVacation?: boolean;
    /** A rank such as `12k`, in place of `cpuLevel`. */
    cpuRank?: string;
    /** What each side had captured before `startPosition`, which this needs. */
    startPrisoners?: PrisonersInput | null;
}
/** A URL to register. */
export interface CreateWebhookRequest {
    /** An `http` or `https` URL. Redirects are not followed. */
    url: string;
    /** The types of event to send, such as `match.finished`, or `match.*` for a whole family. Left out, all. */
    types?: string[];
    /** Any unique text. A repeat with the same one gets the same webhook. */
    requestId?: string;
}
/** Names a challenge to decline. */
export interface DeclineChallengeRequest {
    /** The challenge's id. */
    id: string;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** Names a tournament whose invitation the caller turns down. */
export interface DeclineInvitationRequest {
    /** The tournament's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** The wish to delete one's account. */
export interface DeleteAccountRequest {
    /** The account's password. A guest sends none, and nor does an account that has none, which must have logged in within the last 10 minutes. */
    password?: string;
    /** Whether what the account wrote in chat is erased too. */
    removeChat?: boolean;
}
/** Names a board to delete. */
export interface DeleteBoardRequest {
    /** The board's id. */
    id: string;
}
/** Names a node to delete. */
export interface DeleteNodeRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a mistake to delete. */
export interface DeleteOwnMistakeRequest {
    /** The problem's id. */
    id: string;
}
/** Names a set to delete. */
export interface DeleteProblemSetRequest {
    /** The set's id. */
    id: string;
}
/** Asks to remove a webhook. */
export interface DeleteWebhookRequest {
    /** The webhook's id. */
    id: string;
}
/** Asks for a backup. */
export type DownloadBackupRequest = Record<string, never>;
/** A position as it was counted before play resumed. */
export interface EarlierCount {
    /** The stones. */
    board: BoardInput;
    /** The stones that Black had captured. */
    blackCaptures?: number;
    /** The stones that White had captured. */
    whiteCaptures?: number;
}
/** Names a site's own user to log out. */
export interface EndExternalSessionsRequest {
    /** The site's own id for the user. It is compared exactly. */
    externalId: string;
}
/** Names a match to end. */
export interface EndMatchRequest {
    /** The match's id. */
    id: string;
    /** The winner. Left out, the match has no result. */
    winner?: Color;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A login to end. */
export interface EndSessionRequest {
    /** Its refresh token. What follows the last dot may be left out, so that a logout can wait in storage for the server without being of use as a login. */
    refreshToken: string;
}
/** The wish to end a vacation. */
export type EndVacationRequest = Record<string, never>;
/** Who a player is. Only the player and the directors can read it. Each field may be empty. */
export interface EntryDetailsInput {
    /** The given name. */
    givenName?: string;
    /** The family name. */
    familyName?: string;
    /** The club. Players whose clubs differ only in letter case are clubmates. The EGF's table has its first four letters, so give the EGF's code for a rated event. */
    club?: string;
    /** The country's two letters, such as `DK`. */
    country?: string;
    /** The player's eight digits in the European Go Database. */
    egfPin?: string;
}
/** An account to delete. */
export interface EraseAccountRequest {
    /** The account's id, or `-` to name it by `externalId`. */
    id: string;
    /** The id by which the site's own backend knows the player. */
    externalId?: string;
    /** Why, for the audit log. Leave the player's name out of it. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks who is ahead. */
export interface EstimateRequest {
    /** The game. */
    situation: Situation;
}
/** An API token to trade in. */
export interface ExchangeApiTokenRequest {
    /** The `secret` that came with the token. */
    apiToken?: string;
}
/** Asks for a page of an account's data. */
export interface ExportAccountRequest {
    /** The account's id, or `-` to name it by `externalId`. */
    id: string;
    /** The id by which the site's own backend knows the player. */
    externalId?: string;
    /** The most finished games to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Names a board to download. */
export interface ExportBoardSgfRequest {
    /** The board's id. */
    id: string;
    /** The invite code, for a board that the caller has not joined. */
    inviteCode?: string;
}
/** Names a tournament whose table is wanted. */
export interface ExportEgfTableRequest {
    /** The tournament's id. */
    id: string;
}
/** Asks for a page of the caller's data. */
export interface ExportOwnDataRequest {
    /** The most finished games to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Names a set to download. */
export interface ExportProblemSetSgfRequest {
    /** The set's id. */
    id: string;
}
/** Names a review to download. */
export interface ExportReviewSgfRequest {
    /** The review's id. */
    id: string;
    /** The invite code, for the review of a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Names a match to export. */
export interface ExportSgfRequest {
    /** The match's id. */
    id: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Names a tournament whose games are wanted. */
export interface ExportTournamentGamesRequest {
    /** The tournament's id. */
    id: string;
    /** Only this round. Left out, all. */
    round?: number;
}
/** Names a tournament whose wall list is wanted. */
export interface ExportWallListRequest {
    /** The tournament's id. */
    id: string;
}
/** Says which accounts to find. At most one filter may be sent. */
export interface FindAccountsRequest {
    /** The start of the name. */
    prefix?: string;
    /** A site's own id for its user. */
    externalId?: string;
    /** Only those that are suspended. */
    suspended?: boolean;
    /** Only those that have a role. */
    staff?: boolean;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** An allowance that grows with each move. */
export interface FischerInput {
    /** The time at the start. */
    main?: string | null;
    /** The time added after each move. */
    increment?: string | null;
    /** The most that a clock may hold. Left out, there is no limit. */
    max?: string | null;
}
/** Names an account. */
export interface GetAccountRequest {
    /** The account's id. */
    id: string;
}
/** Names a board to read. */
export interface GetBoardRequest {
    /** The board's id. */
    id: string;
    /** The invite code, for a board that the caller has not joined. */
    inviteCode?: string;
}
/** Names a challenge to read. */
export interface GetChallengeRequest {
    /** The challenge's id. */
    id: string;
}
/** Asks for an estimate. */
export interface GetEstimateRequest {
    /** The match's id. */
    id: string;
}
/** Names a game. */
export interface GetGameRequest {
    /** The game's id. */
    id: string;
}
/** Names a review to read. */
export interface GetGameReviewRequest {
    /** The review's id. */
    id: string;
    /** The invite code, for the review of a private match in which the caller has no seat. */
    inviteCode?: string;
    /** Whether to give each move's `ownership`. */
    ownership?: boolean;
}
/** Asks for a hint. */
export interface GetHintRequest {
    /** The match's id. */
    id: string;
}
/** Names a match to read. */
export interface GetMatchRequest {
    /** The match's id. */
    id: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Asks for the caller's profile. */
export type GetOwnAccountRequest = Record<string, never>;
/** Names a position to draw. */
export interface GetPictureRequest {
    /** The match's id. */
    id: string;
    /** The position after this many moves. Left out, the latest. */
    moveNumber?: number;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Names a position. */
export interface GetPositionRequest {
    /** The match's id. */
    id: string;
    /** The position after this many moves. Left out, the latest. */
    moveNumber?: number;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Names a set to read. */
export interface GetProblemSetRequest {
    /** The set's id. */
    id: string;
}
/** Asks for a review. */
export interface GetReviewRequest {
    /** The match's id. */
    id: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Names a ticket to read. */
export interface GetTicketRequest {
    /** The ticket's id. */
    id: string;
}
/** Asks for the server's time. */
export type GetTimeRequest = Record<string, never>;
/** Names a tournament to read. */
export interface GetTournamentRequest {
    /** The tournament's id. */
    id: string;
}
/** Asks for the caller's vacation. */
export type GetVacationRequest = Record<string, never>;
/** Asks for a webhook. */
export interface GetWebhookRequest {
    /** The webhook's id. */
    id: string;
}
/** Names the key whose arranged matches go to another. */
export interface HandOverMatchesRequest {
    /** The id of the key that has them. */
    id: string;
    /** The id of the key that gets them. It needs the scope `matches`. */
    toKeyId: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** How a game's handicap follows from its players' difference in ranks, less `correction`. The weaker player then takes Black. On 19×19 that is a stone a rank. A smaller board gets fewer stones and a komi to suit, as with a challenge's `autoHandicap`. */
export interface HandicapRuleInput {
    /** A player above this rank, such as `1d`, counts as being of it. The default is `9d`. */
    threshold?: string;
    /** What is taken off the difference. */
    correction?: number;
    /** The most stones. The default is 9. */
    ceiling?: number;
    /** Whether the difference is that of the McMahon scores, in place of the ranks. */
    byScore?: boolean;
}
/** A file to make a board of. */
export interface ImportBoardRequest {
    /** The file. */
    file: Blob | ArrayBuffer | Uint8Array | string;
    /** Which of the file's games to take, from 1. The default is the first. */
    game?: number;
    /** The file's charset, by a name that browsers know, such as `euc-kr`. */
    charset?: string;
    /** The rule set, in place of the file's. */
    rules?: Rules;
    /** The komi, in place of the file's. */
    komi?: number;
    /** The title. The default is the game's name in the file. */
    title?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names an account to read. */
export interface InspectAccountRequest {
    /** The account's id. */
    id: string;
}
/** Names a match to read. */
export interface InspectMatchRequest {
    /** The match's id. */
    id: string;
}
/** An invitation. */
export interface InviteToTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** The account to invite. */
    accountId: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a board to join. */
export interface JoinBoardRequest {
    /** The board's id. */
    id: string;
    /** The invite code. */
    inviteCode?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A wish for the empty seat. */
export interface JoinMatchRequest {
    /** The match's id. */
    id: string;
    /** How much the caller's log tells. The default is basic. */
    logLevel?: LogLevel;
    /** The invite code of a private match. */
    inviteCode?: string;
    /** Accepted so that a client may send one with every call. This call is safe to repeat without it. */
    requestId?: string;
}
/** An entry. */
export interface JoinTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** The account to enter, if a key that directs the tournament calls. Any director may name a player with no account, to bring them back after a withdrawal. */
    accountId?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Who the player is, for the directors. Left out, any earlier details stay. */
    details?: EntryDetailsInput | null;
}
/** Asks for the dead stones. */
export interface JudgeRequest {
    /** The game. */
    situation: Situation;
}
/** Names a board to leave. */
export interface LeaveBoardRequest {
    /** The board's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks for a page of an account's matches. */
export interface ListAccountMatchesRequest {
    /** The account's id. */
    id: string;
    /** The unfinished matches, newest first, in place of the finished ones. */
    unfinished?: boolean;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for the caller's API tokens. */
export type ListApiTokensRequest = Record<string, never>;
/** Asks for a page of arranged matches. */
export interface ListArrangedMatchesRequest {
    /** Only those with this label, as `name=value`. Left out, all. */
    label?: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the audit log. */
export interface ListAuditLogRequest {
    /** Only the acts on this account, match, tournament, board or problem set. */
    subjectId?: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the caller's blocks. */
export interface ListBlocksRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for the caller's unanswered challenges. */
export type ListChallengesRequest = Record<string, never>;
/** Asks for a page of a player's current public games. */
export interface ListCurrentMatchesRequest {
    /** The account's id. */
    id: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of a webhook's deliveries. */
export interface ListDeliveriesRequest {
    /** The webhook's id. */
    id: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for the games. */
export type ListGamesRequest = Record<string, never>;
/** Asks for a page of a player's finished games. */
export interface ListHistoryRequest {
    /** The account's id. */
    id: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for the caller's inbox. */
export type ListInboxRequest = Record<string, never>;
/** Asks for a page of keys. */
export interface ListKeysRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the leaderboard. */
export interface ListLeaderboardRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
    /** Whether players whose rating is provisional are left out. */
    excludeProvisional?: boolean;
}
/** Asks for the legal moves. */
export interface ListLegalMovesRequest {
    /** The match's id. */
    id: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Asks for a page of the log. */
export interface ListLogRequest {
    /** The match's id. */
    id: string;
    /** The most entries to return: 200 if left out, and never more than 1000. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Asks for a page of matches. A filter that is left out lets all through. */
export interface ListMatchesRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
    /** Only this size, from 5 to 19. */
    boardSize?: number;
    /** Only these rules. */
    rules?: Rules;
    /** Only this pace. */
    speed?: Speed;
    /** Only rated, or only unrated, matches. */
    rated?: boolean;
    /** The matches being played or counted, to watch, in place of the open ones. */
    inProgress?: boolean;
}
/** Asks for a page of chat. */
export interface ListMessagesRequest {
    /** The match's id. */
    id: string;
    /** The channel. Left out, the players'. */
    channel?: Channel;
    /** The most entries to return: 200 if left out, and never more than 1000. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Asks for a page of the caller's boards. */
export interface ListOwnBoardsRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the caller's unfinished matches. */
export interface ListOwnMatchesRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the caller's own mistakes. */
export interface ListOwnMistakesRequest {
    /** Only those that are due now. */
    due?: boolean;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the caller's sets. */
export interface ListOwnProblemSetsRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of the caller's reviews. */
export interface ListOwnReviewsRequest {
    /** How many to give: 20 unless set, and at most 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for the named time controls. */
export type ListPresetsRequest = Record<string, never>;
/** Asks for a page of a player's ratings. A page covers 500 games, rated or not. */
export interface ListRatingsRequest {
    /** The account's id. */
    id: string;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of reports. */
export interface ListReportsRequest {
    /** The resolved ones, in place of the open ones. */
    resolved?: boolean;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of those who have tried a set. */
export interface ListSolversRequest {
    /** The set's id. */
    id: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** Asks for a page of tournaments. */
export interface ListTournamentsRequest {
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
    /** Only those in this state. */
    state?: State;
    /** Only those that this account directs, has entered or is invited to. */
    accountId?: string;
}
/** Asks for the webhooks. */
export type ListWebhooksRequest = Record<string, never>;
/** Names an account by its name. */
export interface LookUpAccountRequest {
    /** The name. */
    name: string;
}
/** Names items that have been read. */
export interface MarkInboxReadRequest {
    /** Their ids. Left out, all. */
    ids?: string[];
    /** Whether they are taken out of the inbox instead. */
    dismiss?: boolean;
}
/** A new marking. */
export interface MarkRequest {
    /** The match's id. */
    id: string;
    /** The whole marking. Naming a stone marks its whole group. */
    deadStones?: string[];
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** In place of `deadStones`: groups to mark dead, leaving the rest of the marking as it is. Two players' edits at the same moment then both stand. */
    markDead?: string[];
    /** In the same way, groups to mark alive. */
    markAlive?: string[];
}
/** A turn. */
export interface MoveInput {
    /** Who played it. */
    color?: Color;
    /** A GTP coordinate such as `D4` (columns A to T without I, row 1 at the bottom), or `pass`. */
    point?: string;
}
/** A player with no account. */
export interface NewEntry {
    /** The name that everyone sees, which no other such player of the tournament may have. */
    name: string;
    /** From `30k` to `9d`. */
    rank?: string;
    /** What only the directors see. */
    details?: EntryDetailsInput | null;
}
/** Moves that follow one another. */
export interface NewLine {
    /** The id of the node that the first follows. */
    parent: string;
    /** The moves. One with no colour is made by the side to move. */
    moves: MoveInput[];
}
/** No clock. */
export type NoLimitInput = Record<string, never>;
/** A file to read: SGF, or GIB, NGF or UGF. */
export interface ParseRecordsRequest {
    /** The file. */
    file: Blob | ArrayBuffer | Uint8Array | string;
    /** Whether to read each game's variations too. */
    variations?: boolean;
    /** The file's charset, by a name that browsers know, such as `euc-kr`, `gbk` or `shift_jis`. It overrules the file's `CA`, but not a byte order mark. Without it the charset may have to be guessed, and a warning then says so. */
    charset?: string;
}
/** A wish to pause. */
export interface PauseRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks to stop a webhook's deliveries. */
export interface PauseWebhookRequest {
    /** The webhook's id. */
    id: string;
}
/** The same time for every turn; what is left over is lost. */
export interface PerTurnInput {
    /** The time for a turn. */
    limit?: string | null;
}
/** A player's conditional moves. */
export interface PlanMovesRequest {
    /** The match's id. */
    id: string;
    /** Up to 20 lines of up to 40 moves, in place of any before. None drops them all. Lines that start alike must give the same answers as far as they do. */
    lines?: PlannedLineInput[];
    /** If sent, the number that the opponent's next move must have. Any other is refused as `STALE_MOVE`. */
    moveNumber?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Moves that the opponent may make, each with the answer that the server then plays. */
export interface PlannedLineInput {
    /** GTP coordinates or `pass`: the opponent's next move, the answer to it, and so on in pairs. */
    points?: string[];
}
/** A move to play. */
export interface PlayMoveRequest {
    /** The match's id. */
    id: string;
    /** A GTP coordinate such as `D4`, or `pass`. Letter case and surrounding spaces are ignored. */
    point?: string;
    /** If sent, the number that this move must get, from 1. Any other is refused as `STALE_MOVE`. */
    moveNumber?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A move to play. */
export interface PlayRequest {
    /** The position before it. */
    position: PositionInput;
    /** A GTP coordinate or `pass`. Letter case and surrounding spaces are ignored. */
    point?: string;
    /** The rule set, which says whether a group may take itself. */
    rules?: Rules;
}
/** All that decides which moves are legal under simple ko. */
export interface PositionInput {
    /** The stones. */
    board?: BoardInput | null;
    /** The side to move. */
    toMove?: Color;
    /** The point that the ko rule forbids to that side, if any. */
    koPoint?: string;
}
/** The stones that each side has captured. */
export interface PrisonersInput {
    /** The white stones that Black has captured. */
    black?: number;
    /** The black stones that White has captured. */
    white?: number;
}
/** Names a node whose line is to be the main one. */
export interface PromoteNodeRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks for a page of the feed. */
export interface ReadFeedRequest {
    /** The `cursor` of an event or of a page. Left out, the page begins with the oldest event kept. `latest` stands for the present end of the feed. */
    after?: string;
    /** The most events to return: 100 if left out, and never more than 1000. */
    pageSize?: number;
}
/** A login code to use. */
export interface RedeemLoginCodeRequest {
    /** The code. */
    code?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one within 2 minutes gets the same login again. */
    requestId?: string;
}
/** A one-time code and the password that it sets. */
export interface RedeemResetCodeRequest {
    /** The code that a moderator gave. */
    resetCode?: string;
    /** From 8 to 256 characters. */
    newPassword: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A refresh token to trade in. */
export interface RefreshSessionRequest {
    /** The newest refresh token of the login. */
    refreshToken?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one within 30 seconds gets the same refresh token again. */
    requestId?: string;
}
/** The name and password that a guest takes. */
export interface RegisterGuestRequest {
    /** The name, as for a new account. */
    name?: string;
    /** From 8 to 256 characters. */
    password: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** The rank to start from, from `30k` to `7d`. Left out, `6k`. */
    startingRank?: string;
}
/** The end of a suspension. */
export interface ReinstateAccountRequest {
    /** The account's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a match to play again. */
export interface RematchRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one does not renew an offer that was declined. */
    requestId?: string;
}
/** Names a member to remove. */
export interface RemoveBoardMemberRequest {
    /** The board's id. */
    id: string;
    /** The member. */
    accountId: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a board that is to go. */
export interface RemoveBoardRequest {
    /** The board's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a line of chat to erase. */
export interface RemoveMessageRequest {
    /** The match's id. */
    id: string;
    /** The `id` of the `ChatMessage`. */
    messageId: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a node whose text is to go. */
export interface RemoveNodeTextRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a set to remove. */
export interface RemoveProblemSetRequest {
    /** The set's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a tournament whose title and description must go. */
export interface RemoveTournamentTextRequest {
    /** The tournament's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Whether the names and details of its players with no account go too. */
    playerNames?: boolean;
}
/** A new name. */
export interface RenameAccountRequest {
    /** The account's id. */
    id: string;
    /** The name, as for a new account. */
    name?: string;
    /** Why. The player is told. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A new name for the caller. */
export interface RenameOwnAccountRequest {
    /** The name, as for a new account. */
    name?: string;
}
/** Asks to send events again. Give exactly one of `eventId`, `after` and `all`. */
export interface ReplayWebhookRequest {
    /** The webhook's id. */
    id: string;
    /** The one event to send. */
    eventId?: string;
    /** A cursor of the feed. The events after it are sent, if they are of the webhook's types. */
    after?: string;
    /** The same, from the oldest event kept. */
    all?: boolean;
}
/** A wish to take moves back. */
export interface RequestUndoRequest {
    /** The match's id. */
    id: string;
    /** The first move to take back: one of the caller's own, made since play last resumed. */
    moveNumber: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names an account whose player needs a new password. */
export interface ResetPasswordRequest {
    /** The account's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A resignation. */
export interface ResignRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a report that has been dealt with. */
export interface ResolveReportRequest {
    /** The report's id. */
    id: string;
    /** What was made of it. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A disagreement. */
export interface ResumeRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks to go on with a webhook's deliveries. */
export interface ResumeWebhookRequest {
    /** The webhook's id. */
    id: string;
    /** Whether to give up the events whose every attempt failed, and not try them anew. It is for one that the receiver will never take. */
    skipFailed?: boolean;
}
/** Names an API token to revoke. */
export interface RevokeApiTokenRequest {
    /** The token's id. */
    id: string;
}
/** Names a key to revoke. */
export interface RevokeKeyRequest {
    /** The key's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Asks for a new secret. */
export interface RotateWebhookSecretRequest {
    /** The webhook's id. */
    id: string;
    /** How long the old secret still signs: a day if left out, and at most 30 days. `0s` ends all the old secrets at once. */
    overlap?: string | null;
    /** Any unique text. A repeat with the same one gets the same secret. */
    requestId?: string;
}
/** The start of a name. */
export interface SearchAccountsRequest {
    /** The first characters. */
    prefix: string;
    /** The most entries to return: 20 if left out, and never more than 100. */
    pageSize?: number;
    /** The `nextPageToken` of the page before. */
    pageToken?: string;
}
/** A line of chat. */
export interface SendMessageRequest {
    /** The match's id. */
    id: string;
    /** Plain text. Of the control characters it may hold only tabs and line breaks. */
    text: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A message to all the players. */
export interface SendTournamentMessageRequest {
    /** The tournament's id. */
    id: string;
    /** Plain text. */
    text: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** The rounds that a player will miss. */
export interface SetAbsencesRequest {
    /** The tournament's id. */
    id: string;
    /** The player, if not the caller. Only the director may name another. */
    accountId?: string;
    /** All the rounds to come that they will miss. Empty, they play in all. */
    rounds?: number[];
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A choice of what happens when time runs out. */
export interface SetAutoVacationRequest {
    /** Whether a vacation starts in place of a loss on time. */
    automatic?: boolean;
}
/** Says whether a member is chosen to edit. */
export interface SetBoardEditorRequest {
    /** The board's id. */
    id: string;
    /** The member. */
    accountId: string;
    /** Whether they are chosen. */
    editor?: boolean;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names the node that the leader is showing. */
export interface SetBoardViewRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
}
/** A co-director to appoint or remove. */
export interface SetCoDirectorRequest {
    /** The tournament's id. */
    id: string;
    /** A registered account. One that has blocked the caller is not appointed, with no error. */
    accountId: string;
    /** Whether it is removed. */
    remove?: boolean;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Who a player is. */
export interface SetEntryDetailsRequest {
    /** The tournament's id. */
    id: string;
    /** The player, if not the caller. Only the director may name another. */
    accountId?: string;
    /** All the details. Left out, they are erased. */
    details?: EntryDetailsInput | null;
    /** A new name for a player with no account. Left out, the name stays. */
    name?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A player's rank for one tournament. */
export interface SetEntryRankRequest {
    /** The tournament's id. */
    id: string;
    /** The player. */
    accountId: string;
    /** From `30k` to `9d`. */
    rank?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A new comment. */
export interface SetNodeCommentRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** The comment, as plain text. Empty takes it away. */
    comment?: string;
    /** The node's `commentVersion` when the caller began to write. */
    commentVersion?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** What to draw on one point. */
export interface SetNodeMarkRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** The point. */
    point?: string;
    /** What to draw there. Left out, the point is cleared. */
    shape?: MarkShape;
    /** The text, with `MARK_SHAPE_LABEL` and only then. */
    label?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Stones to set up. */
export interface SetNodeStonesRequest {
    /** The board's id. */
    id: string;
    /** The node's id. */
    nodeId: string;
    /** The stones. One with no colour clears its point. */
    stones?: MoveInput[];
    /** The side to move next. Left out, it stays as it is. */
    toMove?: Color;
    /** Whether to put them in a new child in any case. Without it, stones after a move join its last setup, if nothing follows that. */
    newNode?: boolean;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A game for the next round. In a round robin or a knockout, only its colours and handicap can change. */
export interface SetPairingRequest {
    /** The tournament's id. */
    id: string;
    /** The round, from 1. */
    round: number;
    /** The player who is to take Black. */
    blackId: string;
    /** The player who is to take White. Left out, `blackId` gets the bye. */
    whiteId?: string;
    /** 1 to 9, with the usual komi of a handicap game. Left out, the game has what `handicapRule` gives these two, and if that is a handicap the weaker takes Black. */
    handicap?: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Whether the game has no handicap, whatever `handicapRule` gives. */
    even?: boolean;
    /** Whether the game or the bye that was fixed for `blackId` is given up instead. The round is then paired afresh. */
    unfix?: boolean;
}
/** A player's word that they are there to play. */
export interface SetReadyRequest {
    /** The tournament's id. */
    id: string;
    /** The round, from 1. */
    round: number;
    /** Whether the caller stops being ready instead. */
    leave?: boolean;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A result that the director gives. */
export interface SetResultRequest {
    /** The tournament's id. */
    id: string;
    /** The game's round, from 1. */
    round: number;
    /** Its board, from 1. */
    board: number;
    /** What it is to count as. Left out, the match's own result counts again. */
    outcome?: Outcome;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** Whether the loser did not come, or with `OUTCOME_NO_RESULT` neither player. */
    byDefault?: boolean;
}
/** A change of role. */
export interface SetRoleRequest {
    /** The account's id. */
    id: string;
    /** The role. Left out, none. */
    role?: Role;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A rank to start from. */
export interface SetStartingRankRequest {
    /** From `30k` to `7d`. */
    rank: string;
}
/** The options of a new game. */
export interface SetupRequest {
    /** 5 to 19. With `position` it may be left out, and must otherwise agree. */
    boardSize?: number;
    /** The rule set. */
    rules?: Rules;
    /** 0 for an even game, 1 for no stones and komi 0.5, or 2 to 9 stones. */
    handicap?: number;
    /** Komi in place of the usual one: whole or half points, from -150 to 150. */
    komi?: number;
    /** A position to start from in place of the empty board and handicap stones. Black moves if it names no side. */
    position?: PositionInput | null;
    /** Whether Black places the handicap stones, so that the board starts empty with Black to move. It needs a handicap of 2 or more, and at most 6 on 5×5. */
    freeHandicap?: boolean;
}
/** A silence. */
export interface SilenceAccountRequest {
    /** The account's id. */
    id: string;
    /** Why. The player is told. */
    reason?: string;
    /** For how long. Left out, for good. */
    duration?: string | null;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A game as it stands. */
export interface Situation {
    /** The position. */
    position: PositionInput;
    /** Rules, komi and captures. */
    terms?: Terms | null;
    /** Up to 8 moves that led to it, the latest last. None is from before a resumption, so a pass at the end means that one more starts counting. */
    recentMoves?: MoveInput[];
    /** The number of moves so far. */
    moveCount?: number;
}
/** Names a round to begin. */
export interface StartRoundRequest {
    /** The tournament's id. */
    id: string;
    /** The round, from 1. */
    round: number;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** Names a tournament to start. */
export interface StartTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A vacation to take. */
export interface StartVacationRequest {
    /** How long from now, at least an hour. Left out, all that is left. */
    duration?: string | null;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** A suspension. */
export interface SuspendAccountRequest {
    /** The account's id. */
    id: string;
    /** Why. The player is told. */
    reason?: string;
    /** For how long. Left out, for good. */
    duration?: string | null;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** What counting needs to know besides the board. */
export interface Terms {
    /** The way of counting. */
    rules?: Rules;
    /** The points added to White's score. */
    komi?: number;
    /** The number of handicap stones. If there are two or more, White gets a point for each under Chinese rules, and for each but one under AGA rules. */
    handicap?: number;
    /** The stones that Black has captured. */
    blackCaptures?: number;
    /** The stones that White has captured. */
    whiteCaptures?: number;
}
/** Asks for a test delivery. */
export interface TestWebhookRequest {
    /** The webhook's id. */
    id: string;
}
/** How much time the players have. Each time is at least 1 s and at most 90 days, and is written in seconds, as in `"300s"`. */
export interface TimeControlInput {
    /** No clock. */
    none?: NoLimitInput;
    /** The same time for every turn. */
    perTurn?: PerTurnInput;
    /** One allowance for the whole game. */
    absolute?: AbsoluteInput;
    /** An allowance that grows with each move. */
    fischer?: FischerInput;
    /** Main time, then Japanese overtime. */
    byoyomi?: ByoyomiInput;
    /** Main time, then Canadian overtime. */
    canadian?: CanadianInput;
}
/** A try at a problem. */
export interface TryProblemRequest {
    /** The problem's id. */
    id: string;
    /** The line so far, both sides' moves: the solver's first, each `reply`, and last the solver's new move. For one's own mistake it is one move. */
    points?: string[];
    /** In place of `points`, asks for the better move, and counts as a miss. Only for one's own mistake. */
    giveUp?: boolean;
}
/** Names a player to unblock. */
export interface UnblockAccountRequest {
    /** The account's id. */
    id: string;
}
/** A wish to play on. */
export interface UnpauseRequest {
    /** The match's id. */
    id: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** The end of a silence. */
export interface UnsilenceAccountRequest {
    /** The account's id. */
    id: string;
    /** Why, for the audit log. */
    reason?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** New settings for a board. What is left out stays as it is. */
export interface UpdateBoardRequest {
    /** The board's id. */
    id: string;
    /** The title. */
    title?: string;
    /** Whether the board has a link. Turning it on again makes a new one. Members stay either way. */
    shared?: boolean;
    /** Whether to make a new link, which ends the old one. */
    newLink?: boolean;
    /** Who may edit. */
    editors?: BoardEditors;
    /** The member whose view everyone follows, or empty for nobody's. */
    leaderId?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/** New settings for the caller's seat. */
export interface UpdateSeatRequest {
    /** The match's id. */
    id: string;
    /** The log level. Left out, it stays as it is. Move times, refusals and ataris are recorded only while it is detailed. */
    logLevel?: LogLevel;
    /** Whether to withhold the opponent's chat from the caller. Left out, it stays as it is. */
    muted?: boolean;
    /** True marks all of the opponent's chat so far as read. False changes nothing. */
    chatRead?: boolean;
}
/** Changes to a tournament. A field that is left out stays as it is. One that is sent replaces the old value whole, and means what it does in `POST /v1/tournaments`. */
export interface UpdateTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** The fields that go back to their defaults, by their JSON names, such as `schedule`, `handicapRule` or `komi`. A field that is also sent takes the value sent. */
    clear?: string[];
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
    /** As at its creation. */
    name?: string;
    /** As at its creation. */
    description?: string;
    /** As at its creation. */
    system?: System;
    /** As at its creation. */
    rounds?: number;
    /** As at its creation. */
    bar?: string;
    /** As at its creation. */
    floor?: string;
    /** As at its creation. */
    byePoints?: number;
    /** As at its creation. */
    absentPoints?: number;
    /** As at its creation. */
    handicapRule?: HandicapRuleInput | null;
    /** As at its creation. */
    invitationOnly?: boolean;
    /** As at its creation. */
    noLateEntry?: boolean;
    /** As at its creation. */
    maxPlayers?: number;
    /** The whole schedule, from the first round. The times of rounds that have begun are ignored. An empty list changes nothing; name it in `clear`. */
    schedule?: string[];
    /** As at its creation. */
    manualRounds?: boolean;
    /** As at its creation. */
    roundBreak?: string | null;
    /** As at its creation. */
    noShowAfter?: string | null;
    /** As at its creation. */
    minRank?: string;
    /** As at its creation. */
    maxRank?: string;
    /** As at its creation. */
    roundInterval?: string | null;
    /** As at its creation. A longer one also extends a window that is open. */
    startWindow?: string | null;
    /** As at its creation. */
    remindBefore?: string | null;
    /** As at its creation. */
    overTheBoard?: boolean;
    /** As at its creation. */
    doubleRoundRobin?: boolean;
    /** As at its creation. */
    clubsApartRounds?: number;
    /** As at its creation. */
    location?: string;
    /** As at its creation. */
    boardSize?: number;
    /** As at its creation. */
    rules?: Rules;
    /** As at its creation. */
    komi?: number;
    /** As at its creation. */
    handicap?: number;
    /** As at its creation. */
    freeHandicap?: boolean;
    /** As at its creation. */
    koRule?: KoRule;
    /** As at its creation. */
    timeControl?: TimeControlInput | null;
    /** As at its creation. */
    onTimeout?: TimeoutAction;
    /** As at its creation. */
    cpuLevel?: CpuLevel;
    /** As at its creation. */
    rated?: boolean;
    /** As at its creation. */
    private?: boolean;
    /** As at its creation. */
    startPosition?: PositionInput | null;
    /** As at its creation. */
    noPauses?: boolean;
    /** As at its creation. */
    noVacation?: boolean;
    /** As at its creation. */
    cpuRank?: string;
    /** As at its creation. */
    startPrisoners?: PrisonersInput | null;
}
/** Names a board to follow. */
export interface WatchBoardRequest {
    /** The board's id. */
    id: string;
    /** The invite code, for a board that the caller has not joined. */
    inviteCode?: string;
    /** The `seq` of the last event that the caller has. If the later ones are no longer kept, a snapshot comes instead. Over REST a `Last-Event-ID` header takes its place. */
    after?: number;
    /** A stream ticket in place of the login, for a browser's `EventSource`, which cannot send a header. */
    ticket?: string;
}
/** Asks to follow the feed. */
export interface WatchFeedRequest {
    /** The `cursor` of an event or of a page. Left out, the stream begins with the oldest event kept. `latest` stands for the present end of the feed. */
    after?: string;
}
/** Asks for the lobby's stream. */
export type WatchLobbyRequest = Record<string, never>;
/** Says where a stream starts and what it carries. */
export interface WatchMatchRequest {
    /** The match's id. */
    id: string;
    /** The `seq` of the last event that the caller has; 0 replays the match. Over REST a `Last-Event-ID` header takes its place. */
    after?: number;
    /** Also send the viewer's private events: a player's detailed log, or a spectator's chat channel. */
    includePrivate?: boolean;
    /** With `after` and `includePrivate`, the last `privateSeq` that the caller has. */
    privateAfter?: number;
    /** Keep the stream open after the match has finished, for chat. */
    keepOpen?: boolean;
    /** A stream ticket in place of the login, for a browser's `EventSource`, which cannot send a header. */
    ticket?: string;
    /** The invite code, for a private match in which the caller has no seat. */
    inviteCode?: string;
}
/** Asks for the caller's own stream. */
export interface WatchPlayerRequest {
    /** A stream ticket in place of the login, for a browser's `EventSource`, which cannot send a header. */
    ticket?: string;
}
/** Names a tournament to follow. */
export interface WatchTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** Whether the events after the first snapshot are `changes`, in place of more snapshots. */
    changes?: boolean;
}
/** A withdrawal. */
export interface WithdrawFromTournamentRequest {
    /** The tournament's id. */
    id: string;
    /** The player, if not the caller. Only the director may name another. */
    accountId?: string;
    /** Any text that is new for each request, such as a UUID. A retry with the same one changes nothing. */
    requestId?: string;
}
/**
 * How an account logs in.
 *
 * - `ACCOUNT_KIND_UNSPECIFIED`: Never sent.
 * - `ACCOUNT_KIND_GUEST`: It has only the login that made it.
 * - `ACCOUNT_KIND_PASSWORD`: With a name and a password.
 * - `ACCOUNT_KIND_EXTERNAL`: Through a site's own backend.
 * - `ACCOUNT_KIND_OIDC`: Through the OpenID Connect provider.
 */
export type AccountKind = 'ACCOUNT_KIND_UNSPECIFIED' | 'ACCOUNT_KIND_GUEST' | 'ACCOUNT_KIND_PASSWORD' | 'ACCOUNT_KIND_EXTERNAL' | 'ACCOUNT_KIND_OIDC';
/**
 * Why a player goes on from a game of a knockout.
 *
 * - `ADVANCEMENT_UNSPECIFIED`: The game is undecided, or not in a knockout.
 * - `ADVANCEMENT_WON`: They won it, perhaps by default.
 * - `ADVANCEMENT_BETTER_SEED`: It has no winner, and they are the better seed.
 * - `ADVANCEMENT_OPPONENT_SUSPENDED`: It has no winner, and their opponent was suspended.
 * - `ADVANCEMENT_OPPONENT_ABSENT`: It has no winner, and their opponent did not come.
 * - `ADVANCEMENT_NEITHER`: No one does: each player was suspended or did not come.
 * - `ADVANCEMENT_ALREADY_THROUGH`: They had gone on to the next round before the game was annulled.
 */
export type Advancement = 'ADVANCEMENT_UNSPECIFIED' | 'ADVANCEMENT_WON' | 'ADVANCEMENT_BETTER_SEED' | 'ADVANCEMENT_OPPONENT_SUSPENDED' | 'ADVANCEMENT_OPPONENT_ABSENT' | 'ADVANCEMENT_NEITHER' | 'ADVANCEMENT_ALREADY_THROUGH';
/**
 * Who may edit a board, besides its owner.
 *
 * - `BOARD_EDITORS_UNSPECIFIED`: In a request, no change.
 * - `BOARD_EDITORS_OWNER`: Nobody.
 * - `BOARD_EDITORS_CHOSEN`: The members who have `editor` set.
 * - `BOARD_EDITORS_MEMBERS`: Everyone who has joined. A new board has this.
 */
export type BoardEditors = 'BOARD_EDITORS_UNSPECIFIED' | 'BOARD_EDITORS_OWNER' | 'BOARD_EDITORS_CHOSEN' | 'BOARD_EDITORS_MEMBERS';
/**
 * What has become of a challenge.
 *
 * - `CHALLENGE_STATE_UNSPECIFIED`: Never sent.
 * - `CHALLENGE_STATE_PENDING`: It waits for an answer.
 * - `CHALLENGE_STATE_ACCEPTED`: The match has started.
 * - `CHALLENGE_STATE_DECLINED`: The opponent said no.
 * - `CHALLENGE_STATE_CANCELLED`: The challenger withdrew it, or one of the two accounts was deleted or suspended.
 * - `CHALLENGE_STATE_EXPIRED`: No answer came in time.
 */
export type ChallengeState = 'CHALLENGE_STATE_UNSPECIFIED' | 'CHALLENGE_STATE_PENDING' | 'CHALLENGE_STATE_ACCEPTED' | 'CHALLENGE_STATE_DECLINED' | 'CHALLENGE_STATE_CANCELLED' | 'CHALLENGE_STATE_EXPIRED';
/**
 * Where a chat message goes.
 *
 * - `CHANNEL_UNSPECIFIED`: The caller's own channel.
 * - `CHANNEL_PLAYERS`: Written by the players, and read by everyone who can see the match.
 * - `CHANNEL_SPECTATORS`: Written by spectators. The players can read it only after the game.
 */
export type Channel = 'CHANNEL_UNSPECIFIED' | 'CHANNEL_PLAYERS' | 'CHANNEL_SPECTATORS';
/**
 * What a claim against an absent opponent gives.
 *
 * - `CLAIM_OUTCOME_UNSPECIFIED`: No claim is in sight.
 * - `CLAIM_OUTCOME_WIN`: The win.
 * - `CLAIM_OUTCOME_ABORT`: No result, since each side has not yet moved.
 * - `CLAIM_OUTCOME_JUDGEMENT`: The count by the server's judgement, which may go either way.
 * - `CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED`: The opponent's last move was a pass. If the server finds the board at that pass settled, its count, which may go either way. Otherwise the win, or no result if each side has not yet moved.
 */
export type ClaimOutcome = 'CLAIM_OUTCOME_UNSPECIFIED' | 'CLAIM_OUTCOME_WIN' | 'CLAIM_OUTCOME_ABORT' | 'CLAIM_OUTCOME_JUDGEMENT' | 'CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED';
/**
 * A side in a game.
 *
 * - `COLOR_UNSPECIFIED`: Neither side.
 * - `COLOR_BLACK`: Black, who moves first in an even game.
 * - `COLOR_WHITE`: White, who receives komi.
 */
export type Color = 'COLOR_UNSPECIFIED' | 'COLOR_BLACK' | 'COLOR_WHITE';
/**
 * The side that a player asks for.
 *
 * - `COLOR_UNSPECIFIED`: The default: black against the CPU, and random otherwise.
 * - `COLOR_BLACK`: Black.
 * - `COLOR_WHITE`: White.
 * - `COLOR_RANDOM`: Drawn by lot.
 */
export type ColorChoice = 'COLOR_UNSPECIFIED' | 'COLOR_BLACK' | 'COLOR_WHITE' | 'COLOR_RANDOM';
/**
 * How strongly the CPU plays. Each level names one of the catalogue's ranks.
 *
 * - `CPU_LEVEL_UNSPECIFIED`: The default: medium.
 * - `CPU_LEVEL_EASY`: Mild enough for a novice to beat.
 * - `CPU_LEVEL_MEDIUM`: A club player: 8k.
 * - `CPU_LEVEL_HARD`: The best that the engine finds within a second.
 */
export type CpuLevel = 'CPU_LEVEL_UNSPECIFIED' | 'CPU_LEVEL_EASY' | 'CPU_LEVEL_MEDIUM' | 'CPU_LEVEL_HARD';
/**
 * How hard a game is to play well.
 *
 * - `DIFFICULTY_UNSPECIFIED`: Never sent.
 * - `DIFFICULTY_EASY`: Easy.
 * - `DIFFICULTY_MEDIUM`: Medium.
 * - `DIFFICULTY_HARD`: Hard.
 */
export type Difficulty = 'DIFFICULTY_UNSPECIFIED' | 'DIFFICULTY_EASY' | 'DIFFICULTY_MEDIUM' | 'DIFFICULTY_HARD';
/**
 * What an item of the inbox tells of.
 *
 * - `INBOX_KIND_UNSPECIFIED`: Never sent.
 * - `INBOX_KIND_CHALLENGE_RECEIVED`: Someone challenged the player.
 * - `INBOX_KIND_CHALLENGE_ACCEPTED`: A challenge to or from the player was accepted.
 * - `INBOX_KIND_CHALLENGE_DECLINED`: The player's challenge was declined.
 * - `INBOX_KIND_CHALLENGE_WITHDRAWN`: A challenge to the player was withdrawn.
 * - `INBOX_KIND_CHALLENGE_EXPIRED`: The player's challenge got no answer.
 * - `INBOX_KIND_CHALLENGE_MISSED`: A challenge to the player expired before they answered.
 * - `INBOX_KIND_MATCH_ARRANGED`: A service arranged a match for the player. A tournament's has `tournamentId` and `round`.
 * - `INBOX_KIND_GAME_ANNULLED`: A moderator annulled one of the player's games.
 * - `INBOX_KIND_RENAMED`: A moderator changed the player's name.
 * - `INBOX_KIND_SILENCED`: A moderator silenced the player.
 * - `INBOX_KIND_RATING_CORRECTED`: A moderator corrected the player's rating.
 * - `INBOX_KIND_REPORT_RESOLVED`: A moderator dealt with the player's report.
 * - `INBOX_KIND_WEBHOOK_PAUSED`: For admins: a webhook is paused and its events are piling up. `text` has its id.
 * - `INBOX_KIND_VACATION_STARTED`: The player's time ran out in a match, and their vacation started by itself.
 * - `INBOX_KIND_OPPONENT_VACATION_STARTED`: The same happened to their opponent in a match.
 * - `INBOX_KIND_TOURNAMENT_INVITED`: The player is invited to a tournament. The item goes once that is answered or lapses.
 * - `INBOX_KIND_TOURNAMENT_CHANGED`: A director changed the terms or the times of the player's tournament.
 * - `INBOX_KIND_TOURNAMENT_REMINDER`: A round is soon to begin. `other` is the opponent, if it is paired.
 * - `INBOX_KIND_TOURNAMENT_PAIRED`: The player has a game with no match: over the board, or to be started by `endTime`.
 * - `INBOX_KIND_TOURNAMENT_OPPONENT_READY`: The opponent is there to start the game, until `endTime`.
 * - `INBOX_KIND_TOURNAMENT_NO_GAME`: The player has a bye, or with `other` a win by default.
 * - `INBOX_KIND_TOURNAMENT_RESULT_SET`: A director corrected the result of the player's game, which ends it if it was under way.
 * - `INBOX_KIND_TOURNAMENT_MESSAGE`: A director wrote to all the players. `text` has the message.
 * - `INBOX_KIND_TOURNAMENT_REMOVED`: The director, or two games missed in a row, put the player out of a tournament.
 * - `INBOX_KIND_TOURNAMENT_CANCELLED`: A tournament was cancelled. `text` says why.
 * - `INBOX_KIND_TOURNAMENT_FINISHED`: A tournament has ended, or a correction has since changed the player's `place`.
 * - `INBOX_KIND_TOURNAMENT_APPOINTED`: The player was made a co-director.
 * - `INBOX_KIND_TOURNAMENT_CANNOT_START`: For directors: a tournament will be cancelled at `startTime` unless its players or its terms change.
 * - `INBOX_KIND_TOURNAMENT_GAME_MISSED`: The player's game did not start within its window, and they get no point for it.
 */
export type InboxKind = 'INBOX_KIND_UNSPECIFIED' | 'INBOX_KIND_CHALLENGE_RECEIVED' | 'INBOX_KIND_CHALLENGE_ACCEPTED' | 'INBOX_KIND_CHALLENGE_DECLINED' | 'INBOX_KIND_CHALLENGE_WITHDRAWN' | 'INBOX_KIND_CHALLENGE_EXPIRED' | 'INBOX_KIND_CHALLENGE_MISSED' | 'INBOX_KIND_MATCH_ARRANGED' | 'INBOX_KIND_GAME_ANNULLED' | 'INBOX_KIND_RENAMED' | 'INBOX_KIND_SILENCED' | 'INBOX_KIND_RATING_CORRECTED' | 'INBOX_KIND_REPORT_RESOLVED' | 'INBOX_KIND_WEBHOOK_PAUSED' | 'INBOX_KIND_VACATION_STARTED' | 'INBOX_KIND_OPPONENT_VACATION_STARTED' | 'INBOX_KIND_TOURNAMENT_INVITED' | 'INBOX_KIND_TOURNAMENT_CHANGED' | 'INBOX_KIND_TOURNAMENT_REMINDER' | 'INBOX_KIND_TOURNAMENT_PAIRED' | 'INBOX_KIND_TOURNAMENT_OPPONENT_READY' | 'INBOX_KIND_TOURNAMENT_NO_GAME' | 'INBOX_KIND_TOURNAMENT_RESULT_SET' | 'INBOX_KIND_TOURNAMENT_MESSAGE' | 'INBOX_KIND_TOURNAMENT_REMOVED' | 'INBOX_KIND_TOURNAMENT_CANCELLED' | 'INBOX_KIND_TOURNAMENT_FINISHED' | 'INBOX_KIND_TOURNAMENT_APPOINTED' | 'INBOX_KIND_TOURNAMENT_CANNOT_START' | 'INBOX_KIND_TOURNAMENT_GAME_MISSED';
/**
 * Which repetitions are forbidden.
 *
 * - `KO_RULE_UNSPECIFIED`: The default: that of the rule set.
 * - `KO_RULE_SIMPLE`: A move may not bring back the position before the opponent's last move.
 * - `KO_RULE_POSITIONAL_SUPERKO`: A stone may not bring back any earlier position.
 * - `KO_RULE_SITUATIONAL_SUPERKO`: A stone may not bring back an earlier position with the same side to move.
 */
export type KoRule = 'KO_RULE_UNSPECIFIED' | 'KO_RULE_SIMPLE' | 'KO_RULE_POSITIONAL_SUPERKO' | 'KO_RULE_SITUATIONAL_SUPERKO';
/**
 * How much a player's log tells.
 *
 * - `LOG_LEVEL_UNSPECIFIED`: The default: basic.
 * - `LOG_LEVEL_BASIC`: What everyone can see.
 * - `LOG_LEVEL_DETAILED`: Also, for its owner alone: the time each move took, refused moves, groups put in atari, hints and notes.
 */
export type LogLevel = 'LOG_LEVEL_UNSPECIFIED' | 'LOG_LEVEL_BASIC' | 'LOG_LEVEL_DETAILED';
/**
 * What is drawn on a point.
 *
 * - `MARK_SHAPE_UNSPECIFIED`: Nothing.
 * - `MARK_SHAPE_CIRCLE`: A circle, SGF's `CR`.
 * - `MARK_SHAPE_SQUARE`: A square, `SQ`.
 * - `MARK_SHAPE_TRIANGLE`: A triangle, `TR`.
 * - `MARK_SHAPE_CROSS`: A cross, `MA`.
 * - `MARK_SHAPE_LABEL`: A short text, `LB`.
 */
export type MarkShape = 'MARK_SHAPE_UNSPECIFIED' | 'MARK_SHAPE_CIRCLE' | 'MARK_SHAPE_SQUARE' | 'MARK_SHAPE_TRIANGLE' | 'MARK_SHAPE_CROSS' | 'MARK_SHAPE_LABEL';
/**
 * Who the opponent is.
 *
 * - `MODE_UNSPECIFIED`: The default: online.
 * - `MODE_ONLINE`: Whoever joins, or the CPU if the host gives it the seat.
 * - `MODE_SOLO`: The CPU. The match starts at once and is never listed.
 */
export type Mode = 'MODE_UNSPECIFIED' | 'MODE_ONLINE' | 'MODE_SOLO';
/**
 * What a game counts as.
 *
 * - `OUTCOME_UNSPECIFIED`: It is not decided yet.
 * - `OUTCOME_BLACK_WINS`: A point for Black.
 * - `OUTCOME_WHITE_WINS`: A point for White.
 * - `OUTCOME_DRAW`: Half a point each.
 * - `OUTCOME_NO_RESULT`: No points, and the players count as not having met.
 */
export type Outcome = 'OUTCOME_UNSPECIFIED' | 'OUTCOME_BLACK_WINS' | 'OUTCOME_WHITE_WINS' | 'OUTCOME_DRAW' | 'OUTCOME_NO_RESULT';
/**
 * Why a webhook is paused.
 *
 * - `PAUSE_CAUSE_UNSPECIFIED`: It is not, or the cause was not recorded.
 * - `PAUSE_CAUSE_ADMIN`: An admin paused it.
 * - `PAUSE_CAUSE_GONE`: The receiver answered 410 Gone.
 * - `PAUSE_CAUSE_FAILING`: Every attempt at an event failed, over about three days.
 */
export type PauseCause = 'PAUSE_CAUSE_UNSPECIFIED' | 'PAUSE_CAUSE_ADMIN' | 'PAUSE_CAUSE_GONE' | 'PAUSE_CAUSE_FAILING';
/**
 * A stage in a match's life.
 *
 * - `PHASE_UNSPECIFIED`: Any phase, in a filter.
 * - `PHASE_OPEN`: Waiting for a second player.
 * - `PHASE_PLAYING`: The players take turns.
 * - `PHASE_SCORING`: The players agree on the dead stones.
 * - `PHASE_FINISHED`: The match is over.
 */
export type Phase = 'PHASE_UNSPECIFIED' | 'PHASE_OPEN' | 'PHASE_PLAYING' | 'PHASE_SCORING' | 'PHASE_FINISHED';
/**
 * Why a call failed. Match on the reason: the message is for people, and may change. Over gRPC it is the `reason` of a `google.rpc.ErrorInfo` whose domain is `tengen`, and whose metadata has the message's id and values. Later releases may add reasons.
 *
 * - `REASON_UNSPECIFIED`: Never sent.
 * - `UNAUTHENTICATED`: The call needs a login, or the token is not valid.
 * - `NOT_A_PLAYER`: The caller has no seat in the match.
 * - `NOT_YOUR_TURN`: It is the opponent's turn.
 * - `WRONG_PHASE`: The match is not in the phase that the call needs.
 * - `OCCUPIED`: The point already has a stone.
 * - `SUICIDE`: The move would leave its own group with no liberties.
 * - `KO`: The move retakes a ko at once.
 * - `BAD_POINT`: The point is missing, unreadable or off the board, or a point marked dead has no stone.
 * - `STALE_MOVE`: `moveNumber` does not fit the match as it now stands. Read it again.
 * - `STALE_MARKING`: The marking has changed since `markingVersion`.
 * - `MATCH_FULL`: Both seats are taken.
 * - `NOT_FOUND`: There is no such route or thing, or the caller may not know of it.
 * - `INVALID_ARGUMENT`: The request is malformed. `details` names the fields at fault.
 * - `RATE_LIMITED`: Too many calls. Wait for as long as `Retry-After` says.
 * - `SUPERKO`: The move repeats an earlier position, in a match with a superko rule.
 * - `TOKEN_EXPIRED`: The access token has expired. Refresh it and call again.
 * - `PERMISSION_DENIED`: The caller may not make this call.
 * - `UNAVAILABLE`: A part of the server cannot be reached, or took too long. The call may have taken effect: send it again with the same `requestId`.
 * - `INTERNAL`: A fault in the server. Its log has the cause.
 * - `REQUEST_ID_REUSED`: The `requestId` was already used for a different request.
 * - `TOO_LARGE`: The request is larger than the server takes. Over REST the status is 413.
 * - `METHOD_NOT_ALLOWED`: The route does not take this HTTP method. Over REST the status is 405.
 * - `NOT_THE_HOST`: Only the host of the match may do this.
 * - `OWN_MATCH`: A player cannot be their own opponent.
 * - `TIME_UP`: The turn ran out of time, and the CPU is playing it.
 * - `RATED_MATCH`: A rated match has no undo, and no guest or CPU in it.
 * - `NO_UNDO_REQUEST`: The opponent has no undo request waiting for an answer.
 * - `OPPONENT_PRESENT`: The opponent has not been away for the whole grace time.
 * - `NO_ASSISTANCE`: No engine helps with a game that two people are playing, or with its position.
 * - `LIMIT_REACHED`: There are already as many of these as are allowed. Waiting does not help.
 * - `BAD_POSITION`: The position cannot arise in a game.
 * - `BAD_RECORD`: The SGF file is broken. The message gives the line and the cause.
 * - `NAME_TAKEN`: Another account has that name.
 * - `BAD_CREDENTIALS`: The name or the password is wrong.
 * - `ACCOUNT_REQUIRED`: The call needs an account, and the caller is a guest.
 * - `WRONG_STATE`: The ticket, challenge or account is not in the state that the call needs.
 * - `CANNOT_ADJUDICATE`: The server will not settle the game by its own judgement now. The message says why.
 * - `NOT_STARTED`: An arranged match has not reached its start time.
 * - `SUSPENDED`: The account is suspended.
 * - `SILENCED`: A moderator has silenced the account.
 * - `NOT_CONFIGURED`: This deployment is not set up for the call: it lacks the service or the provider.
 * - `CURSOR_EXPIRED`: The events after this cursor are no longer all kept.
 * - `PAUSED`: The game is paused.
 * - `STALE_COMMENT`: The comment has changed since `commentVersion`.
 * - `RANK_OUT_OF_RANGE`: The player's rank is outside `minRank` and `maxRank`, or they are a guest and have none.
 */
export type Reason = 'REASON_UNSPECIFIED' | 'UNAUTHENTICATED' | 'NOT_A_PLAYER' | 'NOT_YOUR_TURN' | 'WRONG_PHASE' | 'OCCUPIED' | 'SUICIDE' | 'KO' | 'BAD_POINT' | 'STALE_MOVE' | 'STALE_MARKING' | 'MATCH_FULL' | 'NOT_FOUND' | 'INVALID_ARGUMENT' | 'RATE_LIMITED' | 'SUPERKO' | 'TOKEN_EXPIRED' | 'PERMISSION_DENIED' | 'UNAVAILABLE' | 'INTERNAL' | 'REQUEST_ID_REUSED' | 'TOO_LARGE' | 'METHOD_NOT_ALLOWED' | 'NOT_THE_HOST' | 'OWN_MATCH' | 'TIME_UP' | 'RATED_MATCH' | 'NO_UNDO_REQUEST' | 'OPPONENT_PRESENT' | 'NO_ASSISTANCE' | 'LIMIT_REACHED' | 'BAD_POSITION' | 'BAD_RECORD' | 'NAME_TAKEN' | 'BAD_CREDENTIALS' | 'ACCOUNT_REQUIRED' | 'WRONG_STATE' | 'CANNOT_ADJUDICATE' | 'NOT_STARTED' | 'SUSPENDED' | 'SILENCED' | 'NOT_CONFIGURED' | 'CURSOR_EXPIRED' | 'PAUSED' | 'STALE_COMMENT' | 'RANK_OUT_OF_RANGE';
/**
 * What ended a match.
 *
 * - `RESULT_REASON_UNSPECIFIED`: Never sent.
 * - `RESULT_REASON_SCORE`: Both players confirmed the count.
 * - `RESULT_REASON_ADJUDICATED`: The players did not agree, and the server's judgement was counted.
 * - `RESULT_REASON_RESIGNATION`: The loser resigned.
 * - `RESULT_REASON_TIMEOUT`: The loser ran out of time.
 * - `RESULT_REASON_ABSENCE`: The loser had gone, and the winner claimed the game.
 * - `RESULT_REASON_ABORTED`: No result: a player ran out of time or left before each side had moved.
 * - `RESULT_REASON_CANCELLED`: No result: the match was cancelled before it began.
 * - `RESULT_REASON_EXPIRED`: No result: nobody joined in time.
 * - `RESULT_REASON_CYCLE`: No result: a position came for the third time, as in a triple ko.
 * - `RESULT_REASON_ABANDONED`: No result: a game against the CPU went 30 days without a move.
 * - `RESULT_REASON_MODERATOR`: A moderator ended the game, or the loser was suspended.
 * - `RESULT_REASON_NO_SHOW`: The loser did not come to an arranged match. No result if neither did.
 * - `RESULT_REASON_DIRECTOR`: No result here: a tournament's director decided what the game counts as there.
 */
export type ResultReason = 'RESULT_REASON_UNSPECIFIED' | 'RESULT_REASON_SCORE' | 'RESULT_REASON_ADJUDICATED' | 'RESULT_REASON_RESIGNATION' | 'RESULT_REASON_TIMEOUT' | 'RESULT_REASON_ABSENCE' | 'RESULT_REASON_ABORTED' | 'RESULT_REASON_CANCELLED' | 'RESULT_REASON_EXPIRED' | 'RESULT_REASON_CYCLE' | 'RESULT_REASON_ABANDONED' | 'RESULT_REASON_MODERATOR' | 'RESULT_REASON_NO_SHOW' | 'RESULT_REASON_DIRECTOR';
/**
 * Why play resumed.
 *
 * - `RESUMPTION_REASON_UNSPECIFIED`: Never sent.
 * - `RESUMPTION_REASON_PLAYER_DISAGREED`: A player asked to.
 * - `RESUMPTION_REASON_CPU_REJECTED_MARKING`: The CPU would not accept the marking that its opponent confirmed.
 */
export type ResumptionReason = 'RESUMPTION_REASON_UNSPECIFIED' | 'RESUMPTION_REASON_PLAYER_DISAGREED' | 'RESUMPTION_REASON_CPU_REJECTED_MARKING';
/**
 * What an account may do besides play.
 *
 * - `ROLE_UNSPECIFIED`: Nothing: a player.
 * - `ROLE_MODERATOR`: What a key with `SCOPE_MODERATE` may.
 * - `ROLE_ADMIN`: What a key with `SCOPE_ADMIN` may.
 */
export type Role = 'ROLE_UNSPECIFIED' | 'ROLE_MODERATOR' | 'ROLE_ADMIN';
/**
 * A rule set: how a game is counted, and its usual komi and ko rule.
 *
 * - `RULES_UNSPECIFIED`: The default: Chinese.
 * - `RULES_CHINESE`: Stones plus territory. Komi is 7.5.
 * - `RULES_JAPANESE`: Territory plus prisoners. Komi is 6.5.
 * - `RULES_AGA`: Stones plus territory, with situational superko. Komi is 7.5.
 * - `RULES_KOREAN`: Territory plus prisoners, as under Japanese rules. Komi is 6.5.
 * - `RULES_NEW_ZEALAND`: Stones plus territory, with situational superko. A move may take its own group of two or more stones. Komi is 7.
 */
export type Rules = 'RULES_UNSPECIFIED' | 'RULES_CHINESE' | 'RULES_JAPANESE' | 'RULES_AGA' | 'RULES_KOREAN' | 'RULES_NEW_ZEALAND';
/**
 * What a key may do. A moderator's login has `SCOPE_MODERATE`, and an admin's has `SCOPE_ADMIN`.
 *
 * - `SCOPE_UNSPECIFIED`: Nothing.
 * - `SCOPE_SESSIONS`: Logging in a site's own users.
 * - `SCOPE_FEED`: Reading the feed, and the result of any match in it.
 * - `SCOPE_MATCHES`: Arranging matches and tournaments.
 * - `SCOPE_ENGINE`: The rules and bot services.
 * - `SCOPE_MODERATE`: What a moderator may do.
 * - `SCOPE_ADMIN`: All of it, with keys, roles, webhooks and backups.
 * - `SCOPE_BACKUP`: Taking a backup, and nothing else.
 */
export type Scope = 'SCOPE_UNSPECIFIED' | 'SCOPE_SESSIONS' | 'SCOPE_FEED' | 'SCOPE_MATCHES' | 'SCOPE_ENGINE' | 'SCOPE_MODERATE' | 'SCOPE_ADMIN' | 'SCOPE_BACKUP';
/**
 * The pace of a time control, by the average time for a move over 90 moves.
 *
 * - `SPEED_UNSPECIFIED`: Any pace, in a filter.
 * - `SPEED_BLITZ`: Under 15 seconds a move.
 * - `SPEED_LIVE`: From 15 seconds to an hour a move.
 * - `SPEED_CORRESPONDENCE`: An hour or more a move.
 * - `SPEED_UNTIMED`: No clock.
 */
export type Speed = 'SPEED_UNSPECIFIED' | 'SPEED_BLITZ' | 'SPEED_LIVE' | 'SPEED_CORRESPONDENCE' | 'SPEED_UNTIMED';
/**
 * A stage in a tournament's life.
 *
 * - `STATE_UNSPECIFIED`: Any but cancelled, in a filter.
 * - `STATE_OPEN`: It takes entries, and has not started.
 * - `STATE_RUNNING`: Its rounds are being played.
 * - `STATE_FINISHED`: It was played to its end.
 * - `STATE_CANCELLED`: It was called off.
 */
export type State = 'STATE_UNSPECIFIED' | 'STATE_OPEN' | 'STATE_RUNNING' | 'STATE_FINISHED' | 'STATE_CANCELLED';
/**
 * A way of pairing.
 *
 * - `SYSTEM_UNSPECIFIED`: Never sent, and refused.
 * - `SYSTEM_MCMAHON`: Players start on a score that follows their rank, and meet others of their score.
 * - `SYSTEM_SWISS`: Players start on 0, and meet others of their score.
 * - `SYSTEM_ROUND_ROBIN`: Everyone meets everyone once, or twice with `doubleRoundRobin`.
 * - `SYSTEM_KNOCKOUT`: The loser of a game is out.
 */
export type System = 'SYSTEM_UNSPECIFIED' | 'SYSTEM_MCMAHON' | 'SYSTEM_SWISS' | 'SYSTEM_ROUND_ROBIN' | 'SYSTEM_KNOCKOUT';
/**
 * What has become of a ticket.
 *
 * - `TICKET_STATE_UNSPECIFIED`: Never sent.
 * - `TICKET_STATE_WAITING`: No opponent yet.
 * - `TICKET_STATE_MATCHED`: The match has started.
 * - `TICKET_STATE_CANCELLED`: The player cancelled it, made another or logged out, or the game in `displacedBy` began.
 * - `TICKET_STATE_EXPIRED`: The player had gone.
 */
export type TicketState = 'TICKET_STATE_UNSPECIFIED' | 'TICKET_STATE_WAITING' | 'TICKET_STATE_MATCHED' | 'TICKET_STATE_CANCELLED' | 'TICKET_STATE_EXPIRED';
/**
 * What happens when a player's time runs out.
 *
 * - `TIMEOUT_ACTION_UNSPECIFIED`: The default: they lose.
 * - `TIMEOUT_ACTION_LOSE`: They lose.
 * - `TIMEOUT_ACTION_CPU_PLAYS`: The CPU plays that turn, but the third timeout in a row loses. It needs a per-turn clock and an unrated match.
 */
export type TimeoutAction = 'TIMEOUT_ACTION_UNSPECIFIED' | 'TIMEOUT_ACTION_LOSE' | 'TIMEOUT_ACTION_CPU_PLAYS';
/**
 * What a try has come to.
 *
 * - `VERDICT_UNSPECIFIED`: Never sent.
 * - `VERDICT_SOLVED`: The problem is solved.
 * - `VERDICT_FAILED`: The line is wrong.
 * - `VERDICT_GO_ON`: The line is right so far, and it is the solver's move again.
 */
export type Verdict = 'VERDICT_UNSPECIFIED' | 'VERDICT_SOLVED' | 'VERDICT_FAILED' | 'VERDICT_GO_ON';
/**
 * Why a player is left out of the rounds to come.
 *
 * - `WITHDRAWAL_UNSPECIFIED`: They are not.
 * - `WITHDRAWAL_OWN_WISH`: They withdrew, and may join again while entry is open.
 * - `WITHDRAWAL_DIRECTOR`: The director removed them. They need an invitation to join again.
 * - `WITHDRAWAL_NO_SHOWS`: They did not come to two games in a row, and may join again while entry is open.
 * - `WITHDRAWAL_SUSPENDED`: Their account was suspended when a round began.
 * - `WITHDRAWAL_DELETED`: Their account was deleted.
 */
export type Withdrawal = 'WITHDRAWAL_UNSPECIFIED' | 'WITHDRAWAL_OWN_WISH' | 'WITHDRAWAL_DIRECTOR' | 'WITHDRAWAL_NO_SHOWS' | 'WITHDRAWAL_SUSPENDED' | 'WITHDRAWAL_DELETED';
