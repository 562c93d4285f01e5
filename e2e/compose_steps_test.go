package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// quickSettings have games go to the archive at once.
const quickSettings = "TENGEN_ARCHIVE_AFTER=0s\nTENGEN_RATE_LIMIT=false"

func (h *dockerHost) awaitArchivedGame() {
	archive := strings.Replace(h.postgres.URL, "/postgres?", "/tengen?", 1)
	testenv.Eventually(h.t, "a game in the archive", func() bool {
		return testenv.SQL(h.t, archive, "SELECT to_regclass('records') IS NULL")[0] == "f" && len(testenv.SQL(h.t, archive, "SELECT id FROM records")) > 0
	})
}

// privateBackups returns the backups in a directory, which no one else may be able to read.
func privateBackups(t *testing.T, dir string) []string {
	t.Helper()
	files := must.Get(filepath.Glob(filepath.Join(dir, "*.backup")))
	for _, file := range files {
		if mode := must.Get(os.Stat(file)).Mode(); mode.Perm() != 0o600 {
			t.Errorf("%s has the mode %v", file, mode)
		}
	}
	return files
}

func TestTheManualsComposeStepsBackUpAndRestore(t *testing.T) {
	t.Parallel()
	h := newDockerHost(t, linkedCheckout(t, quickSettings))
	apply, backUp := testenv.Example(t, "docs/operating.md", "Changing a setting", "sh"), testenv.Example(t, "docs/backups.md", "A backup now", "sh")
	h.mustPaste(apply)
	d := h.site()
	h.containers["backup"].Await("the first backup", func() bool { return strings.Contains(h.containers["backup"].Output(), "took a backup") })
	fillClub(t, d)
	h.awaitArchivedGame()
	g := d.sitDown(t, body{"timeControl": body{"none": body{}}})

	for setting, want := range map[string]string{
		"TENGEN_ARCHIVE_AFTER=1d":        `TENGEN_ARCHIVE_AFTER: invalid argument "1d"`,
		"TENGEN_DOMAIN=go.example.org/":  "a bare name",
		"TENGEN_REDIS=redis://elsewhere": "no effect in .env",
	} {
		writeSettings(t, h.checkout, quickSettings, setting)
		if output, err := h.paste(apply); err == nil || !strings.Contains(output, want) {
			t.Fatalf("%s gave %v:\n%s", setting, err, output)
		}
	}
	_, example := deployFile(t, "example.env")
	_, https := deployFile(t, "https.env")
	writeSettings(t, h.checkout, strings.ReplaceAll(example, "#TENGEN", "TENGEN"), https)
	h.mustPaste("docker compose run --rm check")
	writeSettings(t, h.checkout, quickSettings)
	g.play(t, walls()[:3]...)

	h.mustPaste(backUp)
	h.mustPaste(testenv.Example(t, "docs/backups.md", "Copying the nightly backups", "sh"))
	taken, nightly := privateBackups(t, h.home), privateBackups(t, filepath.Join(h.home, "tengen-backups"))
	if len(taken) != 1 || len(nightly) == 0 {
		t.Fatalf("the backups are %q and %q", taken, nightly)
	}

	goBack := testenv.Example(t, "docs/backups.md", "Going back to a nightly backup", "sh")
	if output, err := h.paste(goBack, "BACKUP=mistyped"); err == nil || !strings.Contains(output, "no such file") {
		t.Fatalf("going back to no backup gave %v:\n%s", err, output)
	}
	h.mustPaste("docker compose exec backup tengen backup .")
	g.play(t, walls()[3:6]...)
	h.mustPaste(goBack, "BACKUP=.")
	h.site()
	if moves := g.black.match(t, g.GetId()).GetMoveCount(); moves != 3 {
		t.Errorf("the game has %d moves, and had 3 at the backup", moves)
	}
	h.mustPaste("docker compose down")

	h = newDockerHost(t, linkedCheckout(t, quickSettings))
	if output := h.mustPaste(testenv.Example(t, "docs/backups.md", "Restoring on a new machine", "sh"), "BACKUP="+taken[0]); !strings.Contains(output, "Waiting up to 1m0s for the store") {
		t.Errorf("the restore did not say that it waits for PostgreSQL:\n%s", output)
	}
	wantClub(t, h.site())

	// With PostgreSQL down, and the night's backup still to be taken.
	h.mustPaste("docker compose stop backup")
	kept := filepath.Join(h.volumes["backups"], "tengen-20000101T030000.backup")
	for _, file := range privateBackups(t, h.volumes["backups"]) {
		must.Succeed(t, os.Remove(file))
	}
	must.Succeed(t, os.Rename(taken[0], kept))
	h.killPostgres()
	writeSettings(t, h.checkout, quickSettings, "TENGEN_WAIT=0s", "TENGEN_BACKUP_KEEP=1")
	if output, err := h.paste(backUp); err == nil || !strings.Contains(output, "the archive at") {
		t.Errorf("a backup without the archive gave %v:\n%s", err, output)
	}
	job := h.run("backup", testenv.Binary(t), h.project.Services["backup"].Command...)
	job.Await("an error in the log", func() bool { return strings.Contains(job.Output(), `level=ERROR msg="the backup failed"`) })
	if left := must.Get(os.ReadDir(h.volumes["backups"])); h.isHealthy("backup") || len(left) != 1 || left[0].Name() != filepath.Base(kept) {
		t.Errorf("the nightly job left %v, and its health is %v", left, h.isHealthy("backup"))
	}
}

