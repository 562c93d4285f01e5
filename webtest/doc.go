// Package webtest checks what a frontend team is given, against a real server:
// the web client in Chromium and Firefox, the OpenAPI document, the npm package and the
// frontend guide. Set TENGEN_SCREENSHOTS to a directory to keep pictures of the
// pages.
package webtest
