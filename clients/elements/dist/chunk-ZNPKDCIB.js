import {
  InheritedLanguage,
  TengenError,
  actionsAt,
  applyBoardEvent,
  applyEvent,
  applyLobbyEvent,
  clockFace,
  createClient,
  define,
  emit,
  locate,
  pointAt,
  timeLeft,
  toMillis
} from "./chunk-EJKONK7F.js";

// clients/elements/src/lobby/element.ts
import { html as html47 } from "lit";

// clients/elements/src/links.ts
function matchAddress(links, matchId, inviteCode = "") {
  const fragment = new URLSearchParams({ "tengen-match": matchId, ...inviteCode && { invite: inviteCode } });
  return new URL(links.match?.(matchId, inviteCode) ?? `#${fragment}`, location.href).href;
}
function matchInAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const matchId = fragment.get("tengen-match");
  return matchId ? { matchId, inviteCode: fragment.get("invite") ?? "" } : null;
}
var isFragmentFree = () => location.hash === "" || matchInAddress() !== null;
function studyAddress(links, subject) {
  const fields = Object.entries(subject).filter(([, value]) => value);
  return new URL(links.study?.(subject) ?? `#tengen-study&${new URLSearchParams(fields)}`, location.href).href;
}
function studyInAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [boardId, reviewId, matchId, inviteCode] = ["boardId", "reviewId", "matchId", "inviteCode"].map((name) => fragment.get(name) ?? void 0);
  return fragment.has("tengen-study") ? { boardId, reviewId, matchId, inviteCode } : null;
}

// clients/elements/src/match/element.ts
import { keyed as keyed2 } from "lit/directives/keyed.js";

// clients/elements/src/server/follow.ts
async function follow(tengen, { open, receive, signal, isNeededWhileHidden }) {
  while (!signal.aborted) {
    const hold = new AbortController();
    const releaseIfIdle = () => document.hidden && tengen.transport === "http" && !isNeededWhileHidden?.() && hold.abort();
    document.addEventListener("visibilitychange", releaseIfIdle, { signal: hold.signal });
    signal.addEventListener("abort", () => hold.abort(), { signal: hold.signal });
    try {
      for await (const event of open({ signal: hold.signal })) {
        receive(event);
        releaseIfIdle();
      }
    } finally {
      hold.abort();
    }
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true, signal }));
    }
  }
}
function every(millis, call, signal) {
  if (signal.aborted) return;
  const timer = setInterval(call, millis);
  signal.addEventListener("abort", () => clearInterval(timer));
}
function poll(read2, signal) {
  let reading = false;
  async function tick() {
    if (reading || document.hidden) return;
    reading = true;
    await read2().catch(() => {
    });
    reading = false;
  }
  every(5e3, tick, signal);
  document.addEventListener("visibilitychange", tick, { signal });
}
var isLookingElsewhere = () => document.hidden || !document.hasFocus();

// clients/elements/src/server/needs.ts
var side = (color) => color === "COLOR_BLACK" ? "black" : "white";
var other = (color) => color === "COLOR_BLACK" ? "COLOR_WHITE" : "COLOR_BLACK";
var opponentIn = (match) => match.you && match[side(other(match.you.color))];
var isLive = ({ phase, speed }) => phase !== "PHASE_FINISHED" && ["SPEED_BLITZ", "SPEED_LIVE"].includes(speed);
var isOnVacation = (match) => Boolean(match.you && match[side(match.you.color)]?.vacationEndTime);
function need(match) {
  const { phase, toMove, you, scoring, pause, undoRequest } = match;
  if (!you || isOnVacation(match)) return void 0;
  if (pause?.askedBy === other(you.color)) return pause.paused ? "playOn" : "pause";
  if (pause?.paused) return void 0;
  if (undoRequest?.color === other(you.color)) return "undo";
  if (phase === "PHASE_PLAYING" && toMove === you.color) return "move";
  return phase === "PHASE_SCORING" && !scoring?.[`${side(you.color)}Confirmed`] ? "counting" : void 0;
}
function ownDeadline(match) {
  const { phase, clock: clock2, you } = match;
  const runs = phase === "PHASE_SCORING" ? need(match) : clock2?.running === you?.color;
  return runs && clock2?.deadline ? Date.parse(clock2.deadline) : null;
}
function byUrgency(matches) {
  const deadline = ({ clock: clock2 }) => clock2?.deadline ? Date.parse(clock2.deadline) : Number.MAX_SAFE_INTEGER;
  return [...matches].sort((a, b) => Number(!need(a)) - Number(!need(b)) || deadline(a) - deadline(b) || Date.parse(a.createTime) - Date.parse(b.createTime));
}

// clients/elements/src/study/element.ts
import { keyed } from "lit/directives/keyed.js";

// clients/elements/src/lobby/options.css
import { unsafeCSS } from "lit";
var options_default = unsafeCSS("div.options{container-type:inline-size;display:grid;grid-template-columns:minmax(0,1fr);gap:10px}.options summary{padding:4px 0;color:var(--_muted);font-size:.85rem;cursor:pointer}.options>.options{margin-top:6px}.options .field{grid-template-columns:92px minmax(0,1fr);align-items:center;gap:10px}.options .check{margin-left:102px}.start-position{align-items:center}.segments{display:flex;gap:2px;padding:3px;border-radius:calc(var(--_radius) + 1px);background:var(--_well)}.segments>*{min-height:32px;border-radius:calc(var(--_radius) - 2px);font-size:.9rem;font-weight:500}.segments label{position:relative;display:flex;flex:1;align-items:center;justify-content:center;padding:3px 6px;color:var(--_muted);line-height:1.2;text-align:center;cursor:pointer}.segments select{flex:1.3;width:0;padding:0 4px;border:0;background:var(--_raised)}.segments:has(input:checked) select{background:var(--_well);color:var(--_muted)}.segments label:has(:disabled){opacity:.45}.segments input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.segments label:has(:checked){background:var(--_raised);color:var(--_ink);box-shadow:0 1px 2px #0003}.segments label:has(:focus-visible){outline:2px solid var(--_focus)}@media(forced-colors:active){.segments label:has(:checked){border:2px solid}}@container (width < 360px){.options .field{grid-template-columns:72px minmax(0,1fr)}.options .check{margin-left:82px}.options .field:has(.segments select){grid-template-columns:minmax(0,1fr)}.options .field:has(.segments select)>span{display:none}}@container (width < 280px){.options .field{grid-template-columns:minmax(0,1fr);gap:4px}.options .check{margin-left:0}}\n");

// clients/elements/src/match/layout.css
import { unsafeCSS as unsafeCSS2 } from "lit";
var layout_default = unsafeCSS2('.match{--_room: calc(100dvh - var(--tengen-page-height, 32px));--_board: max(400px, min(var(--_room), 100cqw - 400px, 960px));display:grid;grid-template:"board about" auto "board seats" auto "board side" minmax(0,1fr) / var(--_board) 372px;gap:10px 28px;justify-content:center;height:var(--_board);min-height:560px}.match>tengen-board{--_tallest: var(--_board);grid-area:board;align-self:start}.side{grid-area:side;display:flex;flex-direction:column;gap:10px;overflow-y:auto}.match .card{padding:12px 16px}.match .stack{gap:8px}.head{display:flex;align-items:center;gap:6px;min-height:var(--_control);user-select:none}.head>:is(small,b,.primary){flex:none;margin-left:auto}.head :is(h1,h2){margin:0;font-size:1.2rem}.match .buttons{gap:6px}.match .buttons>*{padding-inline:6px}.about{grid-area:about;display:flex;flex-wrap:wrap;align-items:center;justify-content:end}.about button{min-height:30px;padding:0 6px;color:var(--_muted);font-size:.82rem}.terms{flex:1 1 180px;color:var(--_muted);font-size:.85rem;font-weight:500;line-height:1.4}.seats{grid-area:seats;display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:10px}.match .seat{display:grid;grid-template-columns:minmax(0,1fr);align-content:space-between;padding:10px 12px}.seat .disc{font-size:1.15rem}.seat>small{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.match .steps{padding-block:8px}.stepper{display:flex;align-items:center;gap:4px}.stepper button{width:var(--_control);padding:0 0 3px;font-size:1.25rem;line-height:1}.stepper input{flex:1;min-width:0;margin:0 6px}.score{width:100%;border-collapse:collapse;font:inherit;font-variant-numeric:tabular-nums}.score :is(th,td){padding:1px 0;font-weight:400;text-align:right}.score [scope=row]{width:50%;color:var(--_muted);text-align:left}.match .tabs{display:flex;flex:1 0 200px;flex-direction:column;padding-top:4px}[role=tablist]{display:flex;gap:18px;border-bottom:1px solid var(--_line)}.tabs [role=tab]{position:relative;margin-bottom:-1px;padding:0 2px;border:0;border-bottom:2px solid transparent;border-radius:0;background:none;color:var(--_muted)}.tabs [aria-selected=true]{border-color:var(--_accent);color:var(--_ink)}[role=tabpanel],.panel{display:flex;flex:1;flex-direction:column;gap:8px}.tabs .check{color:var(--_muted);font-size:.85rem}@container (width < 800px){.match{--_board: min(100cqw, max(300px, var(--_room) - 250px));display:flex;flex-direction:column;gap:6px;width:var(--_board);height:auto;min-height:0;margin:0 auto}.match>tengen-board{width:100%}.match .card{padding:4px 10px 10px}.match .stack,.side,.seats{gap:6px}.match .seat{padding:3px 10px;line-height:1.2}.match .steps,.match.study .controls{padding-block:8px}.match .buttons>*{padding-inline:4px;font-size:.85rem}.side{overflow:visible}.head :is(h1,h2){font-size:1.1rem}.finished>tengen-board{position:sticky;top:0;z-index:1}.finished .side *{scroll-margin-top:var(--_board)}}@media(height<560px){@container (width >= 540px){.match{--_board: min(var(--_room), 100cqw - 250px);display:grid;grid-template:"board seats" auto "board side" auto "board about" 1fr / var(--_board) minmax(0,1fr);gap:6px 12px;width:auto;height:auto;min-height:0}.match>tengen-board{position:sticky;top:8px}.match .card{padding:4px 10px 10px}.match .seat{padding:3px 10px;line-height:1.2}.side{gap:6px;overflow:visible}.finished .side *{scroll-margin-top:0}}}\n');

// clients/elements/src/ui/element.ts
import { html as html8, LitElement } from "lit";

