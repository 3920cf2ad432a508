package sim

import (
	"github.com/wildbond/wildbond/shared/sim/internal/appearance"
	"github.com/wildbond/wildbond/shared/sim/internal/bar"
	"github.com/wildbond/wildbond/shared/sim/internal/bond"
	"github.com/wildbond/wildbond/shared/sim/internal/breeding"
	"github.com/wildbond/wildbond/shared/sim/internal/calendar"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/consumable"
	"github.com/wildbond/wildbond/shared/sim/internal/conversation"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/duel"
	"github.com/wildbond/wildbond/shared/sim/internal/dungeon"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/inspect"
	"github.com/wildbond/wildbond/shared/sim/internal/instance"
	"github.com/wildbond/wildbond/shared/sim/internal/invite"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/letter"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/service"
	"github.com/wildbond/wildbond/shared/sim/internal/stable"
	"github.com/wildbond/wildbond/shared/sim/internal/staff"
	"github.com/wildbond/wildbond/shared/sim/internal/status"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/thing"
	"github.com/wildbond/wildbond/shared/sim/internal/trade"
	"github.com/wildbond/wildbond/shared/sim/internal/trial"
	"github.com/wildbond/wildbond/shared/sim/internal/warning"
)

// features lists the mechanics. One may use only those above it, and within a
// phase or an event they take their turns in this order.
var features = []feature.Feature{
	calendar.Feature,
	selection.Feature,
	chat.Feature,
	invite.Feature,
	item.Feature,
	letter.Feature,
	progress.Feature,
	combat.Feature,
	pet.Feature,
	mob.Feature,
	warning.Feature,
	taming.Feature,
	bond.Feature,
	movement.Feature,
	instance.Feature,
	dungeon.Feature,
	condition.Feature,
	dialog.Feature,
	trial.Feature,
	service.Feature,
	stable.Feature,
	breeding.Feature,
	quest.Feature,
	reaction.Feature,
	conversation.Feature,
	thing.Feature,
	trade.Feature,
	appearance.Feature,
	inspect.Feature,
	duel.Feature,
	consumable.Feature,
	bar.Feature,
	status.Feature,
	staff.Feature,
}
