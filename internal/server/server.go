// Package server serves the method table over HTTP, and keeps its playthroughs in
// a file. docs/server.md is its manual.
package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/dialogsim/dialogsim/internal/rpc"
)

// The defaults of the command and of Options.
const (
	DefaultAddr        = "127.0.0.1:7420"
	DefaultMaxLive     = 1000
	DefaultMaxStored   = 100_000
	DefaultMaxRequests = 256
	DefaultTimeout     = 30 * time.Second
	DefaultIdle        = 5 * time.Minute
)

// Options are a server's rules and limits.
type Options struct {
	Access
	MaxRequests int           // under way at one time
	Timeout     time.Duration // for each of reading a request, running it and writing the reply
	Idle        time.Duration // after which a playthrough leaves memory
}

// A Server is an [http.Handler] for a method table.
type Server struct {
	options Options
	table   *rpc.Table
	routes  *http.ServeMux
	busy    chan struct{} // holds a token for each request under way
	large   chan struct{} // and for each of those with a large body
}

// Without a limit of their own, bodies could take MaxRequests times the largest.
const (
	largeBody = 1 << 20
	mostLarge = 4
)

// New returns a server for a table.
func New(table *rpc.Table, o Options) *Server {
	o.MaxRequests, o.Timeout, o.Idle = cmp.Or(o.MaxRequests, DefaultMaxRequests), cmp.Or(o.Timeout, DefaultTimeout), cmp.Or(o.Idle, DefaultIdle)
	s := &Server{o, table, http.NewServeMux(), make(chan struct{}, o.MaxRequests), make(chan struct{}, mostLarge)}
	s.routes.HandleFunc("POST /rpc", s.call)
	s.routes.HandleFunc("OPTIONS /rpc", preflight)
	s.routes.HandleFunc("GET /health", s.health)
	return s
}

// Serve answers requests until ctx ends, and then finishes those under way.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	timeout := s.options.Timeout
	web := &http.Server{
		Handler: s, MaxHeaderBytes: 16 << 10, IdleTimeout: 2 * time.Minute,
		ReadHeaderTimeout: min(timeout, 10*time.Second), ReadTimeout: timeout, WriteTimeout: 3 * timeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(l) }()
	sweep := time.NewTicker(max(s.options.Idle/4, 10*time.Millisecond))
	defer sweep.Stop()
	for {
		select {
		case now := <-sweep.C:
			s.table.Evict(now.Add(-s.options.Idle))
		case err := <-failed:
			return err
		case <-ctx.Done():
			grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
			defer cancel()
			if web.Shutdown(grace) != nil {
				return web.Close()
			}
			return nil
		}
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header, origin := w.Header(), r.Header.Get("Origin")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	switch {
	case !s.options.knowsHost(r.Host):
		refuse(w, http.StatusForbidden, rpc.Errorf(rpc.Forbidden, "this server does not go by the name %.100q; see --allow-host", r.Host))
	case !s.options.knowsOrigin(origin, r.Host):
		refuse(w, http.StatusForbidden, rpc.Errorf(rpc.Forbidden, "pages from %.100q may not call this server; see --allow-origin", origin))
	default:
		if origin != "" {
			header.Set("Access-Control-Allow-Origin", origin)
		}
		s.routes.ServeHTTP(w, r)
	}
}

func preflight(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Access-Control-Allow-Methods", "POST")
	w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
	w.Header().Set("Access-Control-Max-Age", "600")
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	send(w, http.StatusOK, fmt.Appendf(nil, `{"status":"ok","live":%d}`, s.table.Live()))
}

func (s *Server) call(w http.ResponseWriter, r *http.Request) {
	if !s.options.admits(r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		refuse(w, http.StatusUnauthorized, rpc.Errorf(rpc.Forbidden, `the request needs the header "Authorization: Bearer TOKEN", with this server's token`))
		return
	}
	var held places
	body, status, refusal := s.read(w, r, &held)
	if refusal != nil {
		held.release()
		if status == http.StatusServiceUnavailable {
			w.Header().Set("Retry-After", "1")
		}
		refuse(w, status, refusal)
		return
	}
	reply, inTime := s.run(r.Context(), body, held)
	switch {
	case !inTime:
		refuse(w, http.StatusServiceUnavailable, rpc.Errorf(rpc.TimedOut, "the request ran out of time, and may yet take effect; retry it with the same key"))
	case reply == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		send(w, http.StatusOK, reply)
	}
}

// places are the limited queues in which one request has a token.
type places []chan struct{}

func (p *places) take(queue chan struct{}) bool {
	select {
	case queue <- struct{}{}:
		*p = append(*p, queue)
		return true
	default:
		return false
	}
}

func (p *places) release() {
	for _, queue := range *p {
		<-queue
	}
}

// read returns a request's body, having taken the places that it needs.
func (s *Server) read(w http.ResponseWriter, r *http.Request, held *places) (body []byte, status int, refusal *rpc.Error) {
	if !held.take(s.busy) {
		return nil, http.StatusServiceUnavailable, rpc.Errorf(rpc.Limit, "not run: %d requests are under way, which is the limit", cap(s.busy))
	}
	limit := int64(s.table.MaxRequest())
	var err error = &http.MaxBytesError{Limit: limit}
	if r.ContentLength <= limit {
		in := http.MaxBytesReader(w, r.Body, limit)
		if body, err = io.ReadAll(io.LimitReader(in, largeBody+1)); len(body) > largeBody {
			if !held.take(s.large) {
				_, _ = io.Copy(io.Discard, in) // or a client still sending would miss the reply
				return nil, http.StatusServiceUnavailable, rpc.Errorf(rpc.Limit, "not run: %d large requests are under way, which is the limit", mostLarge)
			}
			body, err = io.ReadAll(io.MultiReader(bytes.NewReader(body), in))
		}
	}
	if tooLarge := new(*http.MaxBytesError); errors.As(err, tooLarge) {
		return nil, http.StatusRequestEntityTooLarge, rpc.Errorf(rpc.Limit, "the request is larger than %d bytes", limit)
	} else if err != nil {
		return nil, http.StatusRequestTimeout, rpc.Errorf(rpc.TimedOut, "not run: the request did not arrive whole and in time")
	}
	return body, http.StatusOK, nil
}

// run gives the table its time, and then a moment in which to say how far it got.
// Work that does not heed its context keeps its places until it ends.
func (s *Server) run(ctx context.Context, body []byte, held places) (reply []byte, inTime bool) {
	done := make(chan []byte, 1)
	go func() {
		ctx, cancel := context.WithTimeout(ctx, s.options.Timeout)
		defer cancel()
		reply := s.table.Handle(ctx, body)
		held.release()
		done <- reply
	}()
	select {
	case reply := <-done:
		return reply, true
	case <-time.After(s.options.Timeout + s.options.Timeout/4):
		return nil, false
	}
}

func refuse(w http.ResponseWriter, status int, e *rpc.Error) { send(w, status, rpc.Failure(e)) }

func send(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)+1))
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a client that has gone cannot be told
}