// messages:elements
var elements_default = { "en": { "about.difficulty": "Difficulty", "about.duration": "Duration", "about.howToPlay": "How to play", "about.minutes": "{least}–{most} min", "about.players": "Players", "about.tags": "Tags", "advice.estimate": "{lead}, by the CPU’s guess.", "advice.pass": "The CPU would pass.", "advice.point": "The CPU would play {point}.", "chat.logIn": "Log in to chat", "chat.message": "Message", "chat.mute": "Mute opponent", "chat.none": "No messages yet.", "chat.placeholder": "Say something", "chat.removed": "Message removed", "chat.send": "Send", "chat.spectator": "Spectator", "chat.toSpectators": "Talk to other spectators", "chat.unread": "Unread chat", "claim.afterPass": "Their last move was a pass. If the board was settled then, the server counts it, and you may lose. If not, they forfeit.", "claim.askForCount": "Ask for the count", "claim.away": "Your opponent is away.", "claim.countIn": "You can ask the server to count in {time}.", "claim.countNow": "The server can count the game by its own judgement.", "claim.notMoved": "Your opponent has not moved.", "claim.stalling": "Your opponent plays on while you pass. The server will end the game if it is settled and you are ahead.", "claimButton.abort": "End with no result", "claimButton.end": "End the game", "claimButton.judge": "Let the server count", "claimButton.win": "Claim the win", "claimIn.abort": "You can end the game with no result in {time}.", "claimIn.end": "You can end the game in {time}.", "claimIn.judge": "You can have the server count the game, which may go either way, in {time}.", "claimIn.win": "You can claim the win in {time}.", "claimNow.abort": "You can end the game with no result now.", "claimNow.end": "You can end the game now.", "claimNow.judge": "You can have the server count the game, which may go either way, now.", "claimNow.win": "You can claim the win now.", "clock.days": "{days}d {hours}h", "clock.frozen": "The clocks here stand still until the game can be reached. Time is given back only if the server itself was down.", "clock.moves": { "one": "{count} move", "other": "{count} moves" }, "clock.periods": { "one": "{count} period", "other": "{count} periods" }, "color.black": "Black", "color.white": "White", "common.cancel": "Cancel", "common.cannotShow": "This cannot be shown", "common.close": "Close", "common.downloadSgf": "Download SGF", "common.loading": "Loading…", "common.open": "Open", "common.showMore": "Show more", "common.tryAgain": "Try again", "connection.lost": "Connection lost. Reconnecting…", "count.confirm": "Confirm", "count.confirmed": "{color} confirmed this count.", "count.deadline": "With no agreement, the server decides in {time}.", "count.decide": "Let the server decide", "count.decideDetail": "Play cannot resume again. The server judges which stones are dead, and its count ends the game.", "count.decideQuestion": "Let the server decide?", "count.decideYes": "Yes, let it decide", "count.fromEarlier": "Play since the first count only showed which groups are dead, so it costs no points.", "count.howTo": "Select a group to mark it dead or alive.", "count.markedAlive": "{who} marked {alive} alive: {before} became {after}.", "count.markedBoth": "{who} marked {dead} dead and {alive} alive: {before} became {after}.", "count.markedDead": "{who} marked {dead} dead: {before} became {after}.", "count.resume": "Resume play", "count.server": "The server", "count.table": "The count", "count.unjudged": "The server has not yet judged which stones are dead, so this count may be far off.", "count.unsealed": "A border is still open at {points}. Resume play to close it.", "count.waitingFor": "Waiting for {color}.", "count.watching": "The players are marking the dead stones.", "difficulty.easy": "Easy", "difficulty.hard": "Hard", "difficulty.medium": "Medium", "editors.CHOSEN": "Those I choose", "editors.MEMBERS": "Everyone who joins", "editors.OWNER": "Only me", "end.adjudicated": "The server judged the dead stones and made the count.", "end.annulled": "A moderator annulled this game, so it counts for nothing.", "end.cpuFollows": "The CPU follows your results: a rank up after a win, and a rank down after a loss.", "end.lobby": "Lobby", "end.rematch": "Rematch", "end.sgf": "SGF", "error.field": "{label} cannot be used: {problem}.", "error.fieldSentence": "{label} {problem}.", "error.internal": "Something went wrong on the server. Try again.", "error.lapsed": "That request has lapsed.", "error.loggedOut": "You are logged out. Log in again.", "error.matchFull": "Someone else has taken the seat.", "error.nameTaken": "That name is taken, or is too like one that is. Choose another.", "error.notOffered": "This server does not offer that.", "error.other": "That cannot be done now.", "error.staleMarking": "The marking has just changed. Look at it before you confirm.", "error.staleMove": "The game has moved on. Look at the board, and try again.", "error.tooFast": "That was too much at once. Try again in {seconds} s.", "error.unreachable": "The server cannot be reached.", "field.boardSize": "The board size", "field.floor": "The floor", "field.freeHandicap": "Free handicap", "field.handicap": "The handicap", "field.handicapRule": "The handicap rule", "field.komi": "Komi", "field.maxPlayers": "The number of players", "field.maxRank": "Strongest rank", "field.minRank": "Weakest rank", "field.name": "The name", "field.newPassword": "The new password", "field.password": "The password", "field.player": "That player", "field.rating": "The rating", "field.reason": "The reason", "field.resetCode": "The code", "field.rounds": "The number of rounds", "field.schedule": "The schedule", "field.startPosition": "The starting position", "field.text": "The text", "filter.anyKind": "Any kind", "filter.anySize": "Any size", "filter.anySpeed": "Any pace", "filter.size": "Board size", "filter.speed": "Pace", "filter.title": "Filter the lists", "filter.unrated": "Unrated", "format.andMore": "{first} and {count} more", "format.comma": ", ", "format.space": " ", "games.left": "{time} left", "games.ownVacation": "You are on vacation", "games.pauseAsked": "You asked for a pause", "games.seeAll": "See all", "games.theirVacation": "Opponent on vacation", "games.title": "Your games", "games.undoAsked": "You asked for an undo", "games.unread": { "one": "{count} unread message", "other": "{count} unread messages" }, "games.waiting": "Waiting", "graph.key": "Black is above the line.", "graph.label": "Graph of the lead at each move. The move slider reads out its values.", "graph.led": "{color} led by up to {points}.", "graph.neverLed": "{color} never led.", "initial.black": "B", "initial.white": "W", "join.needsAccount": "A rated game needs an account.", "join.needsRank": "This game has rank limits, so it needs an account.", "join.question": "Join on these terms?", "join.yes": "Yes, join", "joinAs.black": "Join as Black", "joinAs.white": "Join as White", "lobby.back": "← Lobby", "lobby.inProgress": "Being played", "lobby.join": "Join", "lobby.noGames": "No public game is being played.", "lobby.nobody": "Nobody is waiting. Open a match, and it appears here for everyone.", "lobby.noneFits": "None fits the filter.", "lobby.older": { "one": "And {count} older one.", "other": "And {count} older ones." }, "lobby.open": "Open matches", "lobby.watch": "Watch", "log.add": "Add", "log.detailed": "Detailed log", "log.note": "Private note", "log.notePlaceholder": "A note for yourself", "log.private": "Private", "login.logIn": "Log in", "login.needed": "Log in to this site first.", "match.round": "{title}, round {round}", "match.tournament": "Tournament", "move.late": "Your move has not arrived. Trying again…", "move.number": "Move {move}", "move.pass": "pass", "move.passUnplayed": "Your pass was not played.", "move.playAt": "Play {point}", "move.unplayed": "Your move at {point} was not played.", "moves.caption": "Move {move} of {last}: {point}", "moves.first": "First move", "moves.last": "Last move", "moves.lookingBack": "Looking back at move {move} of {last}", "moves.next": "Next move", "moves.none": "No moves yet.", "moves.previous": "Previous move", "moves.slider": "Move", "moves.start": "Start", "moves.title": "Moves", "name.tooSoon": "A name can be changed once in 30 days. Yours can be changed again from {time}.", "need.counting": "Counting", "need.move": "Your move", "need.pause": "Pause requested", "need.playOn": "Asked to play on", "need.undo": "Undo requested", "new.automaticNeedsBoth": "A handicap by rating needs both players to be known. Use Quick match, or challenge a player.", "new.dropDetail": "Quick match sets the colours, the handicap and komi itself, on an empty board. These choices would be left out: {choices}.", "new.dropQuestion": "Search without them?", "new.dropYes": "Yes, search", "new.mode": "Mode", "new.online": "Play Online", "new.solo": "Solo", "new.title": "New game", "new.usual": "Play your usual game", "offer.accept": "Accept", "offer.anotherBegan": "Another game of yours has begun. It is listed with your games.", "offer.decline": "Decline", "offer.declined": "{name} declined.", "offer.game": "{name} offers you a game.", "offer.ownGame": "You offered {name} a game.", "offer.ownRematch": "You offered {name} a rematch.", "offer.rematch": "{name} offers you a rematch.", "offer.searchLapsed": "The search for an opponent has lapsed.", "offer.searchStopped": "The search for an opponent has stopped, since a game of yours has begun.", "offer.searching": "Looking for an opponent…", "offer.stop": "Stop", "offer.withdraw": "Withdraw", "options.anotherSize": "Another board size", "options.clock": "Clock", "options.leftOff": "Where I left off", "options.leftOffAt": "Where I left off: {rank}", "options.more": "More options", "options.otherSize": "Other", "options.position": "Starting position", "options.positionFile": "An SGF file whose last position to start from", "options.remove": "Remove", "options.startFrom": "Start from", "options.usualKomi": "As the rules say", "pause.agree": "Agree", "pause.asks": "{color} asks for a pause.", "pause.asksToPlay": "{color} asks to play on.", "pause.button": "Pause", "pause.declined": "Your opponent declined the pause.", "pause.over": "Play goes on.", "pause.paused": "The game is paused.", "pause.playOn": "Play on", "pause.until": "The game is paused until {until} at the latest.", "pause.vacation": "{name} is on vacation until {until}. Their clock is stopped.", "pause.vacationCounting": "{name} is on vacation until {until}. The time for counting waits until then.", "pause.youAsk": "You have asked for a pause.", "pause.youAskToPlay": "You have asked to play on.", "plan.advice": "Put down a move that your opponent may make, then your answer, and so on. Only you see them.", "plan.back": "Back", "plan.button": "Plan", "plan.lines": "Your answers are played at once if your opponent follows a line:", "plan.save": "Save", "plan.show": "Show", "plan.stale": "The game has moved on. Cancel to see it.", "plan.theirMove": "Planning: if they play…", "plan.yourAnswer": "Planning: you answer…", "play.estimate": "Estimate", "play.handicapLeft": { "one": "Black has {count} handicap stone to place, and then White moves.", "other": "Black has {count} handicap stones to place, and then White moves." }, "play.hint": "Hint", "play.pass": "Pass", "play.passEnds": "If you pass too, play ends.", "play.passed": "{color} passed.", "play.undo": "Undo", "play.watching": "You are watching.", "play.youPassed": "You passed.", "rank.dan": "{number}d", "rank.kyu": "{number}k", "ranks.any": "No limit", "ranks.atLeast": "{min} or stronger", "ranks.atMost": "{max} or weaker", "ranks.between": "Ranks {min} to {max}", "report.button": "Report", "report.game": "Report this game", "report.message": "Report this message", "report.reason": "Reason", "report.remove": "Remove message", "report.removeNote": "It is erased from the chat, the log and the SGF file.", "report.send": "Send the report", "report.sent": "Your report has gone to the moderators.", "report.what": "What is wrong?", "resign.button": "Resign", "resign.no": "Keep playing", "resign.question": "Resign this game?", "resign.yes": "Yes, resign", "result.abandoned": "No result: the game was abandoned", "result.aborted": "No result: the game had hardly begun", "result.absence": "{color} wins by absence", "result.cancelled": "The host cancelled the match", "result.cycle": "No result: the position kept repeating", "result.director": "The tournament’s director ended the game and set its result", "result.draw": "The game is a draw", "result.expired": "Nobody joined in time", "result.lead": "{color} leads by {points}", "result.moderator": "{color} wins by a moderator’s decision", "result.noShow": "{color} wins: {loser} did not come", "result.none": "The game ended with no result", "result.points": { "one": "{color} wins by {count} point", "other": "{color} wins by {count} points" }, "result.resignation": "{color} wins by resignation", "result.time": "{color} wins on time", "result.win": "{color} wins", "resume.cpu": "The CPU did not accept the marking. Play on to settle it.", "resume.cpuDisputes": "The CPU did not accept the marking: it disagrees about {points}. Play on to settle it.", "resume.last": "The server will settle any further disagreement.", "resume.left": { "one": "Play can resume {count} more time.", "other": "Play can resume {count} more times." }, "resume.other": "{color} resumed play.", "resume.you": "You resumed play.", "review.ask": "Review with the CPU", "review.back": "Back to the main line", "review.both": "Both", "review.logIn": "Log in for the CPU’s review", "review.loss": "{point} lost {loss}; {better} was better", "review.madeBy": "Reviewed by {engine}, and kept until {day}.", "review.mistakes": "Largest mistakes", "review.noLoss": "This move lost nothing.", "review.noMistakes": "No move lost a whole point.", "review.progress": "Reviewing: {percent}%", "review.queued": "Waiting for the CPU…", "review.showLine": "Show the better line", "sanction.silenced": "A moderator has stopped you from writing in chat.", "sanction.suspended": "A moderator has suspended this account.", "sanctionUntil.silenced": "A moderator has stopped you from writing in chat until {until}.", "sanctionUntil.suspended": "A moderator has suspended this account until {until}.", "say.back": "{color} is back.", "say.capture": { "one": "{color} plays {point} and captures {count} stone.", "other": "{color} plays {point} and captures {count} stones." }, "say.chat": "{name} says: {text}", "say.counting": "Counting begins.", "say.joined": "{name} takes {color}.", "say.judgingPass": "Play has stopped. The server is judging the board at {color}’s last pass.", "say.left": "{color} has left.", "say.marking": { "one": "{count} stone marked dead. Black {black}, White {white}.", "other": "{count} stones marked dead. Black {black}, White {white}." }, "say.move": "{color} plays {point}.", "say.pass": "{color} passes.", "say.result": "{result}.", "say.started": "The game begins.", "say.suicide": { "one": "{color} plays {point} and gives up {count} stone.", "other": "{color} plays {point} and gives up {count} stones." }, "say.timedOut": "{color} ran out of time, and the CPU plays that turn.", "say.undone": "The game goes back to move {move}.", "say.yourMove": "Your move.", "score.compensation": "Handicap", "score.komi": "Komi", "score.prisoners": "Prisoners", "score.stones": "Stones", "score.territory": "Territory", "score.total": "Total", "seat.away": "Away", "seat.captures": { "one": "{count} capture", "other": "{count} captures" }, "seat.empty": "Empty seat", "seat.points": { "one": "point", "other": "points" }, "seat.you": "You", "share.byLink": "Anyone with the link may see and join", "share.delete": "Delete the board", "share.deleteQuestion": "Delete this board for everyone?", "share.editors": "Who may edit", "share.leader": "Everyone follows", "share.leave": "Leave the board", "share.mayEdit": "Edits", "share.newLink": "Replace the link", "share.nobody": "Nobody", "share.owner": "Owner", "share.rename": "Rename", "share.save": "Save as a board", "share.title": "Title", "share.why": "A board is saved with your account, with your variations and notes. It is private until you share its link.", "short.draw": "Draw", "short.forfeit": "{color}+F", "short.lead": "{color}+{points}", "short.points": "{color}+{points}", "short.resignation": "{color}+R", "short.time": "{color}+T", "short.void": "Void", "sounds.alertSounds": "A sound when a game or a challenge needs you", "sounds.lowTimeSounds": "Low-time sounds", "sounds.stoneSounds": "Stone sounds", "sounds.title": "Sounds", "span.days": { "one": "{count} day", "other": "{count} days" }, "span.hours": "{count} h", "span.minutes": "{count} min", "span.seconds": "{count} s", "speed.blitz": "Blitz", "speed.correspondence": "Correspondence", "speed.live": "Live", "speed.untimed": "No clock", "start.cpu": "Play the CPU", "start.invite": "Invite a friend", "start.open": "Open a match", "start.search": "Quick match", "status.cpuThinks": "The CPU is thinking", "status.notStarted": "Not started yet", "status.paused": "Paused", "status.place": { "one": "Place {count} stone", "other": "Place {count} stones" }, "status.seatFree": "A seat is free", "status.toMove": "{color} to move", "status.waiting": "Waiting for an opponent", "study.back": "← Back", "study.candidates": "The points that each move loses, by {engine}. Choose one to see its line.", "study.comment": "A comment on this move", "study.delete": "Delete from here", "study.deleteQuestion": "Delete this move and all that follows it?", "study.follow": "Follow again", "study.following": "You are following {name}.", "study.keptHere": "This browser keeps your notes. Share saves them with your account.", "study.leading": "Everyone follows your view.", "study.muted": "This comment is by someone whom you have blocked.", "study.next": "To move", "study.otherSide": "Other side to move", "study.ownMoves": "Only you see the moves that you try.", "study.playFromHere": "Play from here", "study.promote": "Make it the main line", "study.readOnly": "You may not edit this board.", "study.removeText": "Remove text", "study.report": "Report this board", "study.saveComment": "Save the comment", "study.setup": "Setup", "study.staleComment": "Someone has just changed this comment. Theirs is shown above, and saving again replaces it.", "study.territory": "Show territory", "study.tools": "What a click does", "study.unfinished": "This game can be studied once it has finished.", "study.variation": "A variation", "study.wandering": "You have left {name}’s view.", "summary.bestMoves": "Best moves", "summary.endgame": "In the endgame", "summary.game": "Points lost a move", "summary.largeMistakes": "Lost 6 or more", "summary.mediumMistakes": "Lost 3 to 6", "summary.middleGame": "In the middle game", "summary.opening": "In the opening", "summary.smallMistakes": "Lost 1 to 3", "summary.title": "How each side played", "tab.chat": "Chat", "tab.engine": "Engine", "tab.log": "Log", "tab.moves": "Moves", "tab.notes": "Notes", "tab.review": "Review", "tab.share": "Share", "terms.autoHandicap": "Handicap by rating", "terms.cpuPlaysLate": "The CPU plays late turns", "terms.freeHandicap": "Free handicap {count}", "terms.handicap": "Handicap {count}", "terms.komi": "Komi {komi}", "terms.noPauses": "No pauses", "terms.noStones": "Black first, small komi", "terms.noVacation": "No vacation", "terms.prisoners": "Captures so far: Black {black}, White {white}", "terms.private": "Private", "terms.rated": "Rated", "terms.setPosition": "From a set position", "time.absolute": "{main} each", "time.byoyomi": "{main} + {periods} × {period}", "time.canadian": { "one": "{main} + {count} move in {period}", "other": "{main} + {count} moves in {period}" }, "time.fischer": "{main} + {increment} a move", "time.none": "No clock", "time.perTurn": "{limit} a turn", "tool.black": "Set up a black stone", "tool.circle": "Circle", "tool.cross": "Cross", "tool.erase": "Take a stone off", "tool.label": "Letter", "tool.move": "Play a move", "tool.square": "Square", "tool.triangle": "Triangle", "tool.white": "Set up a white stone", "undo.allow": "Allow", "undo.asks": "{color} asks to take back move {move}.", "undo.refuse": "Refuse", "undo.refused": "Your opponent refused the undo.", "undo.youAsked": "You asked to take back move {move}.", "wait.addCpu": "Add the CPU", "wait.beginsOn": "Play begins on {time}.", "wait.beginsSoon": "Play is about to begin.", "wait.cancel": "Cancel match", "wait.copied": "The link is copied.", "wait.copy": "Copy", "wait.copyYourself": "Copy the selected link.", "wait.cpuRank": "CPU rank", "wait.howStrong": "How strong a CPU?", "wait.link": "Invite link", "wait.listed": "Your match is listed in the lobby. You can also send this link.", "wait.playRank": "Play this rank", "wait.private": "Only someone with this link can join or watch.", "youPlay.black": "You play Black", "youPlay.white": "You play White" }, "ja": { "about.difficulty": "難易度", "about.duration": "所要時間", "about.howToPlay": "遊び方", "about.minutes": "{least}〜{most}分", "about.players": "人数", "about.tags": "タグ", "advice.estimate": "CPUの形勢判断では、{lead}です。", "advice.pass": "CPUならパスします。", "advice.point": "CPUなら{point}に打ちます。", "chat.logIn": "ログインしてチャット", "chat.message": "メッセージ", "chat.mute": "相手をミュート", "chat.none": "メッセージはまだありません。", "chat.placeholder": "メッセージを入力", "chat.removed": "削除されたメッセージ", "chat.send": "送信", "chat.spectator": "観戦者", "chat.toSpectators": "ほかの観戦者と話す", "chat.unread": "未読のチャット", "claim.afterPass": "相手の最後の手はパスでした。その時点で決着がついていればサーバーが計算し、あなたが負けることもあります。ついていなければ相手の負けです。", "claim.askForCount": "計算を頼む", "claim.away": "相手は離席中です。", "claim.countIn": "{time}後にサーバーに計算を頼めます。", "claim.countNow": "サーバーの判定で計算できます。", "claim.notMoved": "相手がまだ打っていません。", "claim.stalling": "あなたがパスしても相手が打ち続けています。決着がついていてあなたが優勢なら、サーバーが終局にします。", "claimButton.abort": "無効にして終える", "claimButton.end": "終局にする", "claimButton.judge": "サーバーに計算させる", "claimButton.win": "勝ちを申請", "claimIn.abort": "{time}後に対局を無効にできます。", "claimIn.end": "{time}後に終局にできます。", "claimIn.judge": "{time}後にサーバーに計算させられます。勝つとは限りません。", "claimIn.win": "{time}後に勝ちを申請できます。", "claimNow.abort": "今すぐ対局を無効にできます。", "claimNow.end": "今すぐ終局にできます。", "claimNow.judge": "今すぐサーバーに計算させられます。勝つとは限りません。", "claimNow.win": "今すぐ勝ちを申請できます。", "clock.days": "{days}日{hours}時間", "clock.frozen": "接続が戻るまで時計の表示を止めています。時間が戻されるのは、サーバー側が止まっていた場合だけです。", "clock.moves": "あと{count}手", "clock.periods": "残り{count}回", "color.black": "黒", "color.white": "白", "common.cancel": "キャンセル", "common.cannotShow": "表示できません", "common.close": "閉じる", "common.downloadSgf": "SGFを保存", "common.loading": "読み込み中…", "common.open": "開く", "common.showMore": "もっと見る", "common.tryAgain": "再試行", "connection.lost": "接続が切れました。再接続しています…", "count.confirm": "同意する", "count.confirmed": "{color}がこの計算に同意しました。", "count.deadline": "合意がなければ、{time}後にサーバーが判定します。", "count.decide": "サーバーに任せる", "count.decideDetail": "これ以上は再開できません。サーバーが死に石を判定し、その計算で終局します。", "count.decideQuestion": "サーバーに判定を任せますか？", "count.decideYes": "任せる", "count.fromEarlier": "最初の整地以降の着手は死活の確認のためなので、目数には影響しません。", "count.howTo": "石を選ぶと、死活の指定が切り替わります。", "count.markedAlive": "{who}が{alive}を活き石にしました。{before}が{after}になりました。", "count.markedBoth": "{who}が{dead}を死に石に、{alive}を活き石にしました。{before}が{after}になりました。", "count.markedDead": "{who}が{dead}を死に石にしました。{before}が{after}になりました。", "count.resume": "対局を再開", "count.server": "サーバー", "count.table": "計算の内訳", "count.unjudged": "サーバーが死に石をまだ判定していないため、この計算は大きく違うことがあります。", "count.unsealed": "{points}の境界がまだ開いています。対局を再開して閉じてください。", "count.waitingFor": "{color}を待っています。", "count.watching": "対局者が死に石を指定しています。", "difficulty.easy": "やさしい", "difficulty.hard": "むずかしい", "difficulty.medium": "ふつう", "editors.CHOSEN": "選んだ人", "editors.MEMBERS": "参加者全員", "editors.OWNER": "自分だけ", "end.adjudicated": "サーバーが死に石を判定して計算しました。", "end.annulled": "この対局はモデレーターにより無効とされ、成績に入りません。", "end.cpuFollows": "CPUはあなたの成績に合わせます。勝つと1ランク上がり、負けると1ランク下がります。", "end.lobby": "ロビー", "end.rematch": "再戦", "end.sgf": "SGF", "error.field": "{label}：{problem}。", "error.fieldSentence": "{label}：{problem}。", "error.internal": "サーバーで問題が起きました。もう一度お試しください。", "error.lapsed": "その申し込みは失効しました。", "error.loggedOut": "ログアウトしています。もう一度ログインしてください。", "error.matchFull": "ほかの人が先に参加しました。", "error.nameTaken": "その名前は使われているか、使われている名前に似すぎています。別の名前にしてください。", "error.notOffered": "このサーバーでは利用できません。", "error.other": "今はその操作を行えません。", "error.staleMarking": "死に石の指定が変わりました。確認してから同意してください。", "error.staleMove": "局面が進みました。盤面を確認してやり直してください。", "error.tooFast": "操作が多すぎます。{seconds}秒後にもう一度お試しください。", "error.unreachable": "サーバーに接続できません。", "field.boardSize": "碁盤の大きさ", "field.floor": "下限", "field.freeHandicap": "自由置き", "field.handicap": "置き石", "field.handicapRule": "手合割", "field.komi": "コミ", "field.maxPlayers": "参加人数", "field.maxRank": "棋力の上限", "field.minRank": "棋力の下限", "field.name": "名前", "field.newPassword": "新しいパスワード", "field.password": "パスワード", "field.player": "その対局者", "field.rating": "レート", "field.reason": "理由", "field.resetCode": "コード", "field.rounds": "回戦数", "field.schedule": "日程", "field.startPosition": "開始局面", "field.text": "本文", "filter.anyKind": "全種類", "filter.anySize": "全サイズ", "filter.anySpeed": "全ペース", "filter.size": "碁盤の大きさ", "filter.speed": "ペース", "filter.title": "一覧を絞り込む", "filter.unrated": "フリー対局", "format.andMore": "{first}ほか{count}か所", "format.comma": "、", "format.space": "", "games.left": "残り{time}", "games.ownVacation": "休暇中", "games.pauseAsked": "中断を申し込み中", "games.seeAll": "すべて見る", "games.theirVacation": "相手が休暇中", "games.title": "あなたの対局", "games.undoAsked": "待ったを申し込み中", "games.unread": "未読{count}件", "games.waiting": "相手待ち", "graph.key": "線より上が黒優勢です。", "graph.label": "各手の形勢のグラフ。値は手数のスライダーで読み上げられます。", "graph.led": "{color}のリードは最大{points}目。", "graph.neverLed": "{color}のリードはなし。", "initial.black": "黒", "initial.white": "白", "join.needsAccount": "レート戦にはアカウントが必要です。", "join.needsRank": "この対局には棋力の制限があるため、アカウントが必要です。", "join.question": "この条件で参加しますか？", "join.yes": "参加する", "joinAs.black": "黒番で参加", "joinAs.white": "白番で参加", "lobby.back": "← ロビー", "lobby.inProgress": "対局中", "lobby.join": "参加", "lobby.noGames": "公開されている対局はありません。", "lobby.nobody": "募集はありません。対局を募集すると、ここに表示されます。", "lobby.noneFits": "条件に合う対局はありません。", "lobby.older": "ほかに{count}件あります。", "lobby.open": "対局募集", "lobby.watch": "観戦", "log.add": "追加", "log.detailed": "詳しいログ", "log.note": "自分用のメモ", "log.notePlaceholder": "自分用のメモを書く", "log.private": "自分のみ", "login.logIn": "ログイン", "login.needed": "先にこのサイトにログインしてください。", "match.round": "{title} 第{round}回戦", "match.tournament": "大会", "move.late": "着手が届いていません。再送しています…", "move.number": "{move}手目", "move.pass": "パス", "move.passUnplayed": "パスは受け付けられませんでした。", "move.playAt": "{point}に打つ", "move.unplayed": "{point}への着手は受け付けられませんでした。", "moves.caption": "{move}手目（全{last}手）：{point}", "moves.first": "最初へ", "moves.last": "最後へ", "moves.lookingBack": "{move}手目を表示中（全{last}手）", "moves.next": "一手進む", "moves.none": "まだ着手はありません。", "moves.previous": "一手戻る", "moves.slider": "手数", "moves.start": "開始局面", "moves.title": "手順", "name.tooSoon": "名前の変更は30日に1回です。次は{time}から変更できます。", "need.counting": "整地", "need.move": "あなたの番", "need.pause": "中断の申し込み", "need.playOn": "再開の申し込み", "need.undo": "待ったの申し込み", "new.automaticNeedsBoth": "手合割を自動で決めるには、相手が決まっている必要があります。クイックマッチを使うか、相手に対局を申し込んでください。", "new.dropDetail": "クイックマッチは初手から始まり、手番・置き石・コミは自動で決まります。次の設定は使われません：{choices}。", "new.dropQuestion": "これらの設定なしで探しますか？", "new.dropYes": "探す", "new.mode": "モード", "new.online": "オンライン対局", "new.solo": "CPU対局", "new.title": "新しい対局", "new.usual": "いつもの対局を始める", "offer.accept": "受ける", "offer.anotherBegan": "別の対局が始まりました。対局一覧から開けます。", "offer.decline": "断る", "offer.declined": "{name}さんに断られました。", "offer.game": "{name}さんから対局の申し込みです。", "offer.ownGame": "{name}さんに対局を申し込みました。", "offer.ownRematch": "{name}さんに再戦を申し込みました。", "offer.rematch": "{name}さんから再戦の申し込みです。", "offer.searchLapsed": "対局相手の検索は時間切れになりました。", "offer.searchStopped": "対局が始まったため、相手の検索をやめました。", "offer.searching": "対局相手を探しています…", "offer.stop": "やめる", "offer.withdraw": "取り下げる", "options.anotherSize": "その他の大きさ", "options.clock": "持ち時間", "options.leftOff": "前回の続き", "options.leftOffAt": "前回の続き：{rank}", "options.more": "詳細設定", "options.otherSize": "その他", "options.position": "開始局面", "options.positionFile": "最終局面を開始局面にするSGFファイル", "options.remove": "外す", "options.startFrom": "開始局面", "options.usualKomi": "ルールどおり", "pause.agree": "同意する", "pause.asks": "{color}が中断を求めています。", "pause.asksToPlay": "{color}が再開を求めています。", "pause.button": "中断", "pause.declined": "中断は断られました。", "pause.over": "対局を続けます。", "pause.paused": "対局は中断中です。", "pause.playOn": "再開する", "pause.until": "対局は最長で{until}まで中断します。", "pause.vacation": "{name}さんは{until}まで休暇中です。時計は止まっています。", "pause.vacationCounting": "{name}さんは{until}まで休暇中です。整地の期限はそれまで延びます。", "pause.youAsk": "中断を申し込みました。", "pause.youAskToPlay": "再開を申し込みました。", "plan.advice": "相手が打ちそうな手、あなたの応手、と順に並べてください。ほかの人には見えません。", "plan.back": "戻す", "plan.button": "予約", "plan.lines": "相手が手順どおりに打つと、応手がすぐに打たれます。", "plan.save": "保存", "plan.show": "表示", "plan.stale": "対局が進みました。キャンセルで戻ります。", "plan.theirMove": "予約中: 相手の手", "plan.yourAnswer": "予約中: あなたの応手", "play.estimate": "形勢", "play.handicapLeft": "黒が置き石をあと{count}子置いてから、白が打ちます。", "play.hint": "ヒント", "play.pass": "パス", "play.passEnds": "あなたもパスすると終局です。", "play.passed": "{color}がパスしました。", "play.undo": "待った", "play.watching": "観戦中です。", "play.youPassed": "あなたはパスしました。", "rank.dan": "{number}段", "rank.kyu": "{number}級", "ranks.any": "制限なし", "ranks.atLeast": "{min}以上", "ranks.atMost": "{max}以下", "ranks.between": "{min}〜{max}", "report.button": "通報", "report.game": "この対局を通報", "report.message": "このメッセージを通報", "report.reason": "理由", "report.remove": "メッセージを削除", "report.removeNote": "チャット、ログ、SGFファイルから消去されます。", "report.send": "通報を送る", "report.sent": "通報をモデレーターに送りました。", "report.what": "どのような問題ですか？", "resign.button": "投了", "resign.no": "対局を続ける", "resign.question": "投了しますか？", "resign.yes": "投了する", "result.abandoned": "無効（対局放棄）", "result.aborted": "無効（開始直後に中止）", "result.absence": "{color}の勝ち（相手の離席）", "result.cancelled": "作成者が対局を取り消しました", "result.cycle": "無勝負（同形反復）", "result.director": "大会の主催者が対局を終了し、結果を決めました", "result.draw": "持碁", "result.expired": "時間内に参加者がいませんでした", "result.lead": "{color}が{points}目リード", "result.moderator": "{color}の勝ち（モデレーターの裁定）", "result.noShow": "{color}の不戦勝（{loser}が不在）", "result.none": "無勝負", "result.points": "{color}の{count}目勝ち", "result.resignation": "{color}の中押し勝ち", "result.time": "{color}の時間切れ勝ち", "result.win": "{color}の勝ち", "resume.cpu": "CPUは死に石の指定に同意しませんでした。打ち続けて決着をつけてください。", "resume.cpuDisputes": "CPUは{points}の死活に同意しませんでした。打ち続けて決着をつけてください。", "resume.last": "次に意見が分かれたら、サーバーが判定します。", "resume.left": "再開はあと{count}回できます。", "resume.other": "{color}が対局を再開しました。", "resume.you": "あなたが対局を再開しました。", "review.ask": "CPUと検討する", "review.back": "本譜に戻る", "review.both": "両方", "review.logIn": "ログインしてCPUと検討", "review.loss": "{point}は{loss}目の損、{better}が優る", "review.madeBy": "{engine}による検討です。{day}まで保存されます。", "review.mistakes": "主な悪手", "review.noLoss": "この手に損はありません。", "review.noMistakes": "1目以上損をした手はありません。", "review.progress": "検討中：{percent}%", "review.queued": "CPUの順番を待っています…", "review.showLine": "参考図を見る", "sanction.silenced": "モデレーターによりチャットへの書き込みが禁止されています。", "sanction.suspended": "このアカウントはモデレーターにより利用停止されています。", "sanctionUntil.silenced": "モデレーターにより{until}までチャットへの書き込みが禁止されています。", "sanctionUntil.suspended": "このアカウントはモデレーターにより{until}まで利用停止されています。", "say.back": "{color}が戻りました。", "say.capture": "{color}、{point}。{count}子を取りました。", "say.chat": "{name}さんの発言：{text}", "say.counting": "整地に入ります。", "say.joined": "{name}さんが{color}番です。", "say.judgingPass": "対局を止めました。{color}が最後にパスした局面をサーバーが判定しています。", "say.left": "{color}が離席しました。", "say.marking": "死に石は{count}子。黒{black}目、白{white}目。", "say.move": "{color}、{point}。", "say.pass": "{color}、パス。", "say.result": "{result}。", "say.started": "対局開始です。", "say.suicide": "{color}、{point}。自分の{count}子を捨てました。", "say.timedOut": "{color}が時間切れのため、この手はCPUが打ちます。", "say.undone": "{move}手目に戻ります。", "say.yourMove": "あなたの番です。", "score.compensation": "置き石の補正", "score.komi": "コミ", "score.prisoners": "アゲハマ", "score.stones": "石", "score.territory": "地", "score.total": "合計", "seat.away": "離席中", "seat.captures": "アゲハマ{count}", "seat.empty": "空席", "seat.points": "目", "seat.you": "あなた", "share.byLink": "リンクがあれば誰でも閲覧・参加できる", "share.delete": "検討盤を削除", "share.deleteQuestion": "この検討盤を全員から削除しますか？", "share.editors": "編集できる人", "share.leader": "全員が見る画面", "share.leave": "検討盤から抜ける", "share.mayEdit": "編集可", "share.newLink": "リンクを作り直す", "share.nobody": "なし", "share.owner": "所有者", "share.rename": "変更", "share.save": "検討盤として保存", "share.title": "題名", "share.why": "検討盤は、変化図や書き込みと一緒にアカウントに保存されます。リンクを共有するまでは非公開です。", "short.draw": "持碁", "short.forfeit": "{color}不戦勝", "short.lead": "{color}+{points}", "short.points": "{color}{points}目勝ち", "short.resignation": "{color}中押し勝ち", "short.time": "{color}時間切れ勝ち", "short.void": "無勝負", "sounds.alertSounds": "手番や申し込みを音で知らせる", "sounds.lowTimeSounds": "残り時間の警告音", "sounds.stoneSounds": "石の音", "sounds.title": "音", "span.days": "{count}日", "span.hours": "{count}時間", "span.minutes": "{count}分", "span.seconds": "{count}秒", "speed.blitz": "早碁", "speed.correspondence": "通信碁", "speed.live": "通常", "speed.untimed": "時間制限なし", "start.cpu": "CPUと対局する", "start.invite": "友達を招待", "start.open": "対局を募集する", "start.search": "クイックマッチ", "status.cpuThinks": "CPUが考えています", "status.notStarted": "開始前", "status.paused": "中断中", "status.place": "あと{count}子置く", "status.seatFree": "空席があります", "status.toMove": "{color}の番", "status.waiting": "対局相手を待っています", "study.back": "← 戻る", "study.candidates": "{engine}による各候補手の損（目）です。選ぶと手順を表示します。", "study.comment": "この手へのコメント", "study.delete": "ここから削除", "study.deleteQuestion": "この手以降をすべて削除しますか？", "study.follow": "戻る", "study.following": "{name}さんの画面を見ています。", "study.keptHere": "書き込みはこのブラウザーに残ります。「共有」でアカウントに保存できます。", "study.leading": "全員があなたの画面を見ています。", "study.muted": "ブロックした人のコメントです。", "study.next": "手番", "study.otherSide": "手番を替える", "study.ownMoves": "試した手は、あなたにだけ見えます。", "study.playFromHere": "ここから対局", "study.promote": "本譜にする", "study.readOnly": "この検討盤は編集できません。", "study.removeText": "文を削除", "study.report": "この検討盤を通報", "study.saveComment": "コメントを保存", "study.setup": "配置", "study.staleComment": "ほかの人がこのコメントを変更しました（上に表示）。もう一度保存すると置き換えます。", "study.territory": "地を表示", "study.tools": "クリックの動作", "study.unfinished": "この対局は、終局後に検討できます。", "study.variation": "変化図", "study.wandering": "{name}さんの画面から離れています。", "summary.bestMoves": "最善手", "summary.endgame": "終盤", "summary.game": "1手あたりの損（目）", "summary.largeMistakes": "6目以上の損", "summary.mediumMistakes": "3〜6目の損", "summary.middleGame": "中盤", "summary.opening": "序盤", "summary.smallMistakes": "1〜3目の損", "summary.title": "両者の内容", "tab.chat": "チャット", "tab.engine": "AI", "tab.log": "ログ", "tab.moves": "手順", "tab.notes": "書き込み", "tab.review": "検討", "tab.share": "共有", "terms.autoHandicap": "手合割は自動", "terms.cpuPlaysLate": "時間切れの手はCPUが代打ち", "terms.freeHandicap": "{count}子局（自由置き）", "terms.handicap": "{count}子局", "terms.komi": "コミ{komi}", "terms.noPauses": "中断なし", "terms.noStones": "定先", "terms.noVacation": "休暇なし", "terms.prisoners": "アゲハマ 黒{black}・白{white}", "terms.private": "非公開", "terms.rated": "レート戦", "terms.setPosition": "指定局面から", "time.absolute": "{main}切れ負け", "time.byoyomi": "{main}＋秒読み{period}×{periods}回", "time.canadian": "{main}＋{period}で{count}手", "time.fischer": "{main}＋1手ごとに{increment}", "time.none": "時間制限なし", "time.perTurn": "1手{limit}", "tool.black": "黒石を置く", "tool.circle": "丸印", "tool.cross": "バツ印", "tool.erase": "石を除く", "tool.label": "文字", "tool.move": "着手", "tool.square": "四角印", "tool.triangle": "三角印", "tool.white": "白石を置く", "undo.allow": "認める", "undo.asks": "{color}が{move}手目の待ったを求めています。", "undo.refuse": "断る", "undo.refused": "待ったは断られました。", "undo.youAsked": "{move}手目の待ったを申し込みました。", "wait.addCpu": "CPUを入れる", "wait.beginsOn": "{time}に開始します。", "wait.beginsSoon": "まもなく開始します。", "wait.cancel": "募集をやめる", "wait.copied": "リンクをコピーしました。", "wait.copy": "コピー", "wait.copyYourself": "選択されたリンクをコピーしてください。", "wait.cpuRank": "CPUの段級位", "wait.howStrong": "CPUの強さは？", "wait.link": "招待リンク", "wait.listed": "ロビーで募集中です。このリンクを送ることもできます。", "wait.playRank": "この強さで対局", "wait.private": "このリンクを知っている人だけが参加・観戦できます。", "youPlay.black": "あなたは黒番", "youPlay.white": "あなたは白番" }, "ko": { "about.difficulty": "난이도", "about.duration": "소요 시간", "about.howToPlay": "두는 법", "about.minutes": "{least}~{most}분", "about.players": "인원", "about.tags": "태그", "advice.estimate": "CPU의 형세 판단으로는 {lead}입니다.", "advice.pass": "CPU라면 한 수 쉽니다.", "advice.point": "CPU라면 {point}에 둡니다.", "chat.logIn": "로그인하고 채팅", "chat.message": "메시지", "chat.mute": "상대 채팅 끄기", "chat.none": "아직 메시지가 없습니다.", "chat.placeholder": "메시지 입력", "chat.removed": "삭제된 메시지", "chat.send": "보내기", "chat.spectator": "관전자", "chat.toSpectators": "다른 관전자와 대화", "chat.unread": "안 읽은 채팅", "claim.afterPass": "상대의 마지막 수는 한 수 쉼이었습니다. 그때 국면이 정리되어 있었다면 서버가 계가하며, 내가 질 수도 있습니다. 아니라면 상대의 몰수패입니다.", "claim.askForCount": "계가 요청", "claim.away": "상대가 자리를 비웠습니다.", "claim.countIn": "{time} 뒤에 서버에 계가를 요청할 수 있습니다.", "claim.countNow": "서버의 판정으로 계가할 수 있습니다.", "claim.notMoved": "상대가 아직 두지 않았습니다.", "claim.stalling": "내가 쉬는데도 상대가 계속 두고 있습니다. 국면이 정리되었고 내가 앞서 있다면 서버가 대국을 끝냅니다.", "claimButton.abort": "무효로 끝내기", "claimButton.end": "대국 끝내기", "claimButton.judge": "서버에 계가 맡기기", "claimButton.win": "승리 신청", "claimIn.abort": "{time} 뒤에 대국을 무효로 끝낼 수 있습니다.", "claimIn.end": "{time} 뒤에 대국을 끝낼 수 있습니다.", "claimIn.judge": "{time} 뒤에 서버에 계가를 맡길 수 있습니다. 이긴다는 보장은 없습니다.", "claimIn.win": "{time} 뒤에 승리를 신청할 수 있습니다.", "claimNow.abort": "지금 대국을 무효로 끝낼 수 있습니다.", "claimNow.end": "지금 대국을 끝낼 수 있습니다.", "claimNow.judge": "지금 서버에 계가를 맡길 수 있습니다. 이긴다는 보장은 없습니다.", "claimNow.win": "지금 승리를 신청할 수 있습니다.", "clock.days": "{days}일 {hours}시간", "clock.frozen": "연결이 돌아올 때까지 시계 표시를 멈춥니다. 서버가 멈췄던 경우에만 시간이 되돌려집니다.", "clock.moves": "{count}수 남음", "clock.periods": "{count}회 남음", "color.black": "흑", "color.white": "백", "common.cancel": "취소", "common.cannotShow": "표시할 수 없습니다", "common.close": "닫기", "common.downloadSgf": "SGF 내려받기", "common.loading": "불러오는 중…", "common.open": "열기", "common.showMore": "더 보기", "common.tryAgain": "다시 시도", "connection.lost": "연결이 끊어졌습니다. 다시 연결하는 중…", "count.confirm": "동의", "count.confirmed": "{color}이 이 계가에 동의했습니다.", "count.deadline": "합의하지 않으면 {time} 뒤에 서버가 판정합니다.", "count.decide": "서버에 맡기기", "count.decideDetail": "더는 재개할 수 없습니다. 서버가 사석을 판정하고, 그 계가로 대국이 끝납니다.", "count.decideQuestion": "서버의 판정에 맡기시겠습니까?", "count.decideYes": "맡기기", "count.fromEarlier": "첫 계가 이후의 수는 사활을 가리기 위한 것이므로 집에 영향을 주지 않습니다.", "count.howTo": "돌을 선택하면 사활 표시가 바뀝니다.", "count.markedAlive": "{who} 측이 {alive} 돌을 산 돌로 표시했습니다: {before} → {after}.", "count.markedBoth": "{who} 측이 {dead} 돌을 사석으로, {alive} 돌을 산 돌로 표시했습니다: {before} → {after}.", "count.markedDead": "{who} 측이 {dead} 돌을 사석으로 표시했습니다: {before} → {after}.", "count.resume": "대국 재개", "count.server": "서버", "count.table": "계가 내역", "count.unjudged": "서버가 아직 사석을 판정하지 않아 이 계가는 크게 다를 수 있습니다.", "count.unsealed": "{points}의 경계가 아직 열려 있습니다. 대국을 재개해서 막으세요.", "count.waitingFor": "{color}을 기다리는 중입니다.", "count.watching": "대국자들이 사석을 표시하고 있습니다.", "difficulty.easy": "쉬움", "difficulty.hard": "어려움", "difficulty.medium": "보통", "editors.CHOSEN": "내가 고른 사람", "editors.MEMBERS": "참가한 모든 사람", "editors.OWNER": "나만", "end.adjudicated": "서버가 사석을 판정하고 계가했습니다.", "end.annulled": "운영자가 이 대국을 무효로 하여 성적에 들어가지 않습니다.", "end.cpuFollows": "CPU가 내 성적을 따라갑니다. 이기면 한 단계 오르고, 지면 한 단계 내려갑니다.", "end.lobby": "로비", "end.rematch": "재대국", "end.sgf": "SGF", "error.field": "{label}: {problem}.", "error.fieldSentence": "{label}: {problem}.", "error.internal": "서버에 문제가 생겼습니다. 다시 시도하세요.", "error.lapsed": "그 요청은 만료되었습니다.", "error.loggedOut": "로그아웃되었습니다. 다시 로그인하세요.", "error.matchFull": "다른 사람이 먼저 참가했습니다.", "error.nameTaken": "이미 쓰이고 있거나 너무 비슷한 이름이 있습니다. 다른 이름을 고르세요.", "error.notOffered": "이 서버에서는 지원하지 않습니다.", "error.other": "지금은 할 수 없습니다.", "error.staleMarking": "사석 표시가 방금 바뀌었습니다. 확인한 뒤 동의하세요.", "error.staleMove": "국면이 바뀌었습니다. 바둑판을 확인하고 다시 시도하세요.", "error.tooFast": "요청이 너무 많습니다. {seconds}초 뒤에 다시 시도하세요.", "error.unreachable": "서버에 연결할 수 없습니다.", "field.boardSize": "바둑판 크기", "field.floor": "하한", "field.freeHandicap": "자유 배치", "field.handicap": "치수", "field.handicapRule": "치수 규칙", "field.komi": "덤", "field.maxPlayers": "참가 인원", "field.maxRank": "기력 상한", "field.minRank": "기력 하한", "field.name": "이름", "field.newPassword": "새 비밀번호", "field.password": "비밀번호", "field.player": "해당 대국자", "field.rating": "레이팅", "field.reason": "사유", "field.resetCode": "코드", "field.rounds": "라운드 수", "field.schedule": "일정", "field.startPosition": "시작 국면", "field.text": "내용", "filter.anyKind": "모든 종류", "filter.anySize": "모든 크기", "filter.anySpeed": "모든 속도", "filter.size": "바둑판 크기", "filter.speed": "속도", "filter.title": "목록 필터", "filter.unrated": "친선 대국", "format.andMore": "{first} 외 {count}곳", "format.comma": ", ", "format.space": " ", "games.left": "{time} 남음", "games.ownVacation": "휴가 중", "games.pauseAsked": "일시 정지 요청 중", "games.seeAll": "모두 보기", "games.theirVacation": "상대가 휴가 중", "games.title": "내 대국", "games.undoAsked": "무르기 요청 중", "games.unread": "안 읽은 메시지 {count}개", "games.waiting": "기다리는 중", "graph.key": "선 위쪽이 흑 우세입니다.", "graph.label": "수마다의 형세 그래프. 값은 수 슬라이더가 읽어 줍니다.", "graph.led": "{color}은 최대 {points}집 앞섰습니다.", "graph.neverLed": "{color}은 앞선 적이 없습니다.", "initial.black": "흑", "initial.white": "백", "join.needsAccount": "레이팅 대국에는 계정이 필요합니다.", "join.needsRank": "이 대국은 기력 제한이 있어 계정이 필요합니다.", "join.question": "이 조건으로 참가하시겠습니까?", "join.yes": "참가하기", "joinAs.black": "흑으로 참가", "joinAs.white": "백으로 참가", "lobby.back": "← 로비", "lobby.inProgress": "진행 중인 대국", "lobby.join": "참가", "lobby.noGames": "진행 중인 공개 대국이 없습니다.", "lobby.nobody": "기다리는 사람이 없습니다. 대국을 열면 여기에 표시됩니다.", "lobby.noneFits": "조건에 맞는 대국이 없습니다.", "lobby.older": "그 밖에 {count}건이 더 있습니다.", "lobby.open": "대기 중인 대국", "lobby.watch": "관전", "log.add": "추가", "log.detailed": "자세한 기록", "log.note": "개인 메모", "log.notePlaceholder": "나만 보는 메모", "log.private": "나만 보기", "login.logIn": "로그인", "login.needed": "먼저 이 사이트에 로그인하세요.", "match.round": "{title} {round}라운드", "match.tournament": "대회", "move.late": "착수가 전달되지 않았습니다. 다시 보내는 중…", "move.number": "{move}수째", "move.pass": "한 수 쉼", "move.passUnplayed": "한 수 쉼이 받아들여지지 않았습니다.", "move.playAt": "{point} 착수", "move.unplayed": "{point} 착수가 받아들여지지 않았습니다.", "moves.caption": "{move}/{last}수: {point}", "moves.first": "처음으로", "moves.last": "마지막으로", "moves.lookingBack": "{move}수째를 보는 중 (총 {last}수)", "moves.next": "다음 수", "moves.none": "아직 둔 수가 없습니다.", "moves.previous": "이전 수", "moves.slider": "수", "moves.start": "시작", "moves.title": "수순", "name.tooSoon": "이름은 30일에 한 번만 바꿀 수 있습니다. {time}부터 다시 바꿀 수 있습니다.", "need.counting": "계가", "need.move": "내 차례", "need.pause": "일시 정지 요청 받음", "need.playOn": "재개 요청 받음", "need.undo": "무르기 요청 받음", "new.automaticNeedsBoth": "기력에 따른 치수는 두 대국자가 정해져야 합니다. 빠른 대국을 쓰거나 상대에게 대국을 신청하세요.", "new.dropDetail": "빠른 대국은 빈 판에서 시작하며 흑백, 치수, 덤을 자동으로 정합니다. 다음 설정은 빠집니다: {choices}.", "new.dropQuestion": "이 설정을 빼고 찾으시겠습니까?", "new.dropYes": "찾기", "new.mode": "모드", "new.online": "온라인 대국", "new.solo": "CPU 대국", "new.title": "새 대국", "new.usual": "지난번 설정으로 대국", "offer.accept": "수락", "offer.anotherBegan": "다른 대국이 시작되었습니다. 내 대국 목록에 있습니다.", "offer.decline": "거절", "offer.declined": "{name} 님이 거절했습니다.", "offer.game": "{name} 님이 대국을 신청했습니다.", "offer.ownGame": "{name} 님에게 대국을 신청했습니다.", "offer.ownRematch": "{name} 님에게 재대국을 신청했습니다.", "offer.rematch": "{name} 님이 재대국을 신청했습니다.", "offer.searchLapsed": "상대 찾기가 만료되었습니다.", "offer.searchStopped": "대국이 시작되어 상대 찾기를 중지했습니다.", "offer.searching": "상대를 찾는 중…", "offer.stop": "중지", "offer.withdraw": "철회", "options.anotherSize": "다른 크기", "options.clock": "제한 시간", "options.leftOff": "지난번에 이어서", "options.leftOffAt": "지난번에 이어서: {rank}", "options.more": "추가 설정", "options.otherSize": "기타", "options.position": "시작 국면", "options.positionFile": "마지막 국면에서 시작할 SGF 파일", "options.remove": "지우기", "options.startFrom": "시작 국면", "options.usualKomi": "규칙대로", "pause.agree": "동의", "pause.asks": "{color}이 일시 정지를 요청합니다.", "pause.asksToPlay": "{color}이 재개를 요청합니다.", "pause.button": "일시 정지", "pause.declined": "상대가 일시 정지를 거절했습니다.", "pause.over": "대국을 계속합니다.", "pause.paused": "대국이 일시 정지되었습니다.", "pause.playOn": "재개", "pause.until": "대국은 늦어도 {until}까지 일시 정지됩니다.", "pause.vacation": "{name} 님은 {until}까지 휴가 중입니다. 시계는 멈춰 있습니다.", "pause.vacationCounting": "{name} 님은 {until}까지 휴가 중입니다. 계가 기한은 그때까지 미뤄집니다.", "pause.youAsk": "일시 정지를 요청했습니다.", "pause.youAskToPlay": "재개를 요청했습니다.", "plan.advice": "상대가 둘 만한 수와 내 응수를 차례로 놓으세요. 나만 볼 수 있습니다.", "plan.back": "뒤로", "plan.button": "예약", "plan.lines": "상대가 수순대로 두면 응수가 바로 놓입니다.", "plan.save": "저장", "plan.show": "보기", "plan.stale": "대국이 진행되었습니다. 취소하면 보입니다.", "plan.theirMove": "예약 중: 상대의 수", "plan.yourAnswer": "예약 중: 내 응수", "play.estimate": "형세", "play.handicapLeft": "흑이 치석을 {count}점 더 놓은 뒤 백이 둡니다.", "play.hint": "힌트", "play.pass": "한 수 쉼", "play.passEnds": "나도 쉬면 종국합니다.", "play.passed": "{color}이 한 수 쉬었습니다.", "play.undo": "무르기", "play.watching": "관전 중입니다.", "play.youPassed": "한 수 쉬었습니다.", "rank.dan": "{number}단", "rank.kyu": "{number}급", "ranks.any": "제한 없음", "ranks.atLeast": "{min} 이상", "ranks.atMost": "{max} 이하", "ranks.between": "{min}~{max}", "report.button": "신고", "report.game": "이 대국 신고", "report.message": "이 메시지 신고", "report.reason": "사유", "report.remove": "메시지 삭제", "report.removeNote": "채팅, 기록, SGF 파일에서 지워집니다.", "report.send": "신고 보내기", "report.sent": "신고가 운영자에게 전달되었습니다.", "report.what": "무엇이 문제인가요?", "resign.button": "기권", "resign.no": "계속 두기", "resign.question": "기권하시겠습니까?", "resign.yes": "기권하기", "result.abandoned": "무효: 대국이 방치되었습니다", "result.aborted": "무효: 대국이 시작되자마자 중단되었습니다", "result.absence": "{color} 승 (상대 자리 비움)", "result.cancelled": "방장이 대국을 취소했습니다", "result.cycle": "승패 없음: 같은 모양이 반복되었습니다", "result.director": "대회 주최자가 대국을 끝내고 결과를 정했습니다", "result.draw": "무승부", "result.expired": "시간 안에 아무도 참가하지 않았습니다", "result.lead": "{color} {points}집 우세", "result.moderator": "{color} 승 (운영자 판정)", "result.noShow": "{color} 부전승 ({loser} 불참)", "result.none": "승패 없이 끝났습니다", "result.points": "{color} {count}집 승", "result.resignation": "{color} 불계승", "result.time": "{color} 시간승", "result.win": "{color} 승", "resume.cpu": "CPU가 사석 표시에 동의하지 않았습니다. 계속 두어서 가리세요.", "resume.cpuDisputes": "CPU가 {points}의 사활에 동의하지 않았습니다. 계속 두어서 가리세요.", "resume.last": "다시 의견이 갈리면 서버가 판정합니다.", "resume.left": "앞으로 {count}번 더 재개할 수 있습니다.", "resume.other": "{color}이 대국을 재개했습니다.", "resume.you": "대국을 재개했습니다.", "review.ask": "CPU와 복기", "review.back": "본 수순으로", "review.both": "양쪽", "review.logIn": "로그인하고 CPU와 복기", "review.loss": "{point} {loss}집 손해, 더 좋은 수는 {better}", "review.madeBy": "{engine}의 복기이며 {day}까지 보관됩니다.", "review.mistakes": "주요 실수", "review.noLoss": "이 수는 손해가 없습니다.", "review.noMistakes": "한 집 이상 손해 본 수가 없습니다.", "review.progress": "복기 중: {percent}%", "review.queued": "CPU를 기다리는 중…", "review.showLine": "더 좋은 수순 보기", "sanction.silenced": "운영자가 채팅을 금지했습니다.", "sanction.suspended": "운영자가 이 계정을 정지했습니다.", "sanctionUntil.silenced": "운영자가 {until}까지 채팅을 금지했습니다.", "sanctionUntil.suspended": "운영자가 이 계정을 {until}까지 정지했습니다.", "say.back": "{color}이 돌아왔습니다.", "say.capture": "{color} {point}. {count}점을 따냈습니다.", "say.chat": "{name} 님의 말: {text}", "say.counting": "계가를 시작합니다.", "say.joined": "{color} 참가: {name}.", "say.judgingPass": "대국이 멈췄습니다. {color}이 마지막으로 쉰 국면을 서버가 판정하고 있습니다.", "say.left": "{color}이 자리를 비웠습니다.", "say.marking": "사석 {count}점. 흑 {black}집, 백 {white}집.", "say.move": "{color} {point}.", "say.pass": "{color} 한 수 쉼.", "say.result": "{result}.", "say.started": "대국을 시작합니다.", "say.suicide": "{color} {point}. 자기 돌 {count}점을 버렸습니다.", "say.timedOut": "{color}이 시간을 넘겨 이번 수는 CPU가 둡니다.", "say.undone": "{move}수째로 돌아갑니다.", "say.yourMove": "내 차례입니다.", "score.compensation": "접바둑 보정", "score.komi": "덤", "score.prisoners": "사석", "score.stones": "돌", "score.territory": "집", "score.total": "합계", "seat.away": "자리 비움", "seat.captures": "따낸 돌 {count}", "seat.empty": "빈자리", "seat.points": "집", "seat.you": "나", "share.byLink": "링크가 있으면 누구나 보고 참가할 수 있음", "share.delete": "검토판 삭제", "share.deleteQuestion": "이 검토판을 모두에게서 삭제하시겠습니까?", "share.editors": "편집할 수 있는 사람", "share.leader": "모두가 따라갈 사람", "share.leave": "검토판 나가기", "share.mayEdit": "편집", "share.newLink": "링크 새로 만들기", "share.nobody": "없음", "share.owner": "소유자", "share.rename": "변경", "share.save": "검토판으로 저장", "share.title": "제목", "share.why": "검토판은 변화도, 메모와 함께 계정에 저장됩니다. 링크를 공유하기 전에는 비공개입니다.", "short.draw": "무승부", "short.forfeit": "{color} 몰수승", "short.lead": "{color}+{points}", "short.points": "{color} {points}집승", "short.resignation": "{color} 불계승", "short.time": "{color} 시간승", "short.void": "무효", "sounds.alertSounds": "내 차례나 대국 신청 알림음", "sounds.lowTimeSounds": "시간 부족 경고음", "sounds.stoneSounds": "착수음", "sounds.title": "소리", "span.days": "{count}일", "span.hours": "{count}시간", "span.minutes": "{count}분", "span.seconds": "{count}초", "speed.blitz": "속기", "speed.correspondence": "통신 대국", "speed.live": "일반", "speed.untimed": "시간 제한 없음", "start.cpu": "CPU와 두기", "start.invite": "친구 초대", "start.open": "대국 열기", "start.search": "빠른 대국", "status.cpuThinks": "CPU가 생각하는 중", "status.notStarted": "시작 전", "status.paused": "일시 정지", "status.place": "{count}점을 놓으세요", "status.seatFree": "빈자리가 있습니다", "status.toMove": "{color} 차례", "status.waiting": "상대를 기다리는 중", "study.back": "← 뒤로", "study.candidates": "{engine}의 후보 수별 손해(집)입니다. 고르면 수순을 보여 줍니다.", "study.comment": "이 수에 대한 해설", "study.delete": "여기부터 삭제", "study.deleteQuestion": "이 수와 그 뒤를 모두 삭제하시겠습니까?", "study.follow": "다시 따라가기", "study.following": "{name} 님을 따라가는 중입니다.", "study.keptHere": "메모는 이 브라우저에 보관됩니다. 공유에서 계정에 저장할 수 있습니다.", "study.leading": "모두 내 화면을 따라갑니다.", "study.muted": "차단한 사람의 해설입니다.", "study.next": "둘 차례", "study.otherSide": "차례 바꾸기", "study.ownMoves": "시험해 본 수는 나에게만 보입니다.", "study.playFromHere": "여기서 대국", "study.promote": "본 수순으로 삼기", "study.readOnly": "이 검토판은 편집할 수 없습니다.", "study.removeText": "글 삭제", "study.report": "이 검토판 신고", "study.saveComment": "해설 저장", "study.setup": "배치", "study.staleComment": "다른 사람이 방금 이 해설을 바꿨습니다(위에 표시). 다시 저장하면 덮어씁니다.", "study.territory": "집 표시", "study.tools": "클릭 동작", "study.unfinished": "이 대국은 끝난 뒤에 복기할 수 있습니다.", "study.variation": "변화도", "study.wandering": "{name} 님의 화면에서 벗어났습니다.", "summary.bestMoves": "최선의 수", "summary.endgame": "종반", "summary.game": "수당 손해 (집)", "summary.largeMistakes": "6집 이상 손해", "summary.mediumMistakes": "3~6집 손해", "summary.middleGame": "중반", "summary.opening": "초반", "summary.smallMistakes": "1~3집 손해", "summary.title": "양쪽의 내용", "tab.chat": "채팅", "tab.engine": "엔진", "tab.log": "기록", "tab.moves": "수순", "tab.notes": "메모", "tab.review": "복기", "tab.share": "공유", "terms.autoHandicap": "기력에 따른 치수", "terms.cpuPlaysLate": "시간을 넘긴 수는 CPU가 대신 둠", "terms.freeHandicap": "{count}점 접바둑 (자유 배치)", "terms.handicap": "{count}점 접바둑", "terms.komi": "덤 {komi}", "terms.noPauses": "일시 정지 불가", "terms.noStones": "정선", "terms.noVacation": "휴가 불가", "terms.prisoners": "따낸 돌: 흑 {black}, 백 {white}", "terms.private": "비공개", "terms.rated": "레이팅 대국", "terms.setPosition": "지정한 국면에서 시작", "time.absolute": "각자 {main}", "time.byoyomi": "{main} + 초읽기 {period} {periods}회", "time.canadian": "{main} + {period}에 {count}수", "time.fischer": "{main} + 매 수 {increment}", "time.none": "시간 제한 없음", "time.perTurn": "한 수 {limit}", "tool.black": "흑돌 놓기", "tool.circle": "동그라미", "tool.cross": "가위표", "tool.erase": "돌 치우기", "tool.label": "글자", "tool.move": "착수", "tool.square": "네모", "tool.triangle": "세모", "tool.white": "백돌 놓기", "undo.allow": "허락", "undo.asks": "{color}이 {move}수째 무르기를 요청합니다.", "undo.refuse": "거절", "undo.refused": "상대가 무르기를 거절했습니다.", "undo.youAsked": "{move}수째 무르기를 요청했습니다.", "wait.addCpu": "CPU 넣기", "wait.beginsOn": "{time}에 시작합니다.", "wait.beginsSoon": "곧 시작합니다.", "wait.cancel": "대국 취소", "wait.copied": "링크를 복사했습니다.", "wait.copy": "복사", "wait.copyYourself": "선택된 링크를 복사하세요.", "wait.cpuRank": "CPU 급수", "wait.howStrong": "CPU의 기력은?", "wait.link": "초대 링크", "wait.listed": "로비에 대국이 올라가 있습니다. 이 링크를 보내도 됩니다.", "wait.playRank": "이 기력으로 두기", "wait.private": "이 링크가 있는 사람만 참가하거나 관전할 수 있습니다.", "youPlay.black": "내가 흑", "youPlay.white": "내가 백" }, "zh": { "about.difficulty": "难度", "about.duration": "时长", "about.howToPlay": "玩法", "about.minutes": "{least}–{most}分钟", "about.players": "人数", "about.tags": "标签", "advice.estimate": "据电脑判断，{lead}。", "advice.pass": "电脑会停一手。", "advice.point": "电脑会下在{point}。", "chat.logIn": "登录后聊天", "chat.message": "消息", "chat.mute": "屏蔽对方发言", "chat.none": "还没有消息。", "chat.placeholder": "说点什么", "chat.removed": "消息已删除", "chat.send": "发送", "chat.spectator": "观众", "chat.toSpectators": "和其他观众聊天", "chat.unread": "未读聊天", "claim.afterPass": "对方的最后一手是停一手。若当时局面已定，服务器将数棋，你可能会输；否则判对方负。", "claim.askForCount": "请求数棋", "claim.away": "对方已离开。", "claim.countIn": "{time}后可请求服务器数棋。", "claim.countNow": "可由服务器自行判定并数棋。", "claim.notMoved": "对方还未落子。", "claim.stalling": "你已停一手，对方仍在继续落子。若局面已定且你领先，服务器将结束对局。", "claimButton.abort": "作废对局", "claimButton.end": "结束对局", "claimButton.judge": "让服务器数棋", "claimButton.win": "申请判胜", "claimIn.abort": "{time}后可以作废对局。", "claimIn.end": "{time}后可以结束对局。", "claimIn.judge": "{time}后可以让服务器数棋，胜负未定。", "claimIn.win": "{time}后可以申请判胜。", "claimNow.abort": "现在可以作废对局。", "claimNow.end": "现在可以结束对局。", "claimNow.judge": "现在可以让服务器数棋，胜负未定。", "claimNow.win": "现在可以申请判胜。", "clock.days": "{days}天{hours}小时", "clock.frozen": "连接恢复前，这里的计时显示暂不更新。只有服务器故障期间的时间才会退还。", "clock.moves": "还需{count}手", "clock.periods": "剩{count}次", "color.black": "黑方", "color.white": "白方", "common.cancel": "取消", "common.cannotShow": "无法显示", "common.close": "关闭", "common.downloadSgf": "下载SGF", "common.loading": "加载中…", "common.open": "打开", "common.showMore": "显示更多", "common.tryAgain": "重试", "connection.lost": "连接已断开，正在重新连接…", "count.confirm": "确认", "count.confirmed": "{color}已确认数棋结果。", "count.deadline": "若未达成一致，服务器将在{time}后裁定。", "count.decide": "交给服务器裁定", "count.decideDetail": "已不能再恢复对弈。服务器将判定死子，并以其数棋结果结束对局。", "count.decideQuestion": "交给服务器裁定吗？", "count.decideYes": "确定", "count.fromEarlier": "首次数棋后的着手只用于确认死活，不损目数。", "count.howTo": "点选一块棋，可将其标为死棋或活棋。", "count.markedAlive": "{who}将{alive}标为活棋：{before}变为{after}。", "count.markedBoth": "{who}将{dead}标为死子，{alive}标为活棋：{before}变为{after}。", "count.markedDead": "{who}将{dead}标为死子：{before}变为{after}。", "count.resume": "继续对弈", "count.server": "服务器", "count.table": "数棋明细", "count.unjudged": "服务器尚未判定死子，此结果可能相差很大。", "count.unsealed": "{points}处的边界尚未封闭，请继续对弈将其补上。", "count.waitingFor": "等待{color}确认。", "count.watching": "双方正在标记死子。", "difficulty.easy": "简单", "difficulty.hard": "困难", "difficulty.medium": "中等", "editors.CHOSEN": "我指定的人", "editors.MEMBERS": "所有加入者", "editors.OWNER": "仅自己", "end.adjudicated": "服务器判定了死子并完成数棋。", "end.annulled": "版主已将此对局作废，不计入成绩。", "end.cpuFollows": "电脑会跟随你的战绩：你赢则升一级，你输则降一级。", "end.lobby": "大厅", "end.rematch": "再来一局", "end.sgf": "SGF", "error.field": "{label}：{problem}。", "error.fieldSentence": "{label}：{problem}。", "error.internal": "服务器出错了，请重试。", "error.lapsed": "该请求已失效。", "error.loggedOut": "你已退出登录，请重新登录。", "error.matchFull": "已有其他人入座。", "error.nameTaken": "该名字已被使用，或与已有名字过于相似，请另选一个。", "error.notOffered": "本服务器不提供此功能。", "error.other": "现在无法执行此操作。", "error.staleMarking": "死子标记刚有变动，请查看后再确认。", "error.staleMove": "局面已经变化，请查看棋盘后重试。", "error.tooFast": "操作过于频繁，请{seconds}秒后重试。", "error.unreachable": "无法连接服务器。", "field.boardSize": "棋盘大小", "field.floor": "下限", "field.freeHandicap": "自由让子", "field.handicap": "让子", "field.handicapRule": "让子规则", "field.komi": "贴目", "field.maxPlayers": "参赛人数", "field.maxRank": "段级位上限", "field.minRank": "段级位下限", "field.name": "名字", "field.newPassword": "新密码", "field.password": "密码", "field.player": "该棋手", "field.rating": "等级分", "field.reason": "理由", "field.resetCode": "重置码", "field.rounds": "轮数", "field.schedule": "赛程", "field.startPosition": "起始局面", "field.text": "内容", "filter.anyKind": "所有类型", "filter.anySize": "所有大小", "filter.anySpeed": "所有节奏", "filter.size": "棋盘大小", "filter.speed": "节奏", "filter.title": "筛选列表", "filter.unrated": "友谊对局", "format.andMore": "{first}及另外{count}处", "format.comma": "、", "format.space": "", "games.left": "剩余{time}", "games.ownVacation": "你在休假", "games.pauseAsked": "已请求暂停", "games.seeAll": "查看全部", "games.theirVacation": "对方在休假", "games.title": "我的对局", "games.undoAsked": "已请求悔棋", "games.unread": "{count}条未读消息", "games.waiting": "等待中", "graph.key": "线以上为黑方领先。", "graph.label": "每手形势的曲线图。手数滑块可读出其数值。", "graph.led": "{color}最多领先{points}目。", "graph.neverLed": "{color}从未领先。", "initial.black": "黑", "initial.white": "白", "join.needsAccount": "等级分对局需要账号。", "join.needsRank": "这盘对局有段级位限制，需要账号才能加入。", "join.question": "按这些条件加入吗？", "join.yes": "确定加入", "joinAs.black": "执黑加入", "joinAs.white": "执白加入", "lobby.back": "← 大厅", "lobby.inProgress": "正在进行", "lobby.join": "加入", "lobby.noGames": "目前没有公开对局。", "lobby.nobody": "暂时无人等待。创建对局后，大家都能在这里看到。", "lobby.noneFits": "没有符合条件的对局。", "lobby.older": "另有{count}个更早的对局。", "lobby.open": "等待中的对局", "lobby.watch": "观战", "log.add": "添加", "log.detailed": "详细记录", "log.note": "私人笔记", "log.notePlaceholder": "写给自己的笔记", "log.private": "仅自己可见", "login.logIn": "登录", "login.needed": "请先登录本站。", "match.round": "{title} 第{round}轮", "match.tournament": "比赛", "move.late": "落子尚未送达，正在重试…", "move.number": "第{move}手", "move.pass": "停一手", "move.passUnplayed": "你的停一手未被接受。", "move.playAt": "下在{point}", "move.unplayed": "你在{point}的落子未被接受。", "moves.caption": "第{move}手（共{last}手）：{point}", "moves.first": "第一手", "moves.last": "最后一手", "moves.lookingBack": "正在回看第{move}手（共{last}手）", "moves.next": "下一手", "moves.none": "还没有落子。", "moves.previous": "上一手", "moves.slider": "手数", "moves.start": "开局", "moves.title": "手顺", "name.tooSoon": "每30天只能改名一次。你可以在{time}之后再次修改。", "need.counting": "数棋", "need.move": "轮到你了", "need.pause": "对方请求暂停", "need.playOn": "对方请求继续", "need.undo": "对方请求悔棋", "new.automaticNeedsBoth": "按等级分让子需要先确定双方。请使用快速匹配，或向某位棋手发起挑战。", "new.dropDetail": "快速匹配从空棋盘开始，并自动决定黑白、让子和贴目。以下设置将被忽略：{choices}。", "new.dropQuestion": "不带这些设置进行匹配吗？", "new.dropYes": "开始匹配", "new.mode": "模式", "new.online": "在线对局", "new.solo": "人机对局", "new.title": "新对局", "new.usual": "按上次的设置开局", "offer.accept": "接受", "offer.anotherBegan": "你的另一盘对局已经开始，可在对局列表中找到。", "offer.decline": "拒绝", "offer.declined": "{name}拒绝了挑战。", "offer.game": "{name}向你发起挑战。", "offer.ownGame": "你已向{name}发起挑战。", "offer.ownRematch": "你已邀请{name}再来一局。", "offer.rematch": "{name}邀请你再来一局。", "offer.searchLapsed": "寻找对手已超时。", "offer.searchStopped": "你的对局已经开始，已停止寻找对手。", "offer.searching": "正在寻找对手…", "offer.stop": "停止", "offer.withdraw": "撤回", "options.anotherSize": "其他棋盘大小", "options.clock": "计时", "options.leftOff": "接着上次", "options.leftOffAt": "接着上次：{rank}", "options.more": "更多设置", "options.otherSize": "其他", "options.position": "起始局面", "options.positionFile": "以其最终局面开局的SGF文件", "options.remove": "移除", "options.startFrom": "起始局面", "options.usualKomi": "按规则", "pause.agree": "同意", "pause.asks": "{color}请求暂停。", "pause.asksToPlay": "{color}请求继续。", "pause.button": "暂停", "pause.declined": "对方拒绝了暂停。", "pause.over": "对局继续。", "pause.paused": "对局已暂停。", "pause.playOn": "继续", "pause.until": "对局已暂停，最迟于{until}恢复。", "pause.vacation": "{name}休假至{until}，其计时已暂停。", "pause.vacationCounting": "{name}休假至{until}，数棋期限顺延至那时。", "pause.youAsk": "你已请求暂停。", "pause.youAskToPlay": "你已请求继续。", "plan.advice": "依次摆出对手可能下的一手和你的应手。只有你能看到。", "plan.back": "退一手", "plan.button": "预设", "plan.lines": "对手按某个变化落子时，你的应手会立即下出：", "plan.save": "保存", "plan.show": "查看", "plan.stale": "对局已有变化，取消即可查看。", "plan.theirMove": "预设中：对手的一手", "plan.yourAnswer": "预设中：你的应手", "play.estimate": "形势", "play.handicapLeft": "黑方还需摆放{count}颗让子，然后由白方先行。", "play.hint": "提示", "play.pass": "停一手", "play.passEnds": "你也停一手即终局。", "play.passed": "{color}停了一手。", "play.undo": "悔棋", "play.watching": "你正在观战。", "play.youPassed": "你停了一手。", "rank.dan": "{number}段", "rank.kyu": "{number}级", "ranks.any": "不限", "ranks.atLeast": "{min}及以上", "ranks.atMost": "{max}及以下", "ranks.between": "{min}至{max}", "report.button": "举报", "report.game": "举报此对局", "report.message": "举报此消息", "report.reason": "理由", "report.remove": "删除消息", "report.removeNote": "该消息将从聊天、记录和SGF文件中删除。", "report.send": "提交举报", "report.sent": "举报已提交给版主。", "report.what": "有什么问题？", "resign.button": "认输", "resign.no": "继续对弈", "resign.question": "确定认输吗？", "resign.yes": "确定认输", "result.abandoned": "无效：对局已被放弃", "result.aborted": "无效：对局刚开始即中止", "result.absence": "{color}胜（对方离开）", "result.cancelled": "房主取消了对局", "result.cycle": "无胜负：局面循环重复", "result.director": "比赛主办者结束了对局并裁定了结果", "result.draw": "和棋", "result.expired": "无人及时加入", "result.lead": "{color}领先{points}目", "result.moderator": "{color}胜（版主裁定）", "result.noShow": "{color}不战胜（{loser}缺席）", "result.none": "无胜负", "result.points": "{color}胜{count}目", "result.resignation": "{color}中盘胜", "result.time": "{color}胜（对方超时）", "result.win": "{color}胜", "resume.cpu": "电脑不同意死子标记，请继续对弈以解决争议。", "resume.cpuDisputes": "电脑对{points}的死活有异议，请继续对弈以解决争议。", "resume.last": "如再有争议，将由服务器裁定。", "resume.left": "还可以恢复对弈{count}次。", "resume.other": "{color}恢复了对弈。", "resume.you": "你恢复了对弈。", "review.ask": "用电脑复盘", "review.back": "回到主线", "review.both": "双方", "review.logIn": "登录后用电脑复盘", "review.loss": "{point}损{loss}目，{better}更好", "review.madeBy": "由{engine}复盘，保留至{day}。", "review.mistakes": "主要失误", "review.noLoss": "这一手没有损失。", "review.noMistakes": "没有损失达到一目的着手。", "review.progress": "复盘中：{percent}%", "review.queued": "等待电脑…", "review.showLine": "显示更好的下法", "sanction.silenced": "版主已将你禁言。", "sanction.suspended": "版主已封禁此账号。", "sanctionUntil.silenced": "版主已将你禁言至{until}。", "sanctionUntil.suspended": "版主已将此账号封禁至{until}。", "say.back": "{color}回来了。", "say.capture": "{color}下在{point}，提{count}子。", "say.chat": "{name}说：{text}", "say.counting": "开始数棋。", "say.joined": "{name}成为{color}。", "say.judgingPass": "对局已停止。服务器正在判定{color}最后一次停一手时的局面。", "say.left": "{color}已离开。", "say.marking": "已标记{count}颗死子。黑{black}目，白{white}目。", "say.move": "{color}下在{point}。", "say.pass": "{color}停一手。", "say.result": "{result}。", "say.started": "对局开始。", "say.suicide": "{color}下在{point}，自弃{count}子。", "say.timedOut": "{color}超时，这一手由电脑代下。", "say.undone": "对局退回到第{move}手。", "say.yourMove": "轮到你了。", "score.compensation": "让子贴还", "score.komi": "贴目", "score.prisoners": "提子", "score.stones": "子", "score.territory": "空", "score.total": "合计", "seat.away": "已离开", "seat.captures": "提子{count}", "seat.empty": "空位", "seat.points": "目", "seat.you": "你", "share.byLink": "持有链接者均可查看和加入", "share.delete": "删除研究盘", "share.deleteQuestion": "为所有人删除此研究盘吗？", "share.editors": "谁可以编辑", "share.leader": "大家跟随", "share.leave": "退出研究盘", "share.mayEdit": "可编辑", "share.newLink": "更换链接", "share.nobody": "无", "share.owner": "所有者", "share.rename": "改名", "share.save": "保存为研究盘", "share.title": "标题", "share.why": "研究盘会连同变化和批注存入你的账号，分享链接之前仅自己可见。", "short.draw": "和棋", "short.forfeit": "{color}判胜", "short.lead": "{color}+{points}", "short.points": "{color}胜{points}目", "short.resignation": "{color}中盘胜", "short.time": "{color}胜（对方超时）", "short.void": "无效", "sounds.alertSounds": "轮到你或收到挑战时提示", "sounds.lowTimeSounds": "时间不足提示音", "sounds.stoneSounds": "落子声", "sounds.title": "声音", "span.days": "{count}天", "span.hours": "{count}小时", "span.minutes": "{count}分钟", "span.seconds": "{count}秒", "speed.blitz": "快棋", "speed.correspondence": "通信棋", "speed.live": "常规", "speed.untimed": "不限时", "start.cpu": "与电脑对局", "start.invite": "邀请好友", "start.open": "创建对局", "start.search": "快速匹配", "status.cpuThinks": "电脑思考中", "status.notStarted": "尚未开始", "status.paused": "已暂停", "status.place": "请摆放{count}子", "status.seatFree": "有空位", "status.toMove": "轮到{color}", "status.waiting": "等待对手", "study.back": "← 返回", "study.candidates": "{engine}给出的各候选点损失（目）。点选可查看后续变化。", "study.comment": "这一手的评注", "study.delete": "从此处删除", "study.deleteQuestion": "删除这一手及其后的所有变化吗？", "study.follow": "继续跟随", "study.following": "正在跟随{name}。", "study.keptHere": "批注保存在此浏览器中，可在“分享”里存入账号。", "study.leading": "大家都在跟随你的视图。", "study.muted": "这是你已拉黑的人写的评注。", "study.next": "轮到落子", "study.otherSide": "换对方落子", "study.ownMoves": "你试下的棋只有自己能看到。", "study.playFromHere": "从此处对局", "study.promote": "设为主线", "study.readOnly": "你不能编辑此研究盘。", "study.removeText": "删除文字", "study.report": "举报此研究盘", "study.saveComment": "保存评注", "study.setup": "摆子", "study.staleComment": "有人刚修改了这条评注（见上方）。再次保存将覆盖它。", "study.territory": "显示地盘", "study.tools": "点击的作用", "study.unfinished": "对局结束后才能研究。", "study.variation": "变化图", "study.wandering": "你已离开{name}的视图。", "summary.bestMoves": "最佳着手", "summary.endgame": "官子", "summary.game": "每手损失（目）", "summary.largeMistakes": "损6目以上", "summary.mediumMistakes": "损3至6目", "summary.middleGame": "中盘", "summary.opening": "布局", "summary.smallMistakes": "损1至3目", "summary.title": "双方表现", "tab.chat": "聊天", "tab.engine": "引擎", "tab.log": "记录", "tab.moves": "手顺", "tab.notes": "批注", "tab.review": "复盘", "tab.share": "分享", "terms.autoHandicap": "按等级分让子", "terms.cpuPlaysLate": "超时由电脑代下", "terms.freeHandicap": "让{count}子（自由摆放）", "terms.handicap": "让{count}子", "terms.komi": "贴目{komi}", "terms.noPauses": "不可暂停", "terms.noStones": "让先", "terms.noVacation": "不可休假", "terms.prisoners": "已有提子：黑{black}，白{white}", "terms.private": "私密", "terms.rated": "等级分对局", "terms.setPosition": "从指定局面开始", "time.absolute": "每方{main}包干", "time.byoyomi": "{main}＋读秒{period}×{periods}次", "time.canadian": "{main}＋{period}内{count}手", "time.fischer": "{main}＋每手加{increment}", "time.none": "不限时", "time.perTurn": "每手{limit}", "tool.black": "摆黑子", "tool.circle": "圆形", "tool.cross": "叉号", "tool.erase": "拿掉棋子", "tool.label": "字母", "tool.move": "落子", "tool.square": "方形", "tool.triangle": "三角形", "tool.white": "摆白子", "undo.allow": "同意", "undo.asks": "{color}请求撤回第{move}手。", "undo.refuse": "拒绝", "undo.refused": "对方拒绝了悔棋。", "undo.youAsked": "你已请求撤回第{move}手。", "wait.addCpu": "加入电脑", "wait.beginsOn": "对局将于{time}开始。", "wait.beginsSoon": "对局即将开始。", "wait.cancel": "取消对局", "wait.copied": "链接已复制。", "wait.copy": "复制", "wait.copyYourself": "请复制选中的链接。", "wait.cpuRank": "电脑段级位", "wait.howStrong": "选择电脑的棋力", "wait.link": "邀请链接", "wait.listed": "你的对局已列在大厅中，也可以发送此链接。", "wait.playRank": "以此棋力对局", "wait.private": "只有持此链接的人才能加入或观战。", "youPlay.black": "你执黑", "youPlay.white": "你执白" } };
async function load() {
}

