// clients/typescript/src/board.js
function applyBoardEvent(board, event) {
  if (event.snapshot) return event.snapshot;
  if (!board) throw new TypeError("A board starts from a snapshot.");
  if (event.renamed) return rename(board, event.renamed);
  return event.seq > board.version ? { ...board, ...changes(board, event), version: event.seq } : board;
}
function changes(board, { changed, deleted, promoted, view, settings, member, left }) {
  if (changed) return { nodes: merge(board.nodes, changed.nodes, (node) => node.id) };
  if (deleted) return withoutNode(board, deleted.nodeId);
  if (promoted) return { nodes: lineFirst(board.nodes, promoted.nodeId) };
  if (view) return { viewNodeId: view.nodeId };
  if (member) return { members: merge(board.members, [member.member], (row) => row.accountId), you: member.you };
  if (!left) return settings ?? {};
  const { accountId } = left.member;
  const members = board.members.filter((row) => row.accountId !== accountId);
  return { members, leaderId: board.leaderId === accountId ? "" : board.leaderId, you: left.you };
}
var merge = (old, rows, key) => [...new Map([...old, ...rows].map((row) => [key(row), row])).values()];
function withoutNode({ nodes, viewNodeId }, id) {
  const gone = /* @__PURE__ */ new Set([id]);
  for (const node of nodes) if (gone.has(node.parent)) gone.add(node.id);
  const parent = nodes.find((node) => node.id === id)?.parent ?? viewNodeId;
  return { nodes: nodes.filter((node) => !gone.has(node.id)), viewNodeId: gone.has(viewNodeId) ? parent : viewNodeId };
}
function lineFirst(nodes, id) {
  const line = /* @__PURE__ */ new Set([id]);
  for (const node of [...nodes].reverse()) if (line.has(node.id)) line.add(node.parent);
  return [...nodes.filter((node) => line.has(node.id)), ...nodes.filter((node) => !line.has(node.id))];
}
function rename(board, { accountId, name }) {
  const named = (row) => row.accountId === accountId ? { ...row, name } : row;
  const ownerName = board.ownerId === accountId ? name : board.ownerName;
  return { ...board, ownerName, black: named(board.black), white: named(board.white), members: board.members.map(named) };
}

// clients/typescript/src/backoff.js
function backOff(failures, retryAfter, signal) {
  const delay = Math.max(retryAfter, Math.min(100 * 2 ** failures, 4e3) * (0.75 + Math.random() / 2));
  return new Promise((resolve) => {
    const timer = setTimeout(done, delay);
    signal?.addEventListener("abort", done);
    if (signal?.aborted) done();
    function done() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    }
  });
}

// clients/typescript/src/error.js
var TengenError = class extends Error {
  /**
   * @param {ErrorBody} body
   * @param {{ retryAfter?: number, cause?: unknown }} [extra]
   */
  constructor(body, { retryAfter = 0, cause } = {}) {
    super(body.message, cause === void 0 ? {} : { cause });
    this.name = "TengenError";
    this.code = body.code;
    this.reason = body.reason;
    this.messageId = body.messageId ?? "";
    this.messageValues = body.messageValues ?? {};
    this.details = body.details;
    this.retryAfter = retryAfter;
  }
};
function unreachable(cause) {
  const message = "The server cannot be reached.";
  return new TengenError({ code: 0, status: "UNAVAILABLE", reason: "UNAVAILABLE", message, messageId: "", messageValues: {}, details: [] }, { cause });
}
async function refusal(response) {
  const retryAfter = 1e3 * (Number(response.headers.get("Retry-After")) || 0);
  const body = await response.json().catch(() => null);
  if (body?.error?.reason) return new TengenError(body.error, { retryAfter });
  const code = response.status;
  const reason = code === 429 ? "RATE_LIMITED" : code >= 502 && code <= 504 ? "UNAVAILABLE" : "INTERNAL";
  const message = `The server answered with status ${code}.`;
  return new TengenError({ code, status: "UNKNOWN", reason, message, messageId: "", messageValues: {}, details: [] }, { retryAfter });
}

// clients/typescript/src/watchdog.js
function watchdog(limit, parent) {
  const controller = new AbortController();
  let timer;
  const rest = () => clearTimeout(timer);
  const feed = () => {
    rest();
    timer = setTimeout(close, limit);
  };
  function close() {
    rest();
    parent?.removeEventListener("abort", close);
    controller.abort();
  }
  feed();
  parent?.addEventListener("abort", close);
  if (parent?.aborted) close();
  return { signal: controller.signal, feed, rest, close };
}

// clients/typescript/src/call.js
var longestRetryAfter = 5e3;
async function call(send, route, request, { retries, timeout, signal }) {
  const fields = route.requestId ? { ...request, requestId: request.requestId || newRequestId() } : request;
  for (let failures = 1; ; failures++) {
    const guard2 = watchdog(timeout, signal);
    try {
      return await send(route, fields, guard2.signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof TengenError) || failures > retries || !mayRepeat(route, error)) throw error;
      await backOff(failures, error.retryAfter, signal);
    } finally {
      guard2.close();
    }
  }
}
function mayRepeat(route, error) {
  if (error.reason === "RATE_LIMITED") return error.retryAfter <= longestRetryAfter;
  return error.reason === "UNAVAILABLE" && isRepeatable(route);
}
function isRepeatable(route) {
  return route.method === "GET" || Boolean(route.requestId || route.repeatable || route.upload);
}
function newRequestId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// clients/typescript/src/feed.js
var remembered = 5e4;
async function* withoutRepeats(events2) {
  let newer = /* @__PURE__ */ new Set();
  let older = /* @__PURE__ */ new Set();
  for await (const event of events2) {
    if (newer.has(event.id) || older.has(event.id)) continue;
    if (newer.size === remembered) [newer, older] = [/* @__PURE__ */ new Set(), newer];
    newer.add(event.id);
    yield event;
  }
}

