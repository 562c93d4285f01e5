// Package version has the number of the release that this source is, or is on its way to.
package version

// Number is a semantic version. The release's tag is this with a "v" before it, and
// its image is ghcr.io/tengen-go/tengen with this as the tag.
const Number = "0.2.0"