// clients/elements/src/words/words.ts
var sentences = (t, ...parts) => parts.filter(Boolean).join(t("format.space"));
var commas = (t, parts) => parts.filter(Boolean).join(t("format.comma"));
var dotted = (...parts) => parts.filter(Boolean).join(" · ");
var colorName = (t, color) => t(`color.${side(color)}`);
var pointName = (t, point) => point === "pass" ? t("move.pass") : point;
function somePoints(t, points) {
  const first = commas(t, points.slice(0, 4));
  return points.length > 4 ? t("format.andMore", { first, count: points.length - 4 }) : first;
}
var everyRank = Array.from({ length: 39 }, (_, i) => i < 30 ? `${30 - i}k` : `${i - 29}d`);
var rankName = (t, rank) => rank.replace(/^(\d+)([kd])(?=\??$)/, (_, number, kind) => t(kind === "k" ? "rank.kyu" : "rank.dan", { number }));
var day = (t, timestamp) => t.date(timestamp, { dateStyle: "medium" });
var moment = (t, timestamp) => t.date(timestamp, { dateStyle: "medium", timeStyle: "short" });
function span(t, duration) {
  const seconds = toMillis(duration) / 1e3;
  const units = [["days", 86400], ["hours", 3600], ["minutes", 60]];
  const [unit, length] = units.find(([, whole]) => seconds && seconds % whole === 0) ?? ["seconds", 1];
  return t(`span.${unit}`, { count: seconds / length });
}
function clockTime(t, millis) {
  const hours = Math.floor(Math.ceil(millis / 1e3) / 3600);
  return hours < 24 ? clockFace(millis) : t("clock.days", { days: Math.floor(hours / 24), hours: hours % 24 });
}
function describeTime(t, { perTurn, absolute, fischer, byoyomi, canadian }) {
  if (perTurn) return t("time.perTurn", { limit: span(t, perTurn.limit) });
  if (absolute) return t("time.absolute", { main: span(t, absolute.main) });
  if (fischer) return t("time.fischer", { main: span(t, fischer.main), increment: span(t, fischer.increment) });
  if (byoyomi) return t("time.byoyomi", { main: span(t, byoyomi.main), periods: byoyomi.periods, period: span(t, byoyomi.period) });
  if (canadian) return t("time.canadian", { main: span(t, canadian.main), count: canadian.stones, period: span(t, canadian.period) });
  return t("time.none");
}

// clients/elements/src/words/errors.ts
var byReason = {
  UNAUTHENTICATED: "error.loggedOut",
  TOKEN_EXPIRED: "error.loggedOut",
  UNAVAILABLE: "error.unreachable",
  INTERNAL: "error.internal",
  STALE_MOVE: "error.staleMove",
  STALE_MARKING: "error.staleMarking",
  NO_UNDO_REQUEST: "error.lapsed",
  MATCH_FULL: "error.matchFull",
  NAME_TAKEN: "error.nameTaken",
  NOT_CONFIGURED: "error.notOffered"
};
var withTimes = { "match.notStarted": "wait.beginsOn", "name.changedLately": "name.tooSoon" };
var labels = {
  name: "field.name",
  password: "field.password",
  newPassword: "field.newPassword",
  resetCode: "field.resetCode",
  text: "field.text",
  reason: "field.reason",
  komi: "field.komi",
  handicap: "field.handicap",
  freeHandicap: "field.freeHandicap",
  boardSize: "field.boardSize",
  minRank: "field.minRank",
  maxRank: "field.maxRank",
  startPosition: "field.startPosition",
  value: "field.rating",
  rounds: "field.rounds",
  maxPlayers: "field.maxPlayers",
  floor: "field.floor",
  handicapRule: "field.handicapRule",
  schedule: "field.schedule",
  blackId: "color.black",
  whiteId: "color.white",
  accountId: "field.player"
};
var jargon = /\b[a-z]+[A-Z]\w*|[A-Z]+_[A-Z]+|`/;
var isUnreachable = (error) => error instanceof TengenError && error.reason === "UNAVAILABLE";
var fieldName = ({ field: field2 }) => field2.replace(/^.*\.|\[\d+\]$/g, "");
function explain(t, error, labelOf) {
  if (!(error instanceof TengenError)) return error instanceof Error ? error.message : String(error);
  const { reason, messageValues, details } = error;
  if (reason === "RATE_LIMITED") return t("error.tooFast", { seconds: Math.max(1, Math.ceil(error.retryAfter / 1e3)) });
  if (reason === "SUSPENDED" || reason === "SILENCED") return describeSanction(t, reason, messageValues.until, messageValues.reason);
  const timed = withTimes[error.messageId];
  if (timed) return t(timed, { time: moment(t, messageValues.until) });
  const own = byReason[reason];
  const text = own ? t(own) : sentences(t, ...details.map((detail) => describeField(t, detail, labelOf?.(fieldName(detail))))) || withoutApiHint(error.message);
  return jargon.test(text) ? t("error.other") : text;
}
function describeSanction(t, kind, until, why = "") {
  const what = kind === "SUSPENDED" ? "suspended" : "silenced";
  return sentences(t, until ? t(`sanctionUntil.${what}`, { until: moment(t, until) }) : t(`sanction.${what}`), why);
}
function describeField(t, violation, formsLabel) {
  const known = labels[fieldName(violation)];
  const label = known ? t(known) : formsLabel;
  if (!label) return t("error.other");
  const problem = violation.description.replace(/^value (length )?/, "").replace(/[.。]$/, "");
  return t(/^(must|may|is|cannot|needs|has|does)\b/.test(problem) ? "error.fieldSentence" : "error.field", { label, problem });
}
var withoutApiHint = (warning) => warning.replace(/ ?[(（][^(（]*\?\w+=[^)）]*[)）]/, "");

// clients/elements/src/ui/base.css
import { unsafeCSS as unsafeCSS3 } from "lit";
var base_default = unsafeCSS3(':root,:host{--_card: var(--tengen-surface, light-dark(#fffefb, #211f1c));--_raised: var(--tengen-raised, light-dark(#fff, #37342f));--_well: var(--tengen-well, light-dark(#eeeae0, #171614));--_line: var(--tengen-border, light-dark(#e0dacc, #3a3731));--_edge: color-mix(in srgb, var(--_line) 85%, var(--_ink));--_ink: var(--tengen-text, light-dark(#23201b, #ece8df));--_muted: var(--tengen-muted, light-dark(#686153, #a9a294));--_accent: var(--tengen-accent, light-dark(#1c6b59, #6cc7ae));--_on-accent: var(--tengen-on-accent, light-dark(#fff, #0d231d));--_accent-soft: color-mix(in srgb, var(--_accent) 12%, var(--_card));--_shaded: color-mix(in srgb, var(--_ink) 8%, var(--_card));--_danger: var(--tengen-danger, light-dark(#b3361f, #f2917c));--_warning: light-dark(#7a3d00, #ffcf8a);--_warning-soft: light-dark(#fde6bf, #4a3211);--_focus: light-dark(#0b5cd6, #8ab8ff);--_radius: var(--tengen-radius, 9px);--_control: 38px;--_sans: var(--tengen-font, system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif);--_serif: var(--tengen-heading-font, var(--tengen-font, "Iowan Old Style", Charter, "Charis SIL", "Palatino Linotype", Georgia, "Noto Serif", serif));--_mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace}*,:before,:after{box-sizing:border-box}:where(body,h1,h2,h3,h4,p,ul,ol,dl,dd,figure,pre){margin:0}:where(ul,ol){padding:0;list-style:none}[hidden]{display:none!important}:lang(ko){word-break:keep-all}h1,h2{font-family:var(--_serif);font-weight:600;line-height:1.25;letter-spacing:-.01em}:is(h1,h2):is(:lang(ja),:lang(ko),:lang(zh)){font-family:var(--tengen-heading-font, var(--_sans))}h1{font-size:1.8rem}h2{margin-bottom:8px;font-size:1.2rem}a{color:var(--_accent)}small{color:var(--_muted);font-size:.82rem}:focus-visible{outline:2px solid var(--_focus);outline-offset:2px}.card{padding:20px;border:1px solid var(--_line);border-radius:calc(1.5 * var(--_radius));background:var(--_card)}.stack,form{display:grid;grid-template-columns:minmax(0,1fr);gap:14px}.muted{color:var(--_muted)}.danger,.problem{color:var(--_danger)}.problem:empty{position:absolute}.tag{padding:2px 9px;border-radius:99px;background:var(--_shaded);color:var(--_muted);font:500 .76rem/1.5 var(--_sans);letter-spacing:0;white-space:nowrap}.tag.accent{background:var(--_accent-soft);color:var(--_accent)}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}button,.button{display:inline-flex;align-items:center;justify-content:center;gap:8px;min-height:var(--_control);padding:0 14px;border:1px solid var(--_edge);border-radius:var(--_radius);background:var(--_card);color:var(--_ink);font:550 .9rem var(--_sans);text-decoration:none;white-space:nowrap;cursor:pointer;touch-action:manipulation;transition:background-color .12s}:is(button,.button).quiet{border-color:transparent;background:none}:is(button,.button):hover:where(:not(:disabled,[aria-disabled])){background:var(--_shaded)}:is(button,.button).primary{border-color:transparent;background:var(--_accent);color:var(--_on-accent)}:is(button,.button).primary:hover:where(:not(:disabled,[aria-disabled])){background:color-mix(in srgb,var(--_accent) 86%,var(--_ink))}button:is(:disabled,[aria-disabled]){opacity:.45;cursor:default}button[aria-busy],form[aria-busy] button{box-shadow:inset 0 0 0 99px #8882;cursor:progress}.buttons{display:flex;flex-wrap:wrap;gap:8px}.buttons:not(.loose)>*{flex:1 1 auto}.buttons.loose{align-items:center}input,select,textarea{accent-color:var(--_accent);color:inherit;font:inherit}input:where(:not([type=checkbox],[type=radio],[type=range])),select,textarea{width:100%;min-width:0;min-height:38px;padding:6px 10px;border:1px solid var(--_edge);border-radius:var(--_radius);background:var(--_card)}.field{display:grid;gap:4px}.field>span{color:var(--_muted);font-size:.85rem;line-height:1.2}.check{display:flex;align-items:center;gap:6px;width:fit-content}.entry{display:flex;gap:6px}@keyframes appear{0%{opacity:0}}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}@media(pointer:coarse){:root,:host{--_control: 44px}input,select,textarea{font-size:16px}}@media(width<860px){.card{padding:16px}}\n');

// clients/elements/src/server/catalogue.ts
var Catalogue = class {
  #tengen;
  #answer;
  #loading = null;
  constructor(tengen) {
    this.#tengen = tengen;
  }
  async load() {
    if (this.#answer) return;
    this.#loading ??= this.#tengen.getGame({ id: "go" }).then((answer) => this.#answer = answer).finally(() => this.#loading = null);
    await this.#loading;
  }
  get isLoaded() {
    return this.#answer !== void 0;
  }
  get game() {
    if (!this.#answer) throw new Error("The catalogue has not been read yet.");
    return this.#answer.game;
  }
  /** Which ways in are open. */
  get waysIn() {
    return this.#answer?.signIn ?? { signUp: false, guests: false, oidc: null };
  }
  option(id) {
    return this.#answer?.game.options.find((option) => option.id === id);
  }
  /** What the catalogue calls one of an option's values. */
  nameOf(id, value) {
    return this.option(id)?.values.find((candidate) => candidate.value === value)?.name;
  }
  ruleSet(rules2) {
    return this.#answer?.game.ruleSets.find((set) => set.rules === rules2);
  }
  boardLimits(size) {
    return this.#answer?.game.boardSizes.find((limits) => limits.size === size);
  }
};

// clients/elements/src/server/storage.ts
var unstored = /* @__PURE__ */ new Map();
function recallText(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}
function keepText(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
function recall(key) {
  try {
    return JSON.parse(recallText(key) ?? "null");
  } catch {
    return null;
  }
}
var keep = (key, value) => keepText(key, JSON.stringify(value));

// clients/elements/src/server/topic.ts
var Topic = class {
  #listeners = /* @__PURE__ */ new Set();
  /** Calls the listener each time, until the signal fires. */
  listen(listener, signal) {
    if (signal?.aborted) return;
    const own = (value) => listener(value);
    this.#listeners.add(own);
    signal?.addEventListener("abort", () => this.#listeners.delete(own));
  }
  tell(value) {
    for (const listener of this.#listeners) listener(value);
  }
};

// clients/elements/src/server/logins.ts
function inMemory() {
  let kept = null;
  const changed = new Topic();
  return {
    changed,
    load: () => kept,
    save(login) {
      kept = login;
      changed.tell();
    }
  };
}
function inBrowser(key) {
  const changed = new Topic();
  addEventListener("storage", (event) => (event.key ?? key) === key && changed.tell());
  return {
    changed,
    load: () => recall(key),
    save(login) {
      keep(key, login);
      changed.tell();
    }
  };
}

// clients/elements/src/server/offers.ts
var Offers = class {
  challenges = /* @__PURE__ */ new Map();
  ticket = null;
  #player;
  /** A call's answer and the stream tell of the same things, in any order. These are over for good. */
  #settled = /* @__PURE__ */ new Set();
  /** The offers that this tab made or took. It goes to their games, and other tabs stay where they are. */
  #begunHere = /* @__PURE__ */ new Set();
  constructor(player) {
    this.#player = player;
  }
  isOwn(challenge) {
    return challenge.challenger.id === this.#player.id;
  }
  /** @param isFirst Whether the page has just opened. What was there before is no news. */
  catchUp({ challenges, ticket }, isFirst) {
    for (const id of this.challenges.keys()) {
      if (challenges.some((challenge) => challenge.id === id)) continue;
      this.challenges.delete(id);
      this.#player.tengen.getChallenge({ id }).then(({ challenge }) => challenge && this.noteChallenge(challenge), () => {
      });
    }
    for (const challenge of challenges) {
      if (isFirst) this.challenges.set(challenge.id, challenge);
      else this.noteChallenge(challenge);
    }
    if (ticket && (ticket.state === "TICKET_STATE_WAITING" || ticket.id === this.ticket?.id)) this.noteTicket(ticket);
  }
  /** @param here Whether this tab has just made it. */
  noteTicket(ticket, here = false) {
    const isNews = !this.#settled.has(ticket.id);
    if (ticket.state === "TICKET_STATE_WAITING") {
      if (isNews) this.ticket = ticket;
    } else if (isNews) {
      this.#settled.add(ticket.id);
      if (this.ticket?.id === ticket.id) this.ticket = null;
      if (ticket.state === "TICKET_STATE_EXPIRED") this.#player.news.tell({ kind: "searchLapsed" });
      if (ticket.displacedBy) this.#player.news.tell({ kind: "searchStopped" });
    }
    this.#conclude({ ...ticket, rematchOf: "" }, here, isNews);
  }
  /** @param here Whether this tab has just made or answered it. */
  noteChallenge(challenge, here = false) {
    const { id, state } = challenge;
    const isNews = !this.#settled.has(id);
    if (state === "CHALLENGE_STATE_PENDING") {
      if (isNews && !this.challenges.has(id) && !this.isOwn(challenge)) this.#player.news.tell({ kind: "challenged", challenge });
      if (isNews) this.challenges.set(id, challenge);
    } else if (isNews) {
      this.#settled.add(id);
      this.challenges.delete(id);
      if (state === "CHALLENGE_STATE_DECLINED" && this.isOwn(challenge)) this.#player.news.tell({ kind: "declined", challenge });
    }
    this.#conclude(challenge, here, isNews);
  }
  #conclude({ id, matchId, rematchOf }, here, isNews) {
    if (here) this.#begunHere.add(id);
    if (matchId && isNews) this.#player.news.tell({ kind: "began", matchId });
    if (matchId && (isNews || here) && (this.#begunHere.has(id) || !isLookingElsewhere())) this.#player.news.tell({ kind: "ready", matchId, rematchOf });
    this.#player.changed.tell();
  }
};

// clients/elements/src/server/presence.ts
function stayPresent(player, signal) {
  const streams = /* @__PURE__ */ new Map();
  async function hold(id) {
    const stream = new AbortController();
    streams.set(id, stream);
    try {
      let match;
      for await (const event of player.tengen.watchMatch({ id }, { signal: AbortSignal.any([signal, stream.signal]) })) {
        match = applyEvent(match, event);
        player.noteMatch(match);
      }
    } catch {
    }
  }
  player.changed.listen(() => {
    const wanted = player.liveElsewhere.map(({ id }) => id);
    for (const [id, stream] of streams) {
      if (wanted.includes(id)) continue;
      stream.abort();
      streams.delete(id);
    }
    for (const id of wanted) if (!streams.has(id)) hold(id);
  }, signal);
}

// clients/elements/src/server/player.ts
var Player = class {
  constructor(tengen, keeper) {
    this.tengen = tengen;
    this.keeper = keeper;
    keeper.changed.listen(() => {
      this.#keepUp();
      if (this.account && this.account.name !== tengen.login?.account.name) this.readStanding();
    });
  }
  tengen;
  keeper;
  changed = new Topic();
  news = new Topic();
  account = null;
  silence = null;
  /** Their unfinished matches. */
  matches = /* @__PURE__ */ new Map();
  offers = new Offers(this);
  inbox = { items: [], unread: 0 };
  /** Why the last login was ended, if a moderator did that. */
  suspension = null;
  /** The ids of the matches that elements show, once for each. */
  #shown = [];
  /** An answer that was overtaken must not bring one of these back. */
  #finished = /* @__PURE__ */ new Set();
  #holders = 0;
  #following = new AbortController();
  #followedId;
  get id() {
    return this.tengen.login?.account.id;
  }
  get isStaff() {
    return ["ROLE_MODERATOR", "ROLE_ADMIN"].includes(this.account?.role ?? "");
  }
  /** Whether an element shows a game that the player is in the middle of. */
  get isPlaying() {
    return [...this.matches.values()].some(({ id, phase }) => phase !== "PHASE_OPEN" && this.isShown(id));
  }
  /** The blitz and live games under way that no element shows. */
  get liveElsewhere() {
    return byUrgency(this.matches.values()).filter((match) => isLive(match) && match.phase !== "PHASE_OPEN" && !this.isShown(match.id));
  }
  isShown(matchId) {
    return this.#shown.includes(matchId);
  }
  /** Notes that an element shows a match, until the signal fires. */
  show(matchId, signal) {
    this.#shown.push(matchId);
    this.changed.tell();
    signal.addEventListener("abort", () => {
      this.#shown.splice(this.#shown.indexOf(matchId), 1);
      this.changed.tell();
    });
  }
  /** Keeps this up to date, at least until the signal fires. */
  hold(signal) {
    this.#holders++;
    this.#keepUp();
    signal?.addEventListener("abort", () => {
      this.#holders--;
      setTimeout(() => this.#keepUp());
    });
  }
  #keepUp() {
    const id = this.#holders > 0 ? this.id : void 0;
    if (id === this.#followedId) return;
    this.#followedId = id;
    this.#following.abort();
    this.#following = new AbortController();
    this.account = this.silence = null;
    this.matches = /* @__PURE__ */ new Map();
    this.offers = new Offers(this);
    this.inbox = { items: [], unread: 0 };
    if (id) this.#follow(this.#following.signal);
    this.changed.tell();
  }
  async #follow(signal) {
    this.suspension = null;
    stayPresent(this, signal);
    try {
      await follow(this.tengen, {
        open: (options) => this.tengen.watchPlayer({}, options),
        receive: (event) => this.#receive(event),
        isNeededWhileHidden: () => this.#isWaiting(),
        signal
      });
    } catch (error) {
      if (!(error instanceof TengenError) || error.reason !== "SUSPENDED") return this.news.tell({ kind: "failed", error });
      this.suspension = error;
      this.keeper.save(null);
    }
  }
  #isWaiting() {
    const { offers, matches } = this;
    return offers.ticket !== null || [...offers.challenges.values()].some((challenge) => offers.isOwn(challenge)) || [...matches.values()].some(({ phase }) => phase === "PHASE_OPEN");
  }
  #receive({ snapshot, opened, started, turn, moved, counting, undoRequested, changed, finished, challenge, ticket, inbox }) {
    const match = opened ?? started ?? turn ?? moved ?? counting ?? undoRequested ?? changed ?? finished?.match;
    if (snapshot) this.#catchUp(snapshot);
    if (match) this.noteMatch(match, true);
    if (started?.arrangement) this.news.tell({ kind: "arranged", match: started });
    if (challenge) this.offers.noteChallenge(challenge);
    if (ticket) this.offers.noteTicket(ticket);
    if (inbox) this.inbox = inbox;
    if (snapshot || finished) this.news.tell({ kind: "result" });
    if (snapshot || inbox) this.readStanding();
    this.changed.tell();
  }
  #catchUp(snapshot) {
    const { account, matches, inbox } = snapshot;
    const isFirst = this.account === null;
    this.account = account;
    this.inbox = inbox ?? this.inbox;
    for (const id of this.matches.keys()) if (!this.isShown(id) && !matches.some((match) => match.id === id)) this.matches.delete(id);
    for (const match of matches.toReversed()) this.noteMatch(match, true);
    this.offers.catchUp(snapshot, isFirst);
  }
  /** Reads what the stream does not tell: the player's role, silence and vacation. */
  async readStanding() {
    const answer = await this.tengen.getOwnAccount({}).catch(() => null);
    if (!answer || answer.account.id !== this.id) return;
    this.account = answer.account;
    this.silence = answer.silence;
    this.changed.tell();
  }
  /**
   * @param match One of the player's own.
   * @param isWhole Whether the server sent it whole. It may then differ from another of its version, as in its unread chat.
   */
  noteMatch(match, isWhole = false) {
    const { id } = match;
    const before = this.matches.get(id);
    if (this.#finished.has(id) || before && before.version >= match.version + Number(isWhole)) return;
    const needed = need(match);
    if (match.result) {
      this.#finished.add(id);
      this.matches.delete(id);
    } else {
      this.matches.set(id, match);
      if (before?.phase === "PHASE_OPEN" && match.phase !== "PHASE_OPEN") this.news.tell({ kind: "began", matchId: id });
      else if (before && needed && needed !== need(before)) this.news.tell({ kind: "needed", matchId: id, need: needed });
    }
    this.changed.tell();
  }
};

// clients/elements/src/server/server.ts
var Server = class {
  constructor(url) {
    this.url = url;
    this.pageLogin = inBrowser(this.storageKey("login"));
    this.#client = createClient({
      baseUrl: url,
      // A blitz game cannot wait longer to learn that its connection has died.
      heartbeat: 1e3,
      onConnection: (connected) => {
        this.lostTime = connected ? null : this.#client.now();
        this.connection.tell(connected);
      }
    });
  }
  url;
  /** Tells true when the server answers, and false when it stops. */
  connection = new Topic();
  /** The page has given another login, or taken it away. */
  pageLoginChanged = new Topic();
  /** The login of an element that was given none: the last that the page gave to any, or else the one that this browser has kept. */
  pageLogin;
  /** The server's time when it went out of reach, or null while it answers. */
  lostTime = null;
  #client;
  #accounts = /* @__PURE__ */ new Map();
  #givenTokens = /* @__PURE__ */ new Set();
  #players = /* @__PURE__ */ new Map();
  #catalogues = /* @__PURE__ */ new Map();
  /** Where this browser keeps something that belongs to this server. */
  storageKey(name) {
    return new URL(this.url).origin === location.origin ? `tengen.${name}` : `tengen.${name} ${this.url}`;
  }
  /**
   * Takes a login from the page. Elements with the same account share one keeper, since a refresh token works once.
   * @param before The login that the element was given earlier. Taking that away logs the page out, but an element that never had one only watches.
   */
  adopt(session, before) {
    const id = session?.account.id ?? "";
    const known = this.#accounts.get(id);
    const keeper = known && (session || !known.load()) ? known : inMemory();
    this.#accounts.set(id, keeper);
    if (session && !this.#givenTokens.has(session.accessToken) && session.accessToken !== keeper.load()?.accessToken) {
      this.#client.fork({ store: keeper }).setSession(session);
    }
    if (session) this.#givenTokens.add(session.accessToken);
    if (session || before === this.pageLogin) this.pageLogin = keeper;
    this.pageLoginChanged.tell();
    return keeper;
  }
  /** Whoever a keeper has logged in, as the server tells of them in one language. */
  player(keeper, language) {
    const players = orAdd(this.#players, keeper, () => /* @__PURE__ */ new Map());
    return orAdd(players, language, () => new Player(this.#client.fork({ store: keeper, language }), keeper));
  }
  catalogue(language) {
    return orAdd(this.#catalogues, language, () => new Catalogue(this.#client.fork({ language })));
  }
  /** Calls once, when the server next answers after a loss. */
  whenBack(then) {
    const waiting = new AbortController();
    this.connection.listen((connected) => {
      if (!connected) return;
      waiting.abort();
      then();
    }, waiting.signal);
  }
};
function orAdd(map, key, make) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
var servers = /* @__PURE__ */ new Map();
var defaultAddress = "/";
function serverAt(address) {
  const url = new URL(address || defaultAddress, location.href).href.replace(/\/*$/, "/");
  return orAdd(servers, url, () => new Server(url));
}

// clients/elements/src/ui/dialogs.ts
import { html as html2, nothing as nothing2 } from "lit";
import { ref as ref2 } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";

// clients/elements/src/ui/widgets.ts
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
var when = (condition, draw) => condition ? draw() : nothing;
function button(label, action, { look, off, spoken, subject } = {}) {
  async function run(event) {
    const element = event.currentTarget;
    if (off || element.ariaBusy) return;
    element.ariaBusy = "true";
    const card = element.closest(".card");
    await uiOf(element).attempt(action);
    element.ariaBusy = null;
    requestAnimationFrame(() => keepPlace(element, card));
  }
  return html`<button type="button" class=${look ?? nothing} part="button ${look}" aria-disabled=${off ? "true" : nothing} aria-label=${spoken ?? nothing} data-id=${subject ?? nothing} @click=${run}>${label}</button>`;
}
function keepPlace(pressed, card) {
  if (pressed.isConnected || !card?.isConnected || document.activeElement !== document.body) return;
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
}
function linkButton(label, address, action, look = "") {
  function click(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    action();
  }
  return html`<a class="button ${look}" part="button ${look}" href=${address} @click=${click}>${label}</a>`;
}
var matchButton = (ui, label, id) => linkButton(label, matchAddress(ui.links, id), () => ui.open(id));
var doubleTapMillis = 450;
var holds = /* @__PURE__ */ new WeakMap();
function holdStill(element) {
  if (!element) return;
  clearTimeout(holds.get(element));
  element.classList.add("held");
  holds.set(element, setTimeout(() => element.classList.remove("held"), doubleTapMillis));
}
var heldAtFirst = ref((element) => element && !holds.has(element) && holdStill(element));
var isolated = (name) => html`<bdi>${name}</bdi>`;
function playerName({ t, links }, { id, name, rank, cpu }) {
  const address = id && !cpu && links.player?.(id);
  return html`<span class="name">${address ? html`<a href=${address}>${isolated(name)}</a>` : isolated(name)}${when(rank, () => html`<small> ${rankName(t, rank ?? "")}</small>`)}</span>`;
}
var disc = (t, side2) => html`<span class="disc ${side2}" role="img" aria-label=${t(`color.${side2}`)}></span>`;
function facts(figures) {
  return html`<dl class="facts">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}
