package yendor

// #include <yendor/yendor.h>
import "C"

import (
	"errors"
	"math"
)

// Recording is a recorded game. Viewing runs no rule, so it always shows the game as it was. Step N
// is the game once it has played N steps.
type Recording struct {
	_ growing

	FirstStep, LastStep int
	CutShort            bool
	Seed                uint64
	Name, Role          string

	handle   *handle[*C.yd_recording]
	playback *handle[*C.yd_playback]
}

func (r *Recording) owned() *Recording {
	if r == nil {
		return new(Recording)
	}
	return r
}

// VerifyOptions say what Verify checks beyond legal play.
type VerifyOptions struct {
	_ growing

	// Standard adds a tournament's checks.
	Standard bool
}

// Verification is the verdict on a recording.
type Verification struct {
	_ growing

	Verified bool
	// Step is the first that differs, or else the last.
	Step    int
	Message string
}

// OpenRecording opens a file that was cut short up to its last whole chunk.
func OpenRecording(file []byte) (*Recording, error) {
	whole, err := newHandle(func(raw *C.yd_recording) { C.yd_recording_free(raw) },
		func(s *scratch, out **C.yd_recording) error {
			return s.check(C.yd_recording_open(s.text(string(file)), out, s.failure))
		})
	if err != nil {
		return nil, err
	}
	return get(whole, func(s *scratch, raw *C.yd_recording) (*Recording, error) {
		all := C.yd_recording_facts{size: C.sizeof_yd_recording_facts}
		if err := s.check(C.yd_recording_describe(raw, &all, s.failure)); err != nil {
			return nil, err
		}
		playback, err := newHandle(func(raw *C.yd_playback) { C.yd_playback_free(raw) },
			func(s *scratch, out **C.yd_playback) error { return s.check(C.yd_playback_new(raw, out, s.failure)) })
		if err != nil {
			return nil, err
		}
		return &Recording{
			FirstStep: int(all.first_step), LastStep: int(all.last_step), CutShort: all.cut_short != 0,
			Seed: uint64(all.seed), Name: C.GoString(all.name), Role: C.GoString(all.role),
			handle: whole, playback: playback,
		}, nil
	})
}

// Verify plays it again.
func (r *Recording) Verify(options VerifyOptions) (Verification, error) {
	return get(r.owned().handle, func(s *scratch, raw *C.yd_recording) (Verification, error) {
		config := C.yd_verify_config{size: C.sizeof_yd_verify_config, standard: flag(options.Standard)}
		found := C.yd_verification{size: C.sizeof_yd_verification}
		err := s.check(C.yd_recording_verify(raw, nil, &config, &found, s.failure))
		if errors.Is(err, ErrCheckFailed) {
			return Verification{Step: int(found.step), Message: err.Error()}, nil
		}
		return Verification{Verified: err == nil, Step: int(found.step)}, err
	})
}

// stepNumber keeps a step that is out of range from wrapping round to one that the recording has.
func stepNumber(step int) C.uint32_t {
	if step < 0 || int64(step) > math.MaxUint32 {
		return math.MaxUint32
	}
	return C.uint32_t(step)
}

// Game gives the game at a step, to play on from.
func (r *Recording) Game(step int) (*Game, error) {
	return withoutBones(gameFrom(r.owned().handle, func(s *scratch, raw *C.yd_recording, out **C.yd_game) C.yd_status {
		return C.yd_recording_game(raw, nil, stepNumber(step), out, s.failure)
	}))
}

// Events gives those that led to a step.
func (r *Recording) Events(step int, view View) ([]Event, error) {
	return readAt(r, step, view, reader.events)
}

// Observe shows the game at a step.
func (r *Recording) Observe(step int, view View) (*Observation, error) {
	return readAt(r, step, view, reader.observation)
}

func readAt[Result any](r *Recording, step int, view View, read func(reader) (Result, error)) (Result, error) {
	return get(r.owned().playback, func(s *scratch, raw *C.yd_playback) (none Result, err error) {
		v, e := C.yd_view(view), s.failure
		if err := s.check(C.yd_playback_seek(raw, stepNumber(step), e)); err != nil {
			return none, err
		}
		return read(reader{s, v,
			func() C.size_t { return C.yd_playback_event_count(raw, v) },
			func(at C.size_t, out *C.yd_event) C.yd_status { return C.yd_playback_event(raw, v, at, out, e) },
			func(at C.size_t, out *C.yd_buffer) C.yd_status { return C.yd_playback_event_text(raw, v, at, out, e) },
			func(at C.size_t, out *C.yd_point, room C.size_t) C.yd_status {
				return C.yd_playback_event_path(raw, v, at, out, room, e)
			},
			func(out *C.yd_observation) C.yd_status { return C.yd_playback_observe(raw, out, e) },
			func(item C.uint32_t, out *C.yd_buffer) C.yd_status {
				return C.yd_playback_item_text(raw, v, item, out, e)
			},
		})
	})
}

// Close frees it now. The games taken from it go on.
func (r *Recording) Close() error {
	r.owned().playback.close()
	r.owned().handle.close()
	return nil
}
