package lobby

import "context"

// PairWaiting does one step of the pairing job, without the pause before it.
func (s *Service) PairWaiting(ctx context.Context) error {
	_, err := s.quickMatch.Job().Step(ctx)
	return err
}