function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 6e4);
}

// clients/elements/src/ui/dialogs.ts
var Dialogs = class {
  #ui;
  #open = /* @__PURE__ */ new Set();
  constructor(ui) {
    this.#ui = ui;
  }
  /**
   * Opens a dialog, and resolves with whether it was ended by `done`.
   * @param content Called each time the screen is drawn.
   * @param stands Whether the dialog's cause still stands. It closes as soon as that is not so.
   */
  show(title, content, stands = () => true) {
    return new Promise((resolve) => {
      let shown;
      const end = (done) => {
        resolve(done);
        this.#open.delete(dialog);
        shown?.close();
        this.#ui.redraw();
      };
      const attach = (element) => {
        if (!(element instanceof HTMLDialogElement) || element === shown) return;
        shown = element;
        queueMicrotask(() => this.#open.has(dialog) && element.isConnected && element.showModal());
      };
      const dialog = { title, content: () => content(() => end(true), () => end(false)), stands, end, attach };
      this.#open.add(dialog);
      this.#ui.redraw();
    });
  }
  /**
   * Asks before something that cannot be taken back. The keyboard starts on the
   * safe choice, and the second half of a double tap reaches neither.
   */
  confirm(question, { yes, no = this.#ui.t("common.cancel"), detail, danger = false, stands }) {
    const content = (done, cancel) => html2`
      ${detail ? html2`<div>${detail}</div>` : nothing2}
      <div class="buttons" ${heldAtFirst}>
        <button part="button" autofocus @click=${cancel}>${no}</button>
        <button part=${danger ? "button" : "button primary"} class=${danger ? "danger" : "primary"} @click=${done}>${yes}</button>
      </div>`;
    return this.show(question, content, stands);
  }
  closeAll() {
    for (const dialog of this.#open) dialog.end(false);
  }
  render() {
    for (const dialog of this.#open) if (!dialog.stands()) dialog.end(false);
    return repeat(
      this.#open,
      (dialog) => dialog,
      ({ title, content, end, attach }) => html2`<dialog class="card" part="dialog" aria-label=${title} @close=${() => end(false)} ${ref2(attach)}>
        <div class="stack"><h2>${title}</h2>${content()}</div>
        <button class="quiet close" aria-label=${this.#ui.t("common.close")} @click=${() => end(false)}>×</button>
      </dialog>`
    );
  }
};

// clients/elements/src/ui/notices.ts
import { html as html3, nothing as nothing3 } from "lit";
import { repeat as repeat2 } from "lit/directives/repeat.js";
var toastMillis = 6e3;
var keptAnnouncements = 10;
var Notices = class {
  #ui;
  #toast = null;
  #announcements = [];
  constructor(ui) {
    this.#ui = ui;
  }
  /** @param isOutage Whether it says that the server cannot be reached, which is said only until it can. */
  toast(text, isOutage) {
    const toast = this.#toast = { text };
    const clear = () => {
      if (this.#toast === toast) this.#toast = null;
      this.#ui.redraw();
    };
    setTimeout(clear, toastMillis);
    if (isOutage) this.#ui.server.whenBack(clear);
    this.#ui.redraw();
  }
  /** Tells a screen reader of something that others can see. */
  announce(text) {
    if (!text) return;
    this.#announcements = [...this.#announcements, { text }].slice(-keptAnnouncements);
    this.#ui.redraw();
  }
  renderToast() {
    return html3`<div id="toast" role="alert">${this.#toast ? html3`<p class="notice" part="notice">${this.#toast.text}</p>` : nothing3}</div>`;
  }
  /** A warning for as long as the connection is down. */
  renderConnection() {
    const { server, t } = this.#ui;
    return html3`<div id="connection" part="connection" role="status">
      ${server.lostTime === null ? nothing3 : html3`<p class="notice"><span class="spinner"></span>${t("connection.lost")}</p>`}
    </div>`;
  }
  renderAnnouncements() {
    return html3`<div id="announcer" class="unseen" role="log">${repeat2(this.#announcements, (line) => line, ({ text }) => html3`<p>${text}</p>`)}</div>`;
  }
};

// clients/elements/src/ui/ui.ts
var Ui = class {
  notices = new Notices(this);
  dialogs = new Dialogs(this);
  get tengen() {
    return this.player.tengen;
  }
  get catalogue() {
    return this.server.catalogue(this.t.language);
  }
  /** Shows a message for a few seconds. */
  toast(text, error) {
    this.notices.toast(text, isUnreachable(error));
  }
  /** Runs an action, and shows why if it fails. Leaving a screen is not a failure. */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) this.toast(explain(this.t, error), error);
    }
    this.redraw();
  }
  /** Makes this the Ui of every button and form that is drawn in a document or a shadow root. */
  serve(root) {
    byRoot.set(root, this);
    root.addEventListener("keydown", (event) => ignoreComposingEnter(event));
  }
};
var byRoot = /* @__PURE__ */ new WeakMap();
function uiOf(element) {
  const ui = byRoot.get(element.getRootNode());
  if (!ui) throw new Error("No Ui serves this element.");
  return ui;
}
function ignoreComposingEnter(event) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

// clients/elements/src/ui/element-ui.ts
var ElementUi = class extends Ui {
  #element;
  /** The login that the page gave to this element. */
  ownLogin;
  constructor(element) {
    super();
    this.#element = element;
  }
  get t() {
    return this.#element.language.t;
  }
  get server() {
    return serverAt(this.#element.server);
  }
  get player() {
    return this.server.player(this.ownLogin ?? this.server.pageLogin, this.t.language);
  }
  get links() {
    return this.#element.links ?? {};
  }
  redraw() {
    this.#element.requestUpdate();
  }
  /** Says whether no listener cancelled the event. */
  emit(name, detail) {
    return emit(this.#element, name, detail);
  }
  toast(text, error) {
    if (this.emit("tengen-notice", { text, error })) super.toast(text, error);
  }
  async logIn() {
    if (this.tengen.login || await this.#askPage(false)) return this.tengen.login !== null;
    if (!this.catalogue.waysIn.guests) throw new Error(this.t("login.needed"));
    await this.tengen.createGuestSession();
    return true;
  }
  async requireAccount(why) {
    const hasAccount = () => this.tengen.login?.account.guest === false;
    if (hasAccount() || await this.#askPage(true)) return hasAccount();
    throw new Error(why);
  }
  /** Resolves with whether the page has dealt with the need for a login. */
  async #askPage(needsAccount) {
    const logins = [];
    const isLeftToUs = this.emit("tengen-login", { needsAccount, waitFor: (login) => void logins.push(login) });
    await Promise.all(logins);
    if (logins.length > 0 && !this.tengen.login) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await this.#element.updateComplete;
    return !isLeftToUs || logins.length > 0;
  }
  open(matchId, inviteCode = "") {
    if (!this.emit("tengen-open", { matchId, inviteCode })) return;
    if (this.links.match) location.assign(matchAddress(this.links, matchId, inviteCode));
    else this.#element.showInPlace?.(matchId, inviteCode);
  }
  openStudy(subject) {
    if (!this.emit("tengen-study", subject)) return;
    if (this.links.study) location.assign(studyAddress(this.links, subject));
    else this.#element.showStudyInPlace(subject);
  }
  /** Takes the player to the lobby, if the site has one. */
  leave() {
    if (this.emit("tengen-leave", {}) && this.links.lobby) location.assign(this.links.lobby);
  }
};

// clients/elements/src/ui/element.css
import { unsafeCSS as unsafeCSS4 } from "lit";
var element_default = unsafeCSS4(":host{display:block;width:100%;container-type:inline-size;contain-intrinsic-inline-size:280px}:host([hidden]){display:none}.root{position:relative;color:var(--_ink);font:.95rem/1.5 var(--_sans);text-align:start}#connection,#toast{position:sticky;z-index:2;display:flex;height:0;pointer-events:none}#connection{top:4px;align-items:start}#toast{bottom:0;align-items:end}.back{margin-bottom:4px}:is(tengen-match,tengen-study)::part(connection),:is(tengen-match,tengen-study)::part(suspension){display:none}\n");

// clients/elements/src/ui/offers.ts
import { html as html6 } from "lit";

// clients/elements/src/words/terms.ts
import { html as html4, nothing as nothing4 } from "lit";
function describeTerms({ t, catalogue }, game) {
  return dotted(
    `${game.boardSize}×${game.boardSize}`,
    catalogue.ruleSet(game.rules)?.name,
    describeTime(t, game.timeControl),
    game.rated && t("terms.rated"),
    game.autoHandicap && t("terms.autoHandicap"),
    game.private && t("terms.private"),
    (game.phase ?? "PHASE_OPEN") === "PHASE_OPEN" && describeRanks(t, game)
  );
}
function describeRanks(t, { minRank = "", maxRank = "" }) {
  const ranks = { min: rankName(t, minRank), max: rankName(t, maxRank) };
  return minRank ? t(maxRank ? "ranks.between" : "ranks.atLeast", ranks) : maxRank && t("ranks.atMost", ranks);
}
var describeFullTerms = (ui, match) => dotted(.../* @__PURE__ */ new Set([describeTerms(ui, match), ui.t("terms.komi", { komi: match.komi }), ...surprises(ui, match)]));
function describeHandicap(t, handicap, isFree = false) {
  if (handicap < 2) return handicap === 1 ? t("terms.noStones") : "";
  return t(isFree ? "terms.freeHandicap" : "terms.handicap", { count: handicap });
}
function describePrisoners(t, prisoners) {
  return prisoners?.black || prisoners?.white ? t("terms.prisoners", { ...prisoners }) : "";
}
function surprises({ t, catalogue }, game) {
  const { rules: rules2, komi, handicap, freeHandicap, koRule, startPosition, onTimeout, noPauses, noVacation } = game;
  const usual = catalogue.ruleSet(rules2);
  return [
    handicap > 0 && describeHandicap(t, handicap, freeHandicap),
    komi !== (handicap > 0 ? usual?.handicapKomi : usual?.komi) && t("terms.komi", { komi }),
    koRule !== usual?.koRule && catalogue.nameOf("koRule", koRule),
    startPosition && t("terms.setPosition"),
    describePrisoners(t, game.startPrisoners) || false,
    onTimeout === "TIMEOUT_ACTION_CPU_PLAYS" && t("terms.cpuPlaysLate"),
    noPauses && t("terms.noPauses"),
    noVacation && t("terms.noVacation")
  ].filter((term) => typeof term === "string");
}
function ownColor(id, game) {
  if ("challenger" in game) {
    if (game.color !== "COLOR_BLACK" && game.color !== "COLOR_WHITE") return void 0;
    return game.challenger.id === id ? game.color : other(game.color);
  }
  if (game.phase !== "PHASE_OPEN" || game.hostId === id) return void 0;
  return game.black ? "COLOR_WHITE" : "COLOR_BLACK";
}
function unusualTerms(ui, game) {
  const color = ownColor(ui.player.id, game);
  const terms2 = [...surprises(ui, game), ...color ? [ui.t(`youPlay.${side(color)}`)] : []];
  return terms2.length > 0 ? html4`<p class="tags">${terms2.map((term) => html4`<mark class="tag warning">${term}</mark>`)}</p>` : nothing4;
}

// clients/elements/src/ui/match-row.ts
import { html as html5 } from "lit";
function matchRow(ui, match, trailing) {
  const seats3 = ["black", "white"].map((side2) => {
    const player = match[side2];
    return player && html5`<span>${disc(ui.t, side2)}${playerName(ui, player)}</span>`;
  });
  const isOpen = match.phase === "PHASE_OPEN";
  return html5`<li data-id=${match.id} part="row">
    <span class="size" aria-hidden="true">${match.boardSize}</span>
    <div class="grow">
      <div class="pair">${seats3}</div>
      <small>${dotted(describeTerms(ui, match), ...isOpen ? [] : surprises(ui, match))}</small>
      ${when(isOpen, () => unusualTerms(ui, match))}
    </div>
    ${trailing}
  </li>`;
}
function standing({ t, tengen, server }, match) {
  const needed = need(match);
  const deadline = ownDeadline(match);
  const unread = match.you?.unreadChat ?? 0;
  const left = deadline && clockTime(t, deadline - (server.lostTime ?? tengen.now()));
  return html5`<p class="tags standing">
    <span class=${needed ? "tag accent" : "tag"}>${needed ? t(`need.${needed}`) : describeWait(t, match)}</span>
    ${when(left, () => html5`<small class=${match.deadlineNear ? "danger" : ""}>${t("games.left", { time: left || "" })}</small>`)}
    ${when(unread, () => html5`<span class="tag warning">${t("games.unread", { count: unread })}</span>`)}
  </p>`;
}
function describeWait(t, match) {
  if (isOnVacation(match)) return t("games.ownVacation");
  if (match.pause?.paused) return t("status.paused");
  if (opponentIn(match)?.vacationEndTime) return t("games.theirVacation");
  if (match.you && match.undoRequest && match.undoRequest.color !== other(match.you.color)) return t("games.undoAsked");
  return t(match.pause ? "games.pauseAsked" : "games.waiting");
}
function preview(t, { board, toMove }) {
  return html5`<figure class="preview">
    <tengen-board readonly bare .rows=${board.rows}></tengen-board>
    <figcaption><small>${t("status.toMove", { color: colorName(t, toMove) })}</small></figcaption>
  </figure>`;
}

// clients/elements/src/ui/offers.ts
function search(ui, ticket) {
  const { t, tengen, player } = ui;
  return html6`<span class="spinner"></span>
    <p>${t("offer.searching")}<small>${describeTerms(ui, ticket)}</small></p>
    ${button(t("offer.stop"), async () => player.offers.noteTicket((await tengen.cancelTicket({ id: ticket.id })).ticket))}`;
}
function offer(ui, challenge, extra) {
  const { t, tengen, player } = ui;
  const { id, challenger, opponent, rematchOf, startPosition } = challenge;
  const answer = (call) => async () => player.offers.noteChallenge((await call({ id })).challenge ?? challenge, true);
  const isOwn2 = player.offers.isOwn(challenge);
  const words = isOwn2 ? t.rich(rematchOf ? "offer.ownRematch" : "offer.ownGame", { name: isolated(opponent.name) }) : t.rich(rematchOf ? "offer.rematch" : "offer.game", { name: [isolated(challenger.name), challenger.rank && ` (${rankName(t, challenger.rank)})`] });
  const buttons2 = isOwn2 ? button(t("offer.withdraw"), answer(tengen.cancelChallenge)) : [button(t("offer.accept"), answer(tengen.acceptChallenge), { look: "primary" }), button(t("offer.decline"), answer(tengen.declineChallenge))];
  return html6`<div class="grow">
      <p>${words}</p>
      <small>${describeTerms(ui, challenge)}</small>
      ${unusualTerms(ui, challenge)}
      ${when(!isOwn2, () => startPosition && preview(t, startPosition))}
    </div>
    <div class="buttons loose">${extra}${buttons2}</div>`;
}
var told = /* @__PURE__ */ new WeakSet();
function toastNews(ui, news) {
  if (told.has(news)) return;
  told.add(news);
  if (news.kind === "searchLapsed") ui.toast(ui.t("offer.searchLapsed"));
  if (news.kind === "searchStopped") ui.toast(ui.t("offer.searchStopped"));
  if (news.kind === "declined") ui.toast(ui.t("offer.declined", { name: news.challenge.opponent.name }));
  if (news.kind === "failed") ui.toast(explain(ui.t, news.error), news.error);
  if (news.kind === "ready" && ui.player.isPlaying && !ui.player.isShown(news.matchId)) ui.toast(ui.t("offer.anotherBegan"));
}

// clients/elements/src/ui/sounds.ts
import { html as html7 } from "lit";
var switches = ["stoneSounds", "lowTimeSounds", "alertSounds"];
var sounds = {
  stone: { needs: "stoneSounds", tones: [[1250, 0, 0.035], [420, 0, 0.07]] },
  pass: { needs: "stoneSounds", tones: [[520, 0, 0.16], [390, 0.14, 0.28]] },
  lowTime: { needs: "lowTimeSounds", tones: [[880, 0, 0.12]] },
  alert: { needs: "alertSounds", tones: [[660, 0, 0.2], [990, 0.16, 0.4]] }
};
var isOn = (name) => recallText(`tengen.${name}`) !== "off";
var audio;
var wake = () => (audio ??= new AudioContext()).resume().catch(() => {
});
function enableSounds(within) {
  for (const type of ["pointerup", "keydown"]) within.addEventListener(type, wake, { capture: true });
}
function sound(name) {
  const { needs, tones } = sounds[name];
  if (audio?.state !== "running" || !isOn(needs)) return;
  for (const [frequency, start, seconds] of tones) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, from).exponentialRampToValueAtTime(1e-3, from + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}
function soundSettings({ t, dialogs }, more) {
  const box = (name) => {
    const turn = (event) => keepText(`tengen.${name}`, event.target.checked ? "on" : "off");
    return html7`<label class="check"><input type="checkbox" name=${name} ?checked=${isOn(name)} @change=${turn}>${t(`sounds.${name}`)}</label>`;
  };
  return button(t("sounds.title"), () => dialogs.show(t("sounds.title"), () => [switches.map(box), more?.()]), { look: "quiet" });
}

// clients/elements/src/ui/widgets.css
import { unsafeCSS as unsafeCSS5 } from "lit";
var widgets_default = unsafeCSS5(".name,.who .name>:first-child{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who span.name{display:flex;align-items:baseline;gap:4px}.who .name>:first-child{flex:0 9999 auto;min-width:4ch}.who .name small{overflow:hidden;text-overflow:ellipsis}.name a{color:inherit;text-decoration:none}.name a:hover{text-decoration:underline}.name small{font-weight:400}.who{display:flex;align-items:center;gap:8px;min-width:0;font-weight:600}.disc{display:inline-block;flex:none;width:1em;height:1em;border-radius:50%;vertical-align:-.14em;forced-color-adjust:none}.disc.black{background:radial-gradient(circle at 36% 30%,#66686c,#18181a 60%);box-shadow:0 0 0 1px light-dark(#0000,#fff4)}.disc.white{background:radial-gradient(circle at 36% 30%,#fff 30%,#d6d2c6);box-shadow:0 0 0 1px #0003}.loading{padding:20vh 0;color:var(--_muted);text-align:center;animation:appear .3s .4s backwards}.failure{display:grid;gap:14px;max-width:460px;margin:12vh auto}.card>h2,.heading{display:flex;align-items:center;justify-content:space-between;gap:12px}.heading h2{margin:0}.held :is(button,.button){pointer-events:none}.facts{display:flex;flex-wrap:wrap;gap:8px 32px}.facts dt{color:var(--_muted);font-size:.8rem}.facts dd{font-weight:600}.tags{display:flex;flex-wrap:wrap;align-items:baseline;gap:4px 6px}.tag.warning{background:var(--_warning-soft);color:var(--_warning);font-weight:650;white-space:normal}.standing{font-variant-numeric:tabular-nums}.standing .tag{white-space:normal}.standing .danger{color:var(--_danger)}.prompt{display:flex;flex-wrap:wrap;align-items:center;gap:6px;padding:10px 12px;border-radius:8px;background:var(--_accent-soft)}.prompt>:is(p,.grow){flex:1 1 120px;min-width:0}.prompt small,.notice small{display:block;color:color-mix(in srgb,var(--_muted) 70%,var(--_ink))}.prompt.warning{background:var(--_warning-soft)}.preview{width:132px;margin-top:6px}[bare]::part(board){border-radius:6px;box-shadow:none}.rows>li{display:flex;flex-wrap:wrap;align-items:center;gap:6px 12px;padding:10px 0}.rows>li+li{border-top:1px solid var(--_line)}.rows .empty{padding:4px 0;color:var(--_muted)}.rows .grow{flex:1 1 190px;min-width:0;overflow-wrap:anywhere}.rows .grow>small{display:block}.rows .size{display:grid;flex:none;place-items:center;width:38px;height:38px;border-radius:8px;background:light-dark(#ecca8b,#cfa869);color:#46300d;font:600 1.05rem var(--_serif)}.pair{display:flex;flex-wrap:wrap;gap:0 14px;font-weight:550}.pair>span{display:flex;align-items:center;gap:6px;min-width:0}dialog.card{width:min(400px,100vw - 24px);max-width:none;max-height:calc(100dvh - 16px);margin:auto;padding:24px;color:inherit;box-shadow:0 24px 60px #0005}dialog.card:has(.options){width:min(480px,100vw - 24px)}dialog::backdrop{background:#14110c80}dialog h2{margin:0;padding-right:28px;overflow-wrap:anywhere}dialog .close{position:absolute;top:14px;right:12px;font-size:1.4rem}.notice{display:flex;align-items:center;gap:6px 8px;width:fit-content;max-width:min(640px,100%);margin:0 auto 6px;padding:8px 14px;border:1px solid var(--_edge);border-radius:12px;background:var(--_raised);box-shadow:0 8px 28px #0004;overflow-wrap:anywhere;animation:appear .15s}.notice>:is(p,.grow){flex:1 1 auto;min-width:0}.spinner{flex:none;width:16px;height:16px;border:2px solid var(--_line);border-top-color:var(--_accent);border-radius:50%;animation:spin .9s linear infinite}@keyframes spin{to{rotate:1turn}}@media(width<860px),(height<560px){.rows .size{display:none}dialog.card{padding:18px}dialog .close{top:8px;right:6px}}@media(height<560px){dialog :is(.stack,form,.options){gap:7px}}\n");

// clients/elements/src/ui/element.ts
var innerParts = "card, button, primary, dialog, notice, goban, board, coordinates, stone, mark, label, banner, seat, to-move, clock, hurry, total, controls, status, score, steps, tabs, tab, about, terms, comment, tree, failure, search, offer";
var ServerElement = class extends LitElement {
  static styles = [base_default, widgets_default, element_default];
  static properties = { server: {}, session: { attribute: false }, links: { attribute: false } };
  /** @internal */
  language = new InheritedLanguage(this, elements_default);
  /** @internal */
  ui = new ElementUi(this);
  #visit = new AbortController();
  /** What the present visit was started for. */
  #started = [];
  #failure = null;
  #study = null;
  /** @internal Shows a study, on a site that has no page for them. With null it goes back to what it showed before. */
  showStudyInPlace(subject) {
    this.#study = subject;
    this.requestUpdate();
  }
  /** @internal Waits for the catalogue and the messages. If only the messages cannot be had, the element is in English. */
  async loadWords() {
    await Promise.all([load(this.ui.t.language).catch(() => {
    }), this.ui.catalogue.load()]);
  }
  /** @internal */
  restart() {
    this.#started = [];
    this.requestUpdate();
  }
  createRenderRoot() {
    const root = super.createRenderRoot();
    this.ui.serve(root);
    enableSounds(this);
    if (this === document.querySelector("tengen-lobby, tengen-match") && !document.querySelector("tengen-study")) this.#study = studyInAddress();
    return root;
  }
  connectedCallback() {
    super.connectedCallback();
    this.restart();
  }
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#visit.abort();
    this.ui.dialogs.closeAll();
  }
  willUpdate(changed) {
    const { ui } = this;
    if (changed.has("session") || changed.has("server")) ui.ownLogin = this.session === void 0 ? void 0 : ui.server.adopt(this.#hasBadSession ? null : this.session, ui.ownLogin);
    const wanted = [ui.player, ui.player.id, this.subject(), this.#hasBadSession];
    if (!this.isConnected || wanted.every((part, i) => part === this.#started[i])) return;
    this.#started = wanted;
    this.#visit.abort();
    this.#visit = new AbortController();
    this.#failure = null;
    this.#run(this.#visit.signal);
  }
  async #run(signal) {
    const { ui } = this;
    const { server, player } = ui;
    for (const topic of [server.connection, server.pageLoginChanged, player.changed, player.keeper.changed]) topic.listen(() => ui.redraw(), signal);
    player.keeper.changed.listen(() => emit(this, "tengen-session", { session: player.tengen.login }), signal);
    player.news.listen((news) => toastNews(ui, news), signal);
    player.hold(signal);
    try {
      if (this.#hasBadSession) throw new TypeError("The session must be the whole answer of a login call, with its account and tokens.");
      await this.start(signal);
    } catch (error) {
      await this.updateComplete;
      if (signal.aborted) return;
      this.#failure = error;
      emit(this, "tengen-failure", { text: this.#describeFailure(), error });
      if (isUnreachable(error)) server.whenBack(() => signal.aborted || this.restart());
      ui.redraw();
    }
  }
  get #hasBadSession() {
    return Boolean(this.session && !(this.session.account?.id && this.session.accessToken));
  }
  /** Whether the site is closed to those with no login, and there is none. */
  get #isShutOut() {
    return !this.ui.tengen.login && this.#failure instanceof TengenError && this.#failure.reason === "UNAUTHENTICATED";
  }
  #describeFailure() {
    return this.#isShutOut ? this.ui.t("login.needed") : explain(this.ui.t, this.#failure);
  }
  render() {
    const { t, notices, dialogs, player } = this.ui;
    return html8`<div class="root" lang=${t.language}>
      ${notices.renderConnection()}
      ${when(player.suspension, () => html8`<p class="prompt warning" part="suspension">${explain(t, player.suspension)}</p>`)}
      ${this.#study ? this.#studyInPlace(this.#study) : this.#failure ? this.#failureCard() : this.content() ?? html8`<p class="loading">${t("common.loading")}</p>`}
      ${notices.renderToast()}${notices.renderAnnouncements()}${dialogs.render()}
    </div>`;
  }
  #studyInPlace({ boardId, reviewId, matchId, inviteCode }) {
    return html8`<p class="back">${button(this.ui.t("study.back"), () => this.showStudyInPlace(null), { look: "quiet" })}</p>
      <tengen-study
        part="study"
        exportparts=${innerParts}
        .boardId=${boardId}
        .reviewId=${reviewId}
        .matchId=${matchId}
        .inviteCode=${inviteCode}
        .server=${this.server}
        .session=${this.session}
        .links=${this.links}
        @tengen-session=${(event) => event.stopPropagation()}
      ></tengen-study>`;
  }
  #failureCard() {
    const { t } = this.ui;
    const action = this.#isShutOut ? button(t("login.logIn"), () => this.ui.logIn(), { look: "primary" }) : button(t("common.tryAgain"), () => this.restart());
    return html8`<div class="card failure" part="card failure" role="alert">
      <h2>${t("common.cannotShow")}</h2>
      <p>${this.#describeFailure()}</p>
      <div class="buttons">${action}</div>
    </div>`;
  }
};

// clients/elements/src/study/tree.ts
var Tree = class {
  /** @param nodes The root first, and a parent before its children. One whose parent is gone is left out. */
  constructor(nodes, size, startPrisoners) {
    this.size = size;
    this.startPrisoners = startPrisoners;
    this.root = nodes[0];
    for (const node of nodes) {
      if (node !== this.root && !this.#children.get(node.parent)?.push(node)) continue;
      this.#byId.set(node.id, node);
      this.#children.set(node.id, []);
    }
  }
  size;
  startPrisoners;
  root;
  #byId = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  get(id) {
    return this.#byId.get(id);
  }
  children(id) {
    return this.#children.get(id) ?? [];
  }
  /** From the root to a node. */
  path(id) {
    const path = [];
    for (let node = this.get(id); node; node = this.get(node.parent)) path.push(node);
    return path.reverse();
  }
  /** The move that follows on a node's own line. What a reader adds after a game's last move is a variation, like any other. */
  next(node) {
    const [first] = this.children(node.id);
    return first && isOwn(first) && !isOwn(node) ? void 0 : first;
  }
  /** From the root through a node, and on to the end of its line. */
  line(id) {
    const line = this.path(id);
    for (let next2 = line.length > 0 && this.next(line[line.length - 1]); next2; next2 = this.next(next2)) line.push(next2);
    return line;
  }
  positionAt({ id, toMove, koPoint }) {
    const cells = Array.from({ length: this.size }, () => Array(this.size).fill("."));
    const prisoners = { black: 0, white: 0, ...this.startPrisoners };
    const put = (point, color) => {
      const at = locate(point, this.size);
      if (at) cells[at.y][at.x] = color === "COLOR_BLACK" ? "X" : color === "COLOR_WHITE" ? "O" : ".";
    };
    for (const { setup, point, color, captured, suicide } of this.path(id)) {
      for (const stone of setup) put(stone.point, stone.color);
      put(point, color);
      for (const stone of captured) put(stone);
      prisoners[side(suicide ? other(color) : color)] += captured.length;
    }
    return { board: { rows: cells.map((row) => row.join("")) }, toMove, koPoint, prisoners };
  }
};
var ownPrefix = "own";
var isOwn = ({ id }) => id.startsWith(ownPrefix);
function newNode(fields) {
  return { point: "", color: "COLOR_UNSPECIFIED", captured: [], suicide: false, setup: [], koPoint: "", comment: "", commentVersion: 0, commentAuthorId: "", commentMuted: false, marks: [], ...fields };
}

// clients/elements/src/study/games.ts
function rootOf({ board, toMove, koPoint }) {
  const setup = board.rows.flatMap(
    (row, y) => [...row].flatMap((cell, x) => cell === "." ? [] : { color: cell === "X" ? "COLOR_BLACK" : "COLOR_WHITE", point: pointAt(x, y, row.length) })
  );
  return newNode({ id: "0", parent: "", setup, toMove, koPoint });
}
var numbered = (move) => ({ id: String(move), parent: String(move - 1) });
async function replay(tengen, match, inviteCode, signal) {
  const nodes = [rootOf(match)];
  let replayed;
  for await (const event of tengen.watchMatch({ id: match.id, inviteCode, after: 0 }, { signal })) {
    replayed = applyEvent(replayed, event);
    if (event.started) nodes[0] = rootOf(replayed);
    if (event.move) nodes[replayed.moveCount] = newNode({ ...event.move, ...numbered(replayed.moveCount), toMove: replayed.toMove });
  }
  return { ...match, nodes: nodes.slice(0, match.moveCount + 1), matchId: match.id, result: match.result?.text ?? "", date: "", ownColor: match.you?.color };
}
function gameOf(review) {
  const nodes = review.moves.map(
    ({ moveNumber, color, point, captured }) => newNode({ ...numbered(moveNumber), color, point, captured, suicide: captured.includes(point), toMove: review.moves[moveNumber]?.color ?? other(color) })
  );
  return { ...review, nodes: [rootOf(review.start), ...nodes] };
}

// clients/elements/src/study/review.ts
import { html as html12 } from "lit";

// clients/elements/src/board/marks.ts
var marked = (shape, points = []) => points.flatMap((point) => point ? { point, shape } : []);
var shapes = { MARK_SHAPE_CIRCLE: "circle", MARK_SHAPE_SQUARE: "square", MARK_SHAPE_TRIANGLE: "triangle", MARK_SHAPE_CROSS: "cross" };
function drawn(marks) {
  return {
    marks: marks.flatMap(({ point, shape }) => shapes[shape] ? { point, shape: shapes[shape] } : []),
    labels: Object.fromEntries(marks.flatMap(({ point, label }) => label ? [[point, label]] : []))
  };
}

// clients/elements/src/lobby/controls.ts
import { html as html9, nothing as nothing5 } from "lit";
import { live } from "lit/directives/live.js";
var valueOf = (event) => event.target.value;
function segments({ id, label, values, chosen, choose, description, isBarred }, extra) {
  const segment = ({ value, name }) => html9`<label><input type="radio" name=${id} value=${value} .checked=${live(value === chosen)} ?disabled=${isBarred?.(value)} @input=${() => choose(value)}>${name}</label>`;
  return html9`<div class="field" role="group" aria-label=${label} title=${description ?? nothing5}>
    <span>${label}</span>
    <div class="segments">${values.map(segment)}${extra}</div>
  </div>`;
}
function select({ id, label, values, chosen, choose, isBarred }) {
  const shown = values.some(({ value }) => value === chosen) ? chosen : "";
  return html9`<select name=${id} aria-label=${label} @input=${(event) => choose(valueOf(event))}>
    ${values.map(({ value, name }) => html9`<option value=${value} .selected=${live(value === shown)} ?disabled=${isBarred?.(value)}>${name}</option>`)}
  </select>`;
}
function toggle(name, label, isOn2, turn) {
  return html9`<label class="check"><input type="checkbox" name=${name} .checked=${live(isOn2)} @input=${() => turn(!isOn2)}>${label}</label>`;
}

// clients/elements/src/words/results.ts
function describeResult(t, { winner, text, reason }) {
  if (reason === "RESULT_REASON_CANCELLED") return t("result.cancelled");
  if (reason === "RESULT_REASON_EXPIRED") return t("result.expired");
  if (reason === "RESULT_REASON_CYCLE") return t("result.cycle");
  if (reason === "RESULT_REASON_ABORTED") return t("result.aborted");
  if (reason === "RESULT_REASON_ABANDONED") return t("result.abandoned");
  if (reason === "RESULT_REASON_DIRECTOR") return t("result.director");
  if (winner === "COLOR_UNSPECIFIED") return t(text === "Draw" ? "result.draw" : "result.none");
  const color = colorName(t, winner);
  if (reason === "RESULT_REASON_RESIGNATION") return t("result.resignation", { color });
  if (reason === "RESULT_REASON_TIMEOUT") return t("result.time", { color });
  if (reason === "RESULT_REASON_ABSENCE") return t("result.absence", { color });
  if (reason === "RESULT_REASON_NO_SHOW") return t("result.noShow", { color, loser: colorName(t, other(winner)) });
  if (reason === "RESULT_REASON_MODERATOR") return t("result.moderator", { color });
  const count = Number(text.slice(2));
  return count ? t("result.points", { color, count }) : t("result.win", { color });
}
function shortLead(t, blackLead) {
  return blackLead === 0 ? t("short.draw") : t("short.lead", { color: t(blackLead > 0 ? "initial.black" : "initial.white"), points: Math.abs(blackLead) });
}
var shortScore = (t, { black, white }) => shortLead(t, black.total - white.total);
function describeLead(t, blackLead) {
  return t("result.lead", { color: t(blackLead < 0 ? "color.white" : "color.black"), points: Math.abs(blackLead).toFixed(1) });
}

// clients/elements/src/study/graph.ts
import { html as html10, svg } from "lit";
var width = 320;
var height = 84;
function leadGraph(t, { blackLeads, mistakes }, shown, onPick) {
  const last = Math.max(1, blackLeads.length - 1);
  const range = Math.ceil(Math.max(10, ...blackLeads.map(Math.abs)) / 5) * 5;
  const x = (n) => n / last * width;
  const y = (n) => height / 2 * (1 - 0.9 * (blackLeads[n] ?? 0) / range);
  function pick(event) {
    const box = event.currentTarget.getBoundingClientRect();
    if (event.buttons) onPick(Math.round((event.clientX - box.left) / box.width * last));
  }
  return html10`<figure class="graph">
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${t("graph.label")} @pointerdown=${pick} @pointermove=${pick}>
      <path class="lead" d="M0 ${height}${blackLeads.map((_, n) => `L${x(n)} ${y(n)}`).join("")}V${height}Z" />
      <path class="even" d="M0 ${height / 2}H${width}" />
      <path class="cursor" d="M${x(shown)} 0V${height}" />
      ${mistakes.map(({ moveNumber }) => svg`<circle class="mistake" cx=${x(moveNumber)} cy=${y(moveNumber)} r="3" />`)}
    </svg>
    <figcaption><small>${describeLeads(t, blackLeads)}</small></figcaption>
  </figure>`;
}
function describeLeads(t, blackLeads) {
  const largest = (color, lead) => lead >= 0.05 ? t("graph.led", { color, points: lead.toFixed(1) }) : t("graph.neverLed", { color });
  return sentences(t, largest(t("color.black"), Math.max(...blackLeads)), largest(t("color.white"), -Math.min(...blackLeads)), t("graph.key"));
}

// clients/elements/src/study/summary.ts
import { html as html11 } from "lit";
function summary(t, { blackSummary: black, whiteSummary: white }) {
  if (!black || !white) return null;
  const row = (label, value) => html11`<tr><th scope="row">${label}</th><td>${value(black)}</td><td>${value(white)}</td></tr>`;
  return html11`<table class="score" id="summary" aria-label=${t("summary.title")}>
    <thead><tr><td></td><th scope="col">${disc(t, "black")}</th><th scope="col">${disc(t, "white")}</th></tr></thead>
    <tbody>
      ${["game", "opening", "middleGame", "endgame"].map((stage) => row(t(`summary.${stage}`), (side2) => side2[stage]?.moves ? side2[stage].meanLoss.toFixed(1) : "–"))}
      ${["bestMoves", "smallMistakes", "mediumMistakes", "largeMistakes"].map((kind) => row(t(`summary.${kind}`), (side2) => side2[kind]))}
    </tbody>
  </table>`;
}

// clients/elements/src/study/review.ts
var Reviewing = class {
  #study;
  #review;
  /** The share of the work that is done, while it is being made. */
  #progress = null;
  /** Whose mistakes are listed. Empty for both sides'. */
  #color;
  #showsTerritory = false;
  constructor(study, review) {
    const { board, game, tengen, ui } = this.#study = study;
    this.#color = game.ownColor ?? "";
    if (review) this.#take(review);
    else if (board?.reviewId) this.#await(board.reviewId).catch(() => {
    });
    else if (!board && tengen.login && game.nodes.length > 1) ui.attempt(() => this.#ask());
  }
  async #ask() {
    const { board, game, subject, signal, tengen } = this.#study;
    const { inviteCode } = subject;
    const { review } = board ? await tengen.createReview({ file: await tengen.exportBoardSgf({ id: board.id, inviteCode }, { signal }) }, { signal }) : await tengen.createMatchReview({ id: game.matchId, inviteCode }, { signal });
    await this.#await(review.id);
  }
  async #await(id) {
    const { subject, signal, tengen, ui } = this.#study;
    const onProgress = (share) => {
      this.#progress = share;
      ui.redraw();
    };
    try {
      this.#take(await tengen.awaitReview({ id, inviteCode: subject.inviteCode, ownership: true }, { signal, onProgress }));
    } finally {
      this.#progress = null;
      ui.redraw();
    }
  }
  #take(review) {
    this.#review = review;
    this.#study.ui.emit("tengen-review", { review, ownColor: this.#study.game.ownColor });
  }
  /** The id of the node after each number of the review's moves, as far as the tree has them. */
  #nodeIds() {
    const { tree } = this.#study;
    const review = this.#review;
    const start = review && tree.line(tree.root.id).slice(0, 26).findLast((node, i) => (i === 0 || node.point !== "pass") && String(tree.positionAt(node).board.rows) === String(review.start.board.rows));
    const ids = start ? [start.id] : [];
    for (const { point, color } of review?.moves ?? []) {
      const next2 = tree.children(ids[ids.length - 1]).find((child) => child.point === point && child.color === color);
      if (!next2) break;
      ids.push(next2.id);
    }
    return ids;
  }
  /** -1 off the reviewed game. */
  get #moveNumber() {
    return this.#nodeIds().indexOf(this.#study.node.id);
  }
  get #move() {
    return this.#review?.moves[this.#moveNumber - 1];
  }
  lead() {
    const lead = this.#review?.blackLeads[this.#moveNumber];
    return lead === void 0 ? "" : describeLead(this.#study.t, lead);
  }
  overlay() {
    const move = this.#move;
    return { marks: marked("hint", [move?.betterPoint]), ownership: this.#showsTerritory ? move?.ownership : void 0 };
  }
  render() {
    const study = this.#study;
    const { tengen, ui, t } = study;
    const review = this.#review;
    if (this.#progress !== null) return progressBar(t, this.#progress);
    if (!review) return tengen.login ? button(t("review.ask"), () => this.#ask()) : button(t("review.logIn"), () => ui.logIn());
    const ids = this.#nodeIds();
    const move = this.#move;
    const colors = [{ value: "", name: t("review.both") }, { value: "COLOR_BLACK", name: t("color.black") }, { value: "COLOR_WHITE", name: t("color.white") }];
    const mistakes = (this.#color ? review[`${this.#color === "COLOR_BLACK" ? "black" : "white"}Summary`] : review)?.mistakes ?? [];
    return html12`<p id="verdict" class="muted">${move && (move.betterPoint ? describeLoss(t, move.point, move) : t("review.noLoss"))}</p>
      <div class="buttons">${button(t("review.showLine"), () => move && study.play(move.line, study.node.parent), { off: !move?.betterPoint })}<slot></slot></div>
      ${leadGraph(t, { blackLeads: review.blackLeads, mistakes }, this.#moveNumber, (n) => study.go(ids[n]))}
      <div class="modes">${segments({ id: "mistakesOf", label: t("review.mistakes"), values: colors, chosen: this.#color, choose: (color) => (this.#color = color, ui.redraw()) })}</div>
      <ul class="choices mistakes" aria-label=${t("review.mistakes")}>
        ${mistakes.map((mistake) => {
      const label = [disc(t, side(mistake.move.color)), `${mistake.moveNumber}. ${describeLoss(t, mistake.move.point, mistake)}`];
      return html12`<li>${button(label, () => study.jump(ids[mistake.moveNumber]), { look: "quiet" })}</li>`;
    })}
        ${when(mistakes.length === 0, () => html12`<li class="muted">${t("review.noMistakes")}</li>`)}
      </ul>
      ${summary(t, review)}
      ${toggle("territory", t("study.territory"), this.#showsTerritory, (on) => (this.#showsTerritory = on, ui.redraw()))}
      <small>${sentences(t, ...review.warnings.map(withoutApiHint))} ${t.rich("review.madeBy", { engine: isolated(review.engine || "Tengen"), day: day(t, review.expireTime) })}</small>`;
  }
};
function describeLoss(t, point, { loss, betterPoint }) {
  return t("review.loss", { point: pointName(t, point), loss: loss.toFixed(1), better: pointName(t, betterPoint) });
}
function progressBar(t, progress2) {
  const text = progress2 ? t("review.progress", { percent: Math.round(progress2 * 100) }) : t("review.queued");
  return html12`<label class="field progress"><span>${text}</span><progress max="1" value=${progress2}></progress></label>`;
}

// clients/elements/src/study/screen.ts
import { html as html23 } from "lit";

// clients/elements/src/ui/reports.ts
import { html as html14 } from "lit";

// clients/elements/src/ui/forms.ts
import { html as html13 } from "lit";
var field = (label, control) => html13`<label class="field"><span>${label}</span>${control}</label>`;
function menu(name, values, selected) {
  return html13`<select name=${name}>${values.map(({ value, name: text }) => html13`<option value=${value} ?selected=${value === selected}>${text}</option>`)}</select>`;
}
function form(action, content) {
  async function submit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.ariaBusy) return;
    const ui = uiOf(element);
    element.ariaBusy = "true";
    element.lastElementChild?.replaceChildren();
    try {
      const data = new FormData(element);
      await action(Object.fromEntries([...data].map(([name, value]) => [name, String(value)])), data);
    } catch (error) {
      showProblem(ui, element, error);
    }
    element.ariaBusy = null;
    ui.redraw();
  }
  return html13`<form @submit=${submit}>${content}<p class="problem" role="alert"></p></form>`;
}
function showProblem(ui, element, error) {
  const control = (name) => element.querySelector(`[name="${CSS.escape(name)}"]`);
  const text = new Text(explain(ui.t, error, (name) => control(name)?.closest("label")?.firstElementChild?.textContent));
  if (error instanceof TengenError && error.details[0]) control(fieldName(error.details[0]))?.focus({ preventScroll: true });
  element.lastElementChild?.replaceChildren(text);
  if (isUnreachable(error)) ui.server.whenBack(() => text.remove());
}
var queues = /* @__PURE__ */ new WeakMap();
function entry(words, send2) {
  async function submit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    const input = element.elements[0];
    const ui = uiOf(element);
    const queue = queues.get(element) ?? [];
    queues.set(element, queue);
    const isSending = queue.push(input.value) > 1;
    input.value = "";
    element.lastElementChild?.replaceChildren();
    if (isSending) return;
    try {
      for (; queue.length > 0; queue.shift()) await send2(queue[0]);
    } catch (error) {
      input.value = [...queue.splice(0), input.value].filter(Boolean).join(" ");
      showProblem(ui, element, error);
    }
  }
  return html13`<form @submit=${submit}>
    <div class="entry">
      <input id=${words.id} required autocomplete="off" placeholder=${words.placeholder} aria-label=${words.label}>
      <button part="button">${words.action}</button>
    </div>
    <p class="problem" role="alert"></p>
  </form>`;
}
function linkToCopy(ui, address) {
  const { t } = ui;
  async function copy() {
    if (!navigator.clipboard) return ui.toast(t("wait.copyYourself"));
    await navigator.clipboard.writeText(address);
    ui.toast(t("wait.copied"));
  }
  const select2 = (event) => event.currentTarget.querySelector("input")?.select();
  return html13`<div class="entry" @click=${select2}>
    <input id="invite" readonly .value=${address} aria-label=${t("wait.link")}>${button(t("wait.copy"), copy, { look: "primary" })}
  </div>`;
}

// clients/elements/src/ui/reports.ts
async function report(ui, title, subject) {
  const { t } = ui;
  if (!await ui.logIn()) return;
  const sent = await ui.dialogs.show(
    title,
    (done) => form(({ reason }) => ui.tengen.createReport({ ...subject, reason }).then(done), [
      field(t("report.what"), html14`<textarea name="reason" required rows="3"></textarea>`),
      html14`<button class="primary">${t("report.send")}</button>`
    ])
  );
  if (sent) ui.toast(t("report.sent"));
}
function act(ui, label, { subject, note, fields, danger, call, then, stands }) {
  const content = (done) => form(
    async (values) => {
      const answer = await call(values);
      done();
      then?.(answer);
    },
    html14`${when(note, () => html14`<p class="muted">${note}</p>`)}${fields?.()}
        ${field(ui.t("report.reason"), html14`<input name="reason" required autocomplete="off">`)}
        <button class=${danger ? "danger" : "primary"}>${label}</button>`
  );
  return button(label, () => ui.dialogs.show(label, content, stands), { look: danger ? "danger" : void 0, subject });
}
function removeMessage(ui, id, messageId, then) {
  const call = ({ reason }) => ui.tengen.removeMessage({ id, messageId, reason });
  return act(ui, ui.t("report.remove"), { subject: messageId, note: ui.t("report.removeNote"), danger: true, call, then });
}

// clients/elements/src/ui/tabs.ts
import { html as html15 } from "lit";
import { createRef, ref as ref3 } from "lit/directives/ref.js";
var Tabs = class {
  constructor(ui, names, selected, onSelect) {
    this.selected = selected;
    this.#ui = ui;
    this.#names = names;
    this.#onSelect = onSelect;
  }
  selected;
  #ui;
  #names;
  #onSelect;
  #element = createRef();
  #select(name) {
    this.selected = name;
    this.#onSelect?.(name);
    this.#ui.redraw();
    this.#element.value?.querySelector(`#tab-${name}`)?.focus({ preventScroll: true });
  }
  /** Opens a tab, and scrolls to it. */
  reveal(name) {
    this.#select(name);
    this.#element.value?.scrollIntoView({ block: "end" });
  }
  #keydown({ key }) {
    const names = this.#names;
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? names.length - 1 : 0;
    if (step) this.#select(names[(names.indexOf(this.selected) + step) % names.length]);
  }
  /** @param unread The tab that has something new, if any. */
  render(panel, unread) {
    const { t } = this.#ui;
    const tab = (name) => html15`<button role="tab" id="tab-${name}" part="tab" class=${name === unread ? "unread" : ""} aria-controls="panel-${name}"
      aria-selected=${name === this.selected} tabindex=${name === this.selected ? 0 : -1} @click=${() => this.#select(name)}
    >${t(`tab.${name}`)}${when(name === unread, () => html15`<span class="unseen">${t("chat.unread")}</span>`)}</button>`;
    return html15`<div class="card tabs" part="card tabs" ${ref3(this.#element)}>
      <div role="tablist" @keydown=${(event) => this.#keydown(event)}>${this.#names.map(tab)}</div>
      ${this.#names.map((name) => html15`<div role="tabpanel" id="panel-${name}" aria-labelledby="tab-${name}" ?hidden=${name !== this.selected}>${panel(name)}</div>`)}
    </div>`;
  }
};

