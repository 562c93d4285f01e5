package tourney

const untitled = "Untitled tournament"

// RemoveText erases the title and the description.
func (t *Tournament) RemoveText() { t.Name, t.Description = untitled, "" }
