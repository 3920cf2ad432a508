package load_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// compacted returns a map as a client gets it.
func compacted(t *testing.T, m *content.Map) *content.Map {
	t.Helper()
	data, err := m.Compact()
	testutil.Must(t, err)
	m, err = content.ReadCompactMap(data)
	testutil.Must(t, err)
	return m
}

// litYard gives the tile 6 some properties.
func litYard(t *testing.T, properties string, layers ...string) files {
	f := yard(t, layers...)
	delete(f, "maps/art/bench.png")
	delete(f, "maps/art/post.png")
	f["maps/yard.tmx"] = f.edited(t, "maps/yard.tmx", `<property name="collides" type="bool" value="false"/>`, properties)
	return f
}

const lamp = `<property name="lightColor" type="color" value="#ffffc878"/><property name="lightX" value="4"/>`

func TestTilesAndObjectsShineWhereTheyAreShown(t *testing.T) {
	const flipped = 1 << 31
	c := mustLoad(t, litYard(t, lamp, southRow(">", 1, 6, 6|flipped), southRow(`visible="0">`, 6), `<objectgroup>
<object gid="6" x="32" y="32" width="32" height="32">`+with("lightRadius", "2.5")+`</object>
<object gid="6" x="0" y="32" width="16" height="16">`+with("lightRadius", "0")+`</object>
<object gid="6" x="0" y="32" width="16" height="16" visible="0"/></objectgroup>`))
	testutil.Equal(t, compacted(t, c.Maps["yard"]).Lights, []content.Light{
		{At: gmath.Vec{X: 1.25, Y: 1.5}, Radius: 4, Color: "#ffc878"},
		{At: gmath.Vec{X: 2.75, Y: 1.5}, Radius: 4, Color: "#ffc878"},
		{At: gmath.Vec{X: 2.5, Y: 1}, Radius: 2.5, Color: "#ffc878"},
	})
}

func TestALightThatCannotBeUsedIsOnlyWarnedOf(t *testing.T) {
	for properties, says := range map[string]string{
		lamp + `<property name="lightRadius" value="200"/>`: "16",
		`<property name="lightColor" value="warm"/>`:        "warm",
		`<property name="lightRadius" value="3"/>`:          "without the property lightColor",
	} {
		c, problems := loadWith(litYard(t, properties, southRow(">", 1, 6)))
		if c == nil || !strings.Contains(lines(problems), says) {
			t.Fatalf("%s: want a warning with %q, got %s", properties, says, lines(problems))
		}
		testutil.Empty(t, c.Maps["yard"].Lights, properties)
	}
}

func TestAMapOfSecretRoomsIsNotListed(t *testing.T) {
	c := mustLoad(t, litYard(t, "", southRow(">", 1), `<objectgroup><object type="room" name="vault" width="32" height="16">`+with("secret", "true")+`</object></objectgroup>`))
	testutil.Equal(t, compacted(t, c.Maps["yard"]).Rooms[0].Secret, true)
	root, files, err := c.Publish()
	testutil.Must(t, err)
	var public content.Public
	testutil.Must(t, json.Unmarshal(files[root], &public))
	testutil.Equal(t, []string{public.Directions.Names["field"], public.Directions.Names["yard"]}, []string{c.Maps["field"].Name, ""})
}