// clients/elements/src/study/engine.ts
import { html as html16 } from "lit";
var pauseMillis = 300;
var Engine = class {
  #study;
  #isOpen;
  /** By request. One that is still on its way is null, and a text says why there is none. */
  #answers = /* @__PURE__ */ new Map();
  #showsTerritory = false;
  #timer;
  constructor(study, isOpen) {
    this.#study = study;
    this.#isOpen = isOpen;
  }
  /** The position after the last setup, and the moves since, which tell the engine what ko forbids. */
  #request() {
    const { tree, node, game } = this.#study;
    const path = tree.path(node.id);
    const start = path.findLastIndex(({ point }) => !point);
    const { prisoners, ...position } = tree.positionAt(path[start]);
    const { rules: rules2, komi, handicap } = game;
    const moves = path.slice(start + 1).map(({ color, point }) => ({ color, point }));
    return { position, moves, terms: { rules: rules2, komi, handicap, blackCaptures: prisoners.black, whiteCaptures: prisoners.white } };
  }
  get #answer() {
    return this.#answers.get(JSON.stringify(this.#request()));
  }
  async #ask() {
    const { tengen, signal, ui, t } = this.#study;
    const request = this.#request();
    const key = JSON.stringify(request);
    if (!this.#isOpen() || signal.aborted) return;
    this.#answers.set(key, null);
    this.#answers.set(key, await tengen.analysePosition(request, { signal }).then(({ analysis }) => analysis, (error) => explain(t, error)));
    ui.redraw();
  }
  overlay() {
    const answer = this.#answer;
    if (!answer || typeof answer === "string") return {};
    const { candidates, ownership } = answer;
    return {
      marks: marked("hint", candidates.map(({ point }) => point)),
      labels: Object.fromEntries(candidates.map(({ point, loss }) => [point, shortLoss(loss)])),
      ownership: this.#showsTerritory ? ownership : void 0
    };
  }
  render() {
    const study = this.#study;
    const { tengen, ui, t } = study;
    if (!tengen.login) return button(t("review.logIn"), () => ui.logIn());
    const answer = this.#answer;
    if (answer === void 0) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#answer === void 0 && this.#ask(), pauseMillis);
    }
    if (!answer) return html16`<p class="muted" role="status">${t("status.cpuThinks")}</p>`;
    if (typeof answer === "string") return html16`<p class="problem" role="alert">${answer}</p>${button(t("common.tryAgain"), () => this.#ask())}`;
    return html16`<p id="estimate">${describeLead(t, answer.blackLead)}</p>
      <ul class="choices" id="candidates">
        ${answer.candidates.map(({ point, loss, line }) => {
      const label = html16`<b>${pointName(t, point)}</b>${shortLoss(loss)}<small>${line.slice(1).map((next2) => pointName(t, next2)).join(" ")}</small>`;
      return html16`<li>${button(label, () => study.play(line), { look: "quiet" })}</li>`;
    })}
      </ul>
      ${toggle("territory", t("study.territory"), this.#showsTerritory, (on) => (this.#showsTerritory = on, ui.redraw()))}
      <small>${t.rich("study.candidates", { engine: isolated(answer.engine) })}</small>`;
  }
};
var shortLoss = (loss) => loss < 0.05 ? "0" : loss.toFixed(loss < 10 ? 1 : 0);

// clients/elements/src/study/goban.ts
import { html as html17 } from "lit";
var mostNumbered = 20;
function goban(study, overlay, notes) {
  const { node, tree, variation } = study;
  const { marks, labels: written } = drawn(node.marks);
  const labels2 = {};
  const gone = /* @__PURE__ */ new Map();
  for (const [i, { point, captured }] of (variation.length > mostNumbered ? [] : variation).entries()) {
    labels2[point] = i + 1;
    gone.delete(point);
    for (const stone of captured) if (labels2[stone]) gone.set(stone, side(variation[Number(labels2[stone]) - 1].color));
  }
  for (const { point } of marks) delete labels2[point];
  const goneOf = (color) => [...gone].flatMap(([point, own]) => own === color ? point : []);
  return html17`<tengen-board
    part="goban"
    exportparts="board, coordinates, stone, mark, label"
    .rows=${tree.positionAt(node).board.rows}
    .black=${goneOf("black")}
    .white=${goneOf("white")}
    .dead=${[...gone.keys()]}
    .lastMove=${marks.some(({ point }) => point === node.point) ? "" : node.point}
    .koPoint=${node.koPoint}
    .marks=${[...marks, ...overlay.marks ?? []]}
    .labels=${{ ...labels2, ...written, ...overlay.labels }}
    .ownership=${overlay.ownership}
    .playing=${notes.isPlaying ? side(node.toMove) : ""}
    @tengen-pick=${({ detail }) => notes.pick(detail.point)}
  ></tengen-board>`;
}

// clients/elements/src/study/keys.ts
var steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
function useArrowKeys(study, element) {
  const { signal } = study;
  let cameByPointer = false;
  function keydown(event) {
    const path = event.composedPath();
    const target = path[0];
    const isInside = path.includes(element);
    if (event.key === "Tab") cameByPointer = false;
    if (isInside ? target.matches(cameByPointer ? "input, textarea, select" : "input, textarea, select, [role=tab], [role=gridcell]") : !target.matches("body, main") || !/Left|Right/.test(event.key)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const siblings = study.tree.children(study.node.parent);
    const sibling = siblings[siblings.indexOf(study.node) + (event.key === "ArrowUp" ? -1 : 1)];
    const step = steps[event.key];
    if (step) study.step(step);
    else if (!/^Arrow/.test(event.key)) return;
    else if (sibling) study.jump(sibling.id);
    event.preventDefault();
    event.stopPropagation();
  }
  element.addEventListener("pointerdown", () => cameByPointer = true, { signal });
  document.addEventListener("keydown", keydown, { capture: true, signal });
}

// clients/elements/src/study/navigation.ts
import { html as html20 } from "lit";

// clients/elements/src/lobby/choices.ts
var recallChoices = (server) => ({ values: {}, ...recall(server.storageKey("choices")) });
var keepChoices = (server, change) => keep(server.storageKey("choices"), { ...recallChoices(server), ...change });
var next = {};
function startNextGameFrom(from) {
  next.from = from;
}

// clients/elements/src/ui/stepper.ts
import { html as html18 } from "lit";
import { live as live2 } from "lit/directives/live.js";
function stepper(t, { shown, last, spoken, slide, step }) {
  const arrow = (label, sign, by) => html18`<button part="button" aria-label=${label} @click=${() => step(by)}>${sign}</button>`;
  return html18`<div class="stepper">
    ${arrow(t("moves.first"), "«", -Infinity)}${arrow(t("moves.previous"), "‹", -1)}
    <input type="range" min="0" max=${last} .value=${live2(String(shown))} aria-label=${t("moves.slider")} aria-valuetext=${spoken}
      @input=${(event) => slide(event.target.valueAsNumber)}>
    ${arrow(t("moves.next"), "›", 1)}${arrow(t("moves.last"), "»", Infinity)}
  </div>`;
}

// clients/elements/src/study/map.ts
import { html as html19, nothing as nothing6 } from "lit";
var columns = 15;
var mostRows = 4;
var layouts = /* @__PURE__ */ new WeakMap();
function layOut(tree) {
  const places = /* @__PURE__ */ new Map();
  const freeRow = [];
  const waiting = [{ node: tree.root, x: 0, y: 0 }];
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const { x, y: least } = start;
    const line = [start.node];
    for (let next2 = tree.next(start.node); next2; next2 = tree.next(next2)) line.push(next2);
    const y = Math.max(least, ...line.map((_, i) => freeRow[x + i] ?? 0));
    freeRow[x - 1] = Math.max(freeRow[x - 1] ?? 0, y);
    line.forEach((node, i) => {
      places.set(node.id, { node, x: x + i, y });
      freeRow[x + i] = y + 1;
      waiting.push(...tree.children(node.id).filter((child) => child !== line[i + 1]).reverse().map((child) => ({ node: child, x: x + i + 1, y: y + 1 })));
    });
  }
  layouts.set(tree, places);
  return places;
}
function treeMap(study) {
  const { tree, node } = study;
  const places = layouts.get(tree) ?? layOut(tree);
  const all = [...places.values()];
  const here = places.get(node.id) ?? all[0];
  const height2 = all.reduce((most, { y }) => Math.max(most, y + 1), 0);
  if (height2 < 2) return nothing6;
  const rows = Math.min(mostRows, height2);
  const [left, top] = [Math.max(0, here.x - (columns >> 1)), Math.max(0, Math.min(here.y - 1, height2 - rows))];
  const near = all.filter(({ x }) => x >= left && x <= left + columns);
  const dots = (wanted) => near.map((at) => wanted(at.node) ? `M${at.x} ${at.y}h0` : "").join("");
  const branches = near.map(({ node: { parent }, x, y }) => {
    const from = places.get(parent);
    return from ? `M${from.x} ${from.y}V${Math.max(from.y, y - 1)}L${x} ${y}` : "";
  });
  function pick({ clientX, clientY, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    const [column, row] = [clientX - box.left, clientY - box.top].map((offset) => Math.floor(offset * columns / box.width));
    study.jump(near.find(({ x, y }) => x === left + column && y === top + row)?.node.id ?? node.id);
  }
  return html19`<svg class="map" part="tree" viewBox="${left - 0.5} ${top - 0.5} ${columns} ${rows}" aria-hidden="true" @click=${pick}>
    <path class="branches" d=${branches.join("")} />
    <path class="here" d=${dots((each) => each === node)} />
    <path class="rim" d=${dots(Boolean)} />
    <path class="black" d=${dots(({ color }) => color === "COLOR_BLACK")} />
    <path class="white" d=${dots(({ color }) => color === "COLOR_WHITE")} />
    <path class="noted" d=${dots(({ comment: comment2, marks }) => comment2 || marks.length)} />
  </svg>`;
}

// clients/elements/src/study/navigation.ts
function navigation(study, lead) {
  const { tree, node, line, variation, ui, t } = study;
  const caption = dotted(study.caption, lead);
  const choices = tree.children(node.id);
  return html20`<div class="card stack controls" part="card controls">
    <p id="step">${caption}</p>
    ${stepper(t, { shown: line.indexOf(node), last: line.length - 1, spoken: caption, slide: (i) => study.go(line[i].id), step: (by) => study.step(by) })}
    <p class="problem" role="alert" id="refusal" .textContent=${study.refusal}></p>
    ${comment(study)}
    ${leading(study)}
    ${treeMap(study)}
    <div class="buttons">
      ${when(
    choices.some((choice) => choice !== tree.next(node)),
    () => choices.map(({ id, color, point }) => button(point ? [disc(t, side(color)), pointName(t, point)] : t("study.setup"), () => study.jump(id), { subject: id }))
  )}
      ${button(t("play.pass"), () => study.play(["pass"]))}
      ${when(variation.length, () => button(t("review.back"), () => study.leaveVariation()))}
      ${when(ui.links.lobby, () => button(t("study.playFromHere"), () => playFromHere(study)))}
    </div>
  </div>`;
}
function playFromHere({ tree, node, game: { rules: rules2, komi, handicap }, ui }) {
  const { prisoners, ...position } = tree.positionAt(node);
  startNextGameFrom({ position, prisoners, rules: rules2, komi, handicap });
  ui.leave();
}
function leading(study) {
  const { board, subject, ui, t } = study;
  if (!board) return null;
  const name = isolated(board.members.find(({ accountId }) => accountId === board.leaderId)?.name);
  const join2 = async () => await ui.logIn() && ui.tengen.joinBoard({ id: board.id, inviteCode: subject.inviteCode });
  return [
    when(board.leaderId, () => {
      if (board.leaderId === ui.player.id) return html20`<p class="prompt" id="leader">${t("study.leading")}</p>`;
      if (study.isFollowing) return html20`<div class="prompt" id="leader"><p>${t.rich("study.following", { name })}</p></div>`;
      return html20`<div class="prompt warning" id="leader">
        <p>${t.rich("study.wandering", { name })}</p>${button(t("study.follow"), () => study.jump(study.tree.get(board.viewNodeId)?.id ?? study.tree.root.id))}
      </div>`;
    }),
    when(!board.you.edit, () => html20`<div class="prompt" id="rights"><p>${t("study.ownMoves")}</p>${when(!board.you.member && subject.inviteCode, () => button(t("lobby.join"), join2, { look: "primary" }))}</div>`)
  ];
}
function comment({ node, board, subject, tengen, ui, t }) {
  if (node.commentMuted) return html20`<p class="muted">${t("study.muted")}</p>`;
  const nodeId = node.id;
  const actions = (id) => ui.player.isStaff ? act(ui, t("study.removeText"), { subject: nodeId, danger: true, call: ({ reason }) => tengen.removeNodeText({ id, nodeId, reason }) }) : button(t("report.button"), () => report(ui, t("report.message"), { ...subject, nodeId }), { look: "quiet" });
  return when(node.comment, () => html20`<div id="comment" part="comment" tabindex="0">${board && when(node.commentAuthorId !== ui.player.id, () => actions(board.id))}${isolated(node.comment)}</div>`);
}

// clients/elements/src/study/notes.ts
import { html as html21 } from "lit";
import { live as live3 } from "lit/directives/live.js";
var signs = { move: "◐", black: "●", white: "○", erase: "⌫", triangle: "△", square: "□", circle: "◯", cross: "✕", label: "A" };
var setupColors = { black: "COLOR_BLACK", white: "COLOR_WHITE", erase: void 0 };
var Notes = class {
  #study;
  #isOpen;
  #tool = "move";
  /** What has been typed for each node and not saved, with the version of the comment that it began from. */
  #drafts = /* @__PURE__ */ new Map();
  constructor(study, isOpen) {
    this.#study = study;
    this.#isOpen = isOpen;
  }
  /** Whether a click is a move, as it always is while the tools are out of sight. */
  get isPlaying() {
    return !this.#isOpen() || this.#tool === "move" || this.#isReadOnly;
  }
  pick(point) {
    const study = this.#study;
    const tool = this.#tool;
    if (this.isPlaying) return void study.play([point]);
    study.edit(async () => {
      const { id, marks } = study.node;
      if (tool === "black" || tool === "white" || tool === "erase") return study.go((await study.shared?.setStone(id, { point, color: setupColors[tool] }))?.id ?? id);
      const shape = `MARK_SHAPE_${tool.toUpperCase()}`;
      const isThere = marks.some((mark) => mark.point === point && mark.shape === shape);
      const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((free) => !marks.some(({ label }) => label === free)) ?? "?";
      await study.edits.setMark(id, { point, shape: isThere ? "MARK_SHAPE_UNSPECIFIED" : shape, label: tool === "label" && !isThere ? letter : "" });
    });
  }
  get #isReadOnly() {
    return this.#study.board?.you.edit === false;
  }
  async #saveComment(nodeId) {
    const study = this.#study;
    const draft = this.#drafts.get(nodeId);
    if (!draft) return;
    try {
      await study.edits.setComment(nodeId, draft.text, draft.version);
      const later = this.#drafts.get(nodeId);
      if (later && later !== draft) later.version = study.tree.get(nodeId)?.commentVersion ?? 0;
      else this.#drafts.delete(nodeId);
    } catch (error) {
      if (!(error instanceof TengenError && error.reason === "STALE_COMMENT")) throw error;
      draft.version = study.tree.get(nodeId)?.commentVersion ?? 0;
      throw new Error(study.t("study.staleComment"), { cause: error });
    }
  }
  async #delete() {
    const { node, tree, edits, ui, t } = this.#study;
    const isSmall = tree.children(node.id).length === 0 && !node.comment;
    if (isSmall || await ui.dialogs.confirm(t("study.deleteQuestion"), { yes: t("study.delete"), danger: true })) await edits.delete(node.id);
  }
  render() {
    const study = this.#study;
    const { node, variation, shared, edits, board, t } = study;
    if (this.#isReadOnly) return html21`<p class="muted">${t("study.readOnly")}</p>`;
    const draft = this.#drafts.get(node.id);
    const type = (event) => {
      this.#drafts.set(node.id, { text: event.target.value, version: this.#drafts.get(node.id)?.version ?? node.commentVersion });
      study.ui.redraw();
    };
    const tool = (name) => html21`<button part="button" aria-pressed=${name === this.#tool} aria-label=${t(`tool.${name}`)} title=${t(`tool.${name}`)}
      @click=${() => (this.#tool = name, study.ui.redraw())}>${signs[name]}</button>`;
    return html21`<div class="tools" role="group" aria-label=${t("study.tools")}>${Object.keys(signs).filter((name) => shared || !(name in setupColors)).map(tool)}</div>
      ${form(
      () => this.#saveComment(node.id),
      html21`<textarea id="write" rows="3" aria-label=${t("study.comment")} placeholder=${t("study.comment")} .value=${live3(draft?.text ?? node.comment)} @input=${type}></textarea>
          ${draft && html21`<button class="primary">${t("study.saveComment")}</button>`}`
    )}
      <div class="buttons">
        ${shared && button(t("study.otherSide"), async () => study.go((await shared.setToMove(node.id, other(node.toMove))).node.id))}
        ${shared && when(variation.length, () => button(t("study.promote"), () => shared.promote(node.id)))}
        ${when(edits.mayDelete(node.id), () => button(t("study.delete"), () => this.#delete(), { look: "danger" }))}
      </div>
      ${when(!board, () => html21`<small>${t("study.keptHere")}</small>`)}`;
  }
};

// clients/elements/src/study/sharing.ts
import { html as html22 } from "lit";

// clients/elements/src/study/save.ts
async function saveAsBoard(study) {
  const { ui, game, tree, subject } = study;
  if (!await ui.logIn()) return;
  const { tengen } = ui;
  const { board } = await tengen.createBoard(subject);
  const { id } = board;
  const saved = new Tree(board.nodes, board.boardSize).line(board.nodes[0].id);
  const ids = new Map(game.nodes.map((node, i) => [node.id, saved[Math.max(0, i + saved.length - game.nodes.length)].id]));
  const nodes = [tree.root];
  for (const node of nodes) {
    nodes.push(...tree.children(node.id));
    if (!ids.has(node.id)) {
      const line = tree.line(node.id).slice(tree.path(node.id).length - 1);
      const { lines } = await tengen.addLines({ id, lines: [{ parent: ids.get(node.parent) ?? "", moves: line.map(({ color, point }) => ({ color, point })) }] });
      lines[0].nodeIds.forEach((added, i) => ids.set(line[i].id, added));
    }
    const nodeId = ids.get(node.id) ?? "";
    if (node.comment) await tengen.setNodeComment({ id, nodeId, comment: node.comment, commentVersion: saved.find((each) => each.id === nodeId)?.commentVersion });
    for (const { point, shape, label } of node.marks) await tengen.setNodeMark({ id, nodeId, point, shape, label });
  }
  ui.openStudy({ boardId: id });
}

