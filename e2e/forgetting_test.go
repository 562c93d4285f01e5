package e2e

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

const firstName, secondName, plantedText, plantedID = "Zorblax", "Quixtar", "xyzzy", "plugh-17"

// traces is a deployment in which one player has used every feature.
type traces struct {
	*deployment
	// archive is the URL of PostgreSQL, if there is one.
	archive                  string
	subject, other, operator client
	moderator                client
	// ids are those of all that the subject has had a part in.
	ids                                                      []string
	played, watched, report, joined, upload, reviewed, board string
	streams                                                  map[string]*tape
}

func TestANameAndItsWordsLeaveNoTrace(t *testing.T) {
	t.Parallel()
	t.Run("embedded, by the player", func(t *testing.T) {
		t.Parallel()
		s := &traces{deployment: startEmbedded(t)}
		rename := func() { s.post(t, s.subject, "/v1/me:rename", body{"name": secondName}) }
		s.forget(t, "all", rename, func() { s.post(t, s.subject, "/v1/me:delete", body{"removeChat": true}) })
	})
	t.Run("apart with an archive, by the site", func(t *testing.T) {
		t.Parallel()
		archive := testenv.StartPostgres(t).URL
		s := &traces{archive: archive, deployment: startWithRedis(t, testenv.Plan{Apart: true, Env: []string{"TENGEN_ARCHIVE=" + archive, "TENGEN_ARCHIVE_AFTER=0s"}})}
		rename := func() {
			s.post(t, s.moderator, "/v1/admin/accounts/"+s.subject.id+":rename", body{"name": secondName, "reason": "a test"})
		}
		s.forget(t, "lobby", rename, func() {
			s.post(t, s.operator, "/v1/admin/accounts/"+s.subject.id+":suspend", body{"reason": "a test"})
			s.wantIn(t, s.operator, "/v1/admin/accounts/-/export?externalId="+plantedID, secondName, plantedID, s.upload, s.reviewed,
				plantedText+" note", plantedText+" chat", plantedText+" remark", plantedText+" title", plantedText+" complaint",
				plantedText+" lesson", plantedText+" comment", plantedText+" homework", plantedText+" answer")
			s.post(t, s.operator, "/v1/admin/accounts/-:delete", body{"externalId": plantedID, "reason": "asked"})
		})
	})
}

func (s *traces) forget(t *testing.T, lobby string, rename, remove func()) {
	s.plant(t)
	if found := s.find(t, firstName); len(found) < 15 {
		t.Fatalf("the search finds the name only in %v", found)
	}
	if s.archive != "" {
		testenv.Eventually(t, "an archived game", func() bool { return strings.Contains(s.rows(t), firstName) })
	}
	s.openStreams(t)
	rename()
	for _, path := range []string{"/v1/lobby/events", "/v1/tournaments/" + s.joined + "/events", "/v1/boards/" + s.board + "/events"} {
		testenv.Eventually(t, "the new name in "+path, func() bool { return strings.Contains(s.streams[path].String(), secondName) })
	}
	s.awaitNone(t, firstName)
	s.wantIn(t, s.subject, "/v1/me/reviews", secondName, s.upload, s.reviewed)

	remove()
	s.faulty = true
	s.Processes[lobby].Kill()
	s.Processes[lobby].Start()
	s.openStreams(t) // Those that it served have ended.
	testenv.Eventually(t, "the chat to go", func() bool {
		var chat matchv1.ListMessagesResponse
		s.other.call(t, "/v1/matches/"+s.watched+"/messages?channel=CHANNEL_SPECTATORS", nil, &chat)
		return chat.GetMessages()[0].GetRemoved()
	})
	s.wantIn(t, s.moderator, "/v1/admin/reports", plantedText+" remark")
	s.post(t, s.moderator, "/v1/admin/reports/"+s.report+":resolve", body{"reason": "seen"})
	s.awaitNone(t, firstName, secondName, plantedText, plantedID)

	s.wantStreamsClean(t)
}

func (s *traces) post(t *testing.T, c client, path string, content body) map[string]any {
	t.Helper()
	var answer structpb.Struct
	c.call(t, path, content, &answer)
	return answer.AsMap()
}