// clients/typescript/src/routes.js
var routes = {
  createAccount: { method: "POST", path: "/v1/accounts", json: true, requestId: true, givesLogin: true, anonymous: true },
  createSession: { method: "POST", path: "/v1/sessions", json: true, givesLogin: true, anonymous: true },
  createGuestSession: { method: "POST", path: "/v1/sessions:guest", json: true, givesLogin: true, anonymous: true },
  refreshSession: { method: "POST", path: "/v1/sessions:refresh", json: true, requestId: true, givesLogin: true, anonymous: true },
  endSession: { method: "POST", path: "/v1/sessions:logout", json: true, repeatable: true, anonymous: true },
  exchangeApiToken: { method: "POST", path: "/v1/sessions:exchange", json: true, givesLogin: true, anonymous: true },
  getAccount: { method: "GET", path: "/v1/accounts/{id}" },
  lookUpAccount: { method: "GET", path: "/v1/accounts:lookUp" },
  getOwnAccount: { method: "GET", path: "/v1/me" },
  registerGuest: { method: "POST", path: "/v1/me:register", json: true, requestId: true, givesLogin: true },
  renameOwnAccount: { method: "POST", path: "/v1/me:rename", json: true, repeatable: true },
  changePassword: { method: "POST", path: "/v1/me:changePassword", json: true, requestId: true, givesLogin: true },
  deleteAccount: { method: "POST", path: "/v1/me:delete", json: true },
  createApiToken: { method: "POST", path: "/v1/me/apiTokens", json: true, requestId: true },
  listApiTokens: { method: "GET", path: "/v1/me/apiTokens" },
  revokeApiToken: { method: "POST", path: "/v1/me/apiTokens/{id}:revoke", json: true },
  createStreamTicket: { method: "POST", path: "/v1/streamTickets", json: true },
  createExternalSession: { method: "POST", path: "/v1/sessions:external", json: true },
  createLoginCode: { method: "POST", path: "/v1/loginCodes", json: true, repeatable: true },
  redeemLoginCode: { method: "POST", path: "/v1/sessions:redeem", json: true, requestId: true, givesLogin: true, anonymous: true },
  endExternalSessions: { method: "POST", path: "/v1/sessions:endExternal", json: true, repeatable: true },
  createOidcSession: { method: "POST", path: "/v1/sessions:oidc", json: true, requestId: true, givesLogin: true, anonymous: true },
  redeemResetCode: { method: "POST", path: "/v1/sessions:reset", json: true, requestId: true, givesLogin: true, anonymous: true },
  searchAccounts: { method: "GET", path: "/v1/accounts:search" },
  blockAccount: { method: "POST", path: "/v1/accounts/{id}:block", json: true, repeatable: true },
  unblockAccount: { method: "POST", path: "/v1/accounts/{id}:unblock", json: true, repeatable: true },
  listBlocks: { method: "GET", path: "/v1/me/blocks" },
  setStartingRank: { method: "POST", path: "/v1/me:setStartingRank", json: true, repeatable: true },
  getVacation: { method: "GET", path: "/v1/me/vacation" },
  startVacation: { method: "POST", path: "/v1/me/vacation:start", json: true, requestId: true },
  endVacation: { method: "POST", path: "/v1/me/vacation:end", json: true, repeatable: true },
  setAutoVacation: { method: "POST", path: "/v1/me/vacation:setAutomatic", json: true, repeatable: true },
  downloadBackup: { method: "GET", path: "/v1/admin/backup", stream: true, pieces: true },
  createBoard: { method: "POST", path: "/v1/boards", json: true, requestId: true },
  importBoard: { method: "POST", path: "/v1/boards:import", upload: { field: "file", type: "application/x-go-sgf" }, requestId: true },
  listOwnBoards: { method: "GET", path: "/v1/me/boards" },
  getBoard: { method: "GET", path: "/v1/boards/{id}" },
  watchBoard: { method: "GET", path: "/v1/boards/{id}/events", stream: true },
  exportBoardSgf: { method: "GET", path: "/v1/boards/{id}/sgf", download: true },
  joinBoard: { method: "POST", path: "/v1/boards/{id}:join", json: true, requestId: true },
  leaveBoard: { method: "POST", path: "/v1/boards/{id}:leave", json: true, requestId: true },
  updateBoard: { method: "POST", path: "/v1/boards/{id}:update", json: true, requestId: true },
  setBoardEditor: { method: "POST", path: "/v1/boards/{id}/members/{accountId}:setEditor", json: true, requestId: true },
  removeBoardMember: { method: "POST", path: "/v1/boards/{id}/members/{accountId}:remove", json: true, requestId: true },
  deleteBoard: { method: "POST", path: "/v1/boards/{id}:delete", json: true, repeatable: true },
  addNode: { method: "POST", path: "/v1/boards/{id}/nodes", json: true, requestId: true },
  addLines: { method: "POST", path: "/v1/boards/{id}/lines", json: true, requestId: true },
  setNodeComment: { method: "POST", path: "/v1/boards/{id}/nodes/{nodeId}:setComment", json: true, requestId: true },
  setNodeMark: { method: "POST", path: "/v1/boards/{id}/nodes/{nodeId}:setMark", json: true, requestId: true },
  setNodeStones: { method: "POST", path: "/v1/boards/{id}/nodes/{nodeId}:setStones", json: true, requestId: true },
  deleteNode: { method: "POST", path: "/v1/boards/{id}/nodes/{nodeId}:delete", json: true, requestId: true },
  promoteNode: { method: "POST", path: "/v1/boards/{id}/nodes/{nodeId}:promote", json: true, requestId: true },
  setBoardView: { method: "POST", path: "/v1/boards/{id}:setView", json: true, repeatable: true },
  removeNodeText: { method: "POST", path: "/v1/admin/boards/{id}/nodes/{nodeId}:removeText", json: true, requestId: true },
  removeBoard: { method: "POST", path: "/v1/admin/boards/{id}:remove", json: true, requestId: true },
  chooseMove: { method: "POST", path: "/v1/positions:chooseMove", json: true, repeatable: true },
  judge: { method: "POST", path: "/v1/positions:judge", json: true, repeatable: true },
  estimate: { method: "POST", path: "/v1/positions:estimate", json: true, repeatable: true },
  listGames: { method: "GET", path: "/v1/games" },
  getGame: { method: "GET", path: "/v1/games/{id}" },
  createChallenge: { method: "POST", path: "/v1/challenges", json: true, requestId: true },
  listChallenges: { method: "GET", path: "/v1/challenges" },
  getChallenge: { method: "GET", path: "/v1/challenges/{id}" },
  acceptChallenge: { method: "POST", path: "/v1/challenges/{id}:accept", json: true, requestId: true },
  declineChallenge: { method: "POST", path: "/v1/challenges/{id}:decline", json: true, requestId: true },
  cancelChallenge: { method: "POST", path: "/v1/challenges/{id}:cancel", json: true, requestId: true },
  rematch: { method: "POST", path: "/v1/matches/{id}:rematch", json: true, requestId: true },
  getTime: { method: "GET", path: "/v1/time" },
  listPresets: { method: "GET", path: "/v1/timeControls" },
  readFeed: { method: "GET", path: "/v1/feed" },
  watchFeed: { method: "GET", path: "/v1/feed/events", stream: true },
  listInbox: { method: "GET", path: "/v1/me/inbox" },
  markInboxRead: { method: "POST", path: "/v1/me/inbox:markRead", json: true, repeatable: true },
  createKey: { method: "POST", path: "/v1/admin/keys", json: true, requestId: true },
  listKeys: { method: "GET", path: "/v1/admin/keys" },
  revokeKey: { method: "POST", path: "/v1/admin/keys/{id}:revoke", json: true, requestId: true },
  handOverMatches: { method: "POST", path: "/v1/admin/keys/{id}:handOverMatches", json: true, requestId: true },
  createMatch: { method: "POST", path: "/v1/matches", json: true, requestId: true },
  listMatches: { method: "GET", path: "/v1/lobby/matches" },
  joinMatch: { method: "POST", path: "/v1/matches/{id}:join", json: true, requestId: true },
  addCpu: { method: "POST", path: "/v1/matches/{id}:addCpu", json: true, requestId: true },
  cancelMatch: { method: "POST", path: "/v1/matches/{id}:cancel", json: true, requestId: true },
  watchLobby: { method: "GET", path: "/v1/lobby/events", stream: true },
  arrangeMatch: { method: "POST", path: "/v1/matches:arrange", json: true, requestId: true },
  listArrangedMatches: { method: "GET", path: "/v1/matches:arranged" },
  cancelArrangedMatch: { method: "POST", path: "/v1/matches/{id}:cancelArranged", json: true, repeatable: true },
  getMatch: { method: "GET", path: "/v1/matches/{id}" },
  playMove: { method: "POST", path: "/v1/matches/{id}/moves", json: true, requestId: true },
  playMoveShort: { method: "POST", path: "/v1/matches/{id}/moves:short", json: true, requestId: true },
  planMoves: { method: "POST", path: "/v1/matches/{id}:planMoves", json: true, requestId: true },
  resign: { method: "POST", path: "/v1/matches/{id}:resign", json: true, requestId: true },
  mark: { method: "POST", path: "/v1/matches/{id}:mark", json: true, requestId: true },
  confirm: { method: "POST", path: "/v1/matches/{id}:confirm", json: true, requestId: true },
  resume: { method: "POST", path: "/v1/matches/{id}:resume", json: true, requestId: true },
  requestUndo: { method: "POST", path: "/v1/matches/{id}:requestUndo", json: true, requestId: true },
  answerUndo: { method: "POST", path: "/v1/matches/{id}:answerUndo", json: true, requestId: true },
  claimWin: { method: "POST", path: "/v1/matches/{id}:claimWin", json: true, requestId: true },
  adjudicate: { method: "POST", path: "/v1/matches/{id}:adjudicate", json: true, requestId: true },
  pause: { method: "POST", path: "/v1/matches/{id}:pause", json: true, requestId: true },
  unpause: { method: "POST", path: "/v1/matches/{id}:unpause", json: true, requestId: true },
  updateSeat: { method: "POST", path: "/v1/matches/{id}:updateSeat", json: true },
  addNote: { method: "POST", path: "/v1/matches/{id}/notes", json: true, requestId: true },
  sendMessage: { method: "POST", path: "/v1/matches/{id}/messages", json: true, requestId: true },
  listMessages: { method: "GET", path: "/v1/matches/{id}/messages" },
  listLog: { method: "GET", path: "/v1/matches/{id}/log" },
  watchMatch: { method: "GET", path: "/v1/matches/{id}/events", stream: true },
  listLegalMoves: { method: "GET", path: "/v1/matches/{id}/legalMoves" },
  getPosition: { method: "GET", path: "/v1/matches/{id}/position" },
  getPicture: { method: "GET", path: "/v1/matches/{id}/picture", download: true },
  exportSgf: { method: "GET", path: "/v1/matches/{id}/sgf", download: true },
  getHint: { method: "POST", path: "/v1/matches/{id}:hint", json: true },
  getEstimate: { method: "GET", path: "/v1/matches/{id}/estimate" },
  getReview: { method: "GET", path: "/v1/matches/{id}/review" },
  createReport: { method: "POST", path: "/v1/reports", json: true, requestId: true },
  listReports: { method: "GET", path: "/v1/admin/reports" },
  resolveReport: { method: "POST", path: "/v1/admin/reports/{id}:resolve", json: true, requestId: true },
  findAccounts: { method: "GET", path: "/v1/admin/accounts" },
  inspectAccount: { method: "GET", path: "/v1/admin/accounts/{id}" },
  listAccountMatches: { method: "GET", path: "/v1/admin/accounts/{id}/matches" },
  suspendAccount: { method: "POST", path: "/v1/admin/accounts/{id}:suspend", json: true, requestId: true },
  reinstateAccount: { method: "POST", path: "/v1/admin/accounts/{id}:reinstate", json: true, requestId: true },
  silenceAccount: { method: "POST", path: "/v1/admin/accounts/{id}:silence", json: true, requestId: true },
  unsilenceAccount: { method: "POST", path: "/v1/admin/accounts/{id}:unsilence", json: true, requestId: true },
  renameAccount: { method: "POST", path: "/v1/admin/accounts/{id}:rename", json: true, requestId: true },
  resetPassword: { method: "POST", path: "/v1/admin/accounts/{id}:resetPassword", json: true, requestId: true },
  correctRating: { method: "POST", path: "/v1/admin/accounts/{id}:correctRating", json: true, requestId: true },
  eraseAccount: { method: "POST", path: "/v1/admin/accounts/{id}:delete", json: true, requestId: true },
  setRole: { method: "POST", path: "/v1/admin/accounts/{id}:setRole", json: true, requestId: true },
  inspectMatch: { method: "GET", path: "/v1/admin/matches/{id}" },
  annulMatch: { method: "POST", path: "/v1/admin/matches/{id}:annul", json: true, requestId: true },
  endMatch: { method: "POST", path: "/v1/admin/matches/{id}:end", json: true, requestId: true },
  removeMessage: { method: "POST", path: "/v1/admin/matches/{id}/messages/{messageId}:remove", json: true, requestId: true },
  listAuditLog: { method: "GET", path: "/v1/admin/audit" },
  listOwnMatches: { method: "GET", path: "/v1/me/matches" },
  listHistory: { method: "GET", path: "/v1/accounts/{id}/history" },
  listLeaderboard: { method: "GET", path: "/v1/leaderboard" },
  watchPlayer: { method: "GET", path: "/v1/me/events", stream: true },
  listCurrentMatches: { method: "GET", path: "/v1/accounts/{id}/matches" },
  exportOwnData: { method: "GET", path: "/v1/me/export" },
  exportAccount: { method: "GET", path: "/v1/admin/accounts/{id}/export" },
  listRatings: { method: "GET", path: "/v1/accounts/{id}/ratings" },
  createProblemSet: { method: "POST", path: "/v1/problemSets", upload: { field: "file", type: "application/x-go-sgf" }, requestId: true },
  getProblemSet: { method: "GET", path: "/v1/problemSets/{id}" },
  listOwnProblemSets: { method: "GET", path: "/v1/me/problemSets" },
  listSolvers: { method: "GET", path: "/v1/problemSets/{id}/solvers" },
  exportProblemSetSgf: { method: "GET", path: "/v1/problemSets/{id}/sgf", download: true },
  deleteProblemSet: { method: "POST", path: "/v1/problemSets/{id}:delete", json: true, repeatable: true },
  removeProblemSet: { method: "POST", path: "/v1/admin/problemSets/{id}:remove", json: true, requestId: true },
  tryProblem: { method: "POST", path: "/v1/problems/{id}:try", json: true, repeatable: true },
  addOwnMistakes: { method: "POST", path: "/v1/me/mistakes", json: true, repeatable: true },
  listOwnMistakes: { method: "GET", path: "/v1/me/mistakes" },
  deleteOwnMistake: { method: "POST", path: "/v1/me/mistakes/{id}:delete", json: true, repeatable: true },
  createTicket: { method: "POST", path: "/v1/tickets", json: true, requestId: true },
  getTicket: { method: "GET", path: "/v1/tickets/{id}" },
  cancelTicket: { method: "POST", path: "/v1/tickets/{id}:cancel", json: true, requestId: true },
  createReview: { method: "POST", path: "/v1/reviews", upload: { field: "file", type: "application/x-go-sgf" }, repeatable: true },
  createMatchReview: { method: "POST", path: "/v1/matches/{id}:review", json: true, repeatable: true },
  analysePosition: { method: "POST", path: "/v1/positions:analyse", json: true, repeatable: true },
  getGameReview: { method: "GET", path: "/v1/reviews/{id}" },
  listOwnReviews: { method: "GET", path: "/v1/me/reviews" },
  exportReviewSgf: { method: "GET", path: "/v1/reviews/{id}/sgf", download: true },
  setup: { method: "POST", path: "/v1/positions:setUp", json: true, repeatable: true },
  play: { method: "POST", path: "/v1/positions:play", json: true, repeatable: true },
  count: { method: "POST", path: "/v1/positions:count", json: true, repeatable: true },
  parseRecords: { method: "POST", path: "/v1/records:parse", upload: { field: "file", type: "application/x-go-sgf" }, repeatable: true },
  createTournament: { method: "POST", path: "/v1/tournaments", json: true, requestId: true },
  updateTournament: { method: "POST", path: "/v1/tournaments/{id}:update", json: true, requestId: true },
  listTournaments: { method: "GET", path: "/v1/tournaments" },
  getTournament: { method: "GET", path: "/v1/tournaments/{id}" },
  watchTournament: { method: "GET", path: "/v1/tournaments/{id}/events", stream: true },
  joinTournament: { method: "POST", path: "/v1/tournaments/{id}:join", json: true, requestId: true },
  addEntries: { method: "POST", path: "/v1/tournaments/{id}:addPlayers", json: true, requestId: true },
  setEntryDetails: { method: "POST", path: "/v1/tournaments/{id}:setDetails", json: true, requestId: true },
  withdrawFromTournament: { method: "POST", path: "/v1/tournaments/{id}:withdraw", json: true, requestId: true },
  setAbsences: { method: "POST", path: "/v1/tournaments/{id}:setAbsences", json: true, requestId: true },
  inviteToTournament: { method: "POST", path: "/v1/tournaments/{id}:invite", json: true, requestId: true },
  declineInvitation: { method: "POST", path: "/v1/tournaments/{id}:decline", json: true, requestId: true },
  setCoDirector: { method: "POST", path: "/v1/tournaments/{id}:setCoDirector", json: true, requestId: true },
  sendTournamentMessage: { method: "POST", path: "/v1/tournaments/{id}/messages", json: true, requestId: true },
  setEntryRank: { method: "POST", path: "/v1/tournaments/{id}:setRank", json: true, requestId: true },
  startTournament: { method: "POST", path: "/v1/tournaments/{id}:start", json: true, requestId: true },
  startRound: { method: "POST", path: "/v1/tournaments/{id}:startRound", json: true, requestId: true },
  setPairing: { method: "POST", path: "/v1/tournaments/{id}:setPairing", json: true, requestId: true },
  setReady: { method: "POST", path: "/v1/tournaments/{id}:ready", json: true, requestId: true },
  setResult: { method: "POST", path: "/v1/tournaments/{id}:setResult", json: true, requestId: true },
  cancelTournament: { method: "POST", path: "/v1/tournaments/{id}:cancel", json: true, requestId: true },
  removeTournamentText: { method: "POST", path: "/v1/admin/tournaments/{id}:removeText", json: true, requestId: true },
  exportWallList: { method: "GET", path: "/v1/tournaments/{id}/csv", download: true },
  exportEgfTable: { method: "GET", path: "/v1/tournaments/{id}/egf", download: true },
  exportTournamentGames: { method: "GET", path: "/v1/tournaments/{id}/sgf", download: true },
  createWebhook: { method: "POST", path: "/v1/webhooks", json: true, requestId: true },
  listWebhooks: { method: "GET", path: "/v1/webhooks" },
  getWebhook: { method: "GET", path: "/v1/webhooks/{id}" },
  deleteWebhook: { method: "POST", path: "/v1/webhooks/{id}:delete", json: true, repeatable: true },
  pauseWebhook: { method: "POST", path: "/v1/webhooks/{id}:pause", json: true, repeatable: true },
  resumeWebhook: { method: "POST", path: "/v1/webhooks/{id}:resume", json: true, repeatable: true },
  rotateWebhookSecret: { method: "POST", path: "/v1/webhooks/{id}:rotateSecret", json: true, requestId: true },
  testWebhook: { method: "POST", path: "/v1/webhooks/{id}:test", json: true, repeatable: true },
  replayWebhook: { method: "POST", path: "/v1/webhooks/{id}:replay", json: true, repeatable: true },
  listDeliveries: { method: "GET", path: "/v1/webhooks/{id}/deliveries" }
};