// clients/elements/src/study/sharing.ts
function sharing(study) {
  const { board, tengen, ui, t } = study;
  if (!board) return html22`<p class="muted">${t("share.why")}</p>${button(t("share.save"), () => saveAsBoard(study), { look: "primary" })}`;
  const { id, you } = board;
  async function remove() {
    if (await ui.dialogs.confirm(t("share.deleteQuestion"), { yes: t("share.delete"), danger: true })) await tengen.deleteBoard({ id }).then(() => ui.leave());
  }
  return html22`${when(you.owner, () => settings(study, board))}
    <ul class="rows" id="members">${board.members.map((member) => memberRow(study, board, member))}</ul>
    <div class="buttons">
      ${you.owner ? button(t("share.delete"), remove, { look: "danger" }) : when(you.member, () => button(t("share.leave"), () => tengen.leaveBoard({ id })))}
      ${when(ui.player.isStaff && !you.owner, () => act(ui, t("share.delete"), { subject: id, danger: true, call: ({ reason }) => tengen.removeBoard({ id, reason }) }))}
    </div>`;
}
function settings(study, board) {
  const { tengen, ui, t } = study;
  const { id, title, shared, inviteCode, editors, leaderId, members } = board;
  const update = (change) => tengen.updateBoard({ id, ...change }).then(({ version }) => study.reaches(version));
  const menu2 = (name, label, values, chosen, choose) => field(label, select({ id: name, label, values, chosen, choose: (value) => ui.attempt(() => choose(value)) }));
  const policies = ["OWNER", "CHOSEN", "MEMBERS"].map((who) => ({ value: `BOARD_EDITORS_${who}`, name: t(`editors.${who}`) }));
  const leaders = [{ value: "", name: t("share.nobody") }, ...members.map(({ accountId, name }) => ({ value: accountId, name }))];
  return html22`${form(
    (values) => update({ title: values.title }),
    html22`<div class="entry"><input name="title" value=${title} aria-label=${t("share.title")} placeholder=${t("share.title")}><button>${t("share.rename")}</button></div>`
  )}
    ${toggle("shared", t("share.byLink"), shared, (on) => ui.attempt(() => update({ shared: on })))}
    ${when(shared, () => [linkToCopy(ui, studyAddress(ui.links, { boardId: id, inviteCode })), button(t("share.newLink"), () => update({ newLink: true }), { look: "quiet" })])}
    ${menu2("editors", t("share.editors"), policies, editors, (value) => update({ editors: value }))}
    ${menu2("leader", t("share.leader"), leaders, leaderId, (value) => update({ leaderId: value }))}`;
}
function memberRow({ tengen, ui, t }, { id, ownerId, editors, you }, { accountId, name, editor }) {
  const controls2 = () => [
    when(editors === "BOARD_EDITORS_CHOSEN", () => toggle("editor", t("share.mayEdit"), editor, (on) => ui.attempt(() => tengen.setBoardEditor({ id, accountId, editor: on })))),
    button(t("options.remove"), () => tengen.removeBoardMember({ id, accountId }), { look: "quiet", subject: accountId })
  ];
  return html22`<li><div class="grow">${playerName(ui, { id: accountId, name })}</div>${accountId === ownerId ? html22`<span class="tag">${t("share.owner")}</span>` : when(you.owner, controls2)}</li>`;
}

// clients/elements/src/study/screen.ts
function screen(study, reviewing, element) {
  const { ui, t } = study;
  const tabs = new Tabs(ui, ["review", "engine", "notes", "share"], study.board ? "notes" : "review");
  const engine = new Engine(study, () => tabs.selected === "engine");
  const notes = new Notes(study, () => tabs.selected === "notes");
  const panels = { review: () => reviewing.render(), engine: () => engine.render(), notes: () => notes.render(), share: () => sharing(study) };
  useArrowKeys(study, element);
  return () => html23`<div class="match finished study">
    ${seats(study)}
    ${goban(study, tabs.selected === "engine" ? engine.overlay() : tabs.selected === "review" ? reviewing.overlay() : {}, notes)}
    <div class="side">${navigation(study, reviewing.lead())}${tabs.render((name) => when(name === tabs.selected, panels[name]))}</div>
    <div class="about" part="about">
      <p class="terms" part="terms">${when(study.board?.title, () => html23`<b>${isolated(study.board?.title)}</b> · `)}${terms(study)}</p>
      ${button(t("common.downloadSgf"), () => save(study), { look: "quiet" })}
      ${when(study.board && !study.board.you.owner, () => button(t("report.button"), () => report(ui, t("study.report"), study.subject), { look: "quiet" }))}
    </div>
  </div>`;
}
function seats({ game, tree, node, ui, t }) {
  const { prisoners } = tree.positionAt(node);
  const seat2 = (color) => html23`<div class="card seat ${color} ${side(node.toMove) === color ? "next" : ""}" part="card seat ${color}">
    <div class="who">${disc(t, color)}${playerName(ui, { id: "", name: game[color]?.name || t(`color.${color}`), rank: game[color]?.rank })}</div>
    <small>${dotted(t("seat.captures", { count: prisoners[color] }), side(node.toMove) === color && t("study.next"))}</small>
  </div>`;
  return html23`<div class="seats">${seat2("black")}${seat2("white")}</div>`;
}
function terms({ game: { boardSize, rules: rules2, komi, handicap, result, date }, ui, t }) {
  const fromFile = dotted(result, date);
  return [dotted(`${boardSize}×${boardSize}`, ui.catalogue.ruleSet(rules2)?.name, t("terms.komi", { komi }), describeHandicap(t, handicap)), fromFile && [" · ", isolated(fromFile)]];
}
async function save({ subject: { boardId, reviewId, matchId, inviteCode }, tengen }) {
  const id = boardId ?? reviewId ?? matchId ?? "";
  download(await (boardId ? tengen.exportBoardSgf : reviewId ? tengen.exportReviewSgf : tengen.exportSgf)({ id, inviteCode }), `tengen-${id.slice(0, 12)}.sgf`);
}

// clients/elements/src/study/study.css
import { unsafeCSS as unsafeCSS6 } from "lit";
var study_default = unsafeCSS6(".seat.next{border-color:var(--_accent)}.study .tabs{flex:1 0 auto}.study [role=tabpanel]{flex:none;padding-top:10px}.study form{gap:6px}#comment{max-height:12lh;padding:8px 10px;overflow-y:auto;border-radius:8px;background:var(--_well);overflow-wrap:anywhere;white-space:pre-wrap}#comment button{float:right;min-height:24px;padding:0 6px;font-size:.76rem}#verdict{min-height:1lh}#members li{padding:4px 0}#members .grow{flex-basis:0}.modes .field>span{display:none}.progress{max-width:460px;margin:12px auto;width:100%}progress{width:100%;accent-color:var(--_accent)}.tools{display:flex;gap:2px}.tools button{flex:1;padding:0}.tools [aria-pressed=true]{background:var(--_accent)!important;color:var(--_on-accent)}.choices button{justify-content:start;width:100%;min-height:32px;padding:0 6px;font-weight:400;text-align:start;white-space:normal}.map{border-radius:8px;background:var(--_well);fill:none;stroke-linecap:round;cursor:pointer}.map .branches{stroke:var(--_muted);stroke-width:.06}.map .here{stroke:var(--_accent);stroke-width:.98}.map .rim{stroke:#888;stroke-width:.7}.map .black{stroke:#18181a;stroke-width:.62}.map .white{stroke:#fff;stroke-width:.62}.map .noted{stroke:#e2563c;stroke-width:.24}.graph svg{display:block;border:1px solid var(--_line);border-radius:8px;background:light-dark(#f7f4ec,#d9d5ca);cursor:pointer;touch-action:pan-y}.graph .lead{fill:#2b2b2e}.graph .even{stroke:#8d887c;stroke-dasharray:3 3}.graph .cursor{stroke:#1d9c80;stroke-width:2}.graph .mistake{fill:#e2563c;stroke:#fff}\n");

// clients/elements/src/study/own-edits.ts
var mostKept = 50;
var OwnEdits = class {
  #notes;
  #study;
  #gameId;
  constructor(study, gameId) {
    this.#study = study;
    this.#gameId = gameId;
    this.#notes = this.#kept().find(([id]) => id === gameId)?.[1] ?? { added: [], written: {} };
  }
  get #key() {
    return this.#study.ui.server.storageKey("notes");
  }
  #kept() {
    return recall(this.#key) ?? [];
  }
  #change(change) {
    this.#notes = { ...this.#notes, ...change };
    if (this.#gameId) keep(this.#key, [[this.#gameId, this.#notes], ...this.#kept().filter(([id]) => id !== this.#gameId)].slice(0, mostKept));
    this.#study.rebuild();
  }
  /** A game's nodes, with these added. */
  over(nodes) {
    const { added, written } = this.#notes;
    return [...nodes, ...added].map((node) => written[node.id] ? { ...node, ...written[node.id] } : node);
  }
  async addLine(parent, points) {
    const study = this.#study;
    let from = study.tree.get(parent) ?? study.tree.root;
    for (const point of points) {
      let node = study.tree.children(from.id).find((child) => child.point === point && child.color === from.toMove);
      if (!node) {
        const { board, toMove, koPoint } = study.tree.positionAt(from);
        const { position, captured, suicide } = await study.tengen.play({ position: { board, toMove, koPoint }, point, rules: study.game.rules }, { signal: study.signal });
        node = newNode({ id: ownPrefix + crypto.getRandomValues(new Uint32Array(1)), parent: from.id, point, color: toMove, captured, suicide, toMove: position.toMove, koPoint: position.koPoint });
        this.#change({ added: [...this.#notes.added, node] });
      }
      from = node;
    }
    return from.id;
  }
  #write(nodeId, fields) {
    const { written } = this.#notes;
    this.#change({ written: { ...written, [nodeId]: { ...written[nodeId], ...fields } } });
  }
  async setComment(nodeId, comment2) {
    this.#write(nodeId, { comment: comment2 });
  }
  async setMark(nodeId, mark) {
    const others = this.#study.tree.get(nodeId)?.marks.filter(({ point }) => point !== mark.point) ?? [];
    this.#write(nodeId, { marks: mark.shape === "MARK_SHAPE_UNSPECIFIED" ? others : [...others, { ...mark, authorId: "" }] });
  }
  mayDelete(nodeId) {
    return this.#notes.added.some(({ id }) => id === nodeId);
  }
  async delete(nodeId) {
    const { tree } = this.#study;
    this.#change({ added: this.#notes.added.filter((node) => !tree.path(node.id).some(({ id }) => id === nodeId)) });
  }
};

// clients/elements/src/study/shared-edits.ts
var SharedEdits = class {
  #study;
  #id;
  constructor(study, id) {
    this.#study = study;
    this.#id = id;
  }
  async #shown(call) {
    const answer = await call;
    await this.#study.reaches(answer.version);
    return answer;
  }
  async addLine(parent, points) {
    if (points.length === 1) return (await this.#shown(this.#study.tengen.addNode({ id: this.#id, parent, point: points[0] }))).node.id;
    const { lines } = await this.#shown(this.#study.tengen.addLines({ id: this.#id, lines: [{ parent, moves: points.map((point) => ({ point })) }] }));
    return lines[0].nodeIds.at(-1) ?? parent;
  }
  setComment(nodeId, comment2, commentVersion) {
    return this.#shown(this.#study.tengen.setNodeComment({ id: this.#id, nodeId, comment: comment2, commentVersion }));
  }
  setMark(nodeId, mark) {
    return this.#shown(this.#study.tengen.setNodeMark({ id: this.#id, nodeId, ...mark }));
  }
  /** Gives the node that has the stone, which may be a new one. */
  async setStone(nodeId, stone) {
    return (await this.#shown(this.#study.tengen.setNodeStones({ id: this.#id, nodeId, stones: [stone] }))).node;
  }
  setToMove(nodeId, toMove) {
    return this.#shown(this.#study.tengen.setNodeStones({ id: this.#id, nodeId, toMove }));
  }
  mayDelete(nodeId) {
    return nodeId !== this.#study.tree.root.id;
  }
  delete(nodeId) {
    return this.#shown(this.#study.tengen.deleteNode({ id: this.#id, nodeId }));
  }
  promote(nodeId) {
    return this.#shown(this.#study.tengen.promoteNode({ id: this.#id, nodeId }));
  }
};

// clients/elements/src/study/study.ts
var Study = class {
  /** @param board Null unless the game is a shared board. */
  constructor(ui, subject, game, board, signal) {
    this.ui = ui;
    this.subject = subject;
    this.game = game;
    this.board = board;
    this.signal = signal;
    this.tengen = ui.tengen;
    this.t = ui.t;
    this.#own = new OwnEdits(this, board ? void 0 : game.matchId || subject.reviewId);
    this.tree = this.#grow();
    this.node = board && this.tree.get(board.leaderId ? board.viewNodeId : "") || (board ? this.tree.root : this.tree.get(String(game.nodes.length - 1)) ?? this.tree.root);
    this.#tellView();
  }
  ui;
  subject;
  game;
  board;
  signal;
  tengen;
  t;
  /** Tells of each change of the tree or of the node. */
  changed = new Topic();
  tree;
  node;
  /** Whether the viewer goes where the board's leader does. */
  isFollowing = true;
  /** Why the viewer's last change was refused. */
  refusal = "";
  #own;
  /** The end of the line that the viewer was last on, so that stepping back and forth stays on it. */
  #lineEnd = "";
  #queue = Promise.resolve();
  #isTellingView = false;
  /** Null unless the viewer may change a shared board. */
  get shared() {
    return this.board?.you.edit ? new SharedEdits(this, this.board.id) : null;
  }
  get edits() {
    return this.shared ?? this.#own;
  }
  /** The nodes that the stepper goes over. */
  get line() {
    const remembered = this.tree.line(this.#lineEnd);
    return remembered.includes(this.node) ? remembered : this.tree.line(this.node.id);
  }
  /** The moves from where this variation left the main line. It is empty on the main line. */
  get variation() {
    const path = this.tree.path(this.node.id);
    const start = path.findIndex((node, i) => i > 0 && this.tree.next(path[i - 1]) !== node);
    return start < 0 ? [] : path.slice(start);
  }
  get caption() {
    const { t, node } = this;
    const count = (nodes) => nodes.filter(({ point }) => point).length;
    const move = count(this.tree.path(node.id));
    const place = node.point ? t("moves.caption", { move, last: count(this.line), point: pointName(t, node.point) }) : t(node.parent ? "study.setup" : "moves.start");
    return dotted(place, this.variation.length > 0 && t("study.variation"));
  }
  /** Goes to a node by the viewer's own choice. */
  go(id) {
    const node = this.tree.get(id);
    if (!node) return;
    this.isFollowing = id === this.board?.viewNodeId;
    this.refusal = "";
    this.#show(node);
    this.#tellView();
  }
  /** Goes there, and tells a screen reader. */
  jump(id) {
    this.go(id);
    this.ui.notices.announce(dotted(this.caption, this.node.comment));
  }
  /** Goes to where this variation left the main line, so that the next step is the game's own. */
  leaveVariation() {
    this.#lineEnd = "";
    this.jump(this.variation[0].parent);
  }
  step(by) {
    const { line } = this;
    this.jump(line[Math.max(0, Math.min(line.length - 1, line.indexOf(this.node) + by))].id);
  }
  /** Runs a change after those before it, so that quick clicks each start from where the last one led. */
  edit(change) {
    return this.#queue = this.#queue.then(change).catch((error) => {
      this.refusal = explain(this.t, error);
      this.ui.redraw();
    });
  }
  /** Plays moves from a node, by default the viewer's, and goes to the last. */
  play(points, from) {
    return this.edit(async () => {
      this.jump(await this.edits.addLine(from ?? this.node.id, points));
      sound(points[0] === "pass" ? "pass" : "stone");
    });
  }
  receive(event) {
    const before = this.board;
    const board = this.game = this.board = applyBoardEvent(before, event);
    if (board.you.edit && !before?.you.edit) this.#own = new OwnEdits(this);
    if (board.leaderId !== before?.leaderId) this.isFollowing = true;
    if (board.nodes !== before?.nodes || board.you.edit !== before.you.edit) this.rebuild();
    const led = this.isFollowing && board.leaderId && board.leaderId !== this.ui.player.id && this.tree.get(board.viewNodeId);
    this.#show(led || this.node);
    if (board.leaderId !== before?.leaderId) this.#tellView();
  }
  /** Waits until the shared board has this version, or a later one. */
  async reaches(version) {
    const waiting = new AbortController();
    if ((this.board?.version ?? 0) >= version) return;
    await new Promise((resolve) => this.changed.listen(() => (this.board?.version ?? 0) >= version && resolve(), waiting.signal));
    waiting.abort();
  }
  /** Makes the tree anew. If the viewer's node is gone, they go to the nearest one above it. */
  rebuild() {
    const path = this.tree.path(this.node.id);
    this.tree = this.#grow();
    this.#show(path.map(({ id }) => this.tree.get(id)).findLast(Boolean) ?? this.tree.root);
  }
  #grow() {
    return new Tree(this.#own.over(this.game.nodes), this.game.boardSize, this.game.startPrisoners);
  }
  #show(node) {
    this.node = node;
    this.#lineEnd = this.line.at(-1)?.id ?? "";
    this.changed.tell();
    this.ui.redraw();
  }
  /** A leader's view is sent one call at a time, so that the last place is the one that stands. */
  async #tellView() {
    if (this.#isTellingView) return;
    this.#isTellingView = true;
    let told2 = this.board?.viewNodeId;
    while (this.board && this.board.leaderId === this.ui.player.id && told2 !== this.node.id && !this.#own.mayDelete(this.node.id)) {
      told2 = this.node.id;
      await this.tengen.setBoardView({ id: this.board.id, nodeId: told2 }, { signal: this.signal }).catch(() => {
      });
    }
    this.#isTellingView = false;
  }
};

// clients/elements/src/study/element.ts
var TengenStudy = class extends ServerElement {
  /** @internal */
  static styles = [ServerElement.styles, layout_default, options_default, study_default];
  static properties = {
    boardId: { attribute: "board-id" },
    reviewId: { attribute: "review-id" },
    matchId: { attribute: "match-id" },
    inviteCode: { attribute: "invite-code" }
  };
  #draw;
  /** What the page names, or else an invite link that led here. */
  get #wanted() {
    const { boardId, reviewId, matchId, inviteCode } = this;
    const linked = studyInAddress();
    if (linked && (!boardId && !reviewId && !matchId || boardId && boardId === linked.boardId && !inviteCode)) return linked;
    return { ...boardId ? { boardId } : reviewId ? { reviewId } : { matchId }, inviteCode };
  }
  /** @internal */
  subject() {
    return JSON.stringify(this.#wanted);
  }
  /** @internal */
  showStudyInPlace({ boardId, reviewId, matchId, inviteCode }) {
    Object.assign(this, { boardId, reviewId, matchId, inviteCode });
  }
  /** @internal */
  async start(signal) {
    const { tengen, t } = this.ui;
    const subject = this.#wanted;
    const { boardId, reviewId, matchId, inviteCode = "" } = subject;
    this.#draw = void 0;
    await this.loadWords();
    if (boardId) return this.#followBoard(boardId, subject, signal);
    if (reviewId) {
      const onProgress = (share) => this.#show(() => progressBar(t, share), signal);
      const review = await tengen.awaitReview({ id: reviewId, inviteCode, ownership: true }, { signal, onProgress });
      this.#open(subject, review.matchId ? await this.#readMatch(review.matchId, inviteCode, signal) : gameOf(review), signal, review);
    } else if (matchId) {
      this.#open(subject, await this.#readMatch(matchId, inviteCode, signal), signal);
    }
  }
  async #readMatch(id, inviteCode, signal) {
    const { tengen, t } = this.ui;
    const { match } = await tengen.getMatch({ id, inviteCode }, { signal });
    if (!match.result) throw new Error(t("study.unfinished"));
    return replay(tengen, match, inviteCode, signal);
  }
  #followBoard(id, subject, signal) {
    const { ui } = this;
    const { tengen } = ui;
    let study;
    return follow(tengen, {
      open: (streamOptions) => tengen.watchBoard({ id, inviteCode: subject.inviteCode }, streamOptions),
      receive: (event) => {
        if (study) return study.receive(event);
        if (!event.snapshot) return;
        study = new Study(ui, subject, event.snapshot, event.snapshot, signal);
        this.#show(screen(study, new Reviewing(study), this), signal);
      },
      signal
    });
  }
  #open(subject, game, signal, review) {
    const study = new Study(this.ui, subject, game, null, signal);
    this.#show(screen(study, new Reviewing(study, review), this), signal);
  }
  #show(draw, signal) {
    if (signal.aborted) return;
    this.#draw = draw;
    this.requestUpdate();
  }
  /** @internal */
  content() {
    return this.#draw && keyed(this.#draw, this.#draw());
  }
};
define("tengen-study", TengenStudy);

// clients/elements/src/match/controls.ts
import { html as html31 } from "lit";
import { createRef as createRef2, ref as ref4 } from "lit/directives/ref.js";

// clients/elements/src/match/claims.ts
import { html as html24, nothing as nothing7 } from "lit";
var outcomes = {
  CLAIM_OUTCOME_WIN: "win",
  CLAIM_OUTCOME_ABORT: "abort",
  CLAIM_OUTCOME_JUDGEMENT: "judge",
  CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED: "end"
};
function claims(table) {
  const { id, match, opponent, tengen, t } = table;
  const now = table.clock.now();
  const actions = actionsAt(match, now);
  if (!actions || match.result || !(opponent?.away || actions.claim || actions.adjudicate)) return nothing7;
  const waitFor = (time) => time ? clockTime(t, Date.parse(time) - now) : "";
  const claimWait = actions.claim ? "" : waitFor(actions.claimTime);
  const countWait = actions.adjudicate ? "" : waitFor(actions.adjudicateTime);
  const outcome = outcomes[actions.claimGives];
  const text = sentences(
    t,
    opponent?.away ? t("claim.away") : actions.claim && t("claim.notMoved"),
    outcome && actions.claim && t(`claimNow.${outcome}`),
    outcome && claimWait && t(`claimIn.${outcome}`, { time: claimWait }),
    outcome === "end" && (actions.claim || claimWait) && t("claim.afterPass"),
    countWait && t("claim.countIn", { time: countWait }),
    actions.adjudicate && t(match.phase === "PHASE_PLAYING" ? "claim.stalling" : "claim.countNow")
  );
  return html24`<div class="prompt" id="claims">
    <p>${text}</p>
    ${when(actions.claim, () => outcome && button(t(`claimButton.${outcome}`), () => table.act(tengen.claimWin({ id })), { look: "primary" }))}
    ${when(actions.adjudicate, () => button(t("claim.askForCount"), () => table.act(tengen.adjudicate({ id }))))}
  </div>`;
}

// clients/elements/src/match/counting.ts
import { html as html27, nothing as nothing9 } from "lit";

// clients/elements/src/match/insist.ts
var pauseMillis2 = 250;
async function insist(call, request) {
  const once = { ...request, requestId: String(crypto.getRandomValues(new Uint32Array(4))) };
  for (; ; ) {
    try {
      return await call(once, { retries: 1 });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMillis2));
  }
}

// clients/elements/src/match/playing.ts
import { html as html26, nothing as nothing8 } from "lit";

// clients/elements/src/match/plan.ts
import { html as html25 } from "lit";
async function extendDraft(table, point) {
  const { draft, match, tengen } = table;
  if (!draft) return;
  const before = draft.positions[draft.points.length];
  const { position } = await tengen.play({ position: before, point, rules: match.rules });
  if (draft.positions.at(-1) !== before) return;
  draft.points.push(point);
  draft.positions.push(position);
  table.redraw();
}
async function startDraft(table, points = []) {
  const { moveCount, board, toMove, koPoint } = table.match;
  const draft = { moveCount, points: [], positions: [{ board, toMove, koPoint }] };
  table.stepTo(null, draft);
  for (const point of points) if (table.draft === draft) await extendDraft(table, point);
}
function send(table, lines, moveCount) {
  return table.act(table.tengen.planMoves({ id: table.id, lines, moveNumber: moveCount + 1 }));
}
async function save2(table, { points, moveCount }) {
  const lines = table.match.you?.lines ?? [];
  const partsAt = (line) => points.findIndex((point, i) => point !== line.points[i]);
  const others = lines.filter((line) => partsAt(line) % 2 === 0 && partsAt(line) < line.points.length);
  if (lines.every((line) => partsAt(line) >= 0)) await send(table, [...others, { points }], moveCount);
  table.stepTo(null);
}
function draftControls(table, draft, pass) {
  const { t } = table;
  const { points, positions } = draft;
  function back() {
    points.pop();
    positions.pop();
    table.stepTo(null, draft);
  }
  return html25`<div class="buttons">
      ${button(t("play.pass"), pass)}
      ${button(t("plan.back"), back, { off: points.length === 0 })}
      ${button(t("plan.save"), () => save2(table, draft), { look: "primary", off: points.length === 0 || points.length % 2 === 1 || draft.isStale })}
      ${button(t("common.cancel"), () => table.stepTo(null))}
    </div>
    <p class="muted" id="draft" role="status">${points.length > 0 ? spell(table, points) : t("plan.advice")}</p>`;
}
var spell = ({ t }, points) => points.map((point, i) => (i === 0 ? "" : i % 2 === 1 ? "→" : t("format.comma")) + pointName(t, point)).join("");
function plannedLines(table) {
  const { match, t } = table;
  const lines = match.you?.lines ?? [];
  const row = (line) => html25`<li class="prompt">
    <p>${spell(table, line.points)}</p>
    ${button(t("plan.show"), () => startDraft(table, line.points), { look: "quiet", subject: String(line.points) })}
    ${button(t("options.remove"), () => send(table, lines.filter((other2) => other2 !== line), match.moveCount), { look: "quiet", subject: String(line.points) })}
  </li>`;
  return when(lines.length, () => html25`<small>${t("plan.lines")}</small><ul class="stack" id="plan">${lines.map(row)}</ul>`);
}

// clients/elements/src/match/playing.ts
function playControls(table, board) {
  const { match, advice, draft, t } = table;
  const resumption = describeResumption(table);
  return html26`${draft ? draftControls(table, draft, () => board.play("pass")) : match.you ? buttons(table, board) : html26`<p class="muted">${t("play.watching")}</p>`}
    ${undoPrompt(table)}
    ${plannedLines(table)}
    ${when(advice.text, () => html26`<p class="muted" id="advice">${advice.text}</p>`)}
    ${when(resumption, () => html26`<p class="prompt" id="resumption">${resumption}</p>`)}
    ${when(match.handicapStonesLeft, () => html26`<p class="muted">${t("play.handicapLeft", { count: match.handicapStonesLeft })}</p>`)}`;
}
function buttons(table, board) {
  const { id, match, actions, pending, opponent, tengen, t } = table;
  const undo = () => table.act(tengen.requestUndo({ id, moveNumber: actions?.undoMoveNumber ?? 0 }));
  return html26`<div class="buttons">
    ${button(t("play.pass"), () => board.play("pass"), { off: !actions?.pass || pending !== null })}
    ${when(!match.rated, () => button(t("play.undo"), undo, { off: !actions?.undo || pending !== null || match.undoRequest !== null }))}
    ${when(opponent?.cpu, () => [
    button(t("play.hint"), () => advise(table, hint), { off: !table.isMyTurn }),
    button(t("play.estimate"), () => advise(table, estimate), { off: !table.isMyTurn })
  ])}
    ${when(match.speed === "SPEED_CORRESPONDENCE" && !opponent?.cpu, () => button(t("plan.button"), () => startDraft(table), { off: !actions?.plan }))}
    ${resignButton(table)}
  </div>`;
}
function describePass({ match, actions, t }) {
  if (match.phase !== "PHASE_PLAYING" || match.lastMove !== "pass" || match.moveCount === match.resumption?.moveCount) return "";
  const passer = other(match.toMove);
  return sentences(t, passer === match.you?.color ? t("play.youPassed") : t("play.passed", { color: colorName(t, passer) }), actions?.passEndsPlay && t("play.passEnds"));
}
function recentResumption({ phase, resumption, moveCount }) {
  return phase === "PHASE_PLAYING" && resumption && moveCount < resumption.moveCount + 2 ? resumption : null;
}
function describeResumption({ match, t }) {
  const resumption = recentResumption(match);
  if (!resumption) return "";
  const { color, reason, disputedStones, resumptionsLeft } = resumption;
  const byCpu = disputedStones.length > 0 ? t("resume.cpuDisputes", { points: somePoints(t, disputedStones) }) : t("resume.cpu");
  const byPlayer = color === match.you?.color ? t("resume.you") : t("resume.other", { color: colorName(t, color) });
  return sentences(t, reason === "RESUMPTION_REASON_CPU_REJECTED_MARKING" ? byCpu : byPlayer, resumptionsLeft > 0 ? t("resume.left", { count: resumptionsLeft }) : t("resume.last"));
}
function resignButton(table) {
  const { id, tengen, ui, t } = table;
  async function resign() {
    const stands = () => table.isIn("PHASE_PLAYING", "PHASE_SCORING");
    if (await ui.dialogs.confirm(t("resign.question"), { yes: t("resign.yes"), no: t("resign.no"), danger: true, stands })) await table.act(tengen.resign({ id }));
  }
  return button(t("resign.button"), resign, { look: "danger" });
}
async function hint({ id, tengen, t }) {
  const { point } = await tengen.getHint({ id });
  return { hint: point, text: point === "pass" ? t("advice.pass") : t("advice.point", { point }) };
}
async function estimate({ id, tengen, t }) {
  const { blackLead, ownership } = (await tengen.getEstimate({ id })).estimate;
  return { ownership, text: t("advice.estimate", { lead: describeLead(t, blackLead) }) };
}
async function advise(table, ask) {
  const { board } = table.match;
  const advice = await ask(table);
  if (String(board.rows) !== String(table.match.board.rows)) return;
  table.past = null;
  table.advice = advice;
  table.redraw();
  table.ui.notices.announce(advice.text ?? "");
}
function undoPrompt(table) {
  const { id, match, tengen, t } = table;
  if (!match.undoRequest || !match.you) return nothing8;
  const { color, moveNumber } = match.undoRequest;
  if (color === match.you.color) return html26`<p class="muted">${t("undo.youAsked", { move: moveNumber })}</p>`;
  const answer = (accept) => () => table.act(tengen.answerUndo({ id, accept, moveNumber }));
  return html26`<div class="prompt">
    <p>${t("undo.asks", { color: colorName(t, color), move: moveNumber })}</p>
    ${button(t("undo.allow"), answer(true), { look: "primary" })}${button(t("undo.refuse"), answer(false))}
  </div>`;
}

