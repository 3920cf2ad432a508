package builder

import (
	"net/http"

	"github.com/wildbond/wildbond/server/internal/builder/schema"
	"github.com/wildbond/wildbond/shared/content/load"
)

type referenceTable struct {
	Name, Place, Schema string
	Rows                []schema.Row
}

func (v *visit) reference() {
	var tables []referenceTable
	for _, k := range load.Kinds() {
		tables = append(tables, referenceTable{k.Name, schema.Place(k), schema.FileName(k), schema.Rows(k)})
	}
	v.render(http.StatusOK, "reference", "Field Reference", tables)
}

func (v *visit) schemaFile() {
	for _, k := range load.Kinds() {
		if schema.FileName(k) != v.r.PathValue("name") {
			continue
		}
		if data, err := schema.JSON(k, v.view.Catalog); err != nil {
			v.fail(err)
		} else {
			v.send("application/json", data)
		}
		return
	}
	v.notFound()
}
