package yendor

// #include <yendor/yendor.h>
import "C"

// Hero describes a new game. Whatever is left empty is the default.
type Hero struct {
	_ growing

	Seed                  uint64
	Name, Role, Alignment string
	Assisted              bool
}

// Prompt is a question that the hero must answer.
type Prompt struct {
	_ growing

	Form, Topic, Question string
	Suggestions           []string
}

// Summary is how a game stands.
type Summary struct {
	_ growing

	// Status is such as "playing", "died", "ascended", "escaped" or "quit".
	Status             string
	Seed               uint64
	Steps, Turn, Score int
	Role, CauseOfDeath string
}

// Game is one game. Each way of playing returns the events that the hero perceived.
type Game struct{ handle *handle[*C.yd_game] }

// owned lets a nil game, as a failed NewGame gives, act as a closed one.
func (g *Game) owned() *handle[*C.yd_game] {
	if g == nil {
		return nil
	}
	return g.handle
}

func newGame(create func(*scratch, **C.yd_game) error) (*Game, error) {
	handle, err := newHandle(func(raw *C.yd_game) { C.yd_game_free(raw) }, create)
	if err != nil {
		return nil, err
	}
	return &Game{handle}, nil
}

func gameFrom[Raw any](source *handle[Raw], create func(*scratch, Raw, **C.yd_game) C.yd_status) (*Game, error) {
	return newGame(func(_ *scratch, out **C.yd_game) error {
		return source.use(func(s *scratch, raw Raw) error { return s.check(create(s, raw, out)) })
	})
}

func flag(on bool) C.uint32_t {
	if on {
		return 1
	}
	return 0
}

// NewGame gives a new hero on level 1.
func NewGame(rules Rules, hero Hero) (*Game, error) {
	return newGame(func(s *scratch, out **C.yd_game) error {
		config := C.yd_game_config{
			size: C.sizeof_yd_game_config, seed: C.uint64_t(hero.Seed), assisted: flag(hero.Assisted),
			name: s.text(hero.Name), role: s.text(hero.Role), alignment: s.text(hero.Alignment),
		}
		return rules.use(s, func(raw *C.yd_rules) C.yd_status { return C.yd_game_new(raw, &config, out, s.failure) })
	})
}

// OpenSave gives the game that a save holds.
func OpenSave(save []byte) (*Game, error) {
	return withoutBones(newGame(func(s *scratch, out **C.yd_game) error {
		return s.check(C.yd_game_open(nil, s.text(string(save)), out, s.failure))
	}))
}

// withoutBones exists because the package keeps no bones: a game that waits for some gets none.
func withoutBones(game *Game, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	return game, game.call(func(s *scratch, raw *C.yd_game) C.yd_status {
		prompt := C.yd_prompt{size: C.sizeof_yd_prompt}
		C.yd_game_want_bones(raw, 0, nil)
		if status := C.yd_game_prompt(raw, &prompt, s.failure); prompt.form != C.YD_ANSWER_BONES {
			return status
		}
		return C.yd_game_supply_bones(raw, C.yd_text{}, s.failure)
	})
}

func (g *Game) call(call func(*scratch, *C.yd_game) C.yd_status) error {
	return g.owned().use(func(s *scratch, raw *C.yd_game) error { return s.check(call(s, raw)) })
}

func (g *Game) advance(call func(*scratch, *C.yd_game) C.yd_status) ([]Event, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) ([]Event, error) {
		if err := s.check(call(s, raw)); err != nil {
			return nil, err
		}
		return gameReader(s, raw, HeroView).events()
	})
}

// Step plays the action, and then the world until the hero can act or is asked something.
func (g *Game) Step(action Action) ([]Event, error) {
	numbers := C.yd_action{C.uint32_t(action.Verb), C.uint32_t(action.Object), C.uint32_t(action.Target), C.int32_t(action.Count)}
	return g.advance(func(s *scratch, raw *C.yd_game) C.yd_status { return C.yd_game_step(raw, &numbers, s.failure) })
}

// Answer answers the open prompt in words.
func (g *Game) Answer(words string) ([]Event, error) {
	return g.advance(func(s *scratch, raw *C.yd_game) C.yd_status { return C.yd_game_answer(raw, s.text(words), s.failure) })
}

// Play plays script lines, such as "move e 5". They count squares as events do, and not from the
// corner of a scenario's map.
func (g *Game) Play(lines string) ([]Event, error) {
	return g.run(C.yd_script_config{size: C.sizeof_yd_script_config}, lines)
}

// PlayScript plays a scenario's own script.
func (g *Game) PlayScript(scenario *Scenario) ([]Event, error) {
	return get(scenario.owned(), func(_ *scratch, raw *C.yd_scenario) ([]Event, error) {
		return g.run(C.yd_script_config{size: C.sizeof_yd_script_config, view: C.YD_VIEW_ALL_SEEING, scenario: raw, runs_scenario: 1}, "")
	})
}

func (g *Game) run(config C.yd_script_config, lines string) ([]Event, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) (events []Event, err error) {
		var script *C.yd_script
		if err := s.check(C.yd_script_new(raw, &config, &script, s.failure)); err != nil {
			return nil, err
		}
		defer C.yd_script_free(script)
		status := C.yd_script_append(script, raw, s.text(lines), 1, s.failure)
		for status == C.YD_OK && err == nil {
			if status = C.yd_script_step(script, raw, nil, s.failure); status == C.YD_OK {
				var latest []Event
				latest, err = gameReader(s, raw, HeroView).events()
				events = append(events, latest...)
			}
		}
		if err == nil {
			err = s.check(status)
		}
		return events, err
	})
}

