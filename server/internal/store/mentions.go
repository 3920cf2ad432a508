package store

import (
	"bytes"
	"database/sql"
	"fmt"

	"github.com/wildbond/wildbond/internal/departed"
)

// searchedAtOnce is how many keys one query of a search covers, so that none runs for long.
const searchedAtOnce = 2000

// A namePlace is a column in which one player's data can name another, with no foreign key.
type namePlace struct {
	// key is an indexed number.
	table, key, column string
	// without returns a value as it is without some names.
	without func(departed.Names, []byte) []byte
	// json is set if a name stands there exactly and in quotes, or else on an ignore list. The database can look for that.
	json bool
}

var namePlaces = []namePlace{
	{"characters", "account", "document", departed.Names.Character, true},
	{"letters", "number", "document", departed.Names.Letter, true},
	{"pet_history", "id", "document", departed.Names.Pets, true},
	{"audit", "id", "detail", departed.Names.Text, false},
	{"reports", "id", "reason", departed.Names.Text, false},
	{"reports", "id", "note", departed.Names.Text, false},
	{"report_lines", "report", "words", departed.Names.Text, false},
}

// mention is the key of one or more rows that have held a name.
type mention struct {
	namePlace
	row int64
}

func marksOf(names []string) (marks departed.Names) {
	for _, name := range names {
		marks = append(marks, departed.Mark(name))
	}
	return marks
}

func findMentions(tx *Tx, names []string) (all []mention, _ error) {
	for _, place := range namePlaces {
		some, err := place.search(tx, names)
		if err != nil {
			return nil, fmt.Errorf("searching %s: %w", place.table, err)
		}
		all = append(all, some...)
	}
	return all, nil
}

func (p namePlace) search(tx *Tx, names []string) (mentions []mention, _ error) {
	var first, last int64
	err := tx.QueryRow(fmt.Sprintf(`SELECT coalesce((SELECT min(%[1]s) FROM %[2]s), 0), coalesce((SELECT max(%[1]s) FROM %[2]s), 0)`, p.key, p.table)).Scan(&first, &last)
	likely, args, gone := "TRUE", []any{0, 0}, marksOf(names)
	if p.json {
		likely, args = p.column+" LIKE $3", append(args, verbatim(`%"ignored":["%`))
		for _, name := range names {
			args = append(args, verbatim(`%"`+name+`"%`))
			likely += fmt.Sprintf(" OR %s LIKE $%d", p.column, len(args))
		}
	}
	query := fmt.Sprintf(`SELECT %[1]s, %[2]s FROM %[3]s WHERE %[1]s >= $1 AND %[1]s < $2 AND (%[4]s)`, p.key, p.column, p.table, likely)
	for ; first <= last && err == nil; first += searchedAtOnce {
		args[0], args[1] = first, first+searchedAtOnce
		err = tx.Each(func(rows *sql.Rows) error {
			var row int64
			var value []byte
			err := rows.Scan(&row, &value)
			if !bytes.Equal(p.without(gone, value), value) {
				mentions = append(mentions, mention{p, row})
			}
			return err
		}, query, args...)
	}
	return mentions, err
}

// eraseMentions leaves a character's revision and claim alone, so whoever is playing it plays on.
func eraseMentions(tx *Tx, mentions []mention, names []string) error {
	gone := marksOf(names)
	for _, m := range mentions {
		values, err := collect(tx, column[[]byte], `SELECT `+m.column+` FROM `+m.table+` WHERE `+m.key+` = $1`+tx.forUpdate, m.row)
		for i := 0; i < len(values) && err == nil; i++ {
			if erased := m.without(gone, values[i]); !bytes.Equal(erased, values[i]) {
				_, err = tx.Exec(`UPDATE `+m.table+` SET `+m.column+` = $3 WHERE `+m.key+` = $1 AND `+m.column+` = $2`, m.row, verbatim(values[i]), verbatim(erased))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