// make posts, and remembers the id of the thing that the answer has in a field.
func (s *traces) make(t *testing.T, c client, path, field string, content body) string {
	t.Helper()
	answer := s.post(t, c, path, content)
	if field != "" {
		answer = answer[field].(map[string]any)
	}
	s.ids = append(s.ids, answer["id"].(string))
	return answer["id"].(string)
}

// send is [traces.make] for a file.
func (s *traces) send(t *testing.T, c client, path, file string) string {
	t.Helper()
	upload := c.request(t, path, body{})
	upload.Body, upload.ContentLength = io.NopCloser(strings.NewReader(file)), 0
	response, err := httpClient.Do(upload)
	must.Succeed(t, err)
	defer response.Body.Close()
	id := string(regexp.MustCompile(`"id":"(\w+)"`).FindSubmatch(must.Get(io.ReadAll(response.Body)))[1])
	s.ids = append(s.ids, id)
	return id
}

func (s *traces) wantIn(t *testing.T, c client, path string, words ...string) {
	t.Helper()
	var answer structpb.Struct
	c.call(t, path, nil, &answer)
	for _, word := range words {
		if text := string(must.Get(answer.MarshalJSON())); !strings.Contains(text, word) {
			t.Errorf("%s lacks %q: %s", path, word, text)
		}
	}
}

func (s *traces) plant(t *testing.T) {
	s.operator = client{s.deployment, "", must.Get(auth.New(testenv.Secret)).ServiceToken()}
	login := s.post(t, s.operator, "/v1/sessions:external", body{"externalId": plantedID, "name": firstName})
	s.subject = client{s.deployment, login["account"].(map[string]any)["id"].(string), login["accessToken"].(string)}
	s.other, s.moderator = s.account(t, "other"), s.account(t, "warden")
	me, other := s.subject, s.other
	for _, staff := range []client{me, s.moderator} {
		s.post(t, s.operator, "/v1/admin/accounts/"+staff.id+":setRole", body{"role": "ROLE_ADMIN"})
	}
	testenv.Eventually(t, "the roles", func() bool {
		status, _, _ := s.moderator.try(t, "/v1/admin/reports", nil)
		return status == http.StatusOK
	})
	s.ids = []string{me.id, other.id}
	s.post(t, me, "/v1/me/apiTokens", body{"label": plantedText + " token"})

	challenge := s.make(t, me, "/v1/challenges", "challenge", body{"opponentId": other.id, "boardSize": 9, "rated": true, "color": "COLOR_BLACK"})
	played := s.make(t, other, "/v1/challenges/"+challenge+":accept", "match", body{})
	s.played = played
	s.post(t, me, "/v1/matches/"+played+":updateSeat", body{"logLevel": "LOG_LEVEL_DETAILED"})
	me.act(t, played, "/notes", body{"text": plantedText + " note"})
	me.act(t, played, "/messages", body{"text": plantedText + " chat"})
	tableOf(t, played, me, other).play(t, "E5", "C3", "G7", "C7")
	other.act(t, played, ":resign", nil)
	s.reviewed = s.make(t, other, "/v1/matches/"+played+":review", "review", body{})
	s.post(t, me, "/v1/matches/"+played+":review", body{})
	s.make(t, me, "/v1/challenges", "challenge", body{"opponentId": other.id})
	s.make(t, me, "/v1/matches", "match", body{})
	s.make(t, s.operator, "/v1/matches:arrange", "match", body{"blackId": me.id, "whiteId": other.id})

	s.watched = s.make(t, other, "/v1/matches", "match", body{"mode": "MODE_SOLO", "boardSize": 9, "color": "COLOR_BLACK"})
	me.act(t, s.watched, "/messages", body{"text": plantedText + " remark"})
	other.act(t, s.watched, ":resign", nil)
	var chat matchv1.ListMessagesResponse
	other.call(t, "/v1/matches/"+s.watched+"/messages?channel=CHANNEL_SPECTATORS", nil, &chat)
	s.report = s.make(t, other, "/v1/reports", "", body{"matchId": s.watched, "messageId": chat.GetMessages()[0].GetId(), "reason": "rude"})
	complaint := s.make(t, me, "/v1/reports", "", body{"matchId": s.watched, "reason": plantedText + " complaint"})
	s.post(t, me, "/v1/admin/reports/"+complaint+":resolve", body{"reason": "nothing to do"})

	s.upload = s.send(t, me, "/v1/reviews", "(;SZ[9]PB["+plantedText+"];B[ee])")

	s.plantBoards(t)
	s.send(t, me, "/v1/problemSets", "(;SZ[9]EV["+plantedText+" homework];B[ee]C["+plantedText+" answer])")
	s.post(t, me, "/v1/problems/"+s.send(t, other, "/v1/problemSets", "(;SZ[9];B[ee])")+"-1:try", body{"points": []string{"E5"}})

	directed := s.make(t, me, "/v1/tournaments", "tournament", body{"name": plantedText + " title", "description": plantedText, "system": "SYSTEM_KNOCKOUT", "boardSize": 9})
	s.joined = s.make(t, other, "/v1/tournaments", "tournament", body{"name": "Open", "system": "SYSTEM_KNOCKOUT"})
	s.post(t, me, "/v1/tournaments/"+s.joined+":join", body{"details": body{"familyName": plantedText + " family", "club": plantedText}})
	s.post(t, other, "/v1/tournaments/"+s.joined+":setCoDirector", body{"accountId": me.id})
	s.post(t, me, "/v1/tournaments/"+s.joined+"/messages", body{"text": plantedText + " news"})
	for _, player := range []client{me, other} {
		s.post(t, player, "/v1/tournaments/"+directed+":join", body{})
	}
	s.post(t, me, "/v1/tournaments/"+directed+"/messages", body{"text": plantedText + " welcome"})
	pairings := s.post(t, me, "/v1/tournaments/"+directed+":start", body{})["tournament"].(map[string]any)["pairings"].([]any)
	s.ids = append(s.ids, pairings[0].(map[string]any)["matchId"].(string))
}

