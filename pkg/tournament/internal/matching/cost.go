package matching

// Cost is what a pair costs. Major decides, and Minor only breaks its ties, so
// together they hold more ranked criteria than one integer could.
type Cost struct{ Major, Minor int64 }

// Plus returns the sum of two costs.
func (c Cost) Plus(d Cost) Cost { return Cost{c.Major + d.Major, c.Minor + d.Minor} }

// Less reports whether c is the lower cost.
func (c Cost) Less(d Cost) bool { return c.Major < d.Major || c.Major == d.Major && c.Minor < d.Minor }

func (c Cost) minus(d Cost) Cost { return Cost{c.Major - d.Major, c.Minor - d.Minor} }

func (c Cost) half() Cost { return Cost{c.Major / 2, c.Minor / 2} }
