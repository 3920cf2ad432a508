package store

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

var errBadURL = errors.New("the database's URL cannot be read: it looks like postgres://USER:PASSWORD@HOST:5432/NAME, " +
	"and any @ / ? # & % or space within a part is written as %40 %2F %3F %23 %26 %25 or %20")

// urlShape captures the hosts, and what follows them. It allows no second @, which
// would mean that a piece of the password is about to be taken for something else.
var urlShape = regexp.MustCompile(`^postgres(?:ql)?://(?:[^@/?#]*@)?(` + hostShape + `(?:,` + hostShape + `)*)([/?][^@#]*)?$`)

const hostShape = `(?:\[[^@/?#\]]*\]|[^@/?#:,]*)(?::\d*)?`

// passwordOption is where ?password= or ?sslpassword= starts.
var passwordOption = regexp.MustCompile(`(?i)[?&][a-z]*password`)

// parseURL's errors quote nothing that could be part of a password.
func parseURL(url string) (*pgx.ConnConfig, error) {
	parts := urlShape.FindStringSubmatch(url)
	if parts == nil {
		return nil, errBadURL
	}
	config, err := pgx.ParseConfig(url)
	if err != nil {
		if _, err := pgx.ParseConfig("postgres://" + parts[1] + passwordOption.Split(parts[2], 2)[0]); err != nil {
			return nil, fmt.Errorf("the database's URL, or a PG variable, is wrong: %w", err)
		}
		return nil, errBadURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "wildbond")
	if config.ValidateConnect == nil {
		// Of several hosts, this finds the primary.
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	// A primary that has become a standby keeps its connections, and they are of no more use.
	config.OnPgError = func(_ *pgconn.PgConn, answer *pgconn.PgError) bool {
		return !strings.EqualFold(answer.Severity, "FATAL") && answer.Code != readOnly
	}
	return config, nil
}

// explainRefusal hides the name of an unknown option, which may be the end of a password with an & in it.
func explainRefusal(url string, err error) error {
	if passwordOption.MatchString(url) && hasState(err, unknownSetting, badName) {
		return errors.New("its URL has an option that PostgreSQL does not know; an & in a password is written as %26")
	}
	return err
}
