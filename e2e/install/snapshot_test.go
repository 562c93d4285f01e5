//go:build linux

package install

import (
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/version"
)

// buildSnapshot makes a release for this machine alone, in the outsider's dist/. It keeps
// Go's own settings, since each one that differs would compile everything again.
func buildSnapshot(o *outsider) {
	t, root := o.t, testenv.Root(o.t)
	sources(t)
	var config map[string]any
	must.Succeed(t, yaml.Unmarshal([]byte(read(t, root, ".goreleaser.yaml")), &config))
	build := config["builds"].([]any)[0].(map[string]any)
	build["goos"], build["goarch"] = []string{runtime.GOOS}, []string{runtime.GOARCH}
	delete(build, "env")
	delete(build, "flags")
	config["dist"] = filepath.Join(o.dir, "dist")
	o.write("goreleaser.yaml", string(must.Answer(yaml.Marshal(config))(t)))
	o.run(`"$1/tools/release" --snapshot --skip=docker --config "$PWD/goreleaser.yaml"`, root)
}

// withoutSystemd begins a script in which sudo runs only tengen-run, on the files under root/.
const withoutSystemd = `
sudo() { [[ $1 != tengen-run ]] || (shift; exec() { "$@"; }; . root/usr/bin/tengen-run "$@"); }
systemd-run() {
	local root=$PWD/root variables=()
	for (( ; ; )); do
		case $1 in
		--property=Environment=*) variables+=("${1#*=*=}") ;;
		--property=EnvironmentFile=-*) variables+=($(grep '^[A-Z]' "$root${1#*=-}")) ;;
		--) break ;;
		esac
		shift
	done
	set -- "${variables[@]}" "$root$2" "${@:3}"
	env -i "${@//\/var\/lib\/tengen/$root/var/lib/tengen}"
}
`

func TestASnapshotsDebianPackagePlaysAGame(t *testing.T) {
	testenv.LongOnly(t)
	needs(t, "goreleaser", "dpkg", "systemd-analyze", "systemd-sysusers", "curl", "jq")
	if !exists(filepath.Join(testenv.Root(t), "node_modules/lit")) {
		testenv.Missing(t, "`npm ci` to have been run in the checkout")
	}
	o := newOutsider(t)
	buildSnapshot(o)
	root := filepath.Join(o.dir, "root")
	o.run(`mkdir archive && tar -xzf dist/tengen_*.tar.gz -C archive && dpkg -x dist/tengen_*.deb root && cmp archive/tengen root/usr/bin/tengen`)
	for script, want := range map[string]string{
		"cd dist && sha256sum --check checksums.txt | grep -c OK":                      `^2$`,
		"root/usr/bin/tengen version":                                                  `^tengen ` + version.Number + ` `,
		"dpkg --field dist/*.deb Version":                                              `^` + version.Number + `~snapshot\.\d{10}$`,
		"dpkg --info dist/*.deb conffiles":                                             `^/etc/default/tengen$`,
		"stat -c %a root/etc/default/tengen":                                           `^600$`,
		"cat {archive,root/usr/share/doc/tengen}/THIRD* | grep -c '= Lit =\\|/grpc ='": `^4$`,
		`systemd-sysusers --root="$PWD/root" --dry-run tengen.conf`:                    `Creating user 'tengen'`,
		// It exits with 0 after a warning, such as for a misspelled setting.
		`systemd-analyze verify --root="$PWD/root" --recursive-errors=no --man=no tengen.service`: `^$`,
		// The scale runs to 100, for a service with no protection.
		"systemd-analyze security --offline=yes --threshold=20 --root=\"$PWD/root\" tengen.service": `Overall exposure level`,
	} {
		if got, err := o.try(script); err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s ended with %v, and should print %s:\n%s", script, err, want, got)
		}
	}

	// The unit's command and variables are taken as they are, with each path moved under root.
	unit, moved := read(t, root, "usr/lib/systemd/system/tengen.service"), strings.NewReplacer("=/", "="+root+"/")
	setting := func(name string) string {
		found := regexp.MustCompile(`(?m)^` + name + `=-?(.+)$`).FindStringSubmatch(unit)
		if found == nil {
			t.Fatalf("the unit has no %s", name)
		}
		return found[1]
	}
	env := append([]string{moved.Replace(setting("Environment"))}, regexp.MustCompile(`(?m)^\w+=.*`).FindAllString(read(t, root, setting("EnvironmentFile")), -1)...)
	server, url := serve(t, strings.Fields(root+setting("ExecStart")), env...)
	playAGame(t, url)
	wrapper := read(t, root, "usr/bin/tengen-run")
	for _, property := range regexp.MustCompile(`(?m)^(User|Environment|State|Working).*`).FindAllString(unit, -1) {
		if !strings.Contains(wrapper, "--property="+property+" ") {
			t.Errorf("tengen-run lacks the unit's %s", property)
		}
	}
	o.run(`echo "TENGEN_SERVER=$1" >>root/etc/default/tengen`, url)
	o.run(withoutSystemd + "sudo tengen-run admin keys list")

	// systemd takes any other status for a failure.
	server.Signal(syscall.SIGTERM)
	if status := server.Wait(); status != 0 {
		t.Errorf("the server stopped with status %d", status)
	}
	// Only the settings say where the data is, and the steps are pasted twice.
	o.run(`mv root/var/lib/tengen elsewhere && echo "TENGEN_DATA=$PWD/elsewhere" >>root/etc/default/tengen`)
	for range 2 {
		o.run(withoutSystemd + testenv.Example(t, "docs/installing.md", "Upgrading the package", "sh"))
	}
	if backups := o.run("ls root/var/lib/tengen/backups"); len(strings.Fields(backups)) != 2 {
		t.Errorf("the backups are %q", backups)
	}
}

func TestAReleaseNeedsItsTagAndADateInTheChangelog(t *testing.T) {
	needs(t, "git")
	o := newOutsider(t)
	o.write("release", read(t, testenv.Root(t), "tools/release"))
	o.write("CHANGELOG.md", "## "+version.Number+" (not yet released)\n")
	o.run(`mkdir -p tools internal/version && mv release tools && cp "$1/internal/version/version.go" internal/version
		git init --quiet && git commit --quiet --allow-empty -m Tengen`, testenv.Root(t))
	for _, step := range []struct{ do, refusal string }{
		{"git tag v0.0.1", "lacks the tag v" + version.Number},
		{"git tag v" + version.Number, "CHANGELOG.md lacks"},
		{"sed -i 's/not yet released/2027-01-31/' CHANGELOG.md", "run npm ci first"},
	} {
		o.run(step.do)
		if output, err := o.try("bash tools/release"); err == nil || !strings.Contains(output, step.refusal) {
			t.Errorf("after %s it ended with %v, and said %q", step.do, err, output)
		}
	}
}
