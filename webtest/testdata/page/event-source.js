// A page with no library, which follows a private match with the browser's own EventSource.
export async function follow(server) {
  const login = {};
  async function post(path, body = {}) {
    const headers = { 'Content-Type': 'application/json', ...login };
    return (await fetch(server + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }
  const { accessToken } = await post('/v1/sessions:guest');
  login.Authorization = `Bearer ${accessToken}`;
  const { match } = await post('/v1/matches', { boardSize: 9, color: 'COLOR_BLACK', private: true, logLevel: 'LOG_LEVEL_DETAILED' });
  const path = `/v1/matches/${match.id}`;
  await post(`${path}:addCpu`);
  const { ticket } = await post('/v1/streamTickets', { matchId: match.id });

  const seen = [];
  const source = new EventSource(`${server}${path}/events?${new URLSearchParams({ ticket, includePrivate: true })}`);
  source.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    if (event.snapshot?.you) seen.push('snapshot');
    if (event.privateEntry) seen.push(`private ${event.privateEntry.text.match(/before|after/)}`);
    if (event.finished) seen.push('finished');
  };
  return {
    accessToken,
    ticket,
    source,
    seen,
    note: (text) => post(`${path}/notes`, { text }),
    resign: () => post(`${path}:resign`),
    refusal: async () => (await post(`${path}/moves`, { point: 'E5' })).error.reason,
  };
}
