package content

// PetKindID names what a pet is, be it a common animal or a rare species. Saves hold it under these keys.
type PetKindID struct {
	// Species is a SpeciesID, or for a Common animal the EntityID of its template.
	Species string `json:"species"`
	Common  bool   `json:"common,omitempty"`
}

// PetKind returns the id of a template that is its own species.
func (id EntityID) PetKind() PetKindID { return PetKindID{Species: string(id), Common: true} }

// PetKind returns the id of a rare species.
func (id SpeciesID) PetKind() PetKindID { return PetKindID{Species: string(id)} }

// PetKind is a kind of pet as the content has it now.
type PetKind struct {
	ID       PetKindID
	Name     string
	Template *Entity
}

// PetKind reports false for a kind that has left the content.
func (c *Catalog) PetKind(id PetKindID) (PetKind, bool) {
	if template := c.Entities[EntityID(id.Species)]; id.Common && template != nil {
		return template.PetKind(), true
	}
	if species := c.Species[SpeciesID(id.Species)]; !id.Common && species != nil {
		return PetKind{ID: id, Name: species.Name, Template: c.Entities[species.Entity]}, true
	}
	return PetKind{}, false
}

// PetKind returns the kind of a template that is its own species.
func (e *Entity) PetKind() PetKind { return PetKind{ID: e.ID.PetKind(), Name: e.Name, Template: e} }