// clients/typescript/src/login.js
function memoryStore() {
  let kept = null;
  return { load: () => kept, save: (login) => kept = login };
}
function toLogin({ account, accessToken, refreshToken }) {
  return { account, accessToken, refreshToken, refreshId: newRequestId() };
}
function noteAccount(store, account) {
  const login = store.load();
  if (login?.account.id === account.id) store.save({ ...login, account });
}
function withKey(send, key) {
  return (route, request, signal) => send(route, request, signal, route.anonymous ? void 0 : key);
}
function withLogin(send, store, { apiToken, retries, timeout }) {
  let renewing = null;
  async function trade(stale) {
    const unchanged = () => store.load()?.accessToken === stale?.accessToken;
    if (!unchanged()) return;
    const [route, request] = apiToken ? [routes.exchangeApiToken, { apiToken }] : [routes.refreshSession, { refreshToken: stale?.refreshToken, requestId: stale?.refreshId }];
    try {
      const session = (
        /** @type {Session} */
        await call(send, route, request, { retries, timeout })
      );
      if (unchanged()) store.save(toLogin(session));
    } catch (error) {
      if (!(error instanceof TengenError) || error.code !== 401) throw error;
      if (!unchanged()) return;
      store.save(null);
      throw error;
    }
  }
  const renew = (stale) => renewing ??= trade(stale).finally(() => renewing = null);
  return async (route, request, signal) => {
    if (route.anonymous) return send(route, request, signal);
    if (apiToken && !store.load()) await renew(null);
    const login = store.load();
    try {
      return await send(route, request, signal, login?.accessToken);
    } catch (error) {
      const stale = error instanceof TengenError && ["TOKEN_EXPIRED", "UNAUTHENTICATED"].includes(error.reason);
      if (!login || !stale) throw error;
      await renew(login);
      const renewed = store.load();
      if (renewed?.account.id !== login.account.id) throw error;
      return send(route, request, signal, renewed.accessToken);
    }
  };
}

// clients/typescript/src/review.js
var pauseMillis = 500;
async function awaitReview(calls, request, { signal, onProgress } = {}) {
  for (; ; ) {
    const { review } = await calls.getGameReview(request, { signal });
    if (review.failure) throw new Error(`The review failed. ${review.failure}`);
    onProgress?.(review.progress);
    if (review.done) return review;
    await backOff(1, pauseMillis, signal);
    signal?.throwIfAborted();
  }
}

