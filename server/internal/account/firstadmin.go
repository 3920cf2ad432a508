package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

var errDeadAdminCode = refusal.New(protocol.CauseInvalid,
	"That admin link is wrong, used or out of date. Open the address without its #admin part.")

// OfferAdminCode returns a code that makes one account an admin, or "" if there
// is an admin already. The code lasts as long as the Service.
func (s *Service) OfferAdminCode(ctx context.Context) (string, error) {
	if has, err := s.store.HasAdmin(ctx); has || err != nil {
		return "", err
	}
	code := rand.Text()
	s.adminCode.Store(&code)
	if s.otherCodes != nil {
		s.otherCodes.Set(digest(code), true)
	}
	return code, nil
}

func (s *Service) isAdminCode(code string) bool {
	if s.otherCodes != nil {
		if elsewhere, _ := s.otherCodes.Get(digest(code)); elsewhere != nil {
			return true // if it has been spent, the store says so
		}
	}
	offered := s.adminCode.Load()
	return offered != nil && subtle.ConstantTimeCompare([]byte(code), []byte(*offered)) == 1
}

func digest(code string) string { return fmt.Sprintf("%x", hashToken(code)) }

// spendAdminCode takes the store's answer to making a first admin. The store
// decides races; any other failure leaves the code usable.
func (s *Service) spendAdminCode(answer error) error {
	late := errors.Is(answer, store.ErrAdminExists)
	if answer == nil || late {
		s.adminCode.Store(nil)
	}
	if late {
		return errDeadAdminCode
	}
	return answer
}
