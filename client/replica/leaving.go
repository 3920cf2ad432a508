package replica

import "github.com/wildbond/wildbond/shared/protocol"

// Data is the result of DownloadData.
type Data struct {
	// File is JSON, and is nil if Err, a *Failure, is not.
	File []byte
	Err  error
}

// leaving is the request about the account, if any, that waits for its answer.
type leaving struct {
	data     chan<- Data
	file     []byte
	deletion chan<- error
}

// DownloadData asks for all that the server holds about the player. The channel gives one result.
func (c *Client) DownloadData(password string) <-chan Data {
	result := make(chan Data, 1)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.checkLeaving(); err != nil {
		result <- Data{Err: err}
		return result
	}
	c.leaving.data = result
	c.post(&protocol.RequestData{Password: password})
	return result
}

// DeleteAccount deletes the player's account for good. The channel gives one result: a *Failure,
// or nil once the Session has ended with protocol.CauseDeleted.
func (c *Client) DeleteAccount(password string) <-chan error {
	result := make(chan error, 1)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.checkLeaving(); err != nil {
		result <- err
		return result
	}
	c.leaving.deletion = result
	c.post(&protocol.DeleteAccount{Password: password})
	return result
}

// checkLeaving needs the lock.
func (c *Client) checkLeaving() error {
	switch {
	case c.session.Phase != Playing:
		return &Failure{CauseLost, "There is no connection to the server just now."}
	case c.leaving.data != nil || c.leaving.deletion != nil:
		return &Failure{protocol.CauseBusy, "The server has yet to answer your last request."}
	}
	return nil
}

func (c *Client) takeDataPart(m *protocol.DataPart) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch l := &c.leaving; {
	case l.data == nil:
	case m.More:
		l.file = append(l.file, m.Bytes...)
	case m.Refusal != "":
		l.data <- Data{Err: &Failure{protocol.CauseInvalid, m.Refusal}}
		*l = leaving{}
	default:
		l.data <- Data{File: append(l.file, m.Bytes...)}
		*l = leaving{}
	}
}

func (c *Client) accountKept(m *protocol.AccountKept) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.leaving.deletion != nil {
		c.leaving.deletion <- &Failure{protocol.CauseInvalid, m.Refusal}
		c.leaving = leaving{}
	}
}

// end answers the request of a connection that has ended.
func (l *leaving) end(cause protocol.Cause) {
	switch {
	case l.data != nil:
		l.data <- Data{Err: &Failure{CauseLost, "The connection was lost before all of your data had come. Try again."}}
	case l.deletion != nil && cause == protocol.CauseDeleted:
		l.deletion <- nil
	case l.deletion != nil:
		l.deletion <- &Failure{CauseLost, "The connection was lost before the server answered. If you can still log in, your account has not been deleted."}
	}
	*l = leaving{}
}