// clients/typescript/src/stream.js
var answerTimeout = 35e3;
async function* stream(send, route, request, { signal, onConnection }, account) {
  const cursor = { ...request };
  const endsWithMatch = route === routes.watchMatch && !request.keepOpen;
  let failures = 0;
  while (!signal?.aborted) {
    const guard2 = watchdog(answerTimeout, signal);
    let retryAfter = 0;
    let owner;
    try {
      if (route === routes.watchFeed && cursor.after === "latest") {
        advance(routes.watchFeed, cursor, await send(routes.readFeed, cursor, guard2.signal));
      }
      const events2 = (
        /** @type {AsyncIterable<any>} */
        await send(route, cursor, guard2.signal)
      );
      guard2.rest();
      owner = account();
      onConnection?.(true);
      let finished = false;
      for await (const event of events2) {
        if (signal?.aborted) return;
        failures = 0;
        advance(route, cursor, event);
        finished ||= Boolean(event.finished || event.snapshot?.result);
        yield event;
      }
      guard2.feed();
      if (endsWithMatch && (finished || await isSpent(send, cursor, guard2.signal))) return;
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof TengenError) || !mayPass(error, owner !== void 0 && owner === account())) throw error;
      retryAfter = error.retryAfter;
    } finally {
      guard2.close();
    }
    onConnection?.(false);
    await backOff(++failures, retryAfter, signal);
  }
}
async function* pieces(send, route, request, { signal }) {
  const guard2 = watchdog(answerTimeout, signal);
  try {
    const all = (
      /** @type {AsyncIterable<{ last: boolean }>} */
      await send(route, request, guard2.signal)
    );
    guard2.rest();
    for await (const piece of all) {
      yield piece;
      if (piece.last) return;
    }
    throw unreachable(new Error("The answer was cut short."));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    guard2.close();
  }
}
function mayPass(error, stillLoggedIn) {
  if (stillLoggedIn && error.reason === "UNAUTHENTICATED") return true;
  return ["UNAVAILABLE", "INTERNAL", "RATE_LIMITED", "TOKEN_EXPIRED"].includes(error.reason);
}
function advance(route, cursor, event) {
  if (route === routes.watchFeed) cursor.after = event.cursor;
  if (route !== routes.watchMatch && route !== routes.watchBoard) return;
  if (event.seq || event.snapshot) cursor.after = event.seq;
  if (event.privateSeq) cursor.privateAfter = event.privateSeq;
}
async function isSpent(send, { id, inviteCode, after }, signal) {
  const { match } = (
    /** @type {import('./api.js').MatchResponse} */
    await send(routes.getMatch, { id, inviteCode }, signal)
  );
  return match.result !== null && match.version <= Number(after);
}

// clients/typescript/src/tournament.js
function applyTournamentEvent(before, { snapshot, changes: changes3 }) {
  if (!before || !changes3?.tournament) return snapshot ?? before;
  const { tournament: changed, whole, order, places } = changes3;
  const merge2 = (name, old, rows, key) => whole.includes(name) ? rows : [...new Map([...old, ...rows].map((row) => [key(row), row])).values()];
  const account = (row) => row.accountId;
  const board = (row) => `${row.round}/${row.board}`;
  const players = merge2("players", before.players, changed.players, account);
  const figures = new Map([...before.standings, ...changed.standings].map((row) => [row.accountId, row]));
  const isReordered = order.length > 0 || players.length === 0;
  const lines2 = isReordered ? order.map((player, i) => ({ accountId: players[player]?.accountId ?? "", place: places[i] ?? 0 })) : before.standings;
  return {
    ...changed,
    players,
    invited: merge2("invited", before.invited, changed.invited, account),
    pairings: merge2("pairings", before.pairings, changed.pairings, board),
    nextPairings: merge2("nextPairings", before.nextPairings, changed.nextPairings, board),
    byes: merge2("byes", before.byes, changed.byes, (row) => `${row.round}/${row.accountId}`),
    messages: merge2("messages", before.messages, changed.messages, (row) => `${row.number}`),
    standings: lines2.flatMap(({ accountId, place: place2 }) => {
      const row = figures.get(accountId);
      return row ? [{ ...row, place: place2 }] : [];
    })
  };
}
async function* afterEachChange(events2) {
  let tournament = null;
  for await (const event of events2) {
    tournament = applyTournamentEvent(tournament, event);
    if (tournament) yield tournament;
  }
}

// clients/typescript/src/encode.js
function encode(route, request) {
  const rest = { ...request };
  const path = route.path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = rest[name];
    delete rest[name];
    if (!value || value === "." || value === "..") throw new TypeError(`${route.path} needs a valid ${name}.`);
    return encodeURIComponent(String(value));
  });
  if (route.json) return { target: path, body: JSON.stringify(rest), type: "application/json" };
  const { field = "", type } = route.upload ?? {};
  const { [field]: file, ...parameters } = rest;
  const body = typeof file === "string" ? `\uFEFF${file}` : file;
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of [values ?? []].flat()) query.append(name, String(value));
  }
  return { target: String(query) ? `${path}?${query}` : path, body: (
    /** @type {BodyInit} */
    body
  ), type };
}

// clients/typescript/src/http.js
var longestSilence = 35e3;
var lost = (cause) => Promise.reject(unreachable(cause));
function overHttp(base, fetcher) {
  return async (route, { target, body, type, language }, signal, token) => {
    const url = new URL(base + target);
    const headers = new Headers({ Accept: route.stream ? "application/x-ndjson" : "*/*" });
    if (type) headers.set("Content-Type", type);
    if (language) headers.set("Accept-Language", language);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    const guard2 = route.stream ? watchdog(longestSilence, signal) : null;
    const init = { method: route.method, headers, body, signal: guard2?.signal ?? signal };
    const response = await fetcher(url, { ...init, cache: "no-store" }).catch(lost);
    if (!response.ok) throw await refusal(response);
    if (guard2) return lines(response, guard2);
    return (route.download ? response.blob() : response.json()).catch(lost);
  };
}
async function* lines(response, guard2) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = "";
  while (reader) {
    guard2.feed();
    const { done, value } = await reader.read().catch(lost);
    guard2.rest();
    if (done) return;
    const whole = (pending + decoder.decode(value, { stream: true })).split("\n");
    pending = whole.pop() ?? "";
    for (const line of whole.filter((text) => text.trim())) {
      const message = JSON.parse(line);
      if (message.error) throw new TengenError(message.error);
      yield message;
    }
  }
}

// clients/typescript/src/heartbeat.js
var lateAnswer = 500;
var shortestPatience = 1500;
var longestPatience = 5e3;
var lastLook = 100;
function heartbeat({ interval, roundTrip, hasCalls, ping, dead }) {
  let timer;
  let due = Infinity;
  let asked = 0;
  function noLaterThan(delay, action) {
    if (Date.now() + delay >= due) return;
    stop();
    due = Date.now() + delay;
    timer = setTimeout(() => (stop(), action()), delay);
  }
  function stop() {
    clearTimeout(timer);
    due = Infinity;
  }
  function ask() {
    asked = Date.now();
    ping();
    review();
  }
  function review() {
    const silence = hasCalls() ? Math.min(lateAnswer, interval) : interval;
    const patience = Math.min(Math.max(shortestPatience, 1.5 * silence, 3 * roundTrip), longestPatience);
    if (asked) noLaterThan(patience, () => noLaterThan(lastLook, dead));
    else noLaterThan(silence, ask);
  }
  function heard() {
    if (asked) roundTrip = Date.now() - asked;
    asked = 0;
    stop();
    review();
  }
  review();
  return { heard, review, stop };
}

