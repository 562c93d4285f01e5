package client_test

import (
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestALogoutThatFailedIsFinishedByTheNext(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c := s.guest()
		refresh := &lobbyv1.RefreshSessionRequest{RefreshToken: c.Session().GetRefreshToken()}
		s.stop()
		if err := c.LogOut(t.Context()); err == nil || c.Session() != nil {
			t.Errorf("with the server down, got %v and the login %v", err, c.Session())
		}
		s.start()
		must.Succeed(t, c.LogOut(t.Context()))
		_, err := s.client().Accounts.RefreshSession(t.Context(), refresh)
		wantReason(t, err, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestALoginCodeSurvivesALostAnswer(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		backend := lobbyv1.NewAccountServiceClient(s.running.Load().AsService())
		code := must.Answer(backend.CreateLoginCode(t.Context(), &lobbyv1.CreateLoginCodeRequest{ExternalId: "42"}))(t).GetCode()
		c := s.client()
		s.toLose.Store(1)
		must.Answer(c.LogInWithCode(t.Context(), code))(t)
		must.Succeed(t, whoAmI(t, c))
		_, err := s.client().LogInWithCode(t.Context(), code)
		wantReason(t, err, apiv1.Reason_UNAUTHENTICATED)
	})
}