// plantBoards leaves text on a board of the subject's own, on one that they are a member
// of, and on one that they have left. On that last, it is only in the log of changes.
func (s *traces) plantBoards(t *testing.T) {
	me, other := s.subject, s.other
	s.make(t, me, "/v1/boards", "board", body{"title": plantedText + " lesson"})
	for _, leaves := range []bool{true, false} {
		board := s.post(t, other, "/v1/boards", body{"matchId": s.played})["board"].(map[string]any)
		s.board = board["id"].(string)
		s.ids = append(s.ids, s.board)
		path := "/v1/boards/" + s.board
		s.post(t, me, path+":join", body{"inviteCode": board["inviteCode"]})
		s.post(t, me, path+"/nodes/1:setComment", body{"comment": plantedText + " comment"})
		s.post(t, me, path+"/nodes/1:setMark", body{"point": "A1", "shape": "MARK_SHAPE_LABEL", "label": plantedText})
		if leaves {
			s.post(t, me, path+"/nodes/1:delete", body{})
			s.post(t, me, path+":leave", body{})
		}
	}
}

// readRoutes returns the path of every GET that is not a stream.
func readRoutes() (paths []string) {
	for file := range protoregistry.GlobalFiles.RangeFiles {
		for i := range file.Services().Len() {
			paths = append(paths, readRoutesOf(file.Services().Get(i).Methods())...)
		}
	}
	return append(paths, "/v1/admin/reports?resolved=true", "/v1/feed?pageSize=1000", "/v1/matches/{id}/messages?channel=CHANNEL_SPECTATORS")
}

func readRoutesOf(methods protoreflect.MethodDescriptors) (paths []string) {
	for i := range methods.Len() {
		path := proto.GetExtension(methods.Get(i).Options(), annotations.E_Http).(*annotations.HttpRule).GetGet()
		// These two make the engine work, and answer only with numbers.
		if path != "" && !methods.Get(i).IsStreamingServer() && !strings.HasSuffix(path, "/estimate") && !strings.HasSuffix(path, "/review") {
			paths = append(paths, path)
		}
	}
	return paths
}

