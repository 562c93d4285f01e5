package scoring

import "github.com/tengen-go/tengen/pkg/goban"

// eye is a connected space inside a group, and how many eyes it makes: 0, 1 or 2.
type eye struct {
	space set
	worth int
}

// shape is an eye space without its false points.
type shape struct {
	*group
	room set
	// sound points of the room need no move to wall them off, and mendable
	// ones, which include the sound, at most one.
	sound, mendable set
	throwIns        set // dead stones on the space's false points
}

func (gr *group) judgeEye(space set) eye {
	s := shape{group: gr, room: space.minus(gr.falsePoints), throwIns: space.and(gr.falsePoints).and(gr.dead)}
	empty := gr.stones[goban.Empty]
	inside := s.room.and(gr.dead)
	emptyFalse := gr.falsePoints.and(empty)
	// Dead stones that are linked to a throw-in, or can link in two ways, spoil the points they touch.
	spoilers := s.throwIns.or(inside.where(func(i int) bool {
		return gr.degree(i, s.throwIns) > 0 || gr.degree(i, emptyFalse) > 1
	}))
	leaks := empty.minus(s.room).or(s.room.and(empty).and(gr.beside(s.throwIns))).or(inside.and(gr.beside(emptyFalse)))
	s.mendable = s.room.minus(gr.beside(spoilers)).where(func(i int) bool { return gr.degree(i, leaks) <= 1 })
	s.sound = s.mendable.minus(gr.beside(leaks))

	switch {
	case s.isRoomy() || s.splitsInOneMove() || s.splitsInTwoMoves() || s.livesByCapturing():
		return eye{space, 2}
	case !s.mendable.empty() || inside.size() >= 5:
		return eye{space, 1}
	default:
		return eye{space, 0}
	}
}

// isRoomy reports whether the space is too big to be reduced to one eye.
func (s shape) isRoomy() bool {
	inside := s.room.and(s.dead)
	central := inside.where(func(i int) bool { return s.degree(i, s.room) >= 2 })
	flaws := s.room.minus(s.mendable).size() + central.size()
	return s.sound.size()-flaws >= 6 || inside.size() >= 8 || s.room.minus(s.dead).where(func(i int) bool { return s.degree(i, s.room) >= 3 }).size() >= 5
}

// playable returns the empty points of the room that are not plain suicide.
func (s shape) playable() set {
	foes := s.stones[s.color.Opponent()]
	return s.room.minus(s.dead).where(func(i int) bool {
		if !s.neighbors(i).minus(foes).empty() {
			return true
		}
		for foe := range s.neighbors(i).all() {
			if s.liberties(s.flood(only(foe), foes)).size() == 1 {
				return true
			}
		}
		return false
	})
}

// splitsInOneMove reports whether a stone on the vital point leaves two eyes.
func (s shape) splitsInOneMove() bool {
	for vital := range s.playable().all() {
		eyes, safe := 0, s.sound
		if s.degree(vital, s.throwIns) == 1 {
			safe = s.mendable // the move also shuts out the throw-in
		}
		for _, piece := range s.pieces(s.room.minus(only(vital))) {
			if piece.meets(safe) {
				eyes++
			}
		}
		if eyes >= 2 {
			return true
		}
	}
	return false
}

// splitsInTwoMoves reports whether two central points divide the space, as in
// the rectangular six, with room to spare if the opponent takes the second.
func (s shape) splitsInTwoMoves() bool {
	central := s.mendable.where(func(i int) bool { return s.degree(i, s.room) >= 3 })
	for first := range central.and(s.playable()).all() {
		if s.degree(first, s.board) < 4 {
			continue
		}
		for second := range central.and(s.neighbors(first)).all() {
			eyes, wide := 0, 0
			for _, piece := range s.pieces(s.room.minus(only(first)).minus(only(second))) {
				sound := piece.and(s.sound).size()
				eyes, wide = eyes+min(sound, 1), wide+min(sound/2, 1)
			}
			if !s.dead.has(second) && eyes >= 2 && wide >= 1 || wide >= 2 && s.degree(second, s.room.minus(s.dead)) >= 2 {
				return true
			}
		}
	}
	return false
}

// livesByCapturing reports whether taking the dead stones leaves a living
// shape, whichever of their own eyes the opponent leaves unfilled.
func (s shape) livesByCapturing() bool {
	if !s.room.meets(s.dead) {
		return false
	}
	taken := s.room.minus(s.playable())
	for unfilled := range taken.minus(s.dead).all() {
		if !s.isLivingShape(taken.minus(only(unfilled))) {
			return false
		}
	}
	return s.isLivingShape(taken)
}

// isLivingShape reports whether an empty space makes two eyes with the
// opponent to move. A vital point is half an eye, since either side may get it.
func (s shape) isLivingShape(space set) bool {
	parts := len(s.pieces(space))
	halves := space.where(func(i int) bool {
		return s.degree(i, space) >= 3 || len(s.pieces(space.minus(only(i)))) > parts
	}).size()
	if space.size() >= 7 {
		halves++
	}
	return parts+halves/2-s.throwIns.size() >= 2
}