// clients/elements/src/match/counting.ts
var holdMillis = 2e3;
var Counting = class {
  #table;
  #seen;
  #change = "";
  #heldUntil = 0;
  constructor(table) {
    this.#table = table;
    table.watch((event) => this.#noticeChange(event));
  }
  #noticeChange(event) {
    const table = this.#table;
    const { match } = table;
    const before = this.#seen;
    this.#seen = match;
    if (match.phase !== "PHASE_SCORING" || match.scoring?.markingVersion === before?.scoring?.markingVersion) return;
    const edits = event?.marked?.color === "COLOR_UNSPECIFIED" ? serversEdits(before, match) : match.scoring?.change;
    const isOwn2 = Boolean(edits) && edits?.color === match.you?.color;
    if (!isOwn2 && (before || edits)) this.#heldUntil = performance.now() + holdMillis;
    if (isOwn2 && performance.now() <= this.#heldUntil) return;
    table.remarked = isOwn2 ? [] : edits?.stones ?? [];
    this.#change = edits && table.remarked.length > 0 ? describeChange(table.t, edits, match) : "";
    table.ui.notices.announce(this.#change);
  }
  async #resume() {
    const table = this.#table;
    const { id, tengen, ui, t } = table;
    const choices = { yes: t("count.decideYes"), detail: t("count.decideDetail"), stands: () => table.isIn("PHASE_SCORING") };
    if (table.actions?.resume || await ui.dialogs.confirm(t("count.decideQuestion"), choices)) await table.act(tengen.resume({ id }));
  }
  render() {
    const table = this.#table;
    const { id, match, tengen, t } = table;
    const { clock: clock2, you, scoring } = match;
    const agree = () => table.act(insist(tengen.confirm, { id, markingVersion: scoring?.markingVersion }));
    const isHeld = performance.now() < this.#heldUntil || table.past !== null || Boolean(you && scoring?.[`${side(you.color)}Confirmed`]);
    return html27`${you && html27`<div class="buttons">
        ${button(t("count.confirm"), agree, { look: "primary", off: isHeld })}
        ${button(t(table.actions?.resume ? "count.resume" : "count.decide"), () => this.#resume())}
        ${resignButton(table)}
      </div>`}
      ${when(this.#change, () => html27`<p class="prompt warning" id="change">${this.#change}</p>`)}
      ${progress(t, match)}
      ${clock2?.deadline && html27`<small>${t("count.deadline", { time: clockTime(t, Date.parse(clock2.deadline) - table.clock.now()) })}</small>`}`;
  }
};
function serversEdits(before, { scoring }) {
  if (!before?.score || !scoring) return null;
  return { color: "COLOR_UNSPECIFIED", stones: scoring.deadStones, blackLeadBefore: before.score.black.total - before.score.white.total };
}
function describeChange(t, { color, stones, blackLeadBefore }, { scoring, score }) {
  const dead = stones.filter((point) => scoring?.deadStones.includes(point));
  const alive = stones.filter((point) => !dead.includes(point));
  return t(alive.length === 0 ? "count.markedDead" : dead.length === 0 ? "count.markedAlive" : "count.markedBoth", {
    who: color === "COLOR_UNSPECIFIED" ? t("count.server") : colorName(t, color),
    dead: somePoints(t, dead),
    alive: somePoints(t, alive),
    before: shortLead(t, blackLeadBefore),
    after: score ? shortScore(t, score) : ""
  });
}
function progress(t, { scoring, score, you }) {
  if (!scoring || !score) return nothing9;
  const { judged, unsealedPoints, blackConfirmed, whiteConfirmed, fromEarlier } = scoring;
  const agreed = sentences(
    t,
    blackConfirmed && t("count.confirmed", { color: t("color.black") }),
    whiteConfirmed && t("count.confirmed", { color: t("color.white") }),
    you && scoring[`${side(you.color)}Confirmed`] && t("count.waitingFor", { color: colorName(t, other(you.color)) })
  );
  return html27`${when(!judged, () => html27`<p class="prompt" id="unjudged">${t("count.unjudged")}</p>`)}
    ${when(unsealedPoints.length, () => html27`<p class="prompt">${t("count.unsealed", { points: somePoints(t, unsealedPoints) })}</p>`)}
    ${when(agreed, () => html27`<p id="agreed">${agreed}</p>`)}
    <p class="muted">${t(you ? "count.howTo" : "count.watching")}</p>
    ${scoreTable(t, score)}
    ${when(fromEarlier, () => html27`<small>${t("count.fromEarlier")}</small>`)}`;
}
function scoreTable(t, { black, white }) {
  const parts = ["territory", "stones", "prisoners", "komi", "compensation", "total"].filter((part) => black[part] || white[part] || part === "total");
  return html27`<table class="score" part="score" aria-label=${t("count.table")}>
    <thead><tr><td></td><th scope="col">${disc(t, "black")}</th><th scope="col">${disc(t, "white")}</th></tr></thead>
    <tbody>${parts.map((part) => html27`<tr class=${part}><th scope="row">${t(`score.${part}`)}</th><td>${black[part]}</td><td>${white[part]}</td></tr>`)}</tbody>
  </table>`;
}

// clients/elements/src/match/ending.ts
import { html as html28 } from "lit";
function endControls(table) {
  const { id, inviteCode, opponent, tengen, ui, t } = table;
  const { score, result, moveCount, annulled, cpuFollows } = table.match;
  const { lobby } = ui.links;
  const subject = { matchId: id, inviteCode };
  const save3 = async () => download(await tengen.exportSgf({ id, inviteCode }), `tengen-${id}.sgf`);
  const offered = [...ui.player.offers.challenges.values()].find(({ rematchOf }) => rematchOf === id);
  return html28`${offered && html28`<div class="prompt" id="rematch" part="offer" ${heldAtFirst}>${offer(ui, offered)}</div>`}
    <div class="buttons">
      ${when(opponent && !offered, () => button(t("end.rematch"), () => rematch(table), { look: "primary" }))}
      ${when(moveCount, () => [linkButton(t("tab.review"), studyAddress(ui.links, subject), () => ui.openStudy(subject)), button(t("end.sgf"), save3, { spoken: t("common.downloadSgf") })])}
      ${lobby && linkButton(t("end.lobby"), lobby, () => ui.leave())}
    </div>
    ${when(cpuFollows && opponent, () => html28`<p class="muted">${t("end.cpuFollows")}</p>`)}
    ${when(annulled, () => html28`<p class="prompt warning">${t("end.annulled")}</p>`)}
    ${when(result?.reason === "RESULT_REASON_ADJUDICATED", () => html28`<p class="muted">${t("end.adjudicated")}</p>`)}
    ${score && html28`<details><summary>${t("count.table")}</summary>${scoreTable(t, score)}</details>`}`;
}
async function rematch({ id, tengen, ui }) {
  const { challenge, match } = await tengen.rematch({ id });
  if (match) ui.open(match.id);
  else if (challenge) ui.player.offers.noteChallenge(challenge, true);
}

// clients/elements/src/match/pause.ts
import { html as html29 } from "lit";
function pauseButton(table) {
  const { id, match, actions, tengen, t } = table;
  return when(actions?.pause && !match.pause, () => button(t("pause.button"), () => table.act(tengen.pause({ id })), { look: "quiet" }));
}
function pauseNotes(table) {
  const { id, match, actions, tengen, t } = table;
  const { pause, you } = match;
  const label = t(pause?.paused ? "pause.playOn" : pause?.askedBy === you?.color ? "offer.withdraw" : "offer.decline");
  const vacations = [match.black, match.white].map(
    (player) => player?.vacationEndTime && html29`<div class="prompt vacation"><p>
        ${t.rich(match.phase === "PHASE_SCORING" ? "pause.vacationCounting" : "pause.vacation", { name: isolated(player.name), until: moment(t, player.vacationEndTime) })}
      </p></div>`
  );
  return html29`${pause && html29`<div class="prompt" id="pause">
      <p>${describePause(table)}</p>
      ${when(actions?.pause && !pause.paused, () => button(t("pause.agree"), () => table.act(tengen.pause({ id })), { look: "primary" }))}
      ${when(actions?.unpause, () => button(label, () => table.act(tengen.unpause({ id }))))}
    </div>`}${vacations}`;
}
function describePause({ match: { pause, you }, t }) {
  if (!pause) return t("pause.over");
  const isOwn2 = pause.askedBy === you?.color;
  const color = colorName(t, pause.askedBy);
  if (!pause.paused) return isOwn2 ? t("pause.youAsk") : t("pause.asks", { color });
  return sentences(
    t,
    pause.endTime ? t("pause.until", { until: moment(t, pause.endTime) }) : t("pause.paused"),
    pause.askedBy !== "COLOR_UNSPECIFIED" && (isOwn2 ? t("pause.youAskToPlay") : t("pause.asksToPlay", { color }))
  );
}

// clients/elements/src/match/waiting.ts
import { html as html30 } from "lit";

// clients/elements/src/lobby/join.ts
async function join(ui, match, { inviteCode, isOpen }) {
  const { t } = ui;
  const { id, rated, startPosition, minRank, maxRank } = match;
  const choices = { yes: t("join.yes"), detail: [unusualTerms(ui, match), startPosition && preview(t, startPosition)], stands: isOpen };
  if (surprises(ui, match).length > 0 && !await ui.dialogs.confirm(t("join.question"), choices)) return;
  const whyAccount = rated ? t("join.needsAccount") : (minRank || maxRank) && t("join.needsRank");
  if (!await (whyAccount ? ui.requireAccount(whyAccount) : ui.logIn())) return;
  await ui.tengen.joinMatch({ id, inviteCode });
  ui.open(id, inviteCode);
}

// clients/elements/src/match/waiting.ts
function waitingControls(table) {
  const { id, inviteCode, match, tengen, ui, t } = table;
  if (match.black && match.white) {
    const start = match.arrangement?.startTime;
    return html30`<p class="muted">${start ? t("wait.beginsOn", { time: moment(t, start) }) : t("wait.beginsSoon")}</p>`;
  }
  if (!match.you) {
    const sit = () => join(ui, match, { inviteCode, isOpen: () => table.isIn("PHASE_OPEN") });
    return html30`<div class="buttons">${button(t(match.black ? "joinAs.white" : "joinAs.black"), sit, { look: "primary" })}</div>${unusualTerms(ui, match)}`;
  }
  return html30`<p class="muted">${t(match.private ? "wait.private" : "wait.listed")}</p>
    ${linkToCopy(ui, matchAddress(ui.links, id, match.you.inviteCode))}
    <div class="buttons">
      ${when(!match.rated, () => button(t("wait.addCpu"), () => addCpu(table)))}
      ${button(t("wait.cancel"), () => tengen.cancelMatch({ id }).then(() => ui.leave()))}
    </div>`;
}
function addCpu(table) {
  const { id, tengen, ui, t } = table;
  const levels = ui.catalogue.option("cpuLevel")?.values ?? [];
  const ranks = ui.catalogue.option("cpuRank")?.values.filter(({ value }) => value) ?? [];
  const seat2 = (strength) => table.act(tengen.addCpu({ id, ...strength }));
  const content = (done) => html30`
    <div class="buttons">${levels.map(({ value, name }) => button(name, () => seat2({ cpuLevel: value }).finally(done)))}</div>
    ${form(({ cpuRank }) => seat2({ cpuRank }), [field(t("wait.cpuRank"), menu("cpuRank", ranks, table.match.cpuRank)), html30`<button>${t("wait.playRank")}</button>`])}`;
  return ui.dialogs.show(t("wait.howStrong"), content, () => table.isIn("PHASE_OPEN"));
}

// clients/elements/src/match/controls.ts
function controls(table, board, talk) {
  const { t, ui } = table;
  const element = createRef2();
  const counting = new Counting(table);
  const drawTournament = tournamentLine(table);
  let shownPhase = table.match.phase;
  table.watch(() => {
    if (table.match.phase !== shownPhase) holdStill(element.value);
    shownPhase = table.match.phase;
  });
  function aside() {
    const { phase, moveCount, score } = table.match;
    if (board.aim) return button(t("move.playAt", { point: board.aim }), () => board.play(board.aim), { look: "primary" });
    if (phase === "PHASE_SCORING" && score) return html31`<b id="margin">${shortScore(t, score)}</b>`;
    return when(phase === "PHASE_PLAYING" && moveCount > 0, () => html31`<small>${t("move.number", { move: moveCount + 1 })}</small>`);
  }
  function body() {
    const { phase } = table.match;
    if (phase === "PHASE_OPEN") return waitingControls(table);
    if (phase === "PHASE_PLAYING") return playControls(table, board);
    return phase === "PHASE_SCORING" ? counting.render() : endControls(table);
  }
  return () => {
    const { match } = table;
    const { ticket } = ui.player.offers;
    return html31`<div class="card stack controls" part="card controls" role="group" aria-labelledby="status" ${ref4(element)} @click=${() => holdStill(element.value)}>
      <div class="head"><h2 id="status" part="status" class=${table.isMyTurn ? "mine" : ""}>${headline(table)}</h2>${talk.renderUnread()}${aside()}</div>
      ${body()}
      <p class="problem" role="alert" id="refusal" .textContent=${table.refusal === null ? table.unplayed : explain(t, table.refusal)}></p>
      ${when(table.declined, () => html31`<p class="prompt warning" id="declined">${table.declined}</p>`)}
      ${when(table.clock.isFrozen && match.clock?.deadline && !match.result, () => html31`<p class="prompt warning" id="frozen">${t("clock.frozen")}</p>`)}
      ${pauseNotes(table)}
      ${claims(table)}
      ${ticket && html31`<div class="prompt" id="search" part="search">${search(ui, ticket)}</div>`}
      <slot></slot>
      ${drawTournament()}
    </div>`;
  };
}
function tournamentLine({ match, tengen, ui, t, signal }) {
  const { tournament: id, round } = match.arrangement?.labels ?? {};
  let title = t("match.tournament");
  if (id) tengen.getTournament({ id }, { signal }).then(({ tournament }) => (title = tournament.name, ui.redraw()), () => {
  });
  return () => when(id, () => {
    const text = t.rich("match.round", { title: isolated(title), round });
    return ui.links.tournament ? html31`<a id="tournament-link" href=${ui.links.tournament(id)}>${text}</a>` : html31`<p class="muted">${text}</p>`;
  });
}
function headline({ match, isMyTurn, opponent, t }) {
  if (match.result) return describeResult(t, match.result);
  if (match.phase === "PHASE_OPEN") return t(match.black && match.white ? "status.notStarted" : match.you ? "status.waiting" : "status.seatFree");
  if (match.phase === "PHASE_SCORING") return t("need.counting");
  if (match.pause?.paused) return t("status.paused");
  if (isMyTurn) return match.handicapStonesLeft ? t("status.place", { count: match.handicapStonesLeft }) : t("need.move");
  return opponent?.cpu ? t("status.cpuThinks") : t("status.toMove", { color: colorName(t, match.toMove) });
}

// clients/elements/src/match/low-time.ts
var lowTime = 1e4;
function millisLeft(match, color, now) {
  const left = match.phase === "PHASE_PLAYING" && match.clock?.running === color && timeLeft(match, color, now);
  return left ? left.main + left.period : Infinity;
}
var lastTick = 0;
function warnOfLowTime(match, now) {
  const left = match.you ? millisLeft(match, match.you.color, now) : Infinity;
  const second = Math.floor(performance.now() / 1e3);
  if (left <= 0 || left >= lowTime || second === lastTick) return;
  lastTick = second;
  sound("lowTime");
}

// clients/elements/src/match/match.css
import { unsafeCSS as unsafeCSS7 } from "lit";
var match_default = unsafeCSS7('.idle{--_cursor: default}.banner{position:absolute;inset:-7px 0 auto;width:fit-content;max-width:100%;margin:0 auto;padding:.15em 1em;border-radius:99px;background:#1c4f8f;color:#fff;font:600 clamp(.8rem,2.4vmin,1.1rem) / 1.2 var(--_sans);text-align:center;box-shadow:0 2px 8px #0005;pointer-events:none}.banner.warning{background:#a8301a}.away{color:var(--_danger)}.clock{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 6px;color:var(--_muted);font-variant-numeric:tabular-nums;white-space:nowrap}.clock b{font-size:2.1rem;font-weight:600;letter-spacing:-.02em;line-height:1.2}.clock.total{color:var(--_ink)}.clock.frozen b{text-decoration:underline dotted;text-underline-offset:4px}.seat.to-move{border-color:transparent;background:var(--_accent);color:var(--_on-accent)}.seat.to-move:has(.hurry){background:var(--_danger)}.to-move :is(small,.clock,.away){color:inherit}.to-move .disc{box-shadow:0 0 0 1.5px var(--_on-accent)}#status.mine{color:var(--_accent)}.head>.primary{min-width:104px}#plan .prompt{gap:0;padding:2px 4px 2px 12px}#plan button{padding-inline:8px}#margin{font-size:1.1rem}#claims>p{flex-basis:170px}#rematch .grow{flex-basis:100%;order:1}#rematch .buttons,#rematch button{flex:1}.controls summary{color:var(--_muted);cursor:pointer}#unread{display:none;padding:0 6px}.unread:after{content:"";width:8px;height:8px;border-radius:50%;background:var(--_danger)}.score .total>*{padding-top:4px;border-top:1px solid var(--_line);color:var(--_ink);font-weight:650}.feed{position:relative;display:flex;flex:1 1 0;flex-direction:column-reverse;min-height:60px;margin-top:8px;overflow-y:auto;font-size:.9rem;overflow-wrap:anywhere}.feed ol{flex:1 0 auto}.feed li{padding:2px 0;overflow:hidden}.feed .private{color:var(--_muted)}#panel-chat li button{float:right;min-height:24px;padding:0 6px;color:var(--_muted);font-size:.76rem;font-weight:400}#panel-moves ol{display:grid;grid-template-columns:repeat(4,minmax(0,1fr));align-content:start}#panel-moves li{padding:0}#panel-moves .none{grid-column:1 / -1}#panel-moves button{justify-content:start;gap:3px;width:100%;min-height:28px;padding:0 2px;border-radius:6px;font-size:.82rem;outline-offset:-2px}#panel-moves small{min-width:3ch;font-size:.72rem;font-weight:400;text-align:right}#panel-moves [aria-current=true]{background:var(--_accent-soft)}@container (width < 800px){.clock{gap:0 4px}.clock b{font-size:1.65rem;line-height:1.05}.clock small{font-size:.72rem}.match .tabs{flex-basis:280px}#unread{display:inline-flex}.controls .prompt{padding:6px 10px;font-size:.88rem;line-height:1.3}}@media(height<560px){.clock b{font-size:1.65rem;line-height:1.05}#unread{display:inline-flex}}@media(forced-colors:active){.seat.to-move{border:3px solid}}\n');

// clients/elements/src/match/screen.ts
import { html as html41 } from "lit";

// clients/elements/src/match/catch-up.ts
var patienceMillis = 500;
function read(table) {
  const { id, inviteCode, signal, tengen } = table;
  return table.act(tengen.getMatch({ id, inviteCode }, { signal })).catch(() => {
  });
}
function catchUp(table, version) {
  return Promise.race([table.reaches(version), readWhileBehind(table, version)]);
}
async function readWhileBehind(table, version) {
  const isBehind = () => table.match.version < version && !table.signal.aborted;
  while (isBehind()) {
    await new Promise((resolve) => setTimeout(resolve, patienceMillis));
    if (isBehind()) await read(table);
  }
}
function followNames(table) {
  table.watch((event) => {
    if (event?.renamed) for (const delay of [0, 5e3]) setTimeout(() => read(table), delay);
  });
}

// clients/elements/src/match/goban.ts
import { html as html32 } from "lit";
import { guard } from "lit/directives/guard.js";
var lateMillis = 1500;
var Goban = class {
  /** The point that waits for a confirming tap, if any. */
  aim = "";
  #table;
  constructor(table) {
    this.#table = table;
    table.watch((event) => event?.move && sound(event.move.point === "pass" ? "pass" : "stone"));
  }
  /** @param point A point, or `pass`. */
  async play(point) {
    const table = this.#table;
    if (table.draft) return this.#report(extendDraft(table, point));
    if (table.pending) return;
    const pending = { point, late: false };
    table.pending = pending;
    table.unplayed = "";
    const timer = setTimeout(() => {
      pending.late = true;
      table.redraw();
    }, lateMillis);
    const move = { id: table.id, point, moveNumber: table.match.moveCount + 1 };
    const sent = insist(table.tengen.playMoveShort, move).then(({ version }) => {
      clearTimeout(timer);
      pending.late = false;
      table.redraw();
      return catchUp(table, version);
    });
    await this.#report(sent.catch((error) => pending.late ? this.#tellUnplayed(point, error) : Promise.reject(error)));
    clearTimeout(timer);
    if (table.pending === pending) table.pending = null;
    table.redraw();
  }
  async #report(call) {
    const table = this.#table;
    table.refusal = null;
    table.redraw();
    try {
      await call;
    } catch (error) {
      table.refusal = error;
      table.redraw();
      if (!isUnreachable(error)) return;
      table.ui.server.whenBack(() => {
        if (table.refusal === error) table.refusal = null;
        table.redraw();
      });
    }
  }
  /** A player may have looked away from a move that was held up, so this stays until their next. */
  #tellUnplayed(point, error) {
    const table = this.#table;
    const { t } = table;
    table.unplayed = sentences(t, point === "pass" ? t("move.passUnplayed") : t("move.unplayed", { point }), explain(t, error));
    if (table.signal.aborted) table.ui.toast(table.unplayed);
  }
  /**
   * Names one group and no other, so that the opponent's edit at the same moment stands too.
   * The answer is left to the stream, whose event says who made each change.
   */
  #mark(point) {
    const { id, tengen, match } = this.#table;
    const at = locate(point, match.boardSize);
    if (!at || match.board.rows[at.y][at.x] === ".") return;
    this.#report(tengen.mark({ id, [match.scoring?.deadStones.includes(point) ? "markAlive" : "markDead"]: [point] }));
  }
  #pick(point) {
    const table = this.#table;
    const { phase, you } = table.match;
    if (table.past) table.stepTo(null);
    else if (table.isMyTurn || table.draft) this.play(point);
    else if (you && phase === "PHASE_SCORING") this.#mark(point);
  }
  #aimAt(point) {
    this.aim = point;
    this.#table.ui.redraw();
  }
  render() {
    return guard([this.#table.revision], () => this.#draw());
  }
  #draw() {
    const table = this.#table;
    const { match, shown, pending, advice, draft } = table;
    const drafted = draft?.positions.at(-1);
    const isNow = shown === match;
    const isCounting = shown.phase === "PHASE_SCORING";
    const playing = drafted || table.isMyTurn && isNow && !pending ? side((drafted ?? match).toMove) : "";
    const marks = [
      ...marked("hint", [advice.hint]),
      ...marked("warning", isCounting ? shown.scoring?.unsealedPoints : []),
      ...marked("ring", isCounting ? table.remarked : isNow ? recentResumption(match)?.disputedStones : [])
    ];
    const banner = bannerText(table);
    return html32`<tengen-board
      part="goban"
      exportparts="board, coordinates, stone, mark, label"
      class=${playing || isCounting && match.you ? "" : "idle"}
      .rows=${(drafted ?? shown).board.rows}
      .lastMove=${draft?.points.at(-1) ?? shown.lastMove}
      .koPoint=${(drafted ?? shown).koPoint}
      .labels=${draft && Object.fromEntries(draft.points.map((point, i) => [point, i + 1]))}
      .dead=${shown.scoring?.deadStones}
      .ownership=${advice.ownership ?? shown.score?.ownership}
      .marks=${marks}
      .pending=${isNow && pending ? { point: pending.point, side: side(match.toMove) } : null}
      .playing=${playing}
      @tengen-pick=${({ detail }) => this.#pick(detail.point)}
      @tengen-aim=${({ detail }) => this.#aimAt(detail.point)}
    >${when(banner, () => html32`<p id="banner" class=${pending?.late || draft?.isStale ? "banner warning" : "banner"} part="banner">${banner}</p>`)}</tengen-board>`;
  }
};
function bannerText(table) {
  const { match, past, pending, draft, t } = table;
  if (pending?.late) return t("move.late");
  if (draft) return t(draft.isStale ? "plan.stale" : draft.points.length % 2 === 0 ? "plan.theirMove" : "plan.yourAnswer");
  if (past) return t("moves.lookingBack", { move: past.moveCount, last: match.moveCount });
  return describePass(table);
}

// clients/elements/src/match/history.ts
var History = class {
  /** By the number of moves. After an undo there may be more than the match has. */
  positions = [];
  #table;
  #replayed;
  #reading = null;
  constructor(table) {
    this.#table = table;
    table.watch((event) => event && this.#replayed && this.#add(event));
  }
  /** How far the events have been read. */
  get version() {
    return this.#replayed?.version ?? 0;
  }
  get isBehind() {
    return this.version < this.#table.match.version;
  }
  async catchUp() {
    if (this.isBehind) await (this.#reading ??= this.#read().finally(() => this.#reading = null));
  }
  #add(event) {
    if (event.snapshot || event.seq !== this.version + 1) return;
    this.#replayed = applyEvent(this.#replayed, event);
    if (event.started || event.move) this.positions[this.#replayed.moveCount] = this.#replayed;
  }
  async #read() {
    const { id, inviteCode, signal, tengen } = this.#table;
    for await (const event of tengen.watchMatch({ id, inviteCode, after: this.version }, { signal })) {
      this.#add(event);
      if (!this.isBehind) break;
    }
    signal.throwIfAborted();
  }
};

// clients/elements/src/match/narrator.ts
function narrate(table) {
  const { t, ui } = table;
  const say = (...parts) => ui.notices.announce(sentences(t, ...parts));
  const { phase, lastMove, toMove, handicapStonesLeft } = table.match;
  if (phase === "PHASE_PLAYING") {
    const color = colorName(t, handicapStonesLeft ? toMove : other(toMove));
    say(lastMove && lastMove !== "pass" ? t("say.move", { color, point: lastMove }) : describePass(table), table.isMyTurn && t("say.yourMove"));
  }
  let pauseAskedBy = table.match.pause?.askedBy;
  table.watch((event) => {
    const declined = event && describeDeclined(t, event, table.match, pauseAskedBy);
    pauseAskedBy = table.match.pause?.askedBy;
    if (!event) return;
    const isMyTurn = Boolean(event.actions?.move && (event.move ?? event.started ?? event.resumed ?? event.undone));
    if (declined) say(table.declined = declined);
    else if (event.pause) say(describePause(table));
    else say(event.resumed ? describeResumption(table) : describe(t, event), isMyTurn && t("say.yourMove"), isMyTurn && event.actions?.passEndsPlay && t("play.passEnds"));
  });
}
function describeDeclined(t, { undoDeclined, pause }, { you }, pauseAskedBy) {
  if (you && undoDeclined?.color === you.color) return t("undo.refused");
  return you && pause?.declined && pauseAskedBy === you.color ? t("pause.declined") : "";
}
function describe(t, event) {
  const { joined, started, move, counting, marked: marked2, confirmed, finished, undoRequested, undone, chat, presence, timedOut, judgingPass, annulled } = event;
  const actor = move ?? joined ?? confirmed ?? undoRequested ?? presence ?? timedOut ?? judgingPass;
  const color = actor ? colorName(t, actor.color) : "";
  const marking = counting ?? marked2;
  if (move?.point === "pass") return t("say.pass", { color });
  if (move) return t(move.captured.length === 0 ? "say.move" : move.suicide ? "say.suicide" : "say.capture", { color, point: move.point, count: move.captured.length });
  if (joined) return t("say.joined", { name: joined.player.name, color });
  if (started) return t("say.started");
  if (marking) {
    const { scoring, score } = marking;
    return sentences(t, counting && t("say.counting"), t("say.marking", { count: scoring.deadStones.length, black: score.black.total, white: score.white.total }));
  }
  if (confirmed) return t("count.confirmed", { color });
  if (finished) return t("say.result", { result: describeResult(t, finished.result) });
  if (undoRequested) return t("undo.asks", { color, move: undoRequested.moveNumber });
  if (undone) return t("say.undone", { move: undone.position.moveCount });
  if (chat?.text) return t("say.chat", { name: chat.senderName, text: chat.text });
  if (presence) return t(presence.away ? "say.left" : "say.back", { color });
  if (timedOut) return t("say.timedOut", { color });
  if (judgingPass) return t("say.judgingPass", { color });
  return annulled ? t("end.annulled") : "";
}

// clients/elements/src/match/seats.ts
import { html as html33, nothing as nothing10 } from "lit";
var seats2 = (table) => html33`<div class="seats">${seat(table, "COLOR_BLACK")}${seat(table, "COLOR_WHITE")}</div>`;
function seat(table, color) {
  const { match, ui, t } = table;
  const player = match[side(color)];
  const captures = (table.past ?? match)[side(color)]?.captures ?? 0;
  const names = `seat ${side(color)} ${match.phase === "PHASE_PLAYING" && match.toMove === color && !match.pause?.paused ? "to-move" : ""}`;
  const name = player ? playerName(ui, player.cpu ? { ...player, rank: cpuStrength(table) } : player) : html33`<span class="muted">${t("seat.empty")}</span>`;
  return html33`<div class="card ${names}" part="card ${names}" role="group" aria-label=${colorName(t, color)}>
    <div class="who">${disc(t, side(color))}${name}</div>
    ${clock(table, color)}
    <small>${dotted(t("seat.captures", { count: captures }), match.you?.color === color && t("seat.you"))}${when(player?.away, () => html33` · <b class="away">${t("seat.away")}</b>`)}</small>
  </div>`;
}
function cpuStrength({ ui: { catalogue }, match: { cpuRank, cpuLevel } }) {
  return cpuRank ? catalogue.nameOf("cpuRank", cpuRank) ?? cpuRank : catalogue.nameOf("cpuLevel", cpuLevel);
}
function clock(table, color) {
  const { match, t } = table;
  if (match.score) {
    const { total } = match.score[side(color)];
    return html33`<div class="clock total" part="total"><b>${total}</b><small>${t("seat.points", { count: total })}</small></div>`;
  }
  const now = table.clock.now();
  const left = timeLeft(match, color, now);
  if (!left) return nothing10;
  const { byoyomi, canadian } = match.timeControl;
  const inOvertime = left.main === 0 && Boolean(byoyomi ?? canadian);
  const period = clockTime(t, left.period);
  const overtime = (byoyomi && (inOvertime ? t("clock.periods", { count: left.periods }) : `+${left.periods}×${period}`)) ?? (canadian && (inOvertime ? t("clock.moves", { count: left.stones }) : `+${period}/${left.stones}`));
  const state = table.clock.isFrozen ? "frozen" : millisLeft(match, color, now) < lowTime ? "hurry" : "";
  return html33`<div class="clock ${state}" part="clock ${state}" role="timer"><b>${inOvertime ? period : clockTime(t, left.main)}</b><small>${overtime}</small></div>`;
}

// clients/elements/src/match/steps.ts
import { html as html34, nothing as nothing11 } from "lit";
var Steps = class {
  #table;
  #history;
  /** The move asked for, while the moves are being read. */
  #wanted = null;
  constructor(table, history2) {
    this.#table = table;
    this.#history = history2;
  }
  /** The number of the move that is shown. */
  get current() {
    return this.#wanted ?? (this.#table.past ?? this.#table.match).moveCount;
  }
  /** Shows a move, and tells a screen reader of it. */
  jump(moveNumber) {
    const { ui } = this.#table;
    ui.attempt(() => this.#show(moveNumber).then(() => ui.notices.announce(this.#caption())));
  }
  async #show(moveNumber) {
    const table = this.#table;
    const n = this.#wanted = Math.max(0, Math.min(table.match.moveCount, moveNumber));
    if (n < table.match.moveCount) await this.#history.catchUp();
    if (this.#wanted !== n) return;
    this.#wanted = null;
    table.stepTo(n < table.match.moveCount ? this.#history.positions[n] : null);
  }
  #caption() {
    const { match, past, t } = this.#table;
    const { moveCount: move, lastMove } = past ?? match;
    return move === 0 ? t("moves.start") : t("moves.caption", { move, last: match.moveCount, point: pointName(t, lastMove) });
  }
  render() {
    const { match, ui, t } = this.#table;
    if (match.phase === "PHASE_OPEN" || match.result && match.moveCount === 0) return nothing11;
    const slide = (n) => ui.attempt(() => this.#show(n));
    return html34`<div class="card steps" part="card steps" role="group" aria-label=${t("moves.title")}>
      ${stepper(t, { shown: this.current, last: match.moveCount, spoken: this.#caption(), slide, step: (by) => this.jump(this.current + by) })}
    </div>`;
  }
};

// clients/elements/src/match/talk.ts
import { html as html40 } from "lit";

// clients/elements/src/match/chat.ts
import { html as html37, nothing as nothing12 } from "lit";
import { guard as guard2 } from "lit/directives/guard.js";
import { ref as ref5 } from "lit/directives/ref.js";

// clients/elements/src/ui/setting.ts
import { html as html35 } from "lit";
import { live as live4 } from "lit/directives/live.js";
var Setting = class {
  #ui;
  #save;
  #wanted = false;
  #saving = 0;
  constructor(ui, save3) {
    this.#ui = ui;
    this.#save = save3;
  }
  render(id, label, saved) {
    const change = (event) => {
      this.#wanted = event.target.checked;
      this.#saving++;
      this.#ui.attempt(() => this.#save(this.#wanted).finally(() => this.#saving--));
    };
    return html35`<label class="check"><input type="checkbox" id=${id} .checked=${live4(this.#saving > 0 ? this.#wanted : saved)} @input=${change}>${label}</label>`;
  }
};

// clients/elements/src/match/feed.ts
import { html as html36 } from "lit";
var feed = (label, lines) => html36`<div class="feed" role="group" tabindex="0" aria-label=${label}><ol>${lines}</ol></div>`;

// clients/elements/src/match/chat.ts
var Chat = class {
  /** Whether someone else has written since the chat was last in view. */
  hasUnread;
  #table;
  #mute;
  // A message can come both in a listing and as an event, and before or after word of its removal.
  #messages = /* @__PURE__ */ new Map();
  #removed = /* @__PURE__ */ new Set();
  #heard = [];
  #isInView = false;
  #isMarking = false;
  #observer = new IntersectionObserver(
    (changes) => {
      this.#isInView = changes[changes.length - 1].intersectionRatio >= 0.6;
      this.#markIfSeen();
    },
    { threshold: 0.6 }
  );
  constructor(table) {
    const { id, signal, tengen, ui } = this.#table = table;
    this.hasUnread = Boolean(table.match.you?.unreadChat);
    this.#mute = new Setting(ui, (muted) => table.act(tengen.updateSeat({ id, muted })).then(() => this.#readAll()));
    ui.attempt(() => this.#readAll());
    table.watch((event) => event && this.#receive(event));
    document.addEventListener("visibilitychange", () => this.#markIfSeen(), { signal });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }
  #receive({ chat, messageRemoved, snapshot, finished }) {
    const { ui } = this.#table;
    for (const messageId of messageRemoved?.ids ?? []) this.#removed.add(messageId);
    if (chat || messageRemoved) this.#add(chat ? [chat] : []);
    if (snapshot || finished) ui.attempt(() => this.#readAll());
    this.hasUnread ||= Boolean(snapshot?.you?.unreadChat || chat?.text && chat.senderId !== ui.player.id);
    this.#markIfSeen();
  }
  /** Tells the server too, for the player's list of games on every device. */
  async #markIfSeen() {
    const table = this.#table;
    const { id, match, tengen, ui } = table;
    if (!this.#isInView || document.hidden) return;
    this.hasUnread = false;
    ui.redraw();
    if (this.#isMarking || !match.you?.unreadChat || match.result) return;
    this.#isMarking = true;
    const isMarked = await table.act(tengen.updateSeat({ id, chatRead: true })).then(() => true, () => false);
    this.#isMarking = false;
    if (isMarked && table.match.version > match.version) this.#markIfSeen();
  }
  #add(more) {
    for (const message of more) this.#messages.set(message.id, message);
    this.#heard = [...this.#messages.values()].filter(({ muted }) => !muted).sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  }
  async #readAll() {
    await this.#read("CHANNEL_PLAYERS");
    const { you, result } = this.#table.match;
    if (!you || result) await this.#read("CHANNEL_SPECTATORS");
  }
  async #read(channel) {
    const { id, inviteCode, signal, tengen } = this.#table;
    let pageToken = "";
    do {
      const page = await tengen.listMessages({ id, inviteCode, channel, pageToken }, { signal });
      this.#add(page.messages);
      pageToken = page.nextPageToken;
    } while (pageToken);
  }
  #observe = (element) => element && this.#observer.observe(element);
  render() {
    const { id, inviteCode, match, tengen, ui, t } = this.#table;
    const heard = this.#heard;
    const lines = () => heard.length > 0 ? heard.map((message) => this.#line(message)) : html37`<li class="muted">${t("chat.none")}</li>`;
    const words = { id: "say", label: t("chat.message"), placeholder: t(match.you ? "chat.placeholder" : "chat.toSpectators"), action: t("chat.send") };
    return html37`<div class="panel" ${ref5(this.#observe)}>
      ${guard2([heard, ui.player.isStaff], () => feed(t("tab.chat"), lines()))}
      ${tengen.login ? entry(words, (text) => tengen.sendMessage({ id, inviteCode, text })) : button(t("chat.logIn"), () => ui.logIn())}
      ${match.you && this.#mute.render("mute", t("chat.mute"), match.you.muted)}
    </div>`;
  }
  #line(message) {
    const { t } = this.#table;
    const isErased = message.removed || this.#removed.has(message.id);
    const channel = when(message.channel === "CHANNEL_SPECTATORS", () => html37`<span class="tag">${t("chat.spectator")}</span> `);
    const text = isErased ? html37`<i class="muted">${t("chat.removed")}</i>` : isolated(message.text);
    return html37`<li>${when(!isErased, () => this.#actions(message))}${channel}<b>${isolated(message.senderName)}</b> ${text}</li>`;
  }
  #actions({ id: messageId, senderId }) {
    const { id: matchId, inviteCode, ui, t } = this.#table;
    if (senderId === ui.player.id) return nothing12;
    if (ui.player.isStaff) return removeMessage(ui, matchId, messageId);
    return button(t("report.button"), () => report(ui, t("report.message"), { matchId, messageId, inviteCode }), { look: "quiet", subject: messageId });
  }
};

// clients/elements/src/match/log.ts
import { html as html38 } from "lit";
import { guard as guard3 } from "lit/directives/guard.js";
var pauseMillis3 = 400;
var Log = class {
  #table;
  #detailed;
  #entries = [];
  /** Only the last page can grow, so reading starts there. */
  #lastPage = { token: "", start: 0 };
  #level;
  #isShown = false;
  #isStale = true;
  #hasErasure = false;
  #isReading = false;
  constructor(table) {
    const { id, tengen, ui } = this.#table = table;
    this.#level = table.match.you?.logLevel;
    this.#detailed = new Setting(ui, (on) => table.act(tengen.updateSeat({ id, logLevel: on ? "LOG_LEVEL_DETAILED" : "LOG_LEVEL_BASIC" })));
    table.watch((event) => {
      this.#hasErasure ||= Boolean(event?.messageRemoved);
      this.#isStale ||= event !== void 0 || table.match.you?.logLevel !== this.#level;
      this.#catchUp();
    });
  }
  show(isShown) {
    this.#isShown = isShown;
    this.#catchUp();
  }
  async #catchUp() {
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isStale && this.#isShown && !this.#table.signal.aborted) {
      this.#isStale = false;
      await this.#table.ui.attempt(() => this.#read().catch((error) => isUnreachable(error) || Promise.reject(error)));
      await new Promise((resolve) => setTimeout(resolve, pauseMillis3));
    }
    this.#isReading = false;
  }
  async #read() {
    const { id, inviteCode, match, signal, tengen } = this.#table;
    if (this.#hasErasure || this.#level !== match.you?.logLevel) {
      this.#hasErasure = false;
      this.#level = match.you?.logLevel;
      this.#lastPage = { token: "", start: 0 };
    }
    for (; ; ) {
      const { entries, nextPageToken } = await tengen.listLog({ id, inviteCode, pageSize: 100, pageToken: this.#lastPage.token }, { signal });
      this.#entries = [...this.#entries.slice(0, this.#lastPage.start), ...entries];
      if (!nextPageToken) return;
      this.#lastPage = { token: nextPageToken, start: this.#entries.length };
    }
  }
  render() {
    const table = this.#table;
    const { id, match, tengen, t } = table;
    const isDetailed = match.you?.logLevel === "LOG_LEVEL_DETAILED";
    const line = (item) => item.private ? html38`<li class="private"><span class="tag">${t("log.private")}</span> ${item.text}</li>` : html38`<li>${item.text}</li>`;
    const words = { id: "note", label: t("log.note"), placeholder: t("log.notePlaceholder"), action: t("log.add") };
    return html38`${guard3([this.#entries], () => feed(t("tab.log"), this.#entries.map(line)))}
      ${when(isDetailed, () => entry(words, (text) => table.act(tengen.addNote({ id, text }))))}
      ${match.you && this.#detailed.render("detailed", t("log.detailed"), isDetailed)}`;
  }
};

// clients/elements/src/match/moves.ts
import { html as html39 } from "lit";
import { guard as guard4 } from "lit/directives/guard.js";
var Moves = class {
  #table;
  #history;
  #steps;
  #isShown = false;
  constructor(table, history2, steps2) {
    this.#table = table;
    this.#history = history2;
    this.#steps = steps2;
    table.watch((event) => event?.snapshot && this.show(this.#isShown));
  }
  show(isShown) {
    this.#isShown = isShown;
    if (isShown) this.#table.ui.attempt(() => this.#history.catchUp());
  }
  render() {
    const { match, t } = this.#table;
    const { current } = this.#steps;
    return this.#isShown ? guard4([this.#history.version, match.moveCount, current], () => feed(t("moves.title"), this.#lines(current))) : null;
  }
  #lines(current) {
    const { match, t } = this.#table;
    const { positions } = this.#history;
    if (match.moveCount === 0) return html39`<li class="muted none">${t("moves.none")}</li>`;
    return positions.slice(1, match.moveCount + 1).map(
      ({ moveCount: move, lastMove }, i) => html39`<li>
        <button class="quiet" aria-current=${move === current} tabindex=${move === current ? 0 : -1} @click=${() => this.#steps.jump(move)}>
          <small>${move}</small>${disc(t, side(positions[i].toMove))}${pointName(t, lastMove)}
        </button>
      </li>`
    );
  }
};

// clients/elements/src/match/talk.ts
var Talk = class {
  #table;
  #panels;
  #tabs;
  constructor(table, history2, steps2) {
    const { log, moves } = this.#panels = { log: new Log(table), moves: new Moves(table, history2, steps2), chat: new Chat(table) };
    this.#table = table;
    this.#tabs = new Tabs(table.ui, ["log", "moves", "chat"], "log", (name) => {
      log.show(name === "log");
      moves.show(name === "moves");
    });
    log.show(true);
  }
  /** On a phone the chat is below the fold, so this is a mark to put higher up. */
  renderUnread() {
    const { t } = this.#table;
    return when(this.#panels.chat.hasUnread, () => html40`<button class="quiet unread" id="unread" aria-label=${t("chat.unread")} @click=${() => this.#tabs.reveal("chat")}>${t("tab.chat")}</button>`);
  }
  render() {
    return this.#tabs.render((name) => this.#panels[name].render(), this.#panels.chat.hasUnread ? "chat" : void 0);
  }
};

// clients/elements/src/match/screen.ts
function screen2(table) {
  const { ui, id, inviteCode } = table;
  const board = new Goban(table);
  const history2 = new History(table);
  const steps2 = new Steps(table, history2);
  const talk = new Talk(table, history2, steps2);
  const drawControls = controls(table, board, talk);
  narrate(table);
  followNames(table);
  const reportGame = () => report(ui, ui.t("report.game"), { matchId: id, inviteCode });
  return () => html41`<div class=${table.match.result ? "match finished" : "match"}>
    ${seats2(table)}
    ${board.render()}
    <div class="side">${drawControls()}${steps2.render()}${talk.render()}</div>
    <div class="about" part="about">
      <p class="terms" part="terms">${describeFullTerms(ui, table.match)}</p>
      ${pauseButton(table)}
      ${soundSettings(ui)}
      ${button(ui.t("report.button"), reportGame, { look: "quiet", spoken: ui.t("report.game") })}
      <slot name="about"></slot>
    </div>
  </div>`;
}

// clients/elements/src/match/clock.ts
var settleMillis = 1500;
var ShownClock = class {
  #table;
  #isStreamDown = false;
  #frozenAt = null;
  #thawsAt = 0;
  constructor(table) {
    this.#table = table;
    table.watch((event) => event?.clock && (this.#thawsAt = 0));
  }
  noteStream(connected) {
    this.#isStreamDown = !connected;
  }
  get isFrozen() {
    const { ui, pending, tengen } = this.#table;
    if (this.#isStreamDown || ui.server.lostTime !== null || pending?.late) {
      this.#frozenAt ??= ui.server.lostTime ?? tengen.now();
      this.#thawsAt = performance.now() + settleMillis;
    } else if (performance.now() >= this.#thawsAt) {
      this.#frozenAt = null;
    }
    return this.#frozenAt !== null;
  }
  /** In the server's milliseconds. */
  now() {
    return this.isFrozen && this.#frozenAt || this.#table.tengen.now();
  }
};

// clients/elements/src/match/table.ts
var Table = class {
  /** @param signal Fires when the viewer leaves the match. */
  constructor(ui, match, inviteCode, signal) {
    this.ui = ui;
    this.match = match;
    this.inviteCode = inviteCode;
    this.signal = signal;
    this.id = match.id;
    this.tengen = ui.tengen;
    this.t = ui.t;
    this.clock = new ShownClock(this);
  }
  ui;
  match;
  inviteCode;
  signal;
  id;
  /** These two stay the same for as long as the table lasts. */
  tengen;
  t;
  clock;
  /** An earlier position that the viewer has stepped back to. */
  past = null;
  /** A line of conditional moves that the board shows in place of the game. */
  draft = null;
  /** It lasts until the position changes. */
  advice = {};
  /** The viewer's move, until the match shows it. It is late if the server takes longer to answer than it should. */
  pending = null;
  /** The stones whose marking someone else has just changed. */
  remarked = [];
  /** Why the viewer's last move was refused. */
  refusal = null;
  /** Says that a move which was held up was refused in the end. */
  unplayed = "";
  /** Says that the opponent refused an undo or a pause, until the game moves on or either asks again. */
  declined = "";
  /** Goes up with every change, and not with time. */
  revision = 0;
  #changed = new Topic();
  /** The position on the board. */
  get shown() {
    return this.past ?? this.match;
  }
  /** What the server lets the viewer do now. Null for a spectator. */
  get actions() {
    return this.match.you?.actions ?? null;
  }
  get isMyTurn() {
    return this.match.phase === "PHASE_PLAYING" && this.match.toMove === this.match.you?.color && !this.match.pause?.paused;
  }
  /** Null for a spectator. */
  get opponent() {
    return opponentIn(this.match);
  }
  /** For a dialog: whether the viewer is still here, and the match in one of these phases. */
  isIn(...phases) {
    return !this.signal.aborted && phases.includes(this.match.phase);
  }
  /** Calls now, and after every change. */
  watch(listener, signal) {
    this.#changed.listen(listener, signal);
    listener();
  }
  /** Waits until the match has this version, or a later one. */
  reaches(version) {
    const waiting = new AbortController();
    return new Promise((resolve) => this.watch(() => this.match.version >= version && resolve(), waiting.signal)).then(() => waiting.abort());
  }
  redraw(event) {
    if (this.signal.aborted) return;
    this.revision++;
    this.#changed.tell(event);
    this.ui.redraw();
  }
  receive(event) {
    this.#set(applyEvent(this.match, event));
    this.redraw(event);
  }
  /** Shows a call's answer. If the stream has already brought something newer, only the seat's settings are taken. */
  async act(call) {
    const { match } = await call;
    const you = match.you && this.match.you && { ...this.match.you, logLevel: match.you.logLevel, muted: match.you.muted };
    this.#set(match.version >= this.match.version ? match : { ...this.match, you });
    this.redraw();
  }
  /** Shows an earlier position, or with null the game as it stands, or a draft from there. */
  stepTo(position, draft = null) {
    this.past = position;
    this.draft = draft;
    this.advice = {};
    this.refusal = null;
    this.redraw();
  }
  #set(match) {
    const before = this.match;
    this.match = match;
    const moved = match.moveCount !== before.moveCount || match.phase !== before.phase;
    if (moved) {
      this.advice = {};
      this.refusal = null;
      this.pending = null;
      if (this.draft) this.draft.isStale = true;
    }
    if (match.phase !== "PHASE_PLAYING") this.draft = null;
    if (moved || match.undoRequest && !before.undoRequest || match.pause && !before.pause) this.declined = "";
    const changed = moved || match.scoring?.markingVersion !== before.scoring?.markingVersion;
    if (changed && match.you || this.past && this.past.moveCount >= match.moveCount) this.past = null;
  }
};

// clients/elements/src/match/element.ts
var TengenMatch = class extends ServerElement {
  /** @internal */
  static styles = [ServerElement.styles, layout_default, match_default];
  static properties = { matchId: { attribute: "match-id" }, inviteCode: { attribute: "invite-code" } };
  #shown;
  /** The match as it stands, once it has been read. */
  get match() {
    return this.#shown?.table.match;
  }
  /** The match that the page names, with the code of an invite link that led here. */
  get #wanted() {
    const linked = matchInAddress();
    const id = this.matchId || linked?.matchId || "";
    return { id, inviteCode: this.inviteCode || (linked?.matchId === id ? linked.inviteCode : "") };
  }
  /** @internal */
  subject() {
    return JSON.stringify(this.#wanted);
  }
  /** @internal */
  showInPlace(matchId, inviteCode) {
    if (matchId !== this.#wanted.id) Object.assign(this, { matchId, inviteCode });
  }
  /** @internal */
  async start(signal) {
    const { player, tengen } = this.ui;
    const { id, inviteCode } = this.#wanted;
    let table;
    this.#shown = void 0;
    if (!id) return;
    player.show(id, signal);
    player.news.listen((news) => news.kind === "ready" && news.rematchOf === id && !player.isPlaying && this.ui.open(news.matchId), signal);
    await this.loadWords();
    const receive = (event) => {
      if (table) table.receive(event);
      else if (event.snapshot) this.#show(table = new Table(this.ui, event.snapshot, inviteCode, signal));
      if (event.joined && event.joined.player.id === player.id) this.restart();
    };
    const onConnection = (connected) => {
      table?.clock.noteStream(connected);
      if (connected) tengen.syncClock().catch(() => {
      });
    };
    await follow(tengen, {
      open: (options) => tengen.watchMatch({ id, inviteCode, includePrivate: true, keepOpen: true }, { ...options, onConnection }),
      receive,
      // A player who holds no stream counts as gone, and can lose a quick game for it.
      isNeededWhileHidden: () => Boolean(table?.match.you && isLive(table.match) && !table.opponent?.cpu),
      signal
    });
  }
  #show(table) {
    const { player } = this.ui;
    let told2;
    this.#shown = { table, draw: screen2(table) };
    table.watch((event) => {
      const { match } = table;
      if (match === told2) return;
      const hasJustEnded = told2 && !told2.result && match.result;
      told2 = match;
      if (match.you) player.noteMatch(match);
      emit(this, "tengen-change", { match, event, status: headline(table) });
      if (hasJustEnded) emit(this, "tengen-finish", { match });
    });
    const tick = () => {
      if (table.match.result) return;
      if (!table.clock.isFrozen) warnOfLowTime(table.match, table.clock.now());
      this.requestUpdate();
    };
    every(200, tick, table.signal);
    this.requestUpdate();
  }
  /** @internal */
  content() {
    return this.#shown && keyed2(this.#shown, this.#shown.draw());
  }
};
define("tengen-match", TengenMatch);

// clients/elements/src/lobby/game-page.ts
import { html as html42 } from "lit";
var ornament = [".........", "...OX....", "..O.OX.X.", "...OX....", "..OOX.X..", ".OXXOX...", ".OX.OOX..", "..X..OX..", "........."];
var difficulties = { DIFFICULTY_UNSPECIFIED: "medium", DIFFICULTY_EASY: "easy", DIFFICULTY_MEDIUM: "medium", DIFFICULTY_HARD: "hard" };
function introduction({ t, catalogue: { game } }) {
  return html42`<div class="introduction" part="introduction">
    <h2 class="title">${game.name}</h2>
    <p class="lead">${game.description}</p>
    <div class="figures">
      ${facts([
    [t("about.players"), [.../* @__PURE__ */ new Set([game.minPlayers, game.maxPlayers])].join("–")],
    [t("about.difficulty"), t(`difficulty.${difficulties[game.difficulty]}`)],
    [t("about.duration"), t("about.minutes", { least: game.minMinutes, most: game.maxMinutes })]
  ])}
      <ul class="tags" aria-label=${t("about.tags")}>${game.tags.map((tag) => html42`<li class="tag">${tag}</li>`)}</ul>
    </div>
    <div class="more"><slot></slot></div>
    <tengen-board readonly bare aria-hidden="true" .rows=${ornament}></tengen-board>
  </div>`;
}
function rules({ t, catalogue: { game } }) {
  return html42`<div class="rules" part="rules">
    <h2>${t("about.howToPlay")}</h2>
    <div>${game.rules.split(/\n\s*\n/).map((paragraph) => html42`<p>${paragraph}</p>`)}</div>
  </div>`;
}

// clients/elements/src/lobby/lists.ts
import { html as html44 } from "lit";
import { repeat as repeat4 } from "lit/directives/repeat.js";

// clients/elements/src/ui/paged.ts
import { html as html43 } from "lit";
import { keyed as keyed3 } from "lit/directives/keyed.js";
import { repeat as repeat3 } from "lit/directives/repeat.js";
var PagedList = class {
  #ui;
  #load;
  /** Null until the first page has come. */
  #items = null;
  /** What "Show more" would read, if there is more. */
  #next = null;
  #error = null;
  #reads = 0;
  #isLong = false;
  constructor(ui, load2) {
    this.#ui = ui;
    this.#load = load2;
    this.reload();
  }
  get items() {
    return this.#items ?? [];
  }
  /** Starts again from the first page. */
  reload = () => this.#read("");
  /** Does so unless the reader has gone beyond it. */
  refresh = async () => this.#isLong ? void 0 : this.#read("");
  async #read(pageToken) {
    const turn = ++this.#reads;
    this.#isLong = pageToken !== "";
    try {
      const { items, nextPageToken } = await this.#load(pageToken);
      if (turn !== this.#reads) return;
      this.#items = pageToken ? [...this.#items ?? [], ...items] : items;
      this.#next = nextPageToken || null;
      this.#error = null;
    } catch (error) {
      if (turn !== this.#reads) return;
      this.#next = pageToken;
      this.#error = error;
      if (isUnreachable(error)) this.#ui.server.whenBack(() => this.#error === error && this.#read(pageToken));
    }
    this.#ui.redraw();
  }
  /**
   * @param row Draws an item as an `li`.
   * @param key Names an item, so that the keyboard stays on it when the list changes. By default, its place.
   */
  render(row, whenEmpty, key = (_, index) => index) {
    const { t } = this.#ui;
    const next2 = this.#next;
    const list = html43`<div>
      <ul class="rows">${repeat3(this.#items ?? [], key, row)}${when(this.#items?.length === 0 && next2 === null, () => html43`<li class="empty">${whenEmpty}</li>`)}</ul>
      <div role="alert">${when(this.#error, () => html43`<p class="problem">${explain(t, this.#error)}</p>`)}</div>
      ${when(next2 !== null, () => button(t(this.#error ? "common.tryAgain" : "common.showMore"), () => this.#read(next2 ?? "")))}
    </div>`;
    return keyed3(this, list);
  }
};

// clients/elements/src/lobby/lists.ts
var mostOwnShown = 4;
var mostShown = 30;
var speeds = { SPEED_BLITZ: "blitz", SPEED_LIVE: "live", SPEED_CORRESPONDENCE: "correspondence", SPEED_UNTIMED: "untimed" };
var idOf = ({ id }) => id;
function ownMatches(ui) {
  const { t, links } = ui;
  const matches = byUrgency(ui.player.matches.values()).slice(0, links.games ? mostOwnShown : void 0);
  return when(
    matches.length,
    () => html44`<div class="card" id="own-matches" part="card own-matches">
      <div class="heading"><h2>${t("games.title")}</h2>${links.games && html44`<a href=${links.games}>${t("games.seeAll")}</a>`}</div>
      <ul class="rows">${repeat4(matches, idOf, (match) => matchRow(ui, match, html44`${standing(ui, match)}${matchButton(ui, t("common.open"), match.id)}`))}</ul>
    </div>`
  );
}
var Lists = class {
  #ui;
  #signal;
  #inProgress;
  /** Null until the stream has said. */
  #open = null;
  #filter = {};
  constructor(ui, signal) {
    this.#ui = ui;
    this.#signal = signal;
    this.#inProgress = new PagedList(ui, async (pageToken) => {
      const { matches, nextPageToken } = await ui.tengen.listMatches({ ...this.#filter, inProgress: true, pageSize: 6, pageToken }, { signal });
      return { items: matches, nextPageToken };
    });
    poll(this.#inProgress.refresh, signal);
  }
  follow() {
    const ui = this.#ui;
    const { tengen } = ui;
    return follow(tengen, {
      open: (options) => tengen.watchLobby({}, options),
      receive: (event) => {
        this.#open = applyLobbyEvent(this.#open, event);
        ui.redraw();
      },
      signal: this.#signal
    });
  }
  #choose(choice) {
    this.#filter = { ...this.#filter, ...choice };
    this.#inProgress.reload();
    this.#ui.redraw();
  }
  render() {
    const ui = this.#ui;
    const { t } = ui;
    const wanted = Object.entries(this.#filter).filter(([, value]) => value !== void 0);
    const open = this.#open?.filter((match) => wanted.every(([name, value]) => match[name] === value)) ?? [];
    return html44`<div class="card" id="open-matches" part="card open-matches">
        <h2>${t("lobby.open")}</h2>
        ${this.#filters()}
        <ul class="rows">
          ${repeat4(open.slice(0, mostShown), idOf, (match) => this.#openRow(match))}
          ${when(open.length > mostShown, () => html44`<li class="empty">${t("lobby.older", { count: open.length - mostShown })}</li>`)}
          ${when(open.length === 0, () => html44`<li class="empty">${t(!this.#open ? "common.loading" : this.#open.length ? "lobby.noneFits" : "lobby.nobody")}</li>`)}
        </ul>
      </div>
      <div class="card" id="in-progress" part="card in-progress">
        <h2>${t("lobby.inProgress")}</h2>
        ${this.#inProgress.render((match) => matchRow(ui, match, matchButton(ui, t("lobby.watch"), match.id)), t(wanted.length > 0 ? "lobby.noneFits" : "lobby.noGames"), idOf)}
      </div>`;
  }
  #openRow(match) {
    const ui = this.#ui;
    const sit = () => join(ui, match, { isOpen: () => Boolean(this.#open?.some(({ id }) => id === match.id)) });
    return matchRow(ui, match, match.hostId === ui.player.id ? matchButton(ui, ui.t("common.open"), match.id) : button(ui.t("lobby.join"), sit, { look: "primary" }));
  }
  #filters() {
    const { t, catalogue } = this.#ui;
    const select2 = (name, label, values, read2) => html44`<select name=${name} aria-label=${label} @change=${(event) => this.#choose(read2(event.target.value))}>
        ${values.map(([value, text]) => html44`<option value=${value}>${text}</option>`)}
      </select>`;
    const sizes = catalogue.option("boardSize")?.values.map(({ value, name }) => [value, name]) ?? [];
    const paces = Object.entries(speeds).map(([value, id]) => [value, t(`speed.${id}`)]);
    const kinds = [["", t("filter.anyKind")], ["true", t("terms.rated")], ["false", t("filter.unrated")]];
    return html44`<div class="filters" part="filters" role="group" aria-label=${t("filter.title")}>
      ${select2("filterSize", t("filter.size"), [["", t("filter.anySize")], ...sizes], (value) => ({ boardSize: Number(value) || void 0 }))}
      ${select2("filterSpeed", t("filter.speed"), [["", t("filter.anySpeed")], ...paces], (value) => ({ speed: value || void 0 }))}
      ${select2("filterRated", t("terms.rated"), kinds, (value) => ({ rated: value ? value === "true" : void 0 }))}
    </div>`;
  }
};

// clients/elements/src/lobby/lobby.css
import { unsafeCSS as unsafeCSS8 } from "lit";
var lobby_default = unsafeCSS8(".home{display:grid;grid-template-columns:minmax(0,5fr) minmax(0,6fr);gap:20px;align-items:start;max-width:1040px;margin:0 auto}.introduction,.rules{grid-column:1 / -1}.introduction{display:grid;grid-template-columns:minmax(0,1fr) 176px;gap:8px 56px;align-items:center}.introduction>*{grid-column:1}.introduction tengen-board{grid-area:1 / 2 / 5;width:168px;rotate:2.5deg}.title{margin:0;font-size:2.6rem;line-height:1.05}.lead{max-width:78ch;color:var(--_muted);font-size:1.02rem}.figures{display:flex;flex-wrap:wrap;align-items:center;gap:8px 32px}#usual button{flex-direction:column;gap:1px;width:100%;padding:9px 14px;border-radius:calc(1.5 * var(--_radius));white-space:normal}#usual b{font-size:1.05rem}#usual span{font-size:.82rem;font-weight:400}.modes .field>span{display:none}.modes .segments label{min-height:40px;font-size:1.05rem;font-weight:600}.new-game .muted{font-size:.85rem}.start .primary{flex-basis:100%!important;min-height:46px;font-size:1rem}.filters{display:flex;flex-wrap:wrap;gap:6px;margin-bottom:4px}.filters select{flex:1 1 6.2em;min-height:34px;padding:2px 4px}#own-matches .grow{flex-basis:100%}#own-matches .size{display:none}#own-matches .standing{flex:1}.rules{padding-top:24px}.rules div{columns:2 360px;column-gap:44px}.rules p{margin-bottom:12px;break-inside:avoid;white-space:pre-line}@container (width < 760px){.home{grid-template-columns:minmax(0,1fr);gap:10px}.introduction{display:contents}.introduction tengen-board{display:none}.introduction>*,.rules{padding-inline:8px}.title{font-size:1.8rem}.lead,.figures,.rules{order:1}.lead{margin-top:10px}.more{font-size:.88rem}.start-here,.new-game{gap:10px}.new-game{padding:12px}}\n");

// clients/elements/src/lobby/new-game.ts
import { html as html46, nothing as nothing13 } from "lit";
import { keyed as keyed4 } from "lit/directives/keyed.js";

// clients/elements/src/lobby/options.ts
import { html as html45 } from "lit";
var mostSegments = 3;
var cpuOptions = ["cpuLevel", "cpuRank", "cpuFollows"];
var mainOptions = ["boardSize", "cpuLevel"];
var rankLimits = ["minRank", "maxRank"];
var GameOptions = class {
  mode;
  chosen;
  #ui;
  #setup;
  #options;
  #startsUnfolded;
  /** The rank that the CPU has reached by following the player, or '' if none is known. It is asked for when first needed. */
  #followedRank;
  constructor(ui, setup) {
    this.#ui = ui;
    this.#setup = setup;
    this.mode = setup.mode;
    this.chosen = setup.chosen;
    const { options } = ui.catalogue.game;
    const forCpu = this.mode.mode === "MODE_ONLINE" ? [] : options.filter(({ id }) => cpuOptions.includes(id));
    this.#options = options.flatMap((option) => option.id === "cpuLevel" ? forCpu : cpuOptions.includes(option.id) ? [] : option);
    for (const { id, values } of this.#options) if (!values.some(({ value }) => value === this.#valueOf(id))) delete this.chosen.values[id];
    this.#startsUnfolded = Boolean(this.chosen.from ?? this.#komi ?? this.chosen.values.minRank ?? this.chosen.values.maxRank) || this.isAutomatic || this.#changed().some(({ id }) => !mainOptions.includes(id));
  }
  /** Whether the two ratings are to set the colours, the handicap and komi. */
  get isAutomatic() {
    return this.#applies("autoHandicap") && this.chosen.values.autoHandicap !== void 0;
  }
  request() {
    const { position, prisoners, rules: rules2, komi, handicap } = this.chosen.from ?? {};
    return {
      rules: rules2,
      handicap,
      ...this.#fields(this.#options),
      komi: komi ?? (this.#komi ? Number(this.#komi) : void 0),
      startPosition: position,
      startPrisoners: prisoners
    };
  }
  ticketRequest() {
    return { ...this.#fields(this.#options.filter(({ quickMatch }) => quickMatch)), autoHandicap: this.isAutomatic };
  }
  /** The names of the choices that have been made, but that quick match does not take. */
  beyondQuickMatch() {
    const { t } = this.#ui;
    const names = this.#changed().flatMap(({ name, quickMatch }) => quickMatch ? [] : name);
    return [...names, this.#komi && t("field.komi"), this.chosen.from && t("options.position")].flatMap((name) => name || []);
  }
  /** All that has been chosen, in one line. */
  describe(forQuickMatch) {
    const { t, catalogue } = this.#ui;
    const terms2 = { ...this.#fields([]), boardSize: Number(this.#valueOf("boardSize")), rules: this.#valueOf("rules"), autoHandicap: this.isAutomatic };
    const level = this.#options.filter(({ id }) => id === "cpuLevel" && this.#applies(id) && !this.#valueOf("cpuRank"));
    const others = this.#changed().filter(({ id, quickMatch }) => !["boardSize", "rules", "logLevel", "cpuLevel"].includes(id) && (quickMatch || !forQuickMatch));
    return dotted(
      ...[...level, ...others].map(({ id }) => catalogue.nameOf(id, this.#valueOf(id))),
      describeTerms(this.#ui, terms2),
      !forQuickMatch && this.#komi && t("terms.komi", { komi: this.#komi })
    );
  }
  #fields(options) {
    const { values } = this.chosen;
    return {
      ...Object.fromEntries(options.filter(({ id }) => this.#applies(id)).map(({ id }) => [id, this.#valueOf(id)])),
      timeControl: this.#ui.catalogue.game.timeControls.find(({ id }) => id === values.clock)?.timeControl ?? this.mode.timeControl,
      rated: this.#applies("rated") && values.rated !== void 0,
      minRank: values.minRank,
      maxRank: values.maxRank
    };
  }
  get #komi() {
    return this.#applies("komi") ? this.chosen.values.komi : void 0;
  }
  #usual(id) {
    return this.mode.defaults[id] ?? this.#ui.catalogue.option(id)?.defaultValue ?? "";
  }
  #valueOf(id) {
    return this.chosen.values[id] ?? this.#usual(id);
  }
  #changed() {
    return this.#options.filter(({ id }) => this.#applies(id) && this.#valueOf(id) !== this.#usual(id));
  }
  /** Whether an option means anything, given the others. */
  #applies(id) {
    if (this.#setup.omitted?.includes(id)) return false;
    if (this.chosen.from && ["boardSize", "handicap", "freeHandicap", "rated", "autoHandicap"].includes(id)) return false;
    if ((id === "rules" || id === "komi") && (this.chosen.from?.[id] ?? null) !== null) return false;
    if (id === "cpuLevel") return this.#valueOf("cpuFollows") !== "true";
    if (id === "autoHandicap") return this.#setup.mayRate();
    if (["color", "handicap", "freeHandicap", "komi"].includes(id) && this.isAutomatic) return false;
    if (id === "rated") return this.#setup.mayRate() && this.#limits.ratable;
    return id !== "freeHandicap" || Number(this.#valueOf("handicap")) > 1;
  }
  get #limits() {
    return this.#ui.catalogue.boardLimits(Number(this.#valueOf("boardSize"))) ?? { ratable: false, maxHandicap: Infinity, maxFreeHandicap: Infinity };
  }
  get #needsFreeHandicap() {
    return Number(this.#valueOf("handicap")) > this.#limits.maxHandicap;
  }
  #set(id, value) {
    const { values } = this.chosen;
    values[id] = value || void 0;
    if (id === "cpuLevel") values.cpuRank = void 0;
    values.handicap = String(Math.min(Number(this.#valueOf("handicap")), this.#limits.maxFreeHandicap));
    if (this.#needsFreeHandicap) values.freeHandicap = "true";
    this.#tell();
  }
  #startFrom(from) {
    this.chosen.from = from;
    this.#tell();
  }
  #tell() {
    this.#setup.onChange?.();
    this.#ui.redraw();
  }
  /** All the options, for a form with its button below them. */
  render() {
    return [this.renderMain(), this.renderMore()];
  }
  renderMain() {
    const { t, catalogue } = this.#ui;
    const usualClock = describeTime(t, this.mode.timeControl);
    const presets = catalogue.game.timeControls.filter(({ timeControl }) => describeTime(t, timeControl) !== usualClock);
    const clocks = [{ value: "", name: usualClock }, ...presets.map(({ id, timeControl }) => ({ value: id, name: describeTime(t, timeControl) }))];
    return html45`<div class="options">
      ${when(this.chosen.from, () => this.#position())}
      ${this.#controls(true)}
      ${when(this.#applies("clock"), () => field(t("options.clock"), select({ id: "clock", label: t("options.clock"), values: clocks, chosen: this.#valueOf("clock"), choose: (value) => this.#set("clock", value) })))}
      ${this.#toggle("rated", t("terms.rated"))}
    </div>`;
  }
  renderMore() {
    const { t } = this.#ui;
    const komi = html45`<input type="number" name="komi" step="0.5" value=${this.chosen.values.komi ?? ""} placeholder=${t("options.usualKomi")}
      @input=${(event) => this.#set("komi", event.target.value)}>`;
    return html45`<details class="options" ?open=${this.#startsUnfolded}>
      <summary>${t("options.more")}</summary>
      <div class="options">
        ${this.#toggle("autoHandicap", t("terms.autoHandicap"))}
        ${when(this.#setup.limitsRanks, () => rankLimits.map((id) => this.#rankLimit(id)))}
        ${this.#controls(false)}
        ${when(this.#applies("komi"), () => field(t("field.komi"), komi))}
        ${when(!this.chosen.from, () => this.#position())}
      </div>
    </details>`;
  }
  #rankLimit(id) {
    const { t } = this.#ui;
    const label = t(`field.${id}`);
    const values = [{ value: "", name: t("ranks.any") }, ...everyRank.map((value) => ({ value, name: rankName(t, value) }))];
    return field(label, select({ id, label, values, chosen: this.#valueOf(id), choose: (value) => this.#set(id, value) }));
  }
  #toggle(id, label) {
    return when(this.#applies(id), () => toggle(id, label, this.chosen.values[id] !== void 0, (on) => this.#set(id, on && "on")));
  }
  #controls(areMain) {
    return this.#options.filter(({ id }) => mainOptions.includes(id) === areMain).map((option) => when(this.#applies(option.id), () => this.#control(option)));
  }
  #control({ id, name, values, description }) {
    const { t } = this.#ui;
    const control = {
      id,
      label: name,
      description,
      values: id === "cpuRank" && !this.#applies("cpuLevel") ? [{ value: "", name: this.#describeFollowedRank() }, ...values.slice(1)] : values,
      chosen: id === "cpuLevel" && this.#valueOf("cpuRank") ? "" : this.#valueOf(id),
      choose: (value) => this.#set(id, value),
      isBarred: (value) => id === "handicap" ? Number(value) > this.#limits.maxFreeHandicap : id === "freeHandicap" && value !== "true" && this.#needsFreeHandicap
    };
    if (values.length <= mostSegments) return segments(control);
    if (id !== "boardSize") return field(name, select(control));
    const others = [{ value: "", name: t("options.otherSize") }, ...values.slice(mostSegments)];
    return segments({ ...control, values: values.slice(0, mostSegments) }, select({ ...control, label: t("options.anotherSize"), values: others, isBarred: (value) => !value }));
  }
  #describeFollowedRank() {
    const ui = this.#ui;
    if (this.#followedRank === void 0 && ui.tengen.login) {
      this.#followedRank = "";
      ui.attempt(async () => this.#followedRank = (await ui.tengen.getOwnAccount({})).cpuRank);
    }
    return this.#followedRank ? ui.t("options.leftOffAt", { rank: rankName(ui.t, this.#followedRank) }) : ui.t("options.leftOff");
  }
  #describeKept({ rules: rules2, komi, prisoners }) {
    const { t, catalogue } = this.#ui;
    return dotted(rules2 && catalogue.ruleSet(rules2)?.name, typeof komi === "number" && t("terms.komi", { komi }), describePrisoners(t, prisoners));
  }
  #position() {
    const ui = this.#ui;
    const { t } = ui;
    const { from } = this.chosen;
    const read2 = async (input) => {
      const [file] = input.files ?? [];
      if (!file) return;
      const [{ board, toMove, prisoners, rules: rules2, komi, handicap }] = (await ui.tengen.parseRecords({ file }).finally(() => input.value = "")).records;
      this.#startFrom({ position: { board, toMove, koPoint: "" }, prisoners, rules: rules2 === "RULES_UNSPECIFIED" ? void 0 : rules2, komi, handicap });
    };
    const picker = html45`<input type="file" accept=".sgf" aria-label=${t("options.positionFile")} @change=${({ target }) => ui.attempt(() => read2(target))}>`;
    return html45`<div class="field">
      <span>${t("options.startFrom")}</span>
      <div class="entry start-position">${from ? [preview(t, from.position), html45`<div class="stack"><small>${this.#describeKept(from)}</small>${button(t("options.remove"), () => this.#startFrom())}</div>`] : picker}</div>
    </div>`;
  }
};

// clients/elements/src/lobby/new-game.ts
var NewGame = class {
  #ui;
  #options;
  #usual;
  constructor(ui) {
    this.#ui = ui;
    const { mode, usual } = recallChoices(ui.server);
    this.#options = this.#optionsFor(mode);
    if (usual) this.#usual = { start: usual.start, options: this.#makeOptions(this.#mode(usual.start === "cpu" ? "MODE_SOLO" : "MODE_ONLINE"), { values: usual.values }) };
  }
  #mode(wanted) {
    const { modes } = this.#ui.catalogue.game;
    return modes.find(({ mode }) => mode === wanted) ?? modes[0];
  }
  #makeOptions(mode, chosen, onChange) {
    const ui = this.#ui;
    const isOnline = mode.mode === "MODE_ONLINE";
    return new GameOptions(ui, { mode, chosen, onChange, limitsRanks: isOnline, mayRate: () => isOnline && ui.tengen.login?.account.guest === false });
  }
  #optionsFor(wanted) {
    const mode = this.#mode(wanted);
    const { values } = recallChoices(this.#ui.server);
    return this.#makeOptions(mode, { values: values[mode.mode] ?? {}, from: next.from }, () => this.#keep());
  }
  #keep() {
    const { server } = this.#ui;
    const { mode, chosen } = this.#options;
    next.from = chosen.from;
    keepChoices(server, { mode: mode.mode, values: { ...recallChoices(server).values, [mode.mode]: chosen.values } });
  }
  #switchTo(mode) {
    this.#options = this.#optionsFor(mode);
    this.#keep();
    this.#ui.redraw();
  }
  async #create(start, options) {
    const ui = this.#ui;
    if (options.isAutomatic) throw new Error(ui.t("new.automaticNeedsBoth"));
    if (!await ui.logIn()) return;
    const { match } = await ui.tengen.createMatch({ ...options.request(), mode: options.mode.mode, private: start === "invite" || void 0 });
    if (match.cpuFollows) delete options.chosen.values.cpuRank;
    this.#noteStarted(start, options);
    ui.open(match.id);
  }
  async #search(options) {
    const ui = this.#ui;
    const { t } = ui;
    const dropped = options === this.#options ? options.beyondQuickMatch() : [];
    if (dropped.length > 0 && !await ui.dialogs.confirm(t("new.dropQuestion"), { yes: t("new.dropYes"), detail: t("new.dropDetail", { choices: commas(t, dropped) }) })) return;
    if (!await ui.logIn()) return;
    const { ticket } = await ui.tengen.createTicket(options.ticketRequest());
    this.#noteStarted("search", options);
    ui.player.offers.noteTicket(ticket, true);
  }
  #noteStarted(start, { chosen }) {
    if (!chosen.from) keepChoices(this.#ui.server, { usual: { start, values: chosen.values } });
    if (start !== "search") delete chosen.from;
    this.#keep();
  }
  #button(start, label, options, look) {
    return button(label, () => start === "search" ? this.#search(options) : this.#create(start, options), { look });
  }
  #usualGame() {
    if (!this.#usual || this.#options.chosen.from) return nothing13;
    const { t } = this.#ui;
    const { start, options } = this.#usual;
    const label = html46`<b>${t("new.usual")}</b><span>${dotted(t(`start.${start}`), options.describe(start === "search"))}</span>`;
    return html46`<div id="usual" part="usual">${this.#button(start, label, options, "primary")}</div>`;
  }
  render() {
    const { t, catalogue } = this.#ui;
    const options = this.#options;
    const { mode, description } = options.mode;
    const modes = catalogue.game.modes.map((each) => ({ value: each.mode, name: t(each.mode === "MODE_ONLINE" ? "new.online" : "new.solo") }));
    const starts = mode === "MODE_ONLINE" ? ["open", "search", "invite"] : ["cpu"];
    return html46`${this.#usualGame()}
      <div class="card stack new-game" part="card new-game">
        <h2 class="unseen">${t("new.title")}</h2>
        <div class="modes">${segments({ id: "mode", label: t("new.mode"), values: modes, chosen: mode, choose: (value) => this.#switchTo(value) })}</div>
        ${keyed4(
      options,
      html46`${options.renderMain()}
            <div class="buttons start">${starts.map((start, i) => this.#button(start, t(`start.${start}`), options, i === 0 ? "primary" : void 0))}</div>
            <p class="muted">${description}</p>
            ${options.renderMore()}`
    )}
      </div>`;
  }
};

// clients/elements/src/lobby/element.ts
var TengenLobby = class extends ServerElement {
  /** @internal */
  static styles = [ServerElement.styles, lobby_default, options_default];
  #parts;
  /** The match that is shown in place of the lobby, on a site that has no page for matches. */
  #match = matchInAddress();
  /** @internal */
  subject() {
    return this.#match ? "match" : "lobby";
  }
  /** @internal */
  showInPlace(matchId, inviteCode) {
    this.#match = { matchId, inviteCode };
    if (isFragmentFree() && matchInAddress()?.matchId !== matchId) history.pushState(history.state, "", matchAddress({}, matchId, inviteCode));
    this.requestUpdate();
    this.scrollIntoView({ block: "nearest" });
  }
  #showLobby(event) {
    event?.preventDefault();
    this.#match = null;
    if (matchInAddress()) history.pushState(history.state, "", location.pathname + location.search);
    this.requestUpdate();
  }
  #followAddress() {
    if (isFragmentFree()) this.#match = matchInAddress();
    this.requestUpdate();
  }
  /** The match in its place asks for another, such as its rematch. The page is asked once, by the lobby. */
  #openNext(event) {
    event.preventDefault();
    event.stopPropagation();
    this.ui.open(event.detail.matchId, event.detail.inviteCode);
  }
  /** @internal */
  async start(signal) {
    const { ui } = this;
    const { player } = ui;
    this.#parts = void 0;
    addEventListener("popstate", () => this.#followAddress(), { signal });
    player.news.listen((news) => news.kind === "ready" && !player.isPlaying && !player.isShown(news.matchId) && this.#openUnlessRematch(news), signal);
    if (this.#match) return;
    const lists = new Lists(ui, signal);
    every(1e3, () => player.matches.size > 0 && ui.redraw(), signal);
    const loaded = this.loadWords().then(() => {
      if (!signal.aborted) this.#parts = { newGame: new NewGame(ui), lists };
      ui.redraw();
    });
    await Promise.all([loaded, lists.follow()]);
  }
  /** The element that shows a match goes on to its rematch by itself. */
  #openUnlessRematch({ matchId, rematchOf }) {
    if (!this.ui.player.isShown(rematchOf)) this.ui.open(matchId);
  }
  /** @internal */
  content() {
    if (this.#match) return this.#matchInPlace(this.#match);
    if (!this.#parts) return null;
    const { ui } = this;
    const { newGame, lists } = this.#parts;
    const { ticket, challenges } = ui.player.offers;
    return html47`<div class="home">
      ${introduction(ui)}
      <div class="stack start-here">
        ${ticket && html47`<div class="prompt" id="search" part="search">${search(ui, ticket)}</div>`}
        ${[...challenges.values()].map((challenge) => html47`<div class="prompt" part="offer" data-id=${challenge.id}>${offer(ui, challenge)}</div>`)}
        ${newGame.render()}
      </div>
      <div class="stack lists">${ownMatches(ui)}${lists.render()}</div>
      ${rules(ui)}
    </div>`;
  }
  #matchInPlace({ matchId, inviteCode }) {
    return html47`<p class="back">${button(this.ui.t("lobby.back"), () => this.#showLobby(), { look: "quiet" })}</p>
      <tengen-match
        part="match"
        exportparts=${innerParts}
        .matchId=${matchId}
        .inviteCode=${inviteCode}
        .server=${this.server}
        .session=${this.session}
        .links=${{ ...this.links, lobby: "#" }}
        @tengen-open=${this.#openNext}
        @tengen-leave=${this.#showLobby}
        @tengen-session=${(event) => event.stopPropagation()}
      ></tengen-match>`;
  }
};
define("tengen-lobby", TengenLobby);

export {
  TengenStudy,
  TengenMatch,
  TengenLobby
};
