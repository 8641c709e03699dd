package yendor

// #include <yendor/yendor.h>
import "C"

// Rules are those under which a game is played. Whatever is left empty is the default, or a
// scenario's own.
type Rules struct {
	_ growing

	// Ruleset is "guide", "nethack" or "expanded".
	Ruleset string
	// Options are exceptions to it, as in "vault_leave=nethack, bones_pile=guide".
	Options string
	// Content adds your own monsters, items, gods, pieces and levels; see ReadContent.
	Content []File
}

func (r Rules) use(s *scratch, use func(*C.yd_rules) C.yd_status) error {
	config := C.yd_rules_config{size: C.sizeof_yd_rules_config, ruleset: s.text(r.Ruleset), options: s.text(r.Options)}
	if len(r.Content) > 0 {
		files := allocate[C.yd_file](s, len(r.Content))
		for index, file := range r.Content {
			files[index] = C.yd_file{name: s.text(file.Name), text: s.text(file.Text)}
		}
		config.content, config.content_count = &files[0], C.size_t(len(files))
	}
	var rules *C.yd_rules
	if err := s.check(C.yd_rules_new(&config, &rules, s.failure)); err != nil {
		return err
	}
	defer C.yd_rules_free(rules)
	return s.check(use(rules))
}

// Scenario is one exact situation, and a script to play in it.
type Scenario struct{ handle *handle[*C.yd_scenario] }

func (c *Scenario) owned() *handle[*C.yd_scenario] {
	if c == nil {
		return nil
	}
	return c.handle
}

// ParseScenario reads TOML. The file's name is only for errors.
func ParseScenario(rules Rules, toml []byte, fileName string) (*Scenario, error) {
	free := func(raw *C.yd_scenario) { C.yd_scenario_free(raw) }
	handle, err := newHandle(free, func(s *scratch, out **C.yd_scenario) error {
		return rules.use(s, func(raw *C.yd_rules) C.yd_status {
			return C.yd_scenario_parse(raw, s.text(string(toml)), s.text(fileName), out, s.failure)
		})
	})
	if err != nil {
		return nil, err
	}
	return &Scenario{handle}, nil
}

// Title is the one that its file gives.
func (c *Scenario) Title() (string, error) {
	return get(c.owned(), func(_ *scratch, raw *C.yd_scenario) (string, error) {
		return C.GoString(C.yd_scenario_title(raw)), nil
	})
}

// Start gives a game with the scenario's own seed.
func (c *Scenario) Start() (*Game, error) { return c.start(0, 0) }

// StartWithSeed gives a game with another.
func (c *Scenario) StartWithSeed(seed uint64) (*Game, error) { return c.start(1, seed) }

func (c *Scenario) start(overrides C.uint32_t, seed uint64) (*Game, error) {
	config := C.yd_scenario_config{size: C.sizeof_yd_scenario_config, overrides_seed: overrides, seed: C.uint64_t(seed)}
	return gameFrom(c.owned(), func(s *scratch, raw *C.yd_scenario, out **C.yd_game) C.yd_status {
		return C.yd_scenario_start(raw, &config, out, s.failure)
	})
}

// Close frees it now. The games that it started go on.
func (c *Scenario) Close() error {
	c.owned().close()
	return nil
}
