package store

import (
	"context"
	"errors"
)

// Words is the part of a Store that holds the word filter's list.
type Words interface {
	// WordsRevision is 0 until a list has been saved.
	WordsRevision(ctx context.Context) (int64, error)
	WordList(ctx context.Context) (WordList, error)
	// SetWordList stores the next revision. It returns ErrChanged unless the stored list still has that Revision.
	SetWordList(ctx context.Context, list WordList) error
}

// WordList is the word filter's entries, one to a line.
type WordList struct {
	Revision int64
	Text     string
}

func (s *database) WordsRevision(ctx context.Context) (int64, error) {
	return one(ctx, s, column[int64], `SELECT COALESCE(max(revision), 0) FROM word_filter`)
}

func (s *database) WordList(ctx context.Context) (WordList, error) {
	l, err := one(ctx, s, func(l *WordList) []any { return []any{&l.Revision, &l.Text} }, `SELECT revision, words FROM word_filter`)
	if errors.Is(err, ErrNotFound) {
		return WordList{}, nil
	}
	return l, err
}

func (s *database) SetWordList(ctx context.Context, l WordList) error {
	return s.change(ctx, ErrChanged, `
		INSERT INTO word_filter (id, revision, words) VALUES (1, $1, $2)
		ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, words = excluded.words WHERE word_filter.revision + 1 = excluded.revision`,
		l.Revision+1, verbatim(l.Text))
}