// find returns the places that have any of the words, in any case.
func (s *traces) find(t *testing.T, words ...string) (places []string) {
	pattern := regexp.MustCompile("(?i)" + strings.Join(words, "|"))
	for _, route := range readRoutes() {
		ids := s.ids
		if !strings.Contains(route, "{id}") {
			ids = []string{""}
		}
		for _, id := range ids {
			for _, c := range []client{s.other, s.moderator} {
				path := strings.Replace(route, "{id}", id, 1)
				if status, _, answer := c.try(t, path, nil); pattern.Match(answer) || status == 0 || status >= http.StatusInternalServerError {
					places = append(places, path)
				}
			}
		}
	}
	if pattern.Match(s.backup(t)) {
		places = append(places, "a backup")
	}
	if pattern.MatchString(s.rows(t)) {
		places = append(places, "the archive")
	}
	return places
}

func (s *traces) awaitNone(t *testing.T, words ...string) {
	t.Helper()
	var places []string
	defer func() {
		if t.Failed() {
			t.Logf("last found in %v", places)
		}
	}()
	testenv.Eventually(t, "no trace of "+strings.Join(words, ", "), func() bool {
		places = s.find(t, words...)
		return len(places) == 0
	})
}

// backup returns a new one, unpacked.
func (s *traces) backup(t *testing.T) []byte {
	path := filepath.Join(t.TempDir(), "backup")
	tengen(t, "backup", "--server", s.URLs[0], "--secret-file", secretFile(t), path)
	_, packed, _ := bytes.Cut(must.Get(os.ReadFile(path)), []byte("\n"))
	return must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(packed)))))
}

// rows returns all that the archive holds, as text.
func (s *traces) rows(t *testing.T) string {
	if s.archive == "" {
		return ""
	}
	return strings.Join(testenv.SQL(t, s.archive, `SELECT encode(data, 'escape') || coalesce(result::text, '') FROM records
		UNION ALL SELECT names::text FROM names UNION ALL SELECT results::text FROM results`), "\n")
}

// tape is what a stream has sent.
type tape struct {
	mu   sync.Mutex
	text strings.Builder
}

func (p *tape) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.text.String()
}

func (s *traces) openStreams(t *testing.T) {
	s.streams = map[string]*tape{}
	for path, c := range map[string]client{
		"/v1/lobby/events": s.other, "/v1/me/events": s.other, "/v1/feed/events": s.moderator, "/v1/tournaments/" + s.joined + "/events": s.other,
		"/v1/matches/" + s.watched + "/events?keepOpen=true&includePrivate=true": s.other, "/v1/boards/" + s.board + "/events": s.other,
	} {
		var stream io.Reader
		testenv.Eventually(t, path, func() bool {
			stream = c.open(t, path, "")
			return stream != nil
		})
		p := &tape{}
		s.streams[path] = p
		go func() {
			for lines := bufio.NewReader(stream); ; {
				line, err := lines.ReadString('\n')
				if err != nil {
					return
				}
				p.mu.Lock()
				p.text.WriteString(line)
				p.mu.Unlock()
			}
		}()
	}
}

// wantStreamsClean makes each open stream say something more, which must have no trace.
func (s *traces) wantStreamsClean(t *testing.T) {
	before := map[string]int{}
	for path, p := range s.streams {
		before[path] = len(p.String())
	}
	s.post(t, s.moderator, "/v1/admin/matches/"+s.played+":annul", body{"reason": "a test"})
	s.post(t, s.other, "/v1/tournaments/"+s.joined+":join", body{})
	s.other.create(t, body{})
	s.post(t, s.other, "/v1/boards/"+s.board+"/nodes/0:setComment", body{"comment": "from other"})
	s.other.act(t, s.watched, "/messages", body{"text": "from other"})
	for path, p := range s.streams {
		testenv.Eventually(t, "more of "+path, func() bool { return strings.Contains(p.String()[before[path]:], "other") })
		if sent := p.String()[before[path]:]; regexp.MustCompile(firstName + "|" + secondName + "|" + plantedText + "|" + plantedID).MatchString(sent) {
			t.Errorf("%s sent %s", path, sent)
		}
	}
}
