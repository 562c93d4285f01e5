package api

import (
	"strings"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const longestToken = 4096

// CheckAuthorization refuses values of that header that gRPC could not carry.
func CheckAuthorization(values []string) error {
	for _, value := range values {
		if len(value) > longestToken || strings.ContainsFunc(value, func(c rune) bool { return c < ' ' || c > '~' }) {
			return fault.New(apiv1.Reason_UNAUTHENTICATED, "The access token is not valid.")
		}
	}
	if len(values) > 1 {
		return fault.New(apiv1.Reason_UNAUTHENTICATED, "Send only one Authorization header.")
	}
	return nil
}
