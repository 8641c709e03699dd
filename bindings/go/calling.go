// Package yendor is a headless, deterministic rules engine for a NetHack-style dungeon.
//
// It links the installed library, which pkg-config must be able to find. Every type may be used
// from several goroutines at once, and frees its memory when it is collected, or sooner with Close.
package yendor

/*
#cgo pkg-config: yendor
#include <stdlib.h>
#include <yendor/yendor.h>
*/
import "C"

import (
	"errors"
	"runtime"
	"strconv"
	"sync"
	"unsafe"
)

// Every error is one of these, by errors.Is. Only a failed script leaves a game changed.
var (
	ErrRejected    = errors.New("not legal in the game as it stands")
	ErrBadInput    = errors.New("bad input")
	ErrCheckFailed = errors.New("a check failed")
	ErrClosed      = errors.New("it has been closed")
	ErrFault       = errors.New("a bug in Yendor")
)

// growing marks a struct that later versions may add any field to. It stops other packages from
// writing a literal without keys, or comparing with ==, either of which would then not compile.
type growing [0]func()

type failure struct {
	kind    error
	message string
}

func (f *failure) Error() string { return f.message }
func (f *failure) Unwrap() error { return f.kind }

// scratch holds what one use of the API needs. A struct that goes to C may not point at Go's
// memory, so its text and buffers are C's.
type scratch struct {
	failure *C.yd_error
	blocks  []unsafe.Pointer
}

func withScratch(use func(*scratch) error) error {
	s := &scratch{failure: new(C.yd_error)}
	defer func() {
		for _, block := range s.blocks {
			C.free(block)
		}
	}()
	return use(s)
}

func allocate[Entry any](s *scratch, count int) []Entry {
	var entry Entry
	block := C.malloc(C.size_t(count) * C.size_t(unsafe.Sizeof(entry)))
	s.blocks = append(s.blocks, block)
	return unsafe.Slice((*Entry)(block), count)
}

func (s *scratch) text(text string) C.yd_text {
	block := allocate[byte](s, len(text)+1)
	copy(block, text)
	return C.yd_text{data: (*C.char)(unsafe.Pointer(&block[0])), length: C.size_t(len(text))}
}

func (s *scratch) check(status C.yd_status) error {
	kind := ErrFault
	switch {
	case status >= C.YD_OK:
		return nil
	case status == C.YD_REJECTED:
		kind = ErrRejected
	case status == C.YD_INVALID_ARGUMENT || status == C.YD_BAD_INPUT:
		kind = ErrBadInput
	case status == C.YD_CHECK_FAILED:
		kind = ErrCheckFailed
	}
	return &failure{kind, C.GoString(&s.failure.message[0])}
}

const (
	usualText = 256
	usualFile = 1 << 16
)

// read is for a call that fills a buffer. A good guess at the size saves doing its work twice.
func (s *scratch) read(guess int, fill func(*C.yd_buffer) C.yd_status) ([]byte, error) {
	buffer := C.yd_buffer{data: &allocate[C.char](s, guess)[0], capacity: C.size_t(guess)}
	status := fill(&buffer)
	if status == C.YD_SHORT_BUFFER {
		return s.read(int(buffer.length), fill)
	}
	if err := s.check(status); err != nil {
		return nil, err
	}
	return C.GoBytes(unsafe.Pointer(buffer.data), C.int(buffer.length)), nil
}

// handle owns one of the library's handles, and lets one goroutine at a time use it.
type handle[Raw any] struct {
	mutex sync.Mutex
	raw   Raw
	free  func(Raw) // Nil once it is closed.
	// The collector cannot see C's memory. This makes it run before dropped games pile up.
	_ [2048]byte
}

func newHandle[Raw any](free func(Raw), create func(*scratch, *Raw) error) (*handle[Raw], error) {
	var raw Raw
	if err := withScratch(func(s *scratch) error { return create(s, &raw) }); err != nil {
		return nil, err
	}
	h := &handle[Raw]{raw: raw, free: free}
	runtime.SetFinalizer(h, (*handle[Raw]).close)
	return h, nil
}

func (h *handle[Raw]) use(use func(*scratch, Raw) error) error {
	if h == nil {
		return ErrClosed
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.free == nil {
		return ErrClosed
	}
	return withScratch(func(s *scratch) error { return use(s, h.raw) })
}

func (h *handle[Raw]) close() {
	_ = h.use(func(_ *scratch, raw Raw) error {
		h.free(raw)
		h.free = nil
		return nil
	})
}

// get is use, for a call with a result.
func get[Raw, Result any](h *handle[Raw], use func(*scratch, Raw) (Result, error)) (result Result, err error) {
	err = h.use(func(s *scratch, raw Raw) (err error) {
		result, err = use(s, raw)
		return err
	})
	return result, err
}

// nameIn gives the number itself if this version cannot name it.
func nameIn(table C.yd_table, number int) string {
	entry := C.yd_entry{size: C.sizeof_yd_entry}
	if C.yd_table_entry(nil, table, C.size_t(number), &entry, nil) != C.YD_OK {
		return strconv.Itoa(number)
	}
	return C.GoString(entry.name)
}