// clients/typescript/src/socket.js
var linger = 1e3;
var longestQueue = 2e3;
function opened(ws, timeout) {
  return new Promise((resolve, reject) => {
    const fail = (cause) => {
      clearTimeout(timer);
      abandon(ws);
      reject(unreachable(cause));
    };
    const timer = setTimeout(() => fail(new Error("The socket took too long to open.")), timeout);
    ws.onerror = ws.onclose = fail;
    ws.onopen = () => {
      clearTimeout(timer);
      resolve(ws);
    };
  });
}
function abandon(ws) {
  ws.onopen = ws.onclose = ws.onmessage = ws.onerror = () => {
  };
  ws.close();
}
function overSocket(ws, { interval, roundTrip, onHeard, onEnd }) {
  const exchanges = /* @__PURE__ */ new Map();
  let lastId = 0;
  let calls = 0;
  let sentToken = "";
  let ended = false;
  let idle = setTimeout(end, linger);
  const post = (message) => ws.send(JSON.stringify(message));
  const pulse = heartbeat({
    interval,
    roundTrip,
    hasCalls: () => calls > 0,
    ping: () => post({ id: ++lastId, ping: true }),
    dead: () => end(new Error("The socket has gone silent."))
  });
  ws.onerror = ws.onclose = end;
  ws.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    const exchange = exchanges.get(reply.id);
    if (reply.status) forget(reply.id);
    pulse.heard();
    exchange?.take(reply);
    onHeard();
  };
  function end(cause) {
    ended = true;
    clearTimeout(idle);
    pulse.stop();
    abandon(ws);
    for (const exchange of exchanges.values()) exchange.take(unreachable(cause));
    exchanges.clear();
    onEnd(cause !== void 0);
  }
  function forget(id) {
    if (exchanges.get(id)?.isCall) calls--;
    if (exchanges.delete(id) && exchanges.size === 0) idle = setTimeout(end, linger);
  }
  async function* replies(message, isCall, signal) {
    const id = ++lastId;
    const queue = [];
    let wake = () => {
    };
    const take = (reply) => {
      if (queue.push(reply) === longestQueue) cancel();
      wake();
    };
    function cancel() {
      if (!exchanges.has(id)) return;
      forget(id);
      post({ id, cancel: true });
      take(unreachable(signal.reason));
    }
    clearTimeout(idle);
    exchanges.set(id, { isCall, take });
    if (isCall) calls++;
    signal.addEventListener("abort", cancel, { once: true });
    post({ id, ...message });
    pulse.review();
    for (; ; ) {
      const reply = queue.shift();
      if (!reply) await new Promise((resolve) => wake = () => resolve(void 0));
      else if (reply instanceof Error) throw reply;
      else if (reply.body?.error) throw new TengenError(reply.body.error, { retryAfter: 1e3 * (reply.retryAfter ?? 0) });
      else yield reply;
    }
  }
  return async (route, { target, body, language }, signal, token = "") => {
    if (ended || signal.aborted) throw unreachable(signal.reason);
    if (token !== sentToken) post({ id: ++lastId, token: sentToken = token });
    const request = { method: route.method, path: target, body: body && JSON.parse(String(body)), ack: route.stream, language };
    const rest = replies(request, !route.stream, signal);
    const { value: first } = await rest.next();
    return route.stream ? events(first, rest) : first.body;
  };
}
async function* events(first, rest) {
  for (let reply = first; !reply.status; reply = (await rest.next()).value) {
    if (reply.event) yield reply.event;
  }
}

// clients/typescript/src/transport.js
var openTimeout = 4e3;
var probeEvery = 400;
var fallBackFor = 6e4;
var longestRequest = 64 * 1024;
function transport({ baseUrl, fetch: fetcher, webSocket, heartbeat: heartbeat2, onConnection }) {
  const base = baseUrl.replace(/\/+$/, "");
  const http = overHttp(base, fetcher);
  let socket = null;
  let wanted = false;
  let forbiddenUntil = 0;
  let missed = 0;
  let connected;
  const mayUseSocket = () => Boolean(webSocket) && Date.now() >= forbiddenUntil;
  function report(now) {
    if (connected === now) return;
    connected = now;
    queueMicrotask(() => onConnection?.(now));
  }
  async function open() {
    const began = Date.now();
    const Socket = (
      /** @type {typeof WebSocket} */
      webSocket
    );
    const ws = await opened(new Socket(new URL(`${base}/v1/socket`).href.replace(/^http/, "ws")), openTimeout);
    const onEnd = (lost2) => {
      socket = null;
      if (lost2) report(false);
      else wanted = false;
    };
    return overSocket(ws, { interval: heartbeat2, roundTrip: (Date.now() - began) / 2, onHeard: () => report(true), onEnd });
  }
  async function probe() {
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, missed + probeEvery - Date.now())));
    const guard2 = watchdog(openTimeout);
    try {
      const response = await fetcher(new URL(base + routes.getTime.path), { signal: guard2.signal, cache: "no-store" });
      if (response.status >= 500 && !(await response.json()).error.reason) throw new Error("A proxy answered.");
      missed = 0;
    } catch (cause) {
      missed = Date.now();
      throw unreachable(cause);
    } finally {
      guard2.close();
    }
  }
  async function connect() {
    const tryOpen = () => open().catch(() => null);
    let carry = missed ? null : await tryOpen();
    if (!carry) {
      await probe();
      carry = await tryOpen();
    }
    if (!carry) {
      await probe();
      forbiddenUntil = Date.now() + fallBackFor;
      socket = null;
      wanted = false;
    }
    return carry;
  }
  async function choose(route, size, signal) {
    const isBulky = route.upload || route.download || route.pieces;
    const suits = route.stream || wanted && isRepeatable(route) && !route.anonymous;
    if (!suits || isBulky || size > longestRequest || !mayUseSocket()) return http;
    wanted = true;
    socket ??= connect().catch((error) => (socket = null, Promise.reject(error)));
    return await unlessAborted(socket, signal) ?? http;
  }
  async function send(route, request, signal, token, language) {
    const encoded = { ...encode(route, request), language };
    try {
      const carry = await choose(route, encoded.target.length + (route.json ? String(encoded.body).length : 0), signal);
      const answer = await carry(route, encoded, signal, token);
      report(true);
      return answer;
    } catch (error) {
      if (error instanceof TengenError && !signal.aborted) report(![0, 502, 504].includes(error.code));
      throw error;
    }
  }
  return { send, name: () => (
    /** @type {'socket' | 'http'} */
    mayUseSocket() ? "socket" : "http"
  ) };
}
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(unreachable(signal.reason));
    signal.addEventListener("abort", abort, { once: true });
    if (signal.aborted) abort();
    promise.then(resolve, reject);
  });
}

// clients/typescript/src/client.js
function createClient({
  baseUrl,
  fetch,
  // Whoever stands in for fetch expects to see every request.
  webSocket = !fetch && (globalThis.WebSocket ?? false),
  heartbeat: heartbeat2 = 4e3,
  onConnection,
  ...own
}) {
  const link = transport({ baseUrl, fetch: fetch ?? globalThis.fetch, webSocket, heartbeat: heartbeat2, onConnection });
  return clientOn({ link, clockOffset: 0 }, own);
}
function clientOn(shared, { apiToken = "", key = "", store = memoryStore(), retries = 6, timeout = 3e4, language }) {
  const inLanguage = (route, request, signal, token) => shared.link.send(route, request, signal, token, language);
  const send = key ? withKey(inLanguage, key) : withLogin(inLanguage, store, { apiToken, retries, timeout });
  const account = () => store.load()?.account.id;
  function method(route) {
    if (route.pieces) return (request = {}, options = {}) => pieces(send, route, request, options);
    if (route.stream) return (request = {}, options = {}) => stream(send, route, request, options, account);
    return async (request = {}, options = {}) => {
      const answer = await call(send, route, request, { retries: options.retries ?? retries, timeout, signal: options.signal });
      if (route.givesLogin && !key) store.save(toLogin(
        /** @type {Session} */
        answer
      ));
      if (route === routes.deleteAccount) store.save(null);
      if (route === routes.renameOwnAccount) noteAccount(
        store,
        /** @type {AccountResponse} */
        answer.account
      );
      return answer;
    };
  }
  const methods = Object.entries(routes).map(([name, route]) => [name, method(route)]);
  const calls = (
    /** @type {Calls} */
    Object.fromEntries(methods)
  );
  const unended = /* @__PURE__ */ new Set();
  return {
    ...calls,
    get login() {
      return store.load();
    },
    get transport() {
      return shared.link.name();
    },
    fork: (others) => clientOn(shared, { apiToken, key, store, retries, timeout, language, ...others }),
    followFeed: (request, options) => withoutRepeats(calls.watchFeed(request, options)),
    followTournament: ({ id }, options) => afterEachChange(calls.watchTournament({ id, changes: true }, options)),
    awaitReview: (request, options) => awaitReview(calls, request, options),
    setSession: (session) => store.save(toLogin(session)),
    async logOut() {
      const refreshToken = store.load()?.refreshToken;
      store.save(null);
      if (refreshToken) unended.add(refreshToken);
      for (const token of unended) {
        await calls.endSession({ refreshToken: token });
        unended.delete(token);
      }
    },
    async syncClock() {
      const asked = Date.now();
      const answer = await call(send, { ...routes.getTime, anonymous: true }, {}, { retries: 0, timeout });
      const { serverTime } = (
        /** @type {import('./api.js').GetTimeResponse} */
        answer
      );
      shared.clockOffset = Date.parse(serverTime) - (asked + Date.now()) / 2;
    },
    now: () => Date.now() + shared.clockOffset
  };
}

