package players

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/receipt"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// endVacation ends one that is under way, and gives back what it did not use.
func endVacation(e *accountstore.Edit, now time.Time) {
	if v := e.GetVacation(); v.GetEndMs() > now.UnixMilli() {
		v.LeftMs += v.GetEndMs() - max(now.UnixMilli(), v.GetStartMs()+account.ShortestVacation.Milliseconds())
		v.EndMs, e.PendingTasks().Vacation = now.UnixMilli(), true
	}
}

// GetVacation implements AccountService.
func (s *Settings) GetVacation(ctx context.Context, _ *lobbyv1.GetVacationRequest) (*lobbyv1.VacationResponse, error) {
	return showVacation(s.Accounts.Caller(ctx))
}

// StartVacation implements AccountService.
func (s *Settings) StartVacation(ctx context.Context, r *lobbyv1.StartVacationRequest) (*lobbyv1.VacationResponse, error) {
	return showVacation(s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		asked := receipt.Of(e.GetId(), r)
		if retry, err := asked.Repeats(e.GetVacation().GetReceipt()); retry {
			return err
		}
		now := time.Now()
		endVacation(e, now)
		left := account.VacationLeft(e.Vacation, now)
		length := cmp.Or(r.GetDuration().AsDuration(), left)
		if length > left || length < account.ShortestVacation {
			return fault.LimitReached("limit.vacation",
				`You have {if eq .seconds "0"}less than an hour{else}{duration .seconds}{end} of vacation left.`,
				"max", account.VacationAllowance, "seconds", left.Truncate(time.Hour))
		}
		e.PendingTasks().Vacation = true
		e.Vacation = &stored.Vacation{
			StartMs: now.UnixMilli(), EndMs: now.Add(length).UnixMilli(), LeftMs: (left - length).Milliseconds(), Receipt: asked,
		}
		return nil
	}))
}

// EndVacation implements AccountService.
func (s *Settings) EndVacation(ctx context.Context, _ *lobbyv1.EndVacationRequest) (*lobbyv1.VacationResponse, error) {
	return showVacation(s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		endVacation(e, time.Now())
		return nil
	}))
}

// SetAutoVacation implements AccountService.
func (s *Settings) SetAutoVacation(ctx context.Context, r *lobbyv1.SetAutoVacationRequest) (*lobbyv1.VacationResponse, error) {
	return showVacation(s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		e.AutoVacation = r.GetAutomatic()
		return nil
	}))
}

func showVacation(a *stored.Account, err error) (*lobbyv1.VacationResponse, error) {
	return &lobbyv1.VacationResponse{
		EndTime: accountstore.VacationEnd(a), Left: durationpb.New(account.VacationLeft(a.GetVacation(), time.Now())), Automatic: a.GetAutoVacation(),
	}, err
}
