# What a release is made of. Run it through tools/release: see docs/dev/releasing.md.
version: 2
project_name: tengen

builds:
  - main: ./cmd/tengen
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

# tools/release reads this from the source, since a snapshot has no tag. With the time of
# the build, apt takes each snapshot for newer than the one before.
snapshot:
  version_template: "{{ .Env.TENGEN_SOURCE_VERSION }}-snapshot.{{ .Timestamp }}"

archives:
  - files: [README.md, CHANGELOG.md, LICENSE, THIRD-PARTY-LICENSES.txt]
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  name_template: checksums.txt

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Server for the board game Go
    homepage: https://github.com/tengen-go/tengen
    maintainer: The Tengen authors
    license: MIT
    section: games
    mtime: "{{ .CommitDate }}"
    dependencies: [systemd | systemd-sysusers]
    recommends: [ca-certificates]
    contents:
      - {src: deploy/debian/tengen.service, dst: /usr/lib/systemd/system/tengen.service, file_info: {mode: 0644}}
      - {src: deploy/debian/sysusers.conf, dst: /usr/lib/sysusers.d/tengen.conf, file_info: {mode: 0644}}
      - {src: deploy/debian/tengen-run, dst: /usr/bin/tengen-run, file_info: {mode: 0755}}
      # It may hold passwords, and systemd reads it as root.
      - {src: deploy/debian/tengen.env, dst: /etc/default/tengen, type: config, file_info: {mode: 0600}}
      - {src: LICENSE, dst: /usr/share/doc/tengen/copyright, file_info: {mode: 0644}}
      - {src: THIRD-PARTY-LICENSES.txt, dst: /usr/share/doc/tengen/THIRD-PARTY-LICENSES.txt, file_info: {mode: 0644}}
    scripts:
      postinstall: deploy/debian/postinst
      preremove: deploy/debian/prerm

dockers:
  - goarch: amd64
    image_templates: ["ghcr.io/tengen-go/tengen:{{ .Version }}-amd64"]
    use: buildx
    dockerfile: deploy/release.Dockerfile
    extra_files: [LICENSE, THIRD-PARTY-LICENSES.txt]
    # An image with its provenance is a list itself, which docker manifest cannot join.
    build_flag_templates: [--platform=linux/amd64, --provenance=false, "--build-arg=VERSION={{ .Version }}"]
  - goarch: arm64
    image_templates: ["ghcr.io/tengen-go/tengen:{{ .Version }}-arm64"]
    use: buildx
    dockerfile: deploy/release.Dockerfile
    extra_files: [LICENSE, THIRD-PARTY-LICENSES.txt]
    build_flag_templates: [--platform=linux/arm64, --provenance=false, "--build-arg=VERSION={{ .Version }}"]

# There is no tag "latest": a pull must not move anyone to a higher data format unasked.
docker_manifests:
  - name_template: "ghcr.io/tengen-go/tengen:{{ .Version }}"
    image_templates:
      - "ghcr.io/tengen-go/tengen:{{ .Version }}-amd64"
      - "ghcr.io/tengen-go/tengen:{{ .Version }}-arm64"

# The notes point to CHANGELOG.md, in place of a list of commits.
changelog:
  disable: true

release:
  github: {owner: tengen-go, name: tengen}
  prerelease: auto
  header: |
    Read [the changelog](https://github.com/tengen-go/tengen/blob/{{ .Tag }}/CHANGELOG.md) before you upgrade, and
    [Installing](https://github.com/tengen-go/tengen/blob/{{ .Tag }}/docs/installing.md) for these files.
    The image is `ghcr.io/tengen-go/tengen:{{ .Version }}`.