// clients/typescript/src/clock.js
function toMillis(duration) {
  return Math.round(parseFloat(duration ?? "0") * 1e3);
}
function timeLeft({ clock, timeControl, black, white }, color, now) {
  const [player, left] = color === "COLOR_BLACK" ? [black, clock?.black] : [white, clock?.white];
  if (!clock || !left || player?.cpu) return null;
  const spent = clock.running === color && clock.startTime ? Math.max(0, now - Date.parse(clock.startTime)) : 0;
  const main = toMillis(left.main) - spent;
  let period = toMillis(left.period) + Math.min(0, main);
  let { periods } = left;
  for (; period <= 0 && periods > 1; periods--) period += toMillis(timeControl?.byoyomi?.period);
  return { main: Math.max(0, main), period: Math.max(0, period), periods, stones: left.stones };
}
function clockFace(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1e3));
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  const two = (n) => String(n % 60).padStart(2, "0");
  if (days) return `${days}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

// clients/typescript/src/lobby.js
function applyLobbyEvent(matches, { snapshot, opened: opened2, closed }) {
  if (snapshot) return snapshot.matches;
  const others = (matches ?? []).filter(({ id }) => id !== (opened2 ?? closed)?.id);
  return opened2 ? [opened2, ...others] : others;
}

// clients/typescript/src/match.js
var columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
function pointAt(x, y, boardSize) {
  return `${columns[x]}${boardSize - y}`;
}
function locate(point, boardSize) {
  const x = columns.indexOf(point.charAt(0).toUpperCase());
  const y = boardSize - Number(point.slice(1));
  return x >= 0 && x < boardSize && y >= 0 && y < boardSize ? { x, y } : null;
}
function applyEvent(match, event) {
  const whole = event.snapshot ?? event.created;
  if (whole && (!match || event.seq >= match.version)) return { ...whole, version: event.seq };
  if (!match) throw new TypeError("A match starts from a snapshot, or from event 1.");
  if (event.planned && match.you) return { ...match, you: { ...match.you, lines: event.planned.lines } };
  if (!event.seq && event.actions && match.you && !match.you.actions) return { ...match, you: { ...match.you, actions: event.actions } };
  if (event.seq <= match.version) return match;
  const you = match.you && { ...match.you, actions: event.actions, unreadChat: unreadAfter(match, event), lines: linesAfter(match.you.lines, event) };
  const turnEnds = event.move ?? event.undone ?? event.counting ?? event.finished;
  const lapsed = turnEnds && { pause: null, deadlineNear: false };
  return { ...match, ...changes2(match, event), ...lapsed, you, version: event.seq, clock: event.clock ?? match.clock };
}
function actionsAt({ you }, now) {
  if (!you?.actions) return null;
  const { claim, claimTime, adjudicate, adjudicateTime } = you.actions;
  const hasCome = (time) => time !== null && Date.parse(time) <= now;
  return { ...you.actions, claim: claim || hasCome(claimTime), adjudicate: adjudicate || hasCome(adjudicateTime) };
}
function changes2(match, event) {
  const { joined, started, move, confirmed, resumed, finished, undone, presence } = event;
  const marking = event.counting ?? event.marked;
  if (joined) return { [seat(joined.color)]: joined.player };
  if (started) return { phase: "PHASE_PLAYING", toMove: started.toMove, expireTime: null };
  if (move) return afterMove(match, move);
  if (marking) return { phase: "PHASE_SCORING", scoring: marking.scoring, score: marking.score, undoRequest: null };
  if (confirmed && match.scoring) return { scoring: { ...match.scoring, [`${seat(confirmed.color)}Confirmed`]: true } };
  if (event.judged && match.scoring) return { scoring: { ...match.scoring, judged: true, ...event.judged } };
  if (resumed) {
    const { toMove, resumption } = resumed;
    return { phase: "PHASE_PLAYING", toMove, resumption, scoring: null, score: null, koPoint: "" };
  }
  if (event.pause?.pause?.paused) return { pause: event.pause.pause, undoRequest: null, deadlineNear: false };
  if (event.pause) return { pause: event.pause.pause };
  if (event.vacation) return withPlayer(match, event.vacation.color, { vacationEndTime: event.vacation.endTime });
  if (event.deadlineNear) return { deadlineNear: true };
  if (event.annulled) return { annulled: true };
  if (event.undoRequested) return { undoRequest: event.undoRequested };
  if (event.undoDeclined) return { undoRequest: null };
  if (presence) return withPlayer(match, presence.color, { away: presence.away, claimTime: presence.claimTime });
  if (undone) {
    const { blackCaptures, whiteCaptures, ...position } = undone.position;
    return {
      ...position,
      ...withPlayer(match, "COLOR_BLACK", { captures: blackCaptures }),
      ...withPlayer(match, "COLOR_WHITE", { captures: whiteCaptures }),
      undoRequest: null
    };
  }
  if (finished) {
    return {
      ...finished,
      ...withPlayer(match, "COLOR_BLACK", { away: false, claimTime: null, vacationEndTime: null }),
      ...withPlayer(match, "COLOR_WHITE", { away: false, claimTime: null, vacationEndTime: null }),
      phase: "PHASE_FINISHED",
      finishTime: event.time,
      expireTime: null,
      undoRequest: null
    };
  }
  return {};
}
function afterMove(match, { color, point, captured, koPoint, moveNumber, suicide, handicapStonesLeft }) {
  const rows = match.board.rows.map((row) => [...row]);
  const put = (name, mark2) => {
    const at = locate(name, match.boardSize);
    if (at) rows[at.y][at.x] = mark2;
  };
  put(point, color === "COLOR_BLACK" ? "X" : "O");
  for (const stone2 of captured) put(stone2, ".");
  const opponent = color === "COLOR_BLACK" ? "COLOR_WHITE" : "COLOR_BLACK";
  const captor = suicide ? opponent : color;
  return {
    ...withPlayer(match, captor, { captures: (match[seat(captor)]?.captures ?? 0) + captured.length }),
    board: { rows: rows.map((row) => row.join("")) },
    toMove: handicapStonesLeft > 0 ? color : opponent,
    handicapStonesLeft,
    moveCount: moveNumber,
    lastMove: point,
    koPoint,
    undoRequest: null
  };
}
function unreadAfter(match, { chat }) {
  const unread = match.you?.unreadChat ?? 0;
  if (!match.you || chat?.channel !== "CHANNEL_PLAYERS" || !chat.text) return unread;
  return chat.senderId === match[seat(match.you.color)]?.id ? 0 : unread + 1;
}
function linesAfter(lines2, { move, undone, finished }) {
  if (undone ?? finished) return [];
  return move ? lines2.flatMap(({ points: [first, ...points] }) => first === move.point && points.length > 0 ? { points } : []) : lines2;
}
function seat(color) {
  return color === "COLOR_BLACK" ? "black" : "white";
}
function withPlayer(match, color, fields) {
  const player = match[seat(color)];
  return { [seat(color)]: player && { ...player, ...fields } };
}

// clients/elements/src/board/element.ts
import { html, LitElement, nothing as nothing2 } from "lit";
import { guard } from "lit/directives/guard.js";

// messages:board
var board_default = { "en": { "board.grid": "{size} by {size} board. Arrow keys move, Enter plays or marks.", "board.picture": "{size} by {size} board", "point.black": "black", "point.dead": "dead", "point.empty": "empty", "point.ko": "ko", "point.last": "last move", "point.pending": "being sent", "point.white": "white", "shape.circle": "circle", "shape.cross": "cross", "shape.hint": "suggested", "shape.ring": "pointed out", "shape.square": "square", "shape.triangle": "triangle", "shape.warning": "open border", "territory.black": "black territory", "territory.white": "white territory" }, "ja": { "board.grid": "{size}路盤。矢印キーで移動し、Enterキーで着手またはマークします。", "board.picture": "{size}路盤", "point.black": "黒", "point.dead": "死に石", "point.empty": "空点", "point.ko": "コウ", "point.last": "最後の着手", "point.pending": "送信中", "point.white": "白", "shape.circle": "丸印", "shape.cross": "バツ印", "shape.hint": "推奨手", "shape.ring": "注目", "shape.square": "四角印", "shape.triangle": "三角印", "shape.warning": "未確定の境界", "territory.black": "黒地", "territory.white": "白地" }, "ko": { "board.grid": "{size}줄 바둑판. 화살표 키로 이동하고 Enter 키로 착수하거나 표시합니다.", "board.picture": "{size}줄 바둑판", "point.black": "흑", "point.dead": "사석", "point.empty": "빈 자리", "point.ko": "패", "point.last": "마지막 수", "point.pending": "전송 중", "point.white": "백", "shape.circle": "동그라미", "shape.cross": "가위표", "shape.hint": "추천 수", "shape.ring": "강조됨", "shape.square": "네모", "shape.triangle": "세모", "shape.warning": "열린 경계", "territory.black": "흑집", "territory.white": "백집" }, "zh": { "board.grid": "{size}路棋盘。方向键移动，回车键落子或标记。", "board.picture": "{size}路棋盘", "point.black": "黑子", "point.dead": "死子", "point.empty": "空点", "point.ko": "劫", "point.last": "最后一手", "point.pending": "发送中", "point.white": "白子", "shape.circle": "圆形", "shape.cross": "叉号", "shape.hint": "推荐点", "shape.ring": "已指出", "shape.square": "方形", "shape.triangle": "三角形", "shape.warning": "未封闭的边界", "territory.black": "黑空", "territory.white": "白空" } };

// clients/elements/src/define.ts
function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

// clients/elements/src/events.ts
function emit(from, name, detail) {
  return from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }));
}

// clients/elements/src/language/translator.ts
var pseudoLanguage = "en-XA";
var accented = (text) => text.replace(/[a-z]/gi, (letter) => [..."áƀçďéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"][parseInt(letter, 36) - 10]);
function findLanguage(books, tag) {
  if (tag === pseudoLanguage) return tag;
  const suits = (language) => `${tag}-`.toLowerCase().startsWith(`${language}-`.toLowerCase());
  return Object.keys(books).filter(suits).sort().at(-1);
}
function translator(books, tag) {
  const language = findLanguage(books, tag) ?? "en";
  const book = books[language] ?? books.en;
  const disguise = language === pseudoLanguage ? accented : String;
  const plurals = new Intl.PluralRules(language);
  const locale = navigator.languages.find((own) => own.startsWith(`${language}-`)) ?? language;
  function rich(id, values = {}) {
    const message = book[id] ?? books.en[id];
    const text = typeof message === "string" ? message : message[plurals.select(Number(values.count))] ?? message.other ?? "";
    return text.split(/\{(\w+)\}/).map((part, i) => i % 2 ? values[part] : disguise(part));
  }
  return Object.assign((id, values = {}) => rich(id, values).join(""), {
    rich,
    language,
    date: (timestamp, style) => disguise(new Date(timestamp).toLocaleString(locale, style))
  });
}

// clients/elements/src/language/inherited.ts
var InheritedLanguage = class {
  t;
  #host;
  #books;
  #observer = new MutationObserver(() => this.#read());
  #tag = "en";
  constructor(host, books) {
    this.#host = host;
    this.#books = books;
    this.t = translator(books, this.#tag);
    host.addController(this);
  }
  hostConnected() {
    for (const element of outwards(this.#host)) this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    this.#read();
  }
  hostDisconnected() {
    this.#observer.disconnect();
  }
  #read() {
    const marked = [...outwards(this.#host)].map((element) => element.closest("[lang]")).find(Boolean);
    const tag = marked?.getAttribute("lang") || navigator.language;
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.t = translator(this.#books, tag);
    this.#host.requestUpdate();
  }
};
function* outwards(element) {
  yield element;
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) yield* outwards(root.host);
}

// clients/elements/src/board/board.css
import { unsafeCSS } from "lit";
var board_default2 = unsafeCSS(":host{display:block;width:100%}:host([hidden]){display:none}.board{--_wood: var(--tengen-board, light-dark(#e8c17f, #cea564));--_lines: var(--tengen-lines, #4a3312);--_black: var(--tengen-black, #27282b);--_white: var(--tengen-white, #f3f1ea);position:relative;max-width:calc(var(--_tallest) * var(--_shape));margin:0 auto;border-radius:var(--tengen-board-radius, 10px);background:repeating-linear-gradient(90.4deg,#0000 0,#7a450007 .5%,#0000 1.3%),repeating-linear-gradient(89.7deg,#0000 0,#7a450008 2.3%,#0000 3.1%),repeating-linear-gradient(90.2deg,#0000 0,#7a450009 1.9%,#0000 7.3%),linear-gradient(150deg,#ffffff1f,#7a450014),var(--_wood);box-shadow:inset 0 1px #fff6,inset 0 -3px #6b42103d,0 1px 2px #2a170033,0 14px 34px -14px #2a170099;direction:ltr;user-select:none;-webkit-user-select:none;forced-color-adjust:none}svg{display:block;width:100%}:host(:not([bare])) svg{will-change:transform}:host([bare]) .coordinates{display:none}text{font-family:var(--tengen-font, system-ui, sans-serif);text-anchor:middle;dominant-baseline:central}#slate stop{stop-color:var(--_black)}#slate :first-child{stop-color:color-mix(in srgb,var(--_black) 72%,#fff)}#slate :last-child{stop-color:color-mix(in srgb,var(--_black) 25%,#000)}#shell stop{stop-color:var(--_white)}#shell :first-child{stop-color:color-mix(in srgb,var(--_white) 10%,#fff)}#shell :last-child{stop-color:color-mix(in srgb,var(--_white) 80%,#000)}.lines{fill:none;stroke:var(--_lines);stroke-opacity:.8;stroke-width:1px;vector-effect:non-scaling-stroke}.border{stroke-width:1.8px}.star,.coordinates{fill:var(--_lines);font-weight:500}.stone{transition:opacity .15s;animation:appear .12s}.dead{opacity:.42}.ghost{opacity:.55}.pending{opacity:.75}.on-black{color:#f5f2ea}.on-white,.on-wood{color:#26241f}.last,.ko,.circle,.square,.triangle,.cross{fill:none;stroke:currentcolor;stroke-width:7;stroke-linejoin:round}.label{fill:currentcolor;font-weight:600}.label.on-wood:not(.hint+*){stroke:var(--_wood);stroke-width:22;stroke-linejoin:round;paint-order:stroke}.ring{fill:none;stroke:#c8321c;stroke-width:10}.hint,.chosen{fill:none;stroke:#0b6a58;stroke-width:9}.hint{fill:#2fae8f66}.hint:has(+.label){fill:#9fdcc4;stroke-width:4}.warning{fill:#c8321c;stroke:#fff;stroke-width:5}.territory.black{fill:var(--_black)}.territory.white{fill:var(--_white);stroke:#0004;stroke-width:1.5}.heat{fill:var(--tengen-heat, #d8371b)}.heat.cold{fill:var(--tengen-cold, #1c62c9)}.points{position:absolute;display:flex;flex-direction:column;cursor:var(--_cursor, pointer);touch-action:manipulation;-webkit-tap-highlight-color:transparent}[role=row]{display:flex;flex:1}[role=gridcell]{flex:1}[role=gridcell]:focus-visible{outline:3px solid #0b4fc4;border-radius:50%;box-shadow:0 0 0 5px #fff}@keyframes appear{0%{opacity:0}}@media(prefers-reduced-motion:reduce){.stone{animation:none;transition:none}}\n");

// clients/elements/src/board/grid.ts
import { svg } from "lit";

// clients/elements/src/board/view.ts
var sideOf = { X: "black", O: "white", B: "black", W: "white" };
function areaOf({ size, crop }) {
  const [a, b] = crop.split(":").map((corner) => locate(corner.trim(), size));
  if (!a || !b) return { left: 0, top: 0, right: size - 1, bottom: size - 1 };
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}
var range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
function cellsOf(view, { left, top, right, bottom }) {
  return range(top, bottom).map((y) => range(left, right).map((x) => cellAt(view, x, y)));
}
function cellAt(view, x, y) {
  const point = pointAt(x, y, view.size);
  const stone2 = view.black.includes(point) ? "black" : view.white.includes(point) ? "white" : sideOf[view.rows[y]?.[x]];
  const owner = sideOf[view.ownership[y]?.[x]];
  return {
    point,
    x,
    y,
    stone: stone2,
    owner: owner === stone2 ? void 0 : owner,
    label: view.labels[point]?.toString(),
    heat: Math.max(-1, Math.min(1, view.heat[point] || 0)),
    shapes: view.marks.filter((mark2) => mark2.point === point).map(({ shape }) => shape),
    isDead: view.dead.includes(point),
    isLast: stone2 !== void 0 && point === view.lastMove,
    isKo: point === view.koPoint,
    pending: point === view.pending?.point ? view.pending.side : void 0
  };
}

// clients/elements/src/board/grid.ts
function frameOf({ left, top, right, bottom }) {
  const margin = 72 + (Math.max(right - left, bottom - top) + 1) * 2.4;
  return { x: left * 100 - margin, y: top * 100 - margin, width: (right - left) * 100 + 2 * margin, height: (bottom - top) * 100 + 2 * margin, margin };
}
function grid(size, area) {
  const { left, top, right, bottom } = area;
  const last = size - 1;
  const [x0, y0] = [left, top].map((line) => line * 100 - (line > 0 ? 50 : 0));
  const [x1, y1] = [right, bottom].map((line) => line * 100 + (line < last ? 50 : 0));
  const lines2 = (wanted) => [...range(top, bottom).filter(wanted).map((y) => `M${x0} ${y * 100}H${x1}`), ...range(left, right).filter(wanted).map((x) => `M${x * 100} ${y0}V${y1}`)].join("");
  const stars = starPoints(size).filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
  return svg`
    <path class="lines" d=${lines2(() => true)} />
    <path class="lines border" d=${lines2((line) => line === 0 || line === last)} />
    ${stars.map(([x, y]) => svg`<circle class="star" cx=${x * 100} cy=${y * 100} r=${5 + size / 4} />`)}
    ${coordinates(size, area)}`;
}
function coordinates(size, area) {
  const { left, top, right, bottom } = area;
  const out = (frameOf(area).margin + 48) / 2;
  const letters = (y) => range(left, right).map((x) => svg`<text x=${x * 100} y=${y}>${pointAt(x, 0, size)[0]}</text>`);
  const numbers = (x) => range(top, bottom).map((y) => svg`<text x=${x} y=${y * 100}>${size - y}</text>`);
  return svg`<g class="coordinates" part="coordinates" font-size=${10.35 + Math.max(right - left, bottom - top) * 1.35}>
    ${letters(top * 100 - out)}${letters(bottom * 100 + out)}${numbers(left * 100 - out)}${numbers(right * 100 + out)}</g>`;
}
function starPoints(size) {
  const near = size < 12 ? 2 : 3;
  const middle = (size - 1) / 2;
  const lines2 = [...size < 7 ? [] : [near, size - 1 - near], ...size % 2 ? [middle] : []];
  const all = lines2.flatMap((x) => lines2.map((y) => [x, y]));
  return size < 15 ? all.filter(([x, y]) => x === middle === (y === middle)) : all;
}

// clients/elements/src/board/points.ts
var steps = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity]
};
function stepFrom({ x, y }, key, area) {
  const step = steps[key];
  return step && { x: Math.max(area.left, Math.min(area.right, x + step[0])), y: Math.max(area.top, Math.min(area.bottom, y + step[1])) };
}
function describe(t, { point, stone: stone2, owner, label, heat, shapes, isDead, isLast, isKo, pending }) {
  return [
    point,
    t(`point.${stone2 ?? "empty"}`),
    isDead && t("point.dead"),
    owner && t(`territory.${owner}`),
    isLast && t("point.last"),
    isKo && t("point.ko"),
    pending && t("point.pending"),
    ...shapes.map((shape) => t(`shape.${shape}`)),
    label,
    heat && `${Math.round(100 * heat)}%`
  ].filter(Boolean).join(", ");
}

// clients/elements/src/board/stones.ts
import { nothing, svg as svg2 } from "lit";
import { repeat } from "lit/directives/repeat.js";
var stoneShapes = svg2`<defs>
  <radialGradient id="slate" cx=".36" cy=".3" r=".75"><stop /><stop offset=".38" /><stop offset="1" /></radialGradient>
  <radialGradient id="shell" cx=".36" cy=".3" r=".75"><stop /><stop offset=".55" /><stop offset="1" /></radialGradient>
  <radialGradient id="shade"><stop offset=".72" stop-color="#28160088" /><stop offset="1" stop-color="#28160000" /></radialGradient>
  <g id="black"><circle cx="4" cy="6" r="54" fill="url(#shade)" /><circle r="48" fill="url(#slate)" /></g>
  <g id="white"><circle cx="4" cy="6" r="54" fill="url(#shade)" /><circle r="48" fill="url(#shell)" /></g>
