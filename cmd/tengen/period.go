package main

import (
	"errors"
	"time"
)

// period is the value of a flag whose duration people think of in days or months.
type period struct{ value *time.Duration }

func (p period) Set(text string) (err error) {
	if *p.value, err = time.ParseDuration(text); err != nil {
		return errors.New("the largest unit is hours: write a time such as 720h for 30 days, or 1h30m")
	}
	return nil
}

func (p period) String() string {
	if *p.value == 0 {
		// The help then names no default.
		return ""
	}
	return p.value.String()
}

func (period) Type() string { return "duration" }