// releasedClone returns a clone of the release's deployment files, which can pull today's.
func releasedClone(t *testing.T) string {
	git, origin, clone := testenv.Program(t, "git"), t.TempDir(), t.TempDir()
	command := exec.CommandContext(t.Context(), testenv.Program(t, "bash"), "-ec", `
		files=(.gitignore docker-compose.yml deploy)
		commit() { git add --all && git -c user.name=test -c user.email=test@example.org commit -q --allow-empty -m "$1"; }
		git -C "$ROOT" archive "$RELEASE" "${files[@]}" | tar -x
		git init -q && commit released && git clone -q . "$CLONE"
		tar -C "$ROOT" -c "${files[@]}" | tar -x && commit today`)
	command.Dir = origin
	command.Env = []string{"PATH=" + filepath.Dir(git) + ":" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), "ROOT=" + testenv.Root(t), "RELEASE=" + testenv.LatestRelease(t), "CLONE=" + clone}
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return clone
}

func TestTheManualsComposeStepsUpgradeOnlyWithABackup(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "redis-server")
	released := testenv.Released(t, testenv.LatestRelease(t))
	h, upgrade := newDockerHost(t, releasedClone(t)), testenv.Example(t, "docs/upgrading.md", "Under compose", "sh")
	h.images["tengen:local"] = released
	writeSettings(t, h.checkout, quickSettings)
	h.mustPaste("docker compose up -d")
	d := h.site()
	fillClub(t, d)
	h.awaitArchivedGame()
	g := d.sitDown(t, body{"timeControl": body{"none": body{}}})
	wantNoUpgrade := func(cause string) {
		t.Helper()
		if output, err := h.paste(upgrade); err == nil || !strings.Contains(output, cause) || h.images["tengen:local"] != released {
			t.Fatalf("the upgrade gave %v, and should have stopped at %q:\n%s", err, cause, output)
		}
	}

	writeSettings(t, h.checkout, quickSettings, "TENGEN_SIGN_UP=never")
	wantNoUpgrade(`TENGEN_SIGN_UP: invalid argument "never"`)
	writeSettings(t, h.checkout, quickSettings)
	g.play(t, walls()[:2]...)

	h.killPostgres()
	// Any release that can wait for PostgreSQL need not do so here.
	writeSettings(t, h.checkout, quickSettings, "TENGEN_WAIT=0s")
	wantNoUpgrade("the archive at")
	writeSettings(t, h.checkout, quickSettings)
	h.mustPaste("docker compose start")
	h.site()
	g.play(t, walls()[2:4]...)

	redis := h.redis
	if h.mustPaste(upgrade); h.redis == redis {
		t.Error("Redis goes on with the file that was mounted before the upgrade")
	}
	wantClub(t, h.site())
	g.finishWalls(t)
	h.containers["backup"].Await("its first backup", func() bool { return strings.Contains(h.containers["backup"].Output(), "took a backup") })
	h.mustPaste(testenv.Example(t, "docs/backups.md", "Copying the nightly backups", "sh"))
	backups := privateBackups(t, filepath.Join(h.home, "tengen-backups"))
	if len(backups) < 2 || !strings.Contains(backups[0], "before-upgrade") || h.images["tengen:local"] == released {
		t.Fatalf("the upgrade left the backups %q, the images %v and the containers %v", backups, h.images, h.containers)
	}
	run(t, released, "restore", "--data", t.TempDir(), backups[0])
	// Nor would git take a backup that the release's own steps have left in the checkout.
	if changes := h.mustPaste("touch before-upgrade.backup .club.backup-123 && git status --porcelain"); changes != "" {
		t.Errorf("git would add:\n%s", changes)
	}
}