</defs>`;
var circle = (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
var square = (r) => `M${-r} ${-r}H${r}V${r}H${-r}z`;
var outlines = {
  circle: circle(26),
  square: square(24),
  triangle: "M0-30L27 18H-27z",
  cross: "M-22-22L22 22M22-22L-22 22",
  ring: circle(50),
  hint: circle(40),
  warning: circle(20)
};
var place = ({ x, y }) => `translate(${x * 100} ${y * 100})`;
var stone = (cell, side, kind) => svg2`<use class=${kind} part="${kind} ${side}" href="#${side}" data-side=${side} data-at=${cell.point} transform=${place(cell)} />`;
var mark = (cell, kind, outline) => svg2`<path class="${kind} on-${cell.stone ?? "wood"}" part="mark ${kind}" d=${outline} data-at=${cell.point} transform=${place(cell)} />`;
function heatMap(cells) {
  return cells.filter(({ heat }) => heat !== 0).map((cell) => svg2`<path class=${cell.heat > 0 ? "heat" : "heat cold"} d=${square(50)} opacity=${0.75 * Math.abs(cell.heat)} data-at=${cell.point} transform=${place(cell)} />`);
}
function stones(cells) {
  return repeat(
    cells.filter((cell) => cell.stone),
    (cell) => cell.point + cell.stone,
    (cell) => cell.stone && stone(cell, cell.stone, cell.isDead ? "stone dead" : "stone")
  );
}
function marks(cells) {
  return cells.flatMap((cell) => {
    const { owner, label, shapes, isLast, isKo, pending } = cell;
    return [
      owner && mark(cell, `territory ${owner}`, square(15)),
      isLast && !owner && !label && mark(cell, "last", circle(23)),
      isKo && mark(cell, "ko", square(24)),
      ...shapes.map((shape) => mark(cell, shape, outlines[shape])),
      label && labelOf(cell, label),
      pending && stone(cell, pending, "pending")
    ].filter((drawn) => typeof drawn === "object");
  });
}
function labelOf(cell, label) {
  const fontSize = Math.min(52, 110 / label.length);
  return svg2`<text class="label on-${cell.stone ?? "wood"}" part="label" font-size=${fontSize} data-at=${cell.point} transform=${place(cell)}>${label}</text>`;
}
function ghost(cell, side, isAimedAt) {
  return svg2`${stone(cell, side, "ghost")}${isAimedAt ? mark(cell, "chosen", circle(60)) : nothing}`;
}

// clients/elements/src/board/element.ts
var list = { converter: (text) => text?.toUpperCase().match(/[^\s,]+/g) ?? [] };
var TengenBoard = class extends LitElement {
  /** @internal */
  static styles = board_default2;
  static properties = {
    size: { type: Number },
    rows: list,
    black: list,
    white: list,
    dead: list,
    ownership: list,
    lastMove: { attribute: "last-move" },
    koPoint: { attribute: "ko-point" },
    marks: { type: Array },
    labels: { type: Object },
    heat: { type: Object },
    pending: { attribute: false },
    crop: {},
    playing: {},
    readonly: { type: Boolean },
    bare: { type: Boolean, reflect: true }
  };
  #language = new InheritedLanguage(this, board_default);
  #view = this.#readView();
  #area = areaOf(this.#view);
  #cells = cellsOf(this.#view, this.#area);
  #tabStop = "";
  #hovered = "";
  #aim = "";
  #touched = false;
  /** Moves the keyboard to the board. */
  focus(options) {
    this.renderRoot.querySelector('[tabindex="0"]')?.focus(options);
  }
  #readView() {
    const rows = this.rows ?? [];
    return {
      size: Math.max(2, Math.min(25, Math.trunc(this.size || rows.length || 19))),
      rows,
      black: this.black ?? [],
      white: this.white ?? [],
      dead: this.dead ?? [],
      ownership: this.ownership ?? [],
      lastMove: this.lastMove ?? "",
      koPoint: this.koPoint ?? "",
      marks: this.marks ?? [],
      labels: this.labels ?? {},
      heat: this.heat ?? {},
      pending: this.pending ?? null,
      crop: this.crop ?? ""
    };
  }
  #cell(point) {
    const at = locate(point, this.#view.size);
    return at ? this.#cells[at.y - this.#area.top]?.[at.x - this.#area.left] : void 0;
  }
  /** The point, if the viewer could put a stone on it now. */
  #playable(point) {
    const cell = this.#cell(point);
    return this.playing && !cell?.stone ? cell : void 0;
  }
  willUpdate(changed) {
    if (changed.size > 0) {
      this.#view = this.#readView();
      this.#area = areaOf(this.#view);
      this.#cells = cellsOf(this.#view, this.#area);
    }
    if (!this.#playable(this.#aim)) this.#aimAt("");
    const middle = this.#cells[this.#cells.length >> 1];
    if (!this.#cell(this.#tabStop)) this.#tabStop = middle[middle.length >> 1].point;
  }
  render() {
    const { t } = this.#language;
    const { size, crop } = this.#view;
    const { x, y, width, height } = frameOf(this.#area);
    const cells = this.#cells;
    const target = this.#playable(this.#aim || this.#hovered);
    return html`<div class="board" part="board" lang=${t.language}>
      <svg viewBox="${x} ${y} ${width} ${height}" role="img" aria-hidden=${!this.readonly} aria-label=${t("board.picture", { size })}>
        ${stoneShapes}
        <g>${guard([cells], () => heatMap(cells.flat()))}</g>
        ${guard([size, crop], () => grid(size, this.#area))}
        <g>${guard([cells], () => stones(cells.flat()))}</g>
        <g>${guard([cells], () => marks(cells.flat()))}</g>
        ${target && this.playing ? ghost(target, this.playing, this.#aim !== "") : nothing2}
      </svg>
      ${this.readonly ? nothing2 : guard([cells, this.#tabStop, t], () => this.#points())}
      <slot></slot>
    </div>`;
  }
  #points() {
    const { t } = this.#language;
    const point = (cell) => html`<div role="gridcell" tabindex=${cell.point === this.#tabStop ? 0 : -1} data-point=${cell.point} aria-label=${describe(t, cell)}></div>`;
    return html`<div
      class="points"
      role="grid"
      aria-label=${t("board.grid", { size: this.#view.size })}
      @pointerdown=${(event) => this.#touched = event.pointerType === "touch"}
      @pointerover=${(event) => this.#hover(event.pointerType === "touch" ? "" : pointOf(event))}
      @pointerleave=${() => this.#hover("")}
      @focusout=${() => this.#hover("")}
      @focusin=${this.#focusin}
      @click=${this.#click}
      @keydown=${this.#keydown}
    >${this.#cells.map((row) => html`<div role="row">${row.map(point)}</div>`)}</div>`;
  }
  updated() {
    const { width, height, margin } = frameOf(this.#area);
    const inset = [height, width].map((length) => `${100 * (margin - 50) / length}%`).join(" ");
    this.renderRoot.querySelector(".points")?.style.setProperty("inset", inset);
    this.renderRoot.querySelector(".board")?.style.setProperty("--_shape", String(width / height));
  }
  #hover(point) {
    this.#hovered = point;
    this.requestUpdate();
  }
  #aimAt(point) {
    if (point === this.#aim) return;
    this.#aim = point;
    this.requestUpdate();
    emit(this, "tengen-aim", { point });
  }
  #focusin(event) {
    this.#tabStop = pointOf(event);
    this.#hover(event.target.matches(":focus-visible") ? this.#tabStop : this.#hovered);
  }
  #click(event) {
    const point = pointOf(event);
    if (!point) return;
    const aims = this.#touched && point !== this.#aim && this.#playable(point);
    this.#aimAt(aims ? point : "");
    if (!aims) emit(this, "tengen-pick", { point });
  }
  #keydown(event) {
    const cell = this.#cell(pointOf(event));
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = stepFrom(cell, event.key, this.#area);
    if (to) this.renderRoot.querySelector(`[data-point=${pointAt(to.x, to.y, this.#view.size)}]`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) emit(this, "tengen-pick", { point: cell.point });
    event.preventDefault();
  }
};
var pointOf = (event) => event.target.dataset.point ?? "";
define("tengen-board", TengenBoard);

export {
  applyBoardEvent,
  TengenError,
  createClient,
  toMillis,
  timeLeft,
  clockFace,
  applyLobbyEvent,
  pointAt,
  locate,
  applyEvent,
  actionsAt,
  define,
  emit,
  InheritedLanguage,
  TengenBoard
};