// LegalActions gives everything that may be tried now, from what the hero knows.
func (g *Game) LegalActions() (actions []Action, err error) {
	err = g.call(func(s *scratch, raw *C.yd_game) C.yd_status {
		var legal []C.yd_action
		count, status := C.size_t(512), C.yd_status(C.YD_SHORT_BUFFER)
		for status == C.YD_SHORT_BUFFER {
			legal = make([]C.yd_action, count)
			status = C.yd_game_legal_actions(raw, &legal[0], count, &count, s.failure)
		}
		for index := 0; status == C.YD_OK && index < int(count); index++ {
			one := legal[index]
			actions = append(actions, Action{Verb: Verb(one.verb), Object: uint32(one.object), Target: uint32(one.target)})
		}
		return status
	})
	return actions, err
}

// Reseed redraws the dice and the levels not yet visited, but no secret that is already drawn.
func (g *Game) Reseed(seed uint64) error {
	return g.call(func(s *scratch, raw *C.yd_game) C.yd_status {
		return C.yd_game_reseed(raw, C.uint64_t(seed), s.failure)
	})
}

func gameReader(s *scratch, raw *C.yd_game, view View) reader {
	v, e := C.yd_view(view), s.failure
	return reader{s, v,
		func() C.size_t { return C.yd_game_event_count(raw, v) },
		func(at C.size_t, out *C.yd_event) C.yd_status { return C.yd_game_event(raw, v, at, out, e) },
		func(at C.size_t, out *C.yd_buffer) C.yd_status { return C.yd_game_event_text(raw, v, at, out, e) },
		func(at C.size_t, out *C.yd_point, room C.size_t) C.yd_status {
			return C.yd_game_event_path(raw, v, at, out, room, e)
		},
		func(out *C.yd_observation) C.yd_status { return C.yd_game_observe(raw, out, e) },
		func(item C.uint32_t, out *C.yd_buffer) C.yd_status { return C.yd_game_item_text(raw, v, item, out, e) },
	}
}

// Events gives those of the latest step.
func (g *Game) Events(view View) ([]Event, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) ([]Event, error) { return gameReader(s, raw, view).events() })
}

// Observe never changes a game.
func (g *Game) Observe(view View) (*Observation, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) (*Observation, error) { return gameReader(s, raw, view).observation() })
}

// Prompt gives nil if none is open.
func (g *Game) Prompt() (*Prompt, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) (*Prompt, error) {
		open := C.yd_prompt{size: C.sizeof_yd_prompt}
		if err := s.check(C.yd_game_prompt(raw, &open, s.failure)); err != nil || open.form == C.YD_ANSWER_NONE {
			return nil, err
		}
		prompt := &Prompt{
			Form:     nameIn(C.YD_TABLE_ANSWER_FORMS, int(open.form)),
			Topic:    nameIn(C.YD_TABLE_TOPICS, int(open.topic)),
			Question: C.GoString(open.question),
		}
		for number := C.uint32_t(1); number <= open.suggestions; number++ {
			text, err := s.read(usualText, func(out *C.yd_buffer) C.yd_status { return C.yd_game_suggestion(raw, number, out, s.failure) })
			if err != nil {
				return nil, err
			}
			prompt.Suggestions = append(prompt.Suggestions, string(text))
		}
		return prompt, nil
	})
}

// Summary says how the game stands.
func (g *Game) Summary() (Summary, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) (Summary, error) {
		all := C.yd_summary{size: C.sizeof_yd_summary}
		if err := s.check(C.yd_game_summary(raw, &all, s.failure)); err != nil {
			return Summary{}, err
		}
		cause, err := s.read(usualText, func(out *C.yd_buffer) C.yd_status {
			return C.yd_game_fact(raw, C.YD_FACT_CAUSE_OF_DEATH, out, s.failure)
		})
		return Summary{
			Status: nameIn(C.YD_TABLE_GAME_STATUSES, int(all.status)), Seed: uint64(all.seed),
			Steps: int(all.steps), Turn: int(all.turn), Score: int(all.score),
			Role: C.GoString(all.role), CauseOfDeath: string(cause),
		}, err
	})
}

// Hash is the same for games with the same meaning, in every language and on every platform.
func (g *Game) Hash() (uint64, error) {
	var hash C.uint64_t
	err := g.call(func(s *scratch, raw *C.yd_game) C.yd_status { return C.yd_game_hash(raw, &hash, s.failure) })
	return uint64(hash), err
}

// Clone gives an independent game with the same dice, and so the same future.
func (g *Game) Clone() (*Game, error) {
	return gameFrom(g.owned(), func(s *scratch, raw *C.yd_game, out **C.yd_game) C.yd_status {
		return C.yd_game_clone(raw, 0, out, s.failure)
	})
}

// Save works at any step, at a prompt too.
func (g *Game) Save() ([]byte, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) ([]byte, error) {
		return s.read(usualFile, func(out *C.yd_buffer) C.yd_status { return C.yd_game_save(raw, out, s.failure) })
	})
}

// Record starts recording from this step; or stops, and forgets the recording.
func (g *Game) Record(on bool) error {
	return g.call(func(s *scratch, raw *C.yd_game) C.yd_status { return C.yd_game_record(raw, flag(on), s.failure) })
}

// Recording gives the file of what has been recorded so far.
func (g *Game) Recording() ([]byte, error) {
	return get(g.owned(), func(s *scratch, raw *C.yd_game) ([]byte, error) {
		return s.read(usualFile, func(out *C.yd_buffer) C.yd_status { return C.yd_game_recording(raw, out, s.failure) })
	})
}

// Close frees it now. It never fails, and does nothing to a game that is nil or closed.
func (g *Game) Close() error {
	g.owned().close()
	return nil
}
