package content

import "slices"

// DialogueID names a dialogue, and PageID a page within one.
type (
	DialogueID string
	PageID     string
)

// Dialogue is dialogues/<id>.yaml: a conversation with the mobs that name it.
type Dialogue struct {
	ID DialogueID `yaml:"-"`
	// File is where an author would mend it, for warnings.
	File  string    `yaml:"-"`
	Name  string    `yaml:"name" doc:"For authors' lists. Players never see it."`
	Pages []Page    `yaml:"pages" required:"true" doc:"The conversation opens on the first, unless start says otherwise."`
	Start []Opening `yaml:"start" doc:"Other pages to open on. The first whose condition holds is used."`
}

// Opening is a page on which a dialogue can begin.
type Opening struct {
	Page      PageID    `yaml:"page" required:"true" doc:"A page's id."`
	Condition Condition `yaml:"condition" required:"true" doc:"What must hold of the player."`
}

// Page is something said, and what the player can answer.
type Page struct {
	ID      PageID   `yaml:"id" required:"true" doc:"Names it for next and start."`
	Speaker EntityID `yaml:"speaker" doc:"Another mob, whose portrait and name it shows."`
	Text    string   `yaml:"text" required:"true" doc:"What is said. {actor} is the player's name."`
	Choices []Answer `yaml:"choices" doc:"With none to show, the player gets Goodbye."`
}

// Answer is one of the choices on a page. With none of Next, Open and Quest it ends the conversation.
type Answer struct {
	Text      string    `yaml:"text" required:"true" doc:"What the player says."`
	Next      PageID    `yaml:"next" doc:"The page that follows. Blank ends the conversation."`
	Open      Service   `yaml:"open" doc:"One of the mob's services to show."`
	Quest     QuestID   `yaml:"quest" doc:"One of the mob's quests to show, while it is on offer or under way."`
	Once      string    `yaml:"once" doc:"A mark's name, such as got_gift. Choosing gives the mark, which hides the choice."`
	Condition Condition `yaml:"condition" doc:"It is shown only while this holds of the player."`
	Commands  Script    `yaml:"commands" doc:"Run when it is chosen, one a line."`
}

// Service is something that a choice can open.
type Service string

// The services.
const (
	OpenMerchant Service = "merchant"
	OpenCrafter  Service = "crafter"
	OpenUpgrader Service = "upgrader"
	OpenTeacher  Service = "teacher"
	OpenQuests   Service = "quests"
	OpenKeeper   Service = "keeper"
)

// Services lists them.
func Services() []Service {
	return []Service{OpenMerchant, OpenCrafter, OpenUpgrader, OpenTeacher, OpenQuests, OpenKeeper}
}

// Page returns a page, or nil.
func (d *Dialogue) Page(id PageID) *Page {
	if i := slices.IndexFunc(d.Pages, func(p Page) bool { return p.ID == id }); i >= 0 {
		return &d.Pages[i]
	}
	return nil
}
